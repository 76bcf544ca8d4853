import { appendFileSync, renameSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LogTail } from "../../src/reports/follow.js";
import { sandbox, until } from "../support/sandbox.js";

const line = (command, more) =>
  `${JSON.stringify({ timestamp: "2025-03-01T09:00:00.000Z", event: "allowed", risk: "low", command, ...more })}\n`;
const commands = (stdout) => stdout.match(/(?<="command":")\w+/g) ?? [];

test("a tail loses and repeats nothing through torn lines, rotation, truncation and removal", () => {
  const file = `${sandbox().root}/log`;
  const tail = new LogTail(file, () => 0);
  const next = () => [...tail.changes()].map(({ kind, record }) => record?.command ?? kind);
  expect([next(), next()]).toEqual([["missing"], []]);

  writeFileSync(file, line("a") + line("b").slice(0, 30));
  expect(next()).toEqual(["a"]);
  appendFileSync(file, `${line("b").slice(30)}{"timestamp":"20\n`);
  expect(next()).toEqual(["b", "damaged"]);

  appendFileSync(file, line("c"));
  renameSync(file, `${file}.1`);
  writeFileSync(file, line("d"));
  expect(next()).toEqual(["c", "restarted", "d"]);

  writeFileSync(file, line("e") + line("f"));
  expect(next()).toEqual(["restarted", "e", "f"]);

  rmSync(file);
  expect(next()).toEqual(["missing"]);
  writeFileSync(file, line("g"));
  expect([next(), next()]).toEqual([["restarted", "g"], []]);
  tail.close();
});

test("follow starts at the end of a 200 GB log, filters, and prints what arrives", async () => {
  const box = sandbox();
  truncateSync(box.write(box.logFile, ""), 200e9);
  const high = (command) => line(command, { risk: "high" });
  appendFileSync(box.logFile, `\n${high("a")}${high("b")}${line("x")}${high("c")}`);
  const { seen } = box.start("safe-exec", ["audit", "follow", "--json", "-n2", "--level=high"]);
  await until(() => seen.stdout.includes('"c"'));
  appendFileSync(box.logFile, line("y") + high("d"));
  await until(() => seen.stdout.includes('"d"'));
  expect(commands(seen.stdout)).toEqual(["b", "c", "d"]);
});

test("follow --since starts with all that matches, and --until ends it", async () => {
  const box = sandbox();
  const days = Array.from({ length: 15 }, (_, i) => `2025-03-${i + 10}`);
  box.write(box.logFile, days.map((day, i) => line(`n${i}`, { timestamp: `${day}T09:00:00Z` })).join(""));
  const args = ["audit", "--json", "follow", "--since=2025-03-11", "--until=2025-03-24"];
  const { status, stdout } = await box.run("safe-exec", args);
  expect(commands(stdout)).toEqual(Array.from({ length: 13 }, (_, i) => `n${i + 1}`));
  expect(status).toBe(0);
});

test("on a terminal the colours are follow's own, never the command's", async () => {
  const box = sandbox();
  box.write(box.logFile, line("say \x1b[2J\u202e", { risk: "high" }));
  const env = { NO_COLOR: undefined, FORCE_COLOR: "1", TERM: "xterm" };
  const { raw } = await box.terminal("safe-exec", ["audit", "follow", "--until=2025-04-01"], { env }).done;
  expect(raw).toContain("\x1b[31mHIGH");
  expect(raw).toContain("say \\x1b[2J\\u{202e}");
});
