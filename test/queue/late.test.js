// Late approval, through the desk and the gate in-process. The gate only answers, so none of these commands runs.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { Desk } from "../../src/approval/service/desk.ts";
import { holdNotice, requestNotice } from "../../src/core/requests/notice.ts";
import { readEntry } from "../../src/core/requests/state.ts";
import { gateBox } from "../gate/support.js";

const HOUR = 3600;
afterEach(() => vi.useRealTimers());
const skip = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);

function lateBox() {
  const box = gateBox();
  const desk = () => new Desk({ cwd: box.work, env: box.env, stdinIsTerminal: false, owner: "owner" });
  const command = `rm -rf ${box.victim}`;
  return {
    ...box,
    desk,
    command,
    async overnight(text = command, extra) {
      const { entry } = await box.ask(text, extra);
      skip(9 * HOUR);
      return entry.request.id;
    },
    late: (id) => desk().approve(desk().showLate(id), { word: "yes" }),
    listed: () =>
      desk()
        .lateRequests()
        .late.map(({ request }) => request.id),
    kept: (id) => readdirSync(box.part(id, "")).filter((name) => /env|input/.test(name)),
  };
}

test("a late approval runs nothing, and lets one retry pass hours later in another session", async () => {
  const box = lateBox();
  const id = await box.overnight(box.command, { session: "night" });
  expect(() => box.desk().show(id)).toThrow(`safe-exec approve ${id} --late`);
  expect(requestNotice(readEntry(box.queue(), id))).toContain("--late");
  expect(box.listed()).toEqual([id]);
  await box.late(id);
  expect([box.untouched(), box.listed(), box.kept(id)]).toEqual([true, [], []]);
  skip(3 * HOUR);
  box.write(join(box.victim, "more.txt"), "new");
  const retries = await Promise.all([1, 2, 3].map(() => box.fate(box.command, { session: "morning" })));
  expect(retries.sort()).toEqual(["pending", "pending", "run"]);
  expect(box.log().filter(({ late }) => late)).toMatchObject([
    { event: "approved" },
    { event: "executed", requestId: id },
  ]);
});

test("a finding that the old session added is not needed for the retry to match", async () => {
  const box = lateBox();
  const added = [{ rule: "reviewer.raised", risk: "high", reason: "odd" }];
  await box.late(await box.overnight(box.command, { terms: { added } }));
  expect(await box.fate(box.command)).toBe("run");
});

test("a grant that ran out can be renewed, once", async () => {
  const box = lateBox();
  const held = await box.ask(box.command);
  await box.yes(held);
  skip(HOUR);
  const { id } = held.entry.request;
  const shown = [box.desk().showLate(id), box.desk().showLate(id)];
  const answers = await Promise.allSettled(shown.map((each) => box.desk().approve(each, {})));
  expect(answers.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  skip(9 * HOUR);
  expect(() => box.desk().showLate(id)).toThrow("expired before its grant was used");
  expect(await box.fate(box.command)).toBe("pending");
});

test("it covers no other variable, input or script, and none of them spends it", async () => {
  const box = lateBox();
  const command = `bash job.sh > "$OUT"`;
  const script = `rm -rf ${box.victim}\n`;
  const call = (OUT, text) => ({
    env: { ...box.env, OUT },
    readInput: async () => ({ kind: "complete", bytes: Buffer.from(text) }),
  });
  box.write("job.sh", script);
  await box.late(await box.overnight(command, call("a", "x")));
  expect([await box.fate(command, call("b", "x")), await box.fate(command, call("a", "y"))]).toEqual([
    "pending",
    "pending",
  ]);
  box.write("job.sh", `${script}true\n`);
  expect(await box.fate(command, call("a", "x"))).toBe("pending");
  box.write("job.sh", script);
  expect(await box.fate(command, call("a", "x"))).toBe("run");
});

test("it does not cover a level above the one that was shown", async () => {
  const box = lateBox();
  await box.late(await box.overnight());
  const added = [{ rule: "reviewer.raised", risk: "critical", reason: "worse" }];
  expect(await box.fate(box.command, { terms: { added } })).toBe("pending");
});

test("the person is told what has changed, and a change while they read voids the yes", async () => {
  const box = lateBox();
  box.write("job.sh", `${box.command}\n`);
  const id = await box.overnight("bash job.sh");
  const shown = box.desk().showLate(id);
  expect(shown.masked.late.changes).toEqual([]);
  box.write("job.sh", "git push --force\n");
  await expect(box.desk().approve(shown, {})).rejects.toThrow("changed while");
  expect(box.desk().showLate(id).masked.late.changes.join("\n")).toMatch(/job\.sh has changed.*\nNew: .*No longer: /s);
});

test("one whose directory is gone is refused", async () => {
  const box = lateBox();
  const cwd = join(box.work, "sub");
  mkdirSync(cwd);
  const id = await box.overnight(box.command, { cwd });
  rmSync(cwd, { recursive: true });
  await expect(box.late(id)).rejects.toThrow("is gone");
});

test("of a night's repeats the last is listed, and only one can hold a grant", async () => {
  const box = lateBox();
  const [first, second] = [await box.overnight(), await box.overnight()];
  expect(box.listed()).toEqual([second]);
  expect(box.desk().showLate(first).masked.late.changes[0]).toContain(second);
  await box.late(first);
  await expect(box.late(second)).rejects.toThrow("already has an unused grant");
});

test("an expired request keeps only the variables that rating it needs, privately", async () => {
  const box = lateBox();
  const env = { ...box.env, WHERE: box.victim, AWS_PROFILE: "prod", API_TOKEN: "hunter2-hunter2" };
  const id = await box.overnight('rm -rf "$WHERE"', { env });
  expect([box.listed(), box.kept(id)]).toEqual([[id], ["late-env.json"]]);
  const kept = JSON.parse(readFileSync(box.part(id, "late-env.json"), "utf8"));
  expect([kept.WHERE, kept.AWS_PROFILE, kept.API_TOKEN]).toEqual([box.victim, "prod", undefined]);
  expect(statSync(box.part(id, "late-env.json")).mode & 0o777).toBe(0o600);
});

test.each([
  ["an expired request", async () => {}],
  ["a late grant", (box, id) => box.late(id)],
])("rejecting %s tells the retry why, and later the new request", async (_, before) => {
  const box = lateBox();
  const id = await box.overnight(box.command, { session: "night" });
  await before(box, id);
  box.desk().reject(id, "still needed");
  expect([box.listed(), box.kept(id)]).toEqual([[], []]);
  await expect(async () => box.late(id)).rejects.toThrow("was rejected");
  expect(requestNotice((await box.ask(box.command, { session: "morning" })).entry)).toContain("Reason: still needed");
  skip(HOUR);
  const again = await box.ask(box.command, { session: "noon" });
  expect(holdNotice(again.entry)).toMatch(/Rejected: .*: still needed/);
  await box.yes(again);
  await box.ask(box.command, { session: "noon" });
  expect(holdNotice((await box.ask(box.command)).entry)).not.toContain("Rejected");
});
