import { join } from "node:path";
import { windowsShell } from "../common/shells.js";
import { commandEntry, readCall, shellCallOf } from "../hook/claude-style.js";
import type { HookSettings, Host, Report, ToolCall } from "../hook/host.js";
import { type Fields, fieldsOf } from "../hook/payload.js";
import { access, edit, search, write } from "../hook/tools.js";
import { correctingPath, geminiPath, geminiShell } from "./gemini-rewrites.js";

/** The status is in the text for the model, after the command's output, and only if it is not 0. */
function ending(payload: Fields, { tool }: ToolCall): Report {
  const { llmContent, returnDisplay, error } = fieldsOf(payload.tool_response);
  if (tool !== "run_shell_command" || typeof llmContent !== "string") return {};
  if (/^(<untrusted_context>\n)?Command (moved to|is running in) background/.test(llmContent)) return "running";
  const trailer = llmContent.replace(`Output: ${returnDisplay}\n`, "\n");
  const [found, status = 0, signal] =
    /(?:\nExit Code: (\d+))?(\nSignal: .*)?(?:\nBackground PIDs: .*)?\nProcess Group PGID: \d+(?:\n<\/\w+>)?$/.exec(
      trailer,
    ) ?? [];
  return found && !signal && (status || !error) ? { exitCode: Number(status) } : {};
}

export const gemini: Host<HookSettings> = {
  name: "gemini",
  title: "Gemini CLI",
  programs: ["gemini"],
  install: {
    files: ({ env, home }) => [join(env.GEMINI_CLI_HOME || home, ".gemini/settings.json")],
    format: "json",
    tolerates: ["comments"],
    under: ["hooks"],
    events: [{ name: "BeforeTool" }, { name: "AfterTool", isAfter: true }],
    entry: (command, seconds) => commandEntry(command, seconds * 1000, { name: "safe-exec" }),
    unitsPerSecond: 1000,
    shellCall: shellCallOf("run_shell_command"),
  },
  read: readCall,
  shell: () => windowsShell() ?? {},
  tools: {
    run_shell_command: geminiShell,
    write_file: geminiPath(write("file_path")),
    replace: geminiPath(correctingPath(edit("file_path", "old_string", "new_string"))),
    read_file: geminiPath(access("read", "file_path")),
    grep_search: geminiPath(
      search("dir_path", "include_pattern", (input) => input.names_only !== true),
      "dir_path",
    ),
  },
  harmless: `activate_skill ask_user complete_task enter_plan_mode exit_plan_mode get_internal_docs glob
    google_web_search invoke_agent list_background_processes list_directory list_mcp_resources read_background_output
    read_many_files read_mcp_resource update_topic web_fetch write_todos`.split(/\s+/),
  ending,
  deny: (reason) => ({ decision: "deny", reason }),
  prompt: "A hook cannot tell a headless run, which would wait at the prompt for ever.",
  timeout: 60,
  notes: /\/\.gemini\/tmp\//,
  environmentFiles: [".env", ".gemini/.env"],
  next: "Restart Gemini CLI. It runs hooks only in folders that you have trusted.",
  unguarded: [
    "A folder that is not trusted, where Gemini CLI runs no hooks.",
    "What MCP tools do outside the workspace beyond what their names and arguments say.",
  ],
};
