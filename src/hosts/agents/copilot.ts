import { join } from "node:path";
import { inputOf } from "../hook/claude-style.js";
import type { HookSettings, Host, Report, ToolCall } from "../hook/host.js";
import { type Fields, fieldsOf, optional, required } from "../hook/payload.js";
import { access, edit, patch, powershell, search, shell, type Tool, write } from "../hook/tools.js";

/** Only an MCP tool has a hyphen in its name, SERVER-TOOL. It gets the name that other hosts give it. */
const usualName = (tool: string) => (tool.includes("-") ? `mcp__${tool.replaceAll("-", "__")}` : tool);

const grep = search("paths", "glob", (input) => input.output_mode === "content");

const FILE_TOOLS = {
  create: write("path", "file_text"),
  edit: edit("path", "old_str", "new_str"),
  view: access("read", "path"),
};

/** Some models get those three as one tool. */
const editor: Tool = (input, place) =>
  FILE_TOOLS[input.command === "create" || input.command === "view" ? input.command : "edit"](input, place);

function ending(payload: Fields, { tool }: ToolCall): Report {
  if (tool !== "bash" && tool !== "powershell") return {};
  const text = optional(fieldsOf(payload.toolResult), "textResultForLlm") ?? "";
  const status = /<shellId: .* completed with exit code (\d+)>$/.exec(text)?.[1];
  if (status) return { exitCode: Number(status) };
  return /<command (started in|with shellId: .* is still running).*>$/.test(text) ? "running" : {};
}

export const copilot: Host<HookSettings> = {
  name: "copilot",
  title: "Copilot CLI",
  programs: ["copilot"],
  install: {
    files: ({ env, home }) => [join(env.COPILOT_HOME || join(home, ".copilot"), "hooks/safe-exec.json")],
    format: "json",
    header: { version: 1 },
    isOnlyForHooks: true,
    under: ["hooks"],
    events: [
      { name: "preToolUse" },
      { name: "postToolUse", isAfter: true },
      { name: "postToolUseFailure", isAfter: true },
    ],
    entry: (command, timeout) => ({ type: "command", command, timeout }),
    shellCall: (command, cwd) => ({ sessionId: "doctor", cwd, toolName: "bash", toolArgs: { command } }),
  },
  read: (payload, env) => ({
    tool: usualName(required(payload, "toolName")),
    input: inputOf(payload.toolArgs),
    cwd: optional(payload, "cwd"),
    project: env.COPILOT_PROJECT_DIR || undefined,
    session: optional(payload, "sessionId"),
  }),
  tools: {
    bash: shell(),
    powershell,
    ...FILE_TOOLS,
    str_replace_editor: editor,
    apply_patch: patch("input"),
    grep,
    rg: grep,
  },
  // `sql` works on the session's own to-do list.
  harmless: `ask_user exit_plan_mode fetch_copilot_cli_documentation glob list_agents list_bash read_agent read_bash
    report_intent session_store_sql skill sql stop_bash task task_complete web_fetch web_search write_agent`.split(
    /\s+/,
  ),
  ending,
  deny: (permissionDecisionReason) => ({ permissionDecision: "deny", permissionDecisionReason }),
  timeout: 30,
  notes: /\/\.copilot\/session-state\//,
  next: "Restart Copilot CLI.",
  unguarded: ["What MCP tools do outside the workspace beyond what their names and arguments say."],
};
