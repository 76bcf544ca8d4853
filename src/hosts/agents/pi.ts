// Pi has no command hooks. It gets a small extension that starts the hook.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { HOOK_SECONDS, type Host, type Plugin } from "../hook/host.js";
import { optional } from "../hook/payload.js";
import { PLUGIN_DIALECT } from "../hook/plugin-style.js";
import { access, edit, powershell, search, shell, type Tool, write } from "../hook/tools.js";

const SOURCE = `const callOf = ({ toolName, toolCallId, input }, { cwd, sessionManager }) =>
  ({ tool: toolName, callID: toolCallId, args: input ?? {}, cwd, sessionID: sessionManager.getSessionId() });

export default function safeExec(pi) {
  // Whatever is thrown here blocks the call too.
  pi.on("tool_call", async (event, context) => {
    if (HARMLESS.includes(event.toolName)) return;
    const reason = await before(callOf(event, context));
    if (reason) return { block: true, reason };
  });
  pi.on("tool_result", async (event, context) => {
    if (HARMLESS.includes(event.toolName)) return;
    const isShell = ["bash", "powershell"].includes(event.toolName);
    await after({ ...callOf(event, context), exit: isShell ? event.structuredContent?.exit_code : undefined });
  });
}
`;

/** Its file tools take a URL for a path. */
function orUrl(tool: Tool): Tool {
  return (input, place) => {
    const path = optional(input, "path");
    return tool(path?.startsWith("file://") ? { ...input, path: fileURLToPath(path) } : input, place);
  };
}

export const pi: Host<Plugin> = {
  name: "pi",
  title: "Pi",
  programs: ["pi"],
  install: {
    file: ({ env, home }) => join(env.PI_CODING_AGENT_DIR || join(home, ".pi/agent"), "extensions/safe-exec.js"),
    source: SOURCE,
    shellCall: `const handlers = {};
      plugin.default({ on: (name, handler) => (handlers[name] = handler) });
      const context = { cwd: process.cwd(), sessionManager: { getSessionId: () => "doctor" } };
      const answer = await handlers.tool_call({ toolName: "bash", input: { command } }, context);
      if (answer?.block) throw new Error(answer.reason);`,
  },
  ...PLUGIN_DIALECT,
  tools: {
    bash: shell(),
    powershell,
    write: orUrl(write("path")),
    edit: orUrl(edit("path", "oldText", "newText")),
    read: orUrl(access("read", "path")),
    grep: orUrl(search("path", "glob")),
  },
  harmless: ["codemode", "find", "ls", "tool_search"],
  timeout: HOOK_SECONDS,
  next: "Restart Pi.",
  unguarded: [
    "What MCP tools and other extensions do outside the workspace beyond what their names and arguments say.",
    "A session started with --no-extensions.",
  ],
};
