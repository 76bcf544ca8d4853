// What the review draws for awkward requests, at several sizes.
import fc from "fast-check";
import picocolors from "picocolors";
import { describe, expect, test } from "vitest";
import { Frame } from "../../src/approval/terminal/frame.js";
import { columns } from "../../src/platform/columns.js";

const DANGER = "rm -rf /srv/data";
const SIZES = [
  { width: 80, height: 24 },
  { width: 40, height: 12 },
  { width: 200, height: 60 },
];

function factsFor(command, more = {}) {
  const start = command.indexOf("rm -rf");
  const span = { start, end: command.indexOf("/srv/data") + "/srv/data".length };
  return {
    id: "req_1700000000_12345678",
    seal: "seal",
    risk: "high",
    command,
    cwd: "/home/user/app",
    findings: [
      { rule: "files.delete", risk: "high", reason: "Deletes files.", span, text: DANGER, target: "/srv/data" },
    ],
    expiresAt: Date.now() / 1000 + 90,
    consequence: "Approving runs it here and now.",
    impact: { lines: ["deletes 3 files"], undo: { possible: "no", text: "no: too large" } },
    always: [],
    ...more,
  };
}

function draw(facts, size, view = {}) {
  const frame = new Frame({ colors: picocolors.createColors(false), home: "/home/user" });
  const rows = frame.render({ pending: [facts], current: facts, problems: [], settled: true, ...view }, size);
  expect(rows).toHaveLength(size.height);
  for (const row of rows) expect(columns(row), row).toBeLessThanOrEqual(size.width);
  return rows.join("\n");
}

const FLOOD = "lorem ipsum\n".repeat(2000);

describe.each(SIZES)("at $width by $height", (size) => {
  test.each([
    ["lines around it", `${"echo ok\n".repeat(3000)}${DANGER}\n${"echo ok\n".repeat(3000)}`],
    ["a long line", `echo ${"x".repeat(60_000)}; ${DANGER}; echo ${"x".repeat(60_000)}`],
    ["wide characters", `echo ${"漢ꀀ😀".repeat(500)}; ${DANGER}`],
    ["blanks inside it", `rm -rf ${" ".repeat(5000)}/srv/data`],
    ["operands inside it", `rm -rf ${"a.o ".repeat(5000)}/srv/data`],
  ])("%s cannot hide the dangerous part", (_, command) => {
    const flooded = { requester: { reason: FLOOD }, input: { extent: "24 kB", text: FLOOD }, asker: FLOOD };
    const text = draw(factsFor(command, flooded), size, { notice: [FLOOD], problems: [FLOOD] });
    expect(text).toMatch(/rm -rf.*\n *\^{6}/);
    expect(text).toMatch(/Why +Deletes files\./);
    expect(text).toMatch(/Ctrl-Y (approve|read on)/);
    if (size.height >= 24) expect(text).toMatch(/ {2}\/srv\/data\nImpact +deletes 3 files\nUndo +no: too large/);
  });

  test.each([undefined, 0])("control characters stay text, in every field (scroll %s)", (scroll) => {
    const evil = "\x1b[2J\r\b\x9b\u202e\u2066\u3164";
    const facts = factsFor(`${DANGER} #${evil}`, {
      cwd: `/${evil}`,
      asker: evil,
      obstacle: evil,
      requester: { reason: evil },
      input: { extent: "9 bytes", text: evil },
      impact: { lines: [evil], undo: { text: evil } },
    });
    Object.assign(facts.findings[0], { rule: evil, reason: evil, safer: evil, target: evil, file: evil, text: evil });
    const text = draw(facts, size, { scroll, notice: [evil], problems: [evil] });
    expect(text).toContain(String.raw`\x1b[2J`);
    for (const character of evil.replace("[2J", "")) expect(text).not.toContain(character);
  });
});

test("the underline sits under the span, whatever comes before it", () => {
  const text = draw(factsFor(`echo 漢\x1b\u00a0; ${DANGER}; ls`), SIZES[0]);
  expect(text).toContain(`\n $ echo 漢\\x1b\\xa0; ${DANGER}; ls\n${" ".repeat(20)}${"^".repeat(DANGER.length)}\n`);
});

test("what is left out is counted, and the full view reaches it", () => {
  const facts = factsFor(`${DANGER}\n${"echo ok\n".repeat(100)}echo penultimate\n${"echo ok\n".repeat(8)}`);
  expect(draw(facts, SIZES[0])).toMatch(/… \d+ rows not shown.*d shows the rest/s);
  expect(draw(facts, SIZES[0])).not.toContain("penultimate");
  expect(draw(facts, SIZES[0], { scroll: 1000 })).toContain("102 echo penultimate");
});

test("it counts as read once every word of the command and its input has been drawn, and not before", () => {
  const size = fc.record({ width: fc.integer({ min: 40, max: 120 }), height: fc.integer({ min: 12, max: 40 }) });
  const breaks = fc.array(fc.constantFrom(" ", " ", "\n", "\t", "\n\n"), { maxLength: 150, size: "max" });
  const moves = fc.array(fc.tuple(size, fc.option(fc.nat(300), { nil: undefined })), { maxLength: 6 });
  // Each word is one character that occurs once, so that no edge of the window can cut it.
  const words = (first, gaps) => gaps.map((gap, index) => String.fromCodePoint(first + index) + gap).join("");
  const property = fc.property(breaks, breaks, moves, size, (inCommand, inInput, jumps, last) => {
    const [command, text] = [`${words(0x4e00, inCommand)}${DANGER}`, words(0x5e00, inInput)];
    const facts = factsFor(command, { input: { extent: "some bytes", text } });
    const frame = new Frame({ colors: picocolors.createColors(false), home: "/home/user" });
    const unseen = new Set((command + text).match(/\p{Script=Han}/gu));
    const look = (window, scroll) => {
      const rows = frame.render({ pending: [facts], current: facts, problems: [], settled: true, scroll }, window);
      for (const character of rows.join("")) unseen.delete(character);
      if (frame.reading.isComplete(facts)) expect([...unseen]).toEqual([]);
    };
    for (const [window, scroll] of [...jumps, [last]]) look(window, scroll);
    for (let turn = 0; turn < 400 && !frame.reading.isComplete(facts); turn++) look(last, frame.unread(facts));
    expect(frame.reading.isComplete(facts)).toBe(true);
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});

test.each([
  ["a\tb", String.raw`a\tb`],
  ["a\u2003\u3000\u2800b", String.raw`a\u{2003}\u{3000}\u{2800}b`],
  ["a\ufe0f\u034f\u{e0100}\u{1d173}\u0600b", String.raw`a\u{fe0f}\u{034f}\u{e0100}\u{1d173}\u{0600}b`],
  ["e\u0301\u0301\u0301\u0301", "e\u0301\u0301\u0301\\u{0301}"],
  ["a \\ \nb", String.raw`a \\x20`],
  ["naïve 漢字 हिन्दी", "naïve 漢字 हिन्दी"],
])("%j is shown as %s", (code, shown) => {
  expect(draw(factsFor(`${DANGER} ${code}`), SIZES[0])).toContain(shown);
});
