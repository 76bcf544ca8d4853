// Loads the staged plugin into the test's process, behind a stand-in for OpenClaw's API. No tool call is carried out.
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, onTestFinished, vi } from "vitest";
import { idIn, queueSandbox } from "../support/requests.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const staging = createRequire(import.meta.url)("../../dist/openclaw-files.cjs");

const folder = mkdtempSync(join(tmpdir(), "safe-exec-plugin-"));
staging.writeFiles(staging.pluginFiles(ROOT), folder);
afterAll(() => rmSync(folder, { recursive: true }));

let serial = 0;

/** `config` is OpenClaw's, `session` its record of the session, and `plugin` another folder to load. */
export async function fakeHost({ config = {}, session, sandboxed = false, plugin = folder } = {}) {
  const box = queueSandbox();
  for (const name of Object.keys(process.env)) if (/^(SAFE_?EXEC|OPENCLAW)/.test(name)) vi.stubEnv(name, undefined);
  vi.stubEnv("HOME", box.home);
  onTestFinished(() => vi.unstubAllEnvs());

  const hooks = {};
  const warnings = [];
  let command;
  (await import(join(plugin, "index.js"))).default.register({
    on: (name, handler) => Object.assign(hooks, { [name]: handler }),
    registerCommand: (given) => {
      command = given;
    },
    logger: { warn: (text) => warnings.push(text) },
    runtime: {
      config: { current: () => config },
      agent: { resolveAgentWorkspaceDir: () => box.work, session: { getSessionEntry: () => session } },
      sandbox: { resolveWorkspaceAuthority: () => ({ sandboxed }) },
    },
  });
  const context = { agentId: "main", sessionKey: "agent:main:main", sessionId: "chat-1", runId: "run" };

  const chat = async (args, sender = { senderIsOwner: true }) =>
    (await command.handler({ args, channel: "telegram", senderId: "42", ...sender })).text;

  /** `told` is the block's reason, `id` the request in it, and `end` reports the tool's result. */
  async function call(toolName, params, { event: more, ...given } = {}) {
    const event = { toolName, params, toolCallId: `call${++serial}`, ...more };
    const ruling = await hooks.before_tool_call(event, { ...context, ...given });
    const end = (details, error) => hooks.after_tool_call({ ...event, result: { details }, error }, context);
    return { told: ruling?.blockReason, id: idIn(ruling?.blockReason ?? ""), params: ruling?.params, end };
  }

  return {
    ...box,
    warnings,
    call,
    exec: (text, more, options) => call("exec", { command: text, ...more }, options),
    chat,
    async approveInChat(id) {
      await chat(`show ${id}`);
      return chat(`approve ${id} yes`);
    },
    /** Starts a background command, and gives the function that sends it a `process` call. */
    async background(text, pty = true) {
      const sessionId = `session${++serial}`;
      (await call("exec", { command: text, pty, background: true })).end({ status: "running", sessionId });
      return (input) =>
        call("process", { sessionId, ...(typeof input === "string" ? { action: "write", data: input } : input) });
    },
    /** Whether OpenClaw would be told not to store a message. */
    withholds: (message, sessionKey = context.sessionKey) =>
      hooks.before_message_write({ message }, { sessionKey })?.block === true,
    /** The last record of the log. */
    last: () => box.log().at(-1),
  };
}
