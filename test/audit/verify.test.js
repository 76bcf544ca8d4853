import { createHash } from "node:crypto";
import { appendFileSync, chmodSync, closeSync, statSync, symlinkSync, truncateSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { appendRecord } from "../../src/core/log/append.js";
import { MAX_RANGE_BYTES } from "../../src/core/log/seal.js";
import { openForReading } from "../../src/reports/read.js";
import { verifyLog } from "../../src/reports/verify.js";
import { sandbox } from "../support/sandbox.js";

const OLD_LINES =
  '{"timestamp":"2025-03-01T09:00:00.000Z","event":"allowed","command":"pwd\\n","risk":"low"}\n' +
  '{"timestamp":"2025-03-01T09:00:01.000Z","event":"rejected","requestId":"req_1_1000","command":""ufw disable\\n""}\n';

function logOf(count, start) {
  const box = sandbox();
  if (start) box.write(box.logFile, start);
  let written = 0;
  const log = {
    box,
    append: () => appendRecord(box.logFile, { event: "allowed", command: `echo é ${++written}`, risk: "low" }),
    lines: () => box.read(box.logFile).split(/(?<=\n)/),
    store: (lines) => box.write(box.logFile, lines.join("")),
    verify() {
      const opened = openForReading(box.logFile);
      const found = verifyLog(opened);
      closeSync(opened.descriptor);
      return found;
    },
  };
  while (written < count) log.append();
  return log;
}

const edit = (lines, at, to = "true") => lines.with(at, lines[at].replace("echo", to));

describe("appending", () => {
  test("makes a private file in a private folder", () => {
    const { box } = logOf(1);
    expect(statSync(box.logFile).mode & 0o777).toBe(0o600);
    expect(statSync(`${box.home}/.openclaw`).mode & 0o777).toBe(0o700);
  });

  test("takes over the original's log and covers its lines", () => {
    const log = logOf(0, OLD_LINES);
    chmodSync(log.box.logFile, 0o644);
    log.append();
    expect(statSync(log.box.logFile).mode & 0o777).toBe(0o600);
    expect(log.verify()).toMatchObject({ faults: [], uncovered: 1, malformed: { legacy: { first: [2] } } });
    log.store(log.lines().map((line) => line.replace("pwd", "id")));
    expect(log.verify().faults).toEqual([{ kind: "edited", line: 1, lastLine: 2 }]);
  });

  test("survives a half-written last line, which is reported", () => {
    const log = logOf(2);
    appendFileSync(log.box.logFile, '{"timestamp":"20');
    expect(log.verify()).toMatchObject({ faults: [], malformed: { damaged: { first: [3] } } });
    log.append();
    log.append();
    expect(JSON.parse(log.lines()[3]).command).toBe("echo é 3");
    expect(log.verify()).toMatchObject({ faults: [], uncovered: 1, malformed: { damaged: { first: [3] } } });
  });

  test("reads only the end of a large log", () => {
    const log = logOf(0, "x");
    truncateSync(log.box.logFile, 2 * MAX_RANGE_BYTES);
    appendFileSync(log.box.logFile, `\n${OLD_LINES}`);
    log.append();
    expect(log.verify()).toMatchObject({ faults: [], older: 1, uncovered: 1 });
  });

  test("masks secrets and escapes what would deceive a reader of grep", () => {
    const { box } = logOf(0);
    appendRecord(box.logFile, { event: "allowed", command: "API_TOKEN=abc123 run \u202e\u009b" });
    expect(box.read(box.logFile)).toContain("API_TOKEN=*** run \\u202e\\u009b");
  });

  test("refuses a symbolic link, with a remedy", () => {
    const box = sandbox();
    symlinkSync(box.write("victim", "kept"), `${box.work}/log`);
    expect(() => appendRecord(`${box.work}/log`, { event: "allowed" })).toThrow(
      expect.objectContaining({ status: 74, remedy: expect.stringContaining("symbolic link") }),
    );
    expect(box.read("victim")).toBe("kept");
  });
});

describe("verifying", () => {
  test.each([
    ["an edit", (lines) => edit(lines, 3), [{ kind: "edited", line: 4, lastLine: 4 }]],
    ["a longer edit", (lines) => edit(lines, 0, "printf"), [{ kind: "edited", line: 1, lastLine: 1 }]],
    ["an overwritten line", (lines) => lines.with(3, "gone\n"), [{ kind: "edited", line: 4, lastLine: 4 }]],
    ["a removal", (lines) => lines.toSpliced(3, 2), [{ kind: "removed", line: 4 }]],
    ["a removed first line", (lines) => lines.slice(1), [{ kind: "removed", line: 1 }]],
    ["a removed start", (lines) => lines.slice(3), [{ kind: "removed", line: 1 }]],
    [
      "a swap",
      (lines) => lines.toSpliced(3, 2, lines[4], lines[3]),
      [{ kind: "reordered", line: 5, belongsBefore: 4 }],
    ],
    ["a repeat", (lines) => lines.toSpliced(3, 0, lines[2]), [{ kind: "inserted", line: 4, lastLine: 4 }]],
    ["a new start", (lines) => [OLD_LINES, ...lines], [{ kind: "inserted", line: 1, lastLine: 2 }]],
    [
      "several faults",
      (lines) => edit(edit(lines, 1, "printf"), 2).toSpliced(6, 1),
      [
        { kind: "edited", line: 2, lastLine: 2 },
        { kind: "edited", line: 3, lastLine: 3 },
        { kind: "removed", line: 7 },
      ],
    ],
  ])("names %s, also after more records are added", (_, alter, faults) => {
    const log = logOf(10);
    expect(log.verify()).toMatchObject({ faults: [], lines: 10, uncovered: 1 });
    log.store(alter(log.lines()));
    expect(log.verify().faults).toEqual(faults);
    for (let i = 0; i < 3; i++) log.append();
    expect(log.verify()).toMatchObject({ faults, uncovered: 1 });
  });

  test("accepts any interleaving of writers, and finds any edit or removal in it", () => {
    const log = logOf(0);
    const lags = fc.array(fc.nat(4), { minLength: 3, maxLength: 25 });
    const property = fc.property(lags, fc.nat(), (lag, pick) => {
      const lines = [];
      for (const [index, behind] of [...lag, 0].entries()) {
        const seen = lines.slice(0, Math.max(0, index - behind));
        const from = seen.length ? JSON.parse(seen.at(-1)).to : 0;
        const bytes = seen.join("");
        const hash = createHash("sha256").update(bytes.slice(from)).digest("hex");
        const record = { timestamp: "", event: "allowed", command: `echo ${index}`, from, to: bytes.length, hash };
        lines.push(`${JSON.stringify(record)}\n`);
      }
      log.store(lines);
      expect(log.verify()).toMatchObject({ faults: [], uncovered: 1 });

      const at = pick % lag.length;
      log.store(edit(lines, at, "printf"));
      const { faults } = log.verify();
      expect(faults.some(({ kind, line, lastLine }) => kind === "edited" && line <= at + 1 && at < lastLine)).toBe(
        true,
      );
      log.store(lines.toSpliced(at, 1));
      expect(log.verify().faults).not.toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
