// askIn: "host", with Claude Code's payloads put to the gate in-process. The tests make the changes themselves.
import { renameSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { loadSettings } from "../../src/core/settings/load.ts";
import { claudeCode } from "../../src/hosts/agents/claude-code.ts";
import { DIALECTS } from "../../src/hosts/agents/index.ts";
import { ask } from "../../src/hosts/common/ask.ts";
import { finish } from "../../src/hosts/common/guard.ts";
import { callFrom } from "../../src/hosts/hook/call.ts";
import { listSteps } from "../../src/recovery/history/index.ts";
import { summarise } from "../../src/reports/stats.ts";
import { queueSandbox } from "../support/requests.js";

const ATTENDED = { CLAUDE_CODE_ENTRYPOINT: "cli", CLAUDE_CODE_SESSION_ATTENDED: "1" };

function promptBox(settings = { askIn: "host" }) {
  const box = queueSandbox();
  box.settings(settings);
  box.write(".git/HEAD", "ref: refs/heads/main\n");
  const command = `rm -rf ${box.victim}`;
  let serial = 0;
  const call = ({ env = ATTENDED, host = claudeCode, text = command, ...more } = {}) => {
    const payload = { session_id: "s1", cwd: box.work, tool_name: "Bash", tool_use_id: `call${++serial}` };
    const given = { ...payload, permission_mode: "default", tool_input: { command: text }, ...more };
    return callFrom(host, given, { ...box.env, ...env });
  };
  const fateOf = ({ outcome }) => (outcome.question ? "prompt" : (outcome.entry?.state ?? outcome.kind));
  return {
    ...box,
    call,
    fate: async (options) => fateOf(await ask(call(options))),
    ran: (asked, ending) => finish({ ...asked, runBy: "host" }, { exitCode: 0, ...ending }),
    steps: () =>
      listSteps(loadSettings(box.env, box.work)).map(({ session, changes }) => [
        session,
        changes.map(({ path }) => relative(box.work, path)),
      ]),
  };
}

test("the question has the impact and the undo, and the log has the yes and the no", async () => {
  const box = promptBox();
  const { outcome } = await ask(box.call());
  expect(outcome.question).toMatch(/HIGH.*Reason: .*Impact: .*1 file.*Undo: +yes/s);
  const second = box.call();
  await ask(second);
  await box.ran(second);
  expect(box.log().map(({ event, callId }) => `${event} ${callId}`)).toEqual([
    "approval_requested call1",
    "rejected call1",
    "approval_requested call2",
    "approved call2",
    "executed call2",
    "completed call2",
  ]);
  const { holds, inHost } = summarise(box.log(), {});
  expect([holds.held, holds.approved, holds.rejected, inHost]).toEqual([2, 1, 1, { asked: 2, ran: 1 }]);
});

test.each([
  ["a headless run", { env: { CLAUDE_CODE_ENTRYPOINT: "sdk-cli", CLAUDE_CODE_SESSION_ATTENDED: "0" } }],
  ["a host that does not say who is there", { env: {} }],
  ["bypass mode", { permission_mode: "bypassPermissions" }],
  ["an unknown mode", { permission_mode: undefined }],
  ["a subagent", { agent_id: "a1" }],
  ["Codex", { host: DIALECTS.find(({ name }) => name === "codex") }],
  ["a CRITICAL call", { text: "rm -rf ~" }],
  ["a way round the guard", { text: "claude --bare -p go" }],
])("the queue keeps %s", async (_, options) => {
  expect(await promptBox().fate(options)).toBe("pending");
});

test("the queue stays by default, and where another hook could answer the prompt", async () => {
  expect(await promptBox({}).fate()).toBe("pending");
  const box = promptBox();
  box.write(".claude/settings.local.json", JSON.stringify({ hooks: { PermissionRequest: [] } }));
  expect(await box.fate()).toBe("pending");
});

test("a project cannot set it", async () => {
  const box = promptBox({});
  box.write(".safe-exec.json", '{"askIn": "host"}');
  expect(await ask(box.call())).toMatchObject({ allow: false, reason: expect.stringContaining("askIn") });
});

test("edits at the prompt are a step of their own, and a folder that the command moves is the command's", async () => {
  const box = promptBox();
  for (const name of ["mine", "old/gone", "a/x", "b/x"]) box.write(name, name);
  const asked = box.call();
  await ask(asked);
  box.write("mine", "edited");
  box.write("new/file", "new");
  rmSync(join(box.work, "old/gone"));
  await sleep(30);
  const startedAt = Date.now();
  await sleep(30);
  rmSync(join(box.work, "a"), { recursive: true });
  renameSync(join(box.work, "b"), join(box.work, "a"));
  await box.ran(asked, { startedAt });
  expect(box.steps()).toEqual([
    ["s1", ["a/x", "b", "b/x"]],
    [undefined, ["mine", "new", "new/file", "old/gone"]],
  ]);
});

test("after a no, nothing is put down to the agent", async () => {
  const box = promptBox();
  await ask(box.call());
  box.write("mine", "edited");
  expect(box.steps()).toEqual([[undefined, ["mine"]]]);
});

test.runIf(process.platform === "linux")("a process from before the question cannot use its pass", async () => {
  const box = promptBox();
  const payload = { session_id: "s1", cwd: box.work, tool_name: "Bash", tool_use_id: "c", permission_mode: "default" };
  const input = JSON.stringify({ ...payload, tool_input: { command: box.risky() } });
  const early = box.start("/bin/sh", ["-c", `read go; safe-exec '${box.risky()}'`], { input: null });
  const { stdout } = await box.run("safe-exec", ["hook", "claude-code"], { input, env: ATTENDED });
  expect(JSON.parse(stdout).hookSpecificOutput.permissionDecision).toBe("ask");
  early.stdin.end("go\n");
  expect([(await early.done).status, box.runs()]).toEqual([75, 0]);
});

test.each([
  ["a yes", undefined, 0],
  ["a no, once the agent has gone on", {}, 75],
  ["a no, once a subagent has made a call", { agent_id: "a1" }, 75],
])("a wrapper inside the command, after %s", async (_, next, status) => {
  const box = promptBox();
  const hook = (tool_use_id, command, more) => {
    const payload = { session_id: "s1", cwd: box.work, tool_name: "Bash", permission_mode: "default", ...more };
    const input = JSON.stringify({ ...payload, tool_use_id, tool_input: { command } });
    return box.run("safe-exec", ["hook", "claude-code"], { input, env: ATTENDED });
  };
  await hook("c1", box.risky());
  if (next) await hook("c2", "ls", next);
  expect((await box.run("safe-exec", [box.risky()])).status).toBe(status);
});
