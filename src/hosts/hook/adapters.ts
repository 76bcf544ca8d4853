// Each host's dialect: where its call names the tool, what its tools are, and how it is told no.
import { isAbsolute } from "node:path";
import type { Environment } from "../../model/environment.js";
import { isWithin } from "../../paths/files.js";
import { patchAccesses } from "../common/file-tools.js";
import { correctingPath, geminiPath, geminiShell } from "./gemini.js";
import { cronJob, exitWorktree, writeShellStdin } from "./own-tools.js";
import { type Fields, fieldsAt, optional, required } from "./payload.js";
import { access, edit, patch, python, search, shell, type Tool, write } from "./tools.js";

export interface ToolCall {
  tool: string;
  input: Fields;
  /** Where the call runs, unless its arguments say. By default the project. */
  cwd?: string;
  /** Where the agent was started. By default `cwd`. */
  project?: string;
  session?: string;
}

export interface Adapter {
  read(payload: Fields, env: Environment): ToolCall;
  tools: Record<string, Tool>;
  deny(reason: string): unknown;
  /** Only for a host that takes silence for a failure. */
  allow?: unknown;
  /** The seconds that the host gives a hook unless its settings say otherwise. */
  timeout: number;
  /** Its shell stays where a command left it, and a call without `cwd` runs there. */
  keepsDirectory?: true;
  /** Files in which the host has the model keep its plans and notes, and rewrite them whole. */
  notes?: RegExp;
  /** A project's files from which the host adds to a hook's environment. */
  environmentFiles?: string[];
}

function snakeCase(payload: Fields): ToolCall {
  return {
    tool: required(payload, "tool_name"),
    input: fieldsAt(payload, "tool_input"),
    cwd: optional(payload, "cwd"),
    session: optional(payload, "session_id"),
  };
}

const permissionDecision = (permissionDecisionReason: string) => ({
  hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason },
});

const cursorDenial = (reason: string) => ({ permission: "deny", user_message: reason, agent_message: reason });

const claudeCode: Adapter = {
  // `cwd` follows the shell.
  read: (payload, env) => ({ ...snakeCase(payload), project: env.CLAUDE_PROJECT_DIR || undefined }),
  tools: {
    Bash: shell(),
    Monitor: (input) => ({ command: optional(input, "command") }),
    Write: write("file_path"),
    Edit: edit("file_path", "old_string", "new_string"),
    MultiEdit: edit("file_path", "old_string", "new_string"),
    NotebookEdit: edit("notebook_path", "cell_id", "new_source"),
    Read: access("read", "file_path"),
    Grep: search("path", "glob", (input) => input.output_mode === "content"),
    ExitWorktree: exitWorktree,
  },
  // Cursor runs this hook too, and by default heeds only a refusal of its own kind.
  deny: (reason) => ({ ...permissionDecision(reason), ...cursorDenial(reason) }),
  timeout: 600,
  notes: /\/\.claude\/(plans|projects|agent-memory)\//,
  environmentFiles: [".claude/settings.json", ".claude/settings.local.json"],
};

/** Codex applies a patch that is sent as a shell command itself, with or without a `cd` in front. */
const PATCH_COMMAND = /(?:^\s*cd\s+(?:"([^"]*)"|'([^']*)'|(\S+))\s*&&\s*|\b)apply_?patch\s*(?:<<|['"])/;

const codex: Adapter = {
  // `cwd` is the call's `workdir`, and the hook itself is started in the project.
  read: (payload) => ({ ...snakeCase(payload), project: process.cwd() }),
  tools: {
    Bash(input) {
      const command = required(input, "command");
      const found = PATCH_COMMAND.exec(command);
      return { command, accesses: found ? patchAccesses(command, found[1] ?? found[2] ?? found[3]) : undefined };
    },
    apply_patch: patch("command"),
  },
  deny: permissionDecision,
  timeout: 600,
};

