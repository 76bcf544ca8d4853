// OpenCode has no command hooks. It gets a small plugin that starts the hook.

import { join } from "node:path";
import { chosen } from "../common/shells.js";
import { HOOK_SECONDS, type Host, type Plugin } from "../hook/host.js";
import { fieldsAt, numberOf, optional, required } from "../hook/payload.js";
import { access, edit, patch, search, shell, write } from "../hook/tools.js";

const SOURCE = `export const SafeExec = async ({ directory }) => {
  const running = new Map();
  async function end({ sessionID, callID }, exit) {
    const call = running.get(sessionID + callID);
    if (running.delete(sessionID + callID)) await after({ ...call, exit });
  }
  return {
    // Whatever is thrown here blocks the call, and its message reaches the model.
    "tool.execute.before": async ({ tool, sessionID, callID }, { args }) => {
      if (HARMLESS.includes(tool)) return;
      const call = { tool, sessionID, callID, args: args ?? {}, cwd: directory };
      const reason = await before(call);
      if (reason) throw new Error(reason);
      running.set(sessionID + callID, call);
    },
    "tool.execute.after": (call, result) => end(call, call.tool === "bash" ? result?.metadata?.exit : undefined),
    // A call that fails shows only here.
    event: async ({ event }) => {
      if (event.properties?.part?.state?.status === "error") await end(event.properties.part);
    },
  };
};
`;

export const opencode: Host<Plugin> = {
  name: "opencode",
  title: "OpenCode",
  programs: ["opencode"],
  install: {
    file: ({ env, home }) => join(env.XDG_CONFIG_HOME || join(home, ".config"), "opencode/plugins/safe-exec.js"),
    source: SOURCE,
    shellCall: `const hooks = await plugin.SafeExec({ directory: process.cwd() });
      await hooks["tool.execute.before"]({ tool: "bash", sessionID: "doctor", callID: "canary" }, { args: { command } });`,
  },
  read: (payload) => ({
    tool: required(payload, "tool"),
    input: fieldsAt(payload, "args"),
    id: optional(payload, "callID"),
    cwd: optional(payload, "cwd"),
    session: optional(payload, "sessionID"),
  }),
  shell: (env) => chosen(env.SHELL),
  tools: {
    bash: shell("workdir"),
    write: write("filePath"),
    edit: edit("filePath", "oldString", "newString"),
    apply_patch: patch("patchText"),
    read: access("read", "filePath"),
    grep: search("path", "include"),
  },
  harmless: ["glob", "invalid", "lsp", "question", "skill", "task", "todowrite", "webfetch", "websearch"],
  ending: (payload) => ({ exitCode: numberOf(payload.exit) }),
  deny: (reason) => ({ decision: "deny", reason }),
  prompt: "A plugin can block a call, and cannot ask about it.",
  timeout: HOOK_SECONDS,
  notes: /\/opencode\/plans\//,
  switches: ["OPENCODE_PURE"],
  next: "Restart OpenCode.",
  unguarded: [
    "What MCP tools and custom tools do outside the workspace beyond what their names and arguments say.",
    "A session started with --pure, which loads no plugins.",
  ],
};
