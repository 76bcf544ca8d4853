// One command asks once, whichever of hook, wrapper and stand-ins it passes through.
import { describe, expect, test } from "vitest";
import { until } from "../support/sandbox.js";
import { unread } from "../support/unread.js";
import { withShims } from "./support.js";

const AGENT = { CLAUDECODE: "1", CLAUDE_CODE_SESSION_ID: "one" };
const quoted = (command) => `'${command.replaceAll("'", "'\\''")}'`;

function project() {
  const box = withShims();
  for (const name of ["src/a/1.c", "src/b/2.c", "../letters/one"]) box.write(name, "");
  box.write("list", "src/a src/b");
  box.write("Makefile", "gone:\n\trm -r ../letters src/a\n\tterraform destroy\n");
  box.script("tidy", "rm -r ../letters\nterraform destroy\nrm -r src/a");
  return box;
}

/** Runs the command as Claude Code would: the hook first, which waits for the person, and then a shell. */
async function throughHook(box, command) {
  const call = { hook_event_name: "PreToolUse", session_id: "one", cwd: box.work, tool_name: "Bash" };
  const input = JSON.stringify({ ...call, tool_input: { command } });
  expect(await box.run("safe-exec", ["hook", "claude-code", "--wait=30"], { input })).toMatchObject({ stdout: "" });
  return box.agent(`eval ${quoted(command)}; exit`, { env: { ...AGENT, SAFE_EXEC_TIMEOUT: "2" } });
}

const ROUTES = {
  "a waiting wrapper": (box, command) => box.agent(`safe-exec --wait ${quoted(command)}`),
  "a hook": throughHook,
  "a hook and the wrapper": (box, command) => throughHook(box, `safe-exec ${quoted(command)}`),
};

describe.each(Object.keys(ROUTES))("through %s and stand-ins", (route) => {
  test.each([
    ["rm -r src/* && terraform destroy"],
    ["find src -mindepth 1 -maxdepth 1 | xargs -n1 rm -r"],
    ["./tidy"],
    ["make gone"],
  ])("%s asks once", async (command) => {
    const box = project();
    const running = ROUTES[route](box, command);
    await box.decide("approve");
    await Promise.race([running, until(() => box.asked().length > 1).catch(() => {})]);
    expect(box.asked()).toHaveLength(1);
    expect((await running).status).toBe(0);
    expect(box.exists("src/a")).toBe(false);
  });
});

test("a command that approve runs is not asked about by its stand-ins", async () => {
  const box = project();
  await box.agent("safe-exec 'rm -r src && terraform destroy'");
  expect(await box.decide("approve")).toMatchObject({ status: 0 });
  expect([box.exists("src"), box.asked().length]).toEqual([false, 1]);
});

test("a stand-in's approval covers the program's children, and nothing afterwards", async () => {
  const box = project();
  expect((await box.agent("make gone")).status).toBe(75);
  await box.decide("approve");
  const retry = await box.agent("make gone && terraform destroy", { env: { SAFE_EXEC_TIMEOUT: "2" } });
  expect([retry.status, box.exists("../letters")]).toEqual([75, false]);
  expect(box.asked()).toEqual(["make gone", "terraform destroy"]);
});

test("an approval does not cover what the person was not shown", async () => {
  const box = project();
  box.write("hidden.cjs", unread('require("child_process").spawnSync("terraform", ["destroy"])'));
  const running = box.agent("safe-exec --wait 'rm -r src; node hidden.cjs'");
  await box.decide("approve");
  await box.decide("reject");
  await running;
  expect(box.asked()).toEqual(["rm -r src; node hidden.cjs", "terraform destroy"]);
});

test.each([
  ["stand-ins alone", (box, command) => box.agent(command)],
  ["the wrapper", (box, command) => box.agent(`safe-exec ${quoted(command)}`)],
  ["a hook", throughHook],
])("a folder from mktemp is deleted unasked through %s", async (_, route) => {
  const box = project();
  const env = `export TMPDIR=${box.root}`;
  expect(await route(box, `${env}; d=$(mktemp -d); rm -rf "$d"`)).toMatchObject({ status: 0, stderr: "" });
});

test.each([
  ["the wrapper", (box, command) => box.agent(`safe-exec ${quoted(command)}`)],
  ["a hook", throughHook],
])("what %s found harmless as a whole is not held in part", async (_, route) => {
  expect(await route(project(), "mkdir trial && rm -r trial")).toMatchObject({ status: 0, stderr: "" });
});
