import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { findRepository } from "../../paths/workspace.js";
import { diskFiles } from "../../platform/disk.js";
import { names } from "../../platform/files.js";
import { quoteAsStored } from "../../platform/quote.js";
import { managedFolder } from "../../platform/system.js";
import { firstOf } from "../common/shells.js";
import { commandEntry, permissionAsked, permissionDenied, readCall, shellCallOf } from "../hook/claude-style.js";
import type { Account, HookSettings, Host, Report, ToolCall } from "../hook/host.js";
import { type Fields, fieldsOf, optional } from "../hook/payload.js";
import { access, edit, powershell, search, shell, type Tool, write } from "../hook/tools.js";
import { cursor, cursorDenial } from "./cursor.js";

function branchOf(worktree: string): string | undefined {
  const link = join(worktree, ".git");
  if (diskFiles.kind(link) !== "file") return undefined;
  const head = resolve(worktree, readFileSync(link, "utf8").replace("gitdir:", "").trim(), "HEAD");
  return existsSync(head) ? /^ref: refs\/heads\/(.+)/.exec(readFileSync(head, "utf8"))?.[1] : undefined;
}

/** Without `discard_changes` Claude Code refuses by itself to remove a worktree that holds work. */
const exitWorktree: Tool = (input, { cwd, home }) => {
  if (input.action !== "remove" || !input.discard_changes) return {};
  const worktree = findRepository(cwd, home, diskFiles) ?? cwd;
  const branch = branchOf(worktree);
  const removal = quoteAsStored(["git", "worktree", "remove", "--force", worktree]);
  return { command: branch ? `${removal} && ${quoteAsStored(["git", "branch", "-D", branch])}` : removal };
};

function ending(payload: Fields, { tool }: ToolCall): Report {
  const result = fieldsOf(payload.tool_response);
  const error = optional(payload, "error");
  if (result.backgroundTaskId || (tool === "Monitor" && !error)) return "running";
  if (tool !== "Bash" && tool !== "PowerShell") return {};
  const status = /^Exit code (\d+)/.exec(error ?? "")?.[1];
  if (status) return { exitCode: Number(status) };
  // A status that it thinks harmless, such as grep's 1, comes as a success with an interpretation and no number.
  return payload.tool_response && !result.interrupted && !result.returnCodeInterpretation ? { exitCode: 0 } : {};
}

const userSettings = ({ env, home }: Account) => join(env.CLAUDE_CONFIG_DIR || join(home, ".claude"), "settings.json");

/** What an organisation has set: on this machine, and on its server, of which Claude Code keeps a copy. */
export function managedSettings(userFile: string): string[] {
  const folder = managedFolder({ linux: "claude-code", mac: "ClaudeCode", windows: "Program Files/ClaudeCode" });
  const parts = join(folder, "managed-settings.d");
  return [
    join(folder, "managed-settings.json"),
    ...names(parts)
      .filter((name) => name.endsWith(".json"))
      .map((name) => join(parts, name)),
    join(dirname(userFile), "remote-settings.json"),
  ];
}

/** The files from which it loads hooks. Plugins lie in cache/MARKETPLACE/NAME/VERSION. */
function hookFiles(account: Account, project: string): string[] {
  const user = userSettings(account);
  const inside = (folder: string) =>
    diskFiles.kind(folder) === "directory" ? names(folder).map((name) => join(folder, name)) : [];
  const plugins = inside(join(dirname(user), "plugins/cache"))
    .flatMap(inside)
    .flatMap(inside);
  return [
    user,
    ...managedSettings(user),
    ...["settings.json", "settings.local.json"].map((name) => join(project, ".claude", name)),
    ...plugins.flatMap((plugin) => [join(plugin, "hooks/hooks.json"), join(plugin, ".claude-plugin/plugin.json")]),
  ];
}

export const claudeCode: Host<HookSettings> = {
  name: "claude-code",
  title: "Claude Code",
  programs: ["claude"],
  install: {
    files: (account) => [userSettings(account)],
    format: "json",
    tolerates: ["a byte order mark"],
    under: ["hooks"],
    events: [
      { name: "PreToolUse" },
      { name: "PostToolUse", isAfter: true },
      { name: "PostToolUseFailure", isAfter: true },
    ],
    entry: (command, seconds, { isAfter }) => commandEntry(command, seconds, isAfter ? {} : { onFailure: "block" }),
    isGrouped: true,
    lesser: ["ExitWorktree", "PowerShell"],
    shellCall: shellCallOf("Bash"),
  },
  // `cwd` follows the shell.
  read: (payload, env) => ({ ...readCall(payload), project: env.CLAUDE_PROJECT_DIR || undefined }),
  shell: (env) => firstOf(env.CLAUDE_CODE_SHELL, env.SHELL),
  tools: {
    Bash: shell(),
    PowerShell: powershell,
    Monitor: (input) => ({ command: optional(input, "command") }),
    Write: write("file_path"),
    Edit: edit("file_path", "old_string", "new_string"),
    MultiEdit: edit("file_path", "old_string", "new_string"),
    NotebookEdit: edit("notebook_path", "cell_id", "new_source"),
    Read: access("read", "file_path"),
    Grep: search("path", "glob", (input) => input.output_mode === "content"),
    ExitWorktree: exitWorktree,
  },
  harmless: `Agent AskUserQuestion CronList EnterPlanMode ExitPlanMode Glob ListAgents ListMcpResourcesTool
    PushNotification ReadMcpResourceTool ReportFindings ScheduleWakeup Task TaskCreate TaskGet TaskList TaskOutput
    TaskUpdate TodoWrite ToolSearch WebFetch WebSearch`.split(/\s+/),
  ending,
  // Cursor runs this hook too, and by default heeds only a refusal of its own kind.
  guest: (payload) => (payload.cursor_version ? cursor : undefined),
  deny: (reason) => ({ ...permissionDenied(reason), ...cursorDenial(reason) }),
  prompt: {
    modeField: "permission_mode",
    // It prompts in bypassPermissions and dontAsk too, but whoever chose those is not watching for a prompt.
    modes: ["default", "acceptEdits", "plan", "auto"],
    attended: { CLAUDE_CODE_ENTRYPOINT: "cli", CLAUDE_CODE_SESSION_ATTENDED: "1" },
    asideField: "agent_id",
    durationField: "duration_ms",
    standIn: { event: "PermissionRequest", files: hookFiles },
    ask: permissionAsked,
  },
  timeout: 600,
  notes: /\/\.claude\/(plans|projects|agent-memory)\//,
  environmentFiles: [".claude/settings.json", ".claude/settings.local.json"],
  next: "Restart Claude Code.",
  unguarded: [
    "What MCP tools do outside the workspace beyond what their names and arguments say.",
    "A session started with --bare or --safe-mode, or in a project whose settings have disableAllHooks.",
  ],
};
