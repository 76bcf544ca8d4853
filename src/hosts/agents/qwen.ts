import { join } from "node:path";
import type { ShellChoice } from "../../model/action.js";
import type { Environment } from "../../model/environment.js";
import { findRepository } from "../../paths/workspace.js";
import { diskFiles } from "../../platform/disk.js";
import { quoteAsStored } from "../../platform/quote.js";
import { isWindows } from "../../platform/system.js";
import { commandEntry, permissionDenied, readCall, shellCallOf } from "../hook/claude-style.js";
import type { HookSettings, Host, Report, ToolCall } from "../hook/host.js";
import { type Fields, fieldsOf, required } from "../hook/payload.js";
import { access, edit, search, shell, type Tool, write } from "../hook/tools.js";

/** After 60 seconds Qwen Code runs the call, whatever the entry's own time-out. */
const SECONDS = 55;

/** Without `discard_changes` Qwen Code refuses by itself to remove a worktree that holds work. */
const exitWorktree: Tool = (input, { cwd, home }) => {
  if (input.action !== "remove" || !input.discard_changes) return {};
  const worktree = join(findRepository(cwd, home, diskFiles) ?? cwd, ".qwen/worktrees", required(input, "name"));
  return { command: quoteAsStored(["git", "worktree", "remove", "--force", worktree]) };
};

function shellOf({ MSYSTEM = "", TERM = "", ComSpec = "" }: Environment): ShellChoice {
  if (!isWindows || /^(MINGW|MSYS)/.test(MSYSTEM) || /msys|cygwin/.test(TERM)) return {};
  return { shell: /(powershell|pwsh)\.exe$/i.test(ComSpec) ? "powershell" : "cmd" };
}

/** The status is in the text for the model, after the command's output. */
function ending(payload: Fields, { tool }: ToolCall): Report {
  if (tool === "monitor" && !payload.error) return "running";
  if (tool !== "run_shell_command") return {};
  const text = String(payload.error ?? fieldsOf(payload.tool_response).llmContent);
  if (/^(Background shell started|Foreground command )/.test(text)) return "running";
  const status = [...text.matchAll(/\nExit Code: (.*)\nSignal: /g)].at(-1)?.[1] ?? "";
  return /^\d+$/.test(status) ? { exitCode: Number(status) } : {};
}

export const qwen: Host<HookSettings> = {
  name: "qwen",
  title: "Qwen Code",
  programs: ["qwen"],
  install: {
    files: ({ env, home }) => [join(env.QWEN_HOME || join(home, ".qwen"), "settings.json")],
    format: "json",
    tolerates: ["comments", "a byte order mark"],
    under: ["hooks"],
    events: [
      { name: "PreToolUse" },
      { name: "PostToolUse", isAfter: true },
      { name: "PostToolUseFailure", isAfter: true },
    ],
    entry: (command, seconds) => commandEntry(command, seconds),
    seconds: SECONDS,
    shellCall: shellCallOf("run_shell_command"),
  },
  read: readCall,
  shell: shellOf,
  tools: {
    run_shell_command: shell("directory"),
    monitor: shell("directory"),
    write_file: write("file_path"),
    edit: edit("file_path", "old_string", "new_string"),
    notebook_edit: edit("notebook_path", "cell_id", "new_source"),
    read_file: access("read", "file_path"),
    grep_search: search("path", "glob"),
    exit_worktree: exitWorktree,
  },
  harmless: `agent ask_user_question cron_list enter_plan_mode exit_plan_mode get_goal glob list_agents list_directory
    loop_wakeup lsp read_mcp_resource report_findings skill structured_output task_create task_list task_stop
    task_update todo_write tool_search update_goal web_fetch web_search`.split(/\s+/),
  ending,
  deny: permissionDenied,
  timeout: SECONDS,
  notes: /\/\.qwen\/(plans|projects|memories|tmp)\//,
  environmentFiles: [".env", ".qwen/.env", ".qwen/settings.json"],
  switches: ["QWEN_CODE_SIMPLE", "QWEN_CODE_SAFE_MODE"],
  next: "Restart Qwen Code.",
  unguarded: [
    "What MCP tools do outside the workspace beyond what their names and arguments say.",
    "A session started with --bare or --safe-mode, or in a project whose settings have disableAllHooks.",
  ],
};