const gemini: Adapter = {
  read: snakeCase,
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
  deny: (reason) => ({ decision: "deny", reason }),
  timeout: 60,
  notes: /\/\.gemini\/tmp\//,
  environmentFiles: [".env", ".gemini/.env"],
};

/** Cursor does not document the arguments of its file tools, and both names are in use. */
function eitherPath(tool: (path: string) => Tool): Tool {
  return (input, place) => tool("path" in input ? "path" : "file_path")(input, place);
}

const cursor: Adapter = {
  read(payload) {
    const roots = [payload.workspace_roots].flat().filter((root) => typeof root === "string");
    const call = "tool_name" in payload ? snakeCase(payload) : { tool: "Shell", input: payload };
    const cwd = optional(call.input, "working_directory") ?? optional(call.input, "cwd") ?? optional(payload, "cwd");
    const project = roots.find((root) => cwd && isWithin(cwd, root)) ?? roots[0];
    return { ...call, cwd, project, session: optional(payload, "conversation_id") };
  },
  tools: {
    Shell: (input) => ({ command: required(input, "command"), movesShell: true }),
    WriteShellStdin: writeShellStdin,
    // Every edit, however small, arrives as a Write.
    Write: eitherPath((path) => edit(path, "old_string", "content")),
    Delete: eitherPath((path) => access("delete", path)),
    Read: eitherPath((path) => access("read", path)),
    Grep: eitherPath((path) => search(path, "glob")),
  },
  deny: cursorDenial,
  keepsDirectory: true,
  allow: { permission: "allow" },
  timeout: 30,
};

const opencode: Adapter = {
  read: (payload) => ({
    tool: required(payload, "tool"),
    input: fieldsAt(payload, "args"),
    cwd: optional(payload, "cwd"),
    session: optional(payload, "sessionID"),
  }),
  tools: {
    bash: shell("workdir"),
    write: write("filePath"),
    edit: edit("filePath", "oldString", "newString"),
    apply_patch: patch("patchText"),
    read: access("read", "filePath"),
    grep: search("path", "include"),
  },
  deny: (reason) => ({ decision: "deny", reason }),
  timeout: 330,
  notes: /\/opencode\/plans\//,
};

const hermes: Adapter = {
  read(payload, { TERMINAL_CWD = "" }) {
    // `cwd` is that of Hermes's own process, where its tools start unless its settings name another folder.
    const { cwd, ...call } = snakeCase(payload);
    return { ...call, project: isAbsolute(TERMINAL_CWD) ? TERMINAL_CWD : cwd };
  },
  keepsDirectory: true,
  tools: {
    terminal: (input, place) => ({
      ...shell("workdir")(input, place),
      movesShell: !input.workdir && !input.background,
    }),
    execute_code: python,
    browser_exec: python,
    cronjob_manage: cronJob,
    write_file: write("path"),
    patch: (input, place) =>
      (input.mode === "patch" ? patch("patch") : edit("path", "old_string", "new_string"))(input, place),
    read_file: access("read", "path"),
    search_files: search("path", "file_glob", (input) => input.target !== "files"),
  },
  deny: (reason) => ({ decision: "block", reason }),
  // Hermes gives every hook's callback 30 seconds, whatever the entry's own time-out.
  timeout: 30,
};

/** Takes the event of `before_tool_call` and gives its result, for a plugin that would rather start a program. */
const openclaw: Adapter = {
  read: (payload) => ({
    tool: required(payload, "toolName"),
    input: fieldsAt(payload, "params"),
    cwd: optional(payload, "cwd"),
    session: optional(payload, "sessionKey"),
  }),
  tools: {
    exec: shell("workdir"),
    write: write("path"),
    edit: edit("path", "oldText", "newText"),
    apply_patch: patch("input"),
    read: access("read", "path"),
  },
  deny: (blockReason) => ({ block: true, blockReason }),
  timeout: 330,
};

export const ADAPTERS = { "claude-code": claudeCode, codex, gemini, cursor, opencode, hermes, openclaw };

export type HookHost = keyof typeof ADAPTERS;
