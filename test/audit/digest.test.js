import { utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { digestScreen } from "../../src/cli/screens/digest.ts";
import { readSettings } from "../../src/core/settings/load.ts";
import { colorsFor } from "../../src/platform/colors.ts";
import { columns } from "../../src/platform/columns.ts";
import { archiveLog } from "../../src/reports/archive.ts";
import { digestOf } from "../../src/reports/digest.ts";
import { sandbox } from "../support/sandbox.js";

const HOUR = 3600_000;
const line = (hoursAgo, event, more) =>
  `${JSON.stringify({ timestamp: new Date(Date.now() - hoursAgo * HOUR).toISOString(), event, ...more })}\n`;
const ran = (hoursAgo, command, more, exitCode = 0) =>
  line(hoursAgo, "allowed", { command, cwd: "/w", risk: "low", ...more }) +
  line(hoursAgo, "completed", { command, cwd: "/w", session: more?.session, exitCode });

let serial = 10_000_000;
function held(command, answer, session) {
  const about = { requestId: `req_1_${serial++}`, command, cwd: "/w", risk: "high", rules: ["a"] };
  const events = answer === "approved" ? ["approved", "executed", "completed"] : [answer];
  return line(3, "approval_requested", { ...about, session }) + events.map((event) => line(2, event, about)).join("");
}

function withLog(...lines) {
  const box = sandbox();
  box.write(box.logFile, lines.join(""));
  return { ...box, digest: (query) => digestOf(readSettings(box.env, box.work).settings, query) };
}

const commands = (entries) => entries.map(({ command, count }) => `${count} ${command}`);

const NIGHT = [
  ran(30, "too old", {}, 1),
  ran(5, "npm test", { session: "night-1" }, 1).repeat(3),
  ran(5, "rm -r out", { ground: "permit", always: ["alw_1"], risk: "high" }),
  ran(5, "rm -r src", { ground: "trusted-copy", risk: "high" }),
  held("asked twice", "expired", "night-1"),
  held("asked twice", "expired", "night-1"),
  held("approved later", "expired"),
  held("approved later", "approved"),
  held("not wanted", "rejected", "night-2"),
  line(2, "violation", { command: "out of bounds", cwd: "/w", risk: "critical" }),
  line(2, "allowed", { command: "no sandbox", cwd: "/w", risk: "low" }),
  line(2, "denied", { command: "no sandbox", cwd: "/w", reason: "It did not start." }),
  line(1, "toggle", { enabled: false }),
  line(1, "bypassed", { command: "ls" }),
  line(1, "toggle", { host: "codex" }),
  line(1, "remembered", { always: ["alw_1"], command: "rm -r out" }),
  line(1, "notify_failed", { reason: "The notify program exited with status 1." }),
  line(1, "checkpoint_failed", { reason: "The disk is full." }),
];

test("each record of the last day lands in its list, and the figures are those of stats", async () => {
  const box = withLog(...NIGHT);
  box.settings({ enabled: false });
  const digest = box.digest();
  expect(digest.commands).toEqual({ total: 13, allowed: 6, held: 5, denied: 1, bypassed: 1 });
  expect(commands(digest.expired)).toEqual(["2 asked twice"]);
  expect(digest.expired[0].mayBeLate).toBe(false);
  expect(commands(digest.refused)).toEqual(["1 out of bounds", "1 not wanted"]);
  expect(commands(digest.failed)).toEqual(["1 no sandbox", "3 npm test"]);
  expect(digest.ranOnYes.map(({ yes }) => yes).sort()).toEqual(["call", "standing-approval", "trusted-copy"]);
  expect(digest.weakened.map(({ kind, action }) => [kind, action])).toEqual([
    ["switched-off", "safe-exec enable"],
    ["hook-removed", "safe-exec setup codex"],
    ["bypassed", "safe-exec audit --event bypassed"],
    ["settings-changed", "safe-exec status"],
    ["checkpoint-failed", "safe-exec status"],
    ["notify-failed", "safe-exec doctor"],
    ["standing-approval", undefined],
  ]);
  const stats = JSON.parse((await box.run("safe-exec", ["audit", "stats", "--since=24h", "--json"])).stdout);
  expect([stats.commands, stats.holds]).toEqual([digest.commands, digest.holds]);
});

test("settings from before the period are not news", () => {
  const box = withLog();
  utimesSync(box.settings({}), 1000, 1000);
  expect(box.digest().weakened).toEqual([]);
});

test("a session has its own calls and the answers to them", () => {
  const box = withLog(...NIGHT);
  const digest = box.digest({ session: "t-1" });
  expect(digest).toMatchObject({ session: "night-1", commands: { total: 5 }, holds: { expired: 2 }, refused: [] });
  expect(() => box.digest({ session: "night" })).toThrow("matches several sessions: night-1, night-2");
  expect(() => box.digest({ session: "day" })).toThrow("No session matches");
});

test("a period spans archives, and a stretch with the clock set back", () => {
  const filler = (hoursAgo) => ran(hoursAgo, "x".repeat(2000)).repeat(600);
  const box = withLog(filler(50), ran(9, "first", { session: "s" }, 1), filler(9000), ran(8, "second", {}, 1));
  box.write(box.logFile, box.read(box.logFile).replace(/.*"first".*\n/, "$&".repeat(4000)));
  archiveLog(box.logFile, "me");
  archiveLog(box.logFile, "me");
  expect(commands(box.digest().failed)).toEqual(["1 second", "1 first"]);
  expect(box.digest({ session: "s" }).commands.total).toBe(4000);
});

test("thousands of calls fit 80 by 24, and their text stays text", () => {
  const many = Array.from({ length: 2000 }, (_, i) => ran(4, `\x1b[2J${"語".repeat(i % 90)}\n${i}`, {}, 1));
  const observed = ran(2, "git reset --hard", { ground: "observing", wouldAsk: ["git.reset-hard"] });
  const box = withLog(...NIGHT, ...many, observed);
  const page = { width: 80, height: 22, cwd: box.work, home: box.home, colors: colorsFor("stdout") };
  const screen = digestScreen(box.digest(), page);
  expect(screen.split("\n")).toHaveLength(22);
  expect(screen.split("\n").filter((row) => columns(row) > 80)).toEqual([]);
  expect(screen).not.toContain("\x1b[2J");
  expect(screen).toMatch(/Failed \(\d of 2,002\)/);
  expect(screen).toMatch(/1× +git reset --hard +"git.reset-hard": "low"/);
});

test("real calls: what waits, and what the steps come to", async () => {
  const box = sandbox();
  for (const name of ["package.json", "gone.txt", "edited.txt"]) box.write(name, "{}");
  await box.run("/usr/bin/git", ["init", "-q"]);
  const env = { SAFE_EXEC_SESSION: "s1" };
  await box.run("safe-exec", ["rm gone.txt; echo 1 > edited.txt; touch brief"], { env });
  await box.run("safe-exec", ["rm brief; echo 2 >> edited.txt; git add ."], { env });
  await box.run("safe-exec", ["git push --force"], { env });
  const { waiting, files } = JSON.parse(
    (await box.run("safe-exec", ["audit", "digest", "--session=s1", "--json"])).stdout,
  );
  expect(commands(waiting)).toEqual(["1 git push --force"]);
  expect(files.entries).toMatchObject([
    { path: `${box.work}/gone.txt`, kind: "deleted", steps: 1 },
    { path: `${box.work}/edited.txt`, kind: "changed", steps: 2 },
  ]);
});
