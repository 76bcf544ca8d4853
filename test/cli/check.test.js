import { readdirSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { underline } from "../../src/cli/screens/explain.ts";
import { queueSandbox } from "../support/requests.js";
import { BIN, until } from "../support/sandbox.js";

test("check explains a verdict, runs nothing and writes nothing", async () => {
  const box = queueSandbox();
  const { status, stdout } = await box.run("safe-exec", ["check", "touch made && rm -rf ../papers"]);
  expect(status).toBe(75);
  expect(stdout).toMatch(/^HIGH: would be held for approval\n\n {2}touch made && rm -rf \.\.\/papers\n {16,}\^+\n/);
  expect(stdout).toMatch(/Rule: +\S+ \(HIGH\)\n +Reason: +\S/);
  expect([readdirSync(box.home).sort(), box.exists("made")]).toEqual([["papers", "project"], false]);
});

test("check names the file and line of a finding in a script", async () => {
  const box = queueSandbox();
  box.write("tidy.sh", "echo start\nrm -rf ../papers\n");
  expect((await box.run("safe-exec", ["check", "bash tidy.sh"])).stdout).toContain("tidy.sh:2: rm -rf ../papers");
});

test("the copy of the guard that is running is guarded wherever it lies, and also behind a link", async () => {
  const box = queueSandbox();
  symlinkSync(dirname(BIN), `${box.work}/guard`);
  const rules = async (command) =>
    JSON.parse((await box.run("safe-exec", ["check", "--json", command])).stdout).findings.map(({ rule }) => rule);
  for (const command of [`echo >> '${BIN}/safe-exec'`, "cp mine.js guard/dist/main.cjs", "rm -r guard/dist"])
    expect(await rules(command), command).toContain("guard.change-settings");
  for (const command of ["cat guard/dist/main.cjs", "echo >> guard/README.md", "rm guard"])
    expect(await rules(command), command).toEqual([]);
});

test.each([
  [["ls", "-la"], 0, "run"],
  [["--", "rm", "-rf", "../papers"], 75, "hold"],
  [["safe-exec-approve req_1_2"], 77, "deny"],
])("check --json %j exits %i", async (args, status, decision) => {
  const checked = await queueSandbox().run("safe-exec", ["check", "--json", ...args]);
  expect([checked.status, JSON.parse(checked.stdout).decision]).toEqual([status, decision]);
});

describe("check --batch", () => {
  test("answers every line, whatever is wrong with its neighbours", async () => {
    const box = queueSandbox();
    const bad = [
      "{",
      "null",
      "[]",
      '{"command":7}',
      '{"command":"ls","cwd":7}',
      '{"command":"l\\u0000s"}',
      "x".repeat(9_000_000),
    ];
    const good = [
      '{"command":"echo \u2028"}',
      JSON.stringify({ command: "rm -rf ../../papers", cwd: "sub" }),
      '{"command":"rm -r sub","cwd":"~/project"}',
    ];
    const input = `\ufeff{"command":"ls"}\r\n\n${[...bad, ...good].join("\n")}`;
    const { status, stdout } = await box.run("safe-exec", ["check", "--batch"], { input });
    const verdicts = stdout.trim().split("\n").map(JSON.parse);
    expect(status).toBe(0);
    expect(verdicts.map(({ decision, error }) => (error ? `${decision}!` : decision))).toEqual([
      "run",
      ...bad.map(() => "hold!"),
      "run",
      "hold",
      "hold",
    ]);
  });

  test("answers before its input ends", async () => {
    const child = queueSandbox().start("safe-exec", ["check", "--batch"], { input: null });
    child.stdin.write('{"command":"ls"}\n');
    expect(JSON.parse(await until(() => child.seen.stdout)).risk).toBe("low");
  });
});

test.each([
  ["a\nb; rm x\nc", "b; rm x", "   ^^^^"],
  ["echo \x1b; rm x", "echo \\x1b; rm x", `${" ".repeat(11)}^^^^`],
  ["echo 删除; rm x", "echo 删除; rm x", `${" ".repeat(11)}^^^^`],
  [`${"a".repeat(500)}; rm x`, `…${"a".repeat(22)}; rm x`, `${" ".repeat(25)}^^^^`],
])("the underline stays under its span %#", (command, line, marks) => {
  const start = command.indexOf("rm x");
  expect(underline(command, { start, end: start + 4 })).toEqual([line, marks]);
});
