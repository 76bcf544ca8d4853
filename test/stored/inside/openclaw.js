// Puts the tool call on stdin to the installed plugin as OpenClaw does, and prints a refusal.
import { readFileSync } from "node:fs";

const plugin = await import(`${process.env.HOME}/.openclaw/extensions/safe-exec/index.js`);
const hooks = {};
plugin.default.register({
  on: (name, handler) => Object.assign(hooks, { [name]: handler }),
  registerCommand() {},
  logger: console,
  runtime: {
    config: { current: () => ({}) },
    agent: { resolveAgentWorkspaceDir: () => process.cwd(), session: { getSessionEntry() {} } },
    sandbox: { resolveWorkspaceAuthority: () => ({ sandboxed: false }) },
  },
});
const event = { toolCallId: `call${Date.now()}`, ...JSON.parse(readFileSync(0, "utf8")) };
const context = { agentId: "main", sessionKey: "agent:main:main", sessionId: "openclaw", runId: "run" };
const ruling = await hooks.before_tool_call(event, context);
if (ruling?.block) console.log(JSON.stringify(ruling));
