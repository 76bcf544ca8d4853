import { join } from "node:path";
import { isWithin } from "../../paths/files.js";
import { probably } from "../common/shells.js";
import { readCall, shellCallOf } from "../hook/claude-style.js";
import type { HookSettings, Host } from "../hook/host.js";
import { jsonFields, numberOf, optional, required } from "../hook/payload.js";
import { access, edit, search, type Tool } from "../hook/tools.js";

export const cursorDenial = (reason: string) => ({ permission: "deny", user_message: reason, agent_message: reason });

/** Cursor does not document the arguments of its file tools, and both names are in use. */
function eitherPath(tool: (path: string) => Tool): Tool {
  return (input, place) => tool("path" in input ? "path" : "file_path")(input, place);
}

/** The hook is told how long the text is, and not what it says. */
const writeShellStdin: Tool = (input) => {
  if (input.chars_length === 0) return { accesses: [] };
  const [length, shell] = [input.chars_length, input.shell_id].map(Number);
  return {
    command: `# Cursor types ${length} characters into its shell ${shell}, and does not show them.\neval "$TYPED_TEXT"`,
  };
};

export const cursor: Host<HookSettings> = {
  name: "cursor",
  title: "Cursor",
  programs: ["cursor", "cursor-agent"],
  install: {
    files: ({ home }) => [join(home, ".cursor/hooks.json")],
    format: "json",
    tolerates: ["comments"],
    header: { version: 1 },
    under: ["hooks"],
    events: [
      { name: "beforeShellExecution" },
      { name: "preToolUse", matcher: "^(?!Shell$).*" },
      { name: "postToolUse", isAfter: true },
      { name: "postToolUseFailure", isAfter: true },
    ],
    entry: (command, timeout, { isAfter }) => ({ command, timeout, ...(!isAfter && { failClosed: true }) }),
    isGrouped: true,
    lesser: ["WriteShellStdin"],
    shellCall: (command, cwd, event) =>
      event === "preToolUse"
        ? shellCallOf("Shell")(command, cwd, event)
        : { conversation_id: "doctor", hook_event_name: event, command, cwd },
  },
  read(payload) {
    const roots = [payload.workspace_roots].flat().filter((root) => typeof root === "string");
    const call = readCall("tool_name" in payload ? payload : { ...payload, tool_name: "Shell", tool_input: payload });
    const cwd = optional(call.input, "working_directory") ?? optional(call.input, "cwd") ?? call.cwd;
    const project = roots.find((root) => cwd && isWithin(cwd, root)) ?? roots[0];
    return { ...call, cwd, project, session: optional(payload, "conversation_id") };
  },
  // The editor's terminal profile may name another.
  shell: (env) => probably(env.SHELL),
  tools: {
    Shell: (input) => ({ command: required(input, "command"), movesShell: true }),
    WriteShellStdin: writeShellStdin,
    // Every edit, however small, arrives as a Write.
    Write: eitherPath((path) => edit(path, "old_string", "content")),
    Delete: eitherPath((path) => access("delete", path)),
    Read: eitherPath((path) => access("read", path)),
    Grep: eitherPath((path) => search(path, "glob")),
  },
  harmless: ["Fetch", "List", "ListMcpResources", "ReadLints", "Task"],
  ending(payload, { tool }) {
    if (payload.failure_type === "permission_denied") return "blocked";
    const result = tool === "Shell" ? jsonFields(payload.tool_output) : {};
    return "shell_id" in result ? "running" : { exitCode: numberOf(result.exitCode) };
  },
  deny: cursorDenial,
  allow: { permission: "allow" },
  keepsDirectory: true,
  timeout: 30,
  next: "Restart Cursor.",
  unguarded: [
    "Tab completions, and what MCP tools do outside the workspace beyond what their names and arguments say.",
    "Cloud agents, which do not read the hooks in your home directory.",
  ],
};
