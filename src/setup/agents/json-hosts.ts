// Claude Code, Codex and Gemini CLI, which keep their hooks in JSON.
import { dirname, join } from "node:path";
import { stripComments } from "jsonc-parser";
import { isSet } from "../../model/environment.js";
import { isWithin } from "../../paths/files.js";
import { names } from "../../platform/files.js";
import { JsonText } from "../../platform/jsonc-edit.js";
import type { Check, Machine } from "../common/integration.js";
import { fault, passCanary } from "./checks.js";
import { codexTrust } from "./codex-trust.js";
import { type CommandHook, commandHook } from "./command-hook.js";
import { hasCursor, withHereDocument } from "./cursor.js";
import { findEntries, HOOK_SECONDS, toolCall } from "./entries.js";
import { jsonIn, switchedOff, switchedOffByVariable } from "./switches.js";

/** Setup keeps all three of these, and the host then skips the file, in most cases without a word. */
function strictJson(
  title: string,
  accepts: { comments?: true; byteOrderMark?: true },
): Pick<CommandHook, "open" | "flaw"> {
  function flawOf(text: string): string | undefined {
    if (text.startsWith("\ufeff") && !accepts.byteOrderMark) return "a byte order mark";
    if (stripComments(text) !== text && !accepts.comments) return "comments";
    try {
      JSON.parse(stripComments(text).trim());
      return undefined;
    } catch {
      return "a trailing comma";
    }
  }
  return {
    open: (file, text) => new JsonText(file, text),
    flaw(file, text) {
      const flaw = flawOf(text);
      return flaw ? [fault(`${title} does not load ${file}, which has ${flaw}.`, `Save it without ${flaw}.`)] : [];
    },
  };
}

const inProject = ({ cwd }: Machine, ...paths: string[]) => paths.map((path) => join(cwd, path));

const CLAUDE_LIST = ["hooks", "PreToolUse"];
const CLAUDE_SWITCHES = ["CLAUDE_CODE_SIMPLE", "CLAUDE_CODE_SAFE_MODE"];

/** What an organisation has set: on this machine, and on its server, of which Claude Code keeps a copy. */
function managedSettings(userFile: string): string[] {
  const folder = process.platform === "darwin" ? "/Library/Application Support/ClaudeCode" : "/etc/claude-code";
  const parts = join(folder, "managed-settings.d");
  return [
    join(folder, "managed-settings.json"),
    ...names(parts)
      .filter((name) => name.endsWith(".json"))
      .map((name) => join(parts, name)),
    join(dirname(userFile), "remote-settings.json"),
  ];
}

function claudeObstacles(file: string, machine: Machine): Check[] {
  const managed = managedSettings(file);
  const isManaged = managed.some(
    (each) => findEntries({ host: "claude-code", list: CLAUDE_LIST }, jsonIn(each)).length > 0,
  );
  // A hook that is itself in the managed settings is switched off only from there.
  if (isManaged) return switchedOff(managed, ["disableAllHooks"], Boolean);
  const all = [...managed, file, ...inProject(machine, ".claude/settings.json", ".claude/settings.local.json")];
  const locksHooks = (locked: unknown) => (Array.isArray(locked) ? locked.includes("hooks") : Boolean(locked));
  return [
    ...switchedOff(all, ["disableAllHooks"], Boolean),
    ...switchedOff(managed, ["allowManagedHooksOnly"], Boolean),
    ...switchedOff(managed, ["strictPluginOnlyCustomization"], locksHooks),
    ...CLAUDE_SWITCHES.flatMap((name) => switchedOff(all, ["env", name], (value) => isSet(String(value ?? "")))),
    ...switchedOffByVariable(machine, ...CLAUDE_SWITCHES),
  ];
}

/** Cursor runs Claude Code's hooks as well as its own. */
function underCursor(command: string, machine: Machine): Check[] {
  if (!hasCursor(machine)) return [];
  const event = (canary: string) =>
    JSON.stringify({
      cursor_version: "1",
      conversation_id: "doctor",
      tool_name: "Shell",
      tool_input: { command: canary },
    });
  const check = passCanary("claude-code", (canary) => withHereDocument(command, event(canary)), machine);
  return check.state === "ok" ? [] : [{ ...check, message: `Cursor runs this hook too. ${check.message}` }];
}

export const claudeCode = commandHook({
  name: "claude-code",
  title: "Claude Code",
  programs: ["claude"],
  files: ({ env, home }) => [join(env.CLAUDE_CONFIG_DIR || join(home, ".claude"), "settings.json")],
  ...strictJson("Claude Code", { byteOrderMark: true }),
  slots: [
    {
      list: CLAUDE_LIST,
      lesser: ["ExitWorktree"],
      isGrouped: true,
      entry: (command, matcher) => ({
        matcher,
        hooks: [{ type: "command", command, timeout: HOOK_SECONDS, onFailure: "block" }],
      }),
      seconds: HOOK_SECONDS,
      payload: toolCall("PreToolUse", "Bash"),
    },
  ],
  obstacles: ({ file }, machine) => claudeObstacles(file, machine),
  inquire: async ({ command }, machine) => underCursor(command, machine),
  next: ["Restart Claude Code."],
  unguarded: [
    "MCP tools and the PowerShell tool.",
    "A session started with --bare or --safe-mode, or in a project whose settings have disableAllHooks.",
  ],
});

export const codex = commandHook({
  name: "codex",
  title: "Codex",
  programs: ["codex"],
  files: ({ env, home }) => [join(env.CODEX_HOME || join(home, ".codex"), "hooks.json")],
  ...strictJson("Codex", {}),
  slots: [
    {
      list: ["hooks", "PreToolUse"],
      entry: (command, matcher) => ({ matcher, hooks: [{ type: "command", command, timeout: HOOK_SECONDS }] }),
      seconds: HOOK_SECONDS,
      payload: toolCall("PreToolUse", "Bash"),
    },
  ],
  inquire: codexTrust,
  next: ["Start Codex, type /hooks and trust the safe-exec hook. Until then Codex skips it, and says nothing."],
  unguarded: ["Text that the model types into a running program with write_stdin.", "MCP tools."],
});

function geminiSystemSettings({ env }: Machine): string[] {
  const folder = process.platform === "darwin" ? "/Library/Application Support/GeminiCli" : "/etc/gemini-cli";
  const system = env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || join(folder, "settings.json");
  return [system, env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH || join(dirname(system), "system-defaults.json")];
}

/** Gemini CLI asks about a folder that it has no answer for, so only a no is a fault. The longest path decides. */
function distrust(file: string, machine: Machine): Check[] {
  const { cwd, env } = machine;
  const no = (source: string, remedy: string) => [
    fault(`Gemini CLI runs no hooks in ${cwd}, which ${source} marks as not trusted.`, remedy),
  ];
  if (env.GEMINI_RESTRICTED_MODE === "true") return no("GEMINI_RESTRICTED_MODE", "Unset it.");
  if (env.GEMINI_CLI_TRUST_WORKSPACE === "false") return no("GEMINI_CLI_TRUST_WORKSPACE", "Unset it.");
  if (env.GEMINI_CLI_TRUST_WORKSPACE === "true") return [];
  if (jsonIn(file).get(["security", "folderTrust", "enabled"]) === false) return [];
  const list = env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || join(dirname(file), "trustedFolders.json");
  const [nearest] = Object.entries(jsonIn(list).get([]) ?? {})
    .filter(([path, answer]) => isWithin(cwd, answer === "TRUST_PARENT" ? dirname(path) : path))
    .sort(([a], [b]) => b.length - a.length);
  return nearest?.[1] === "DO_NOT_TRUST" ? no(list, "Trust it with /permissions, or do not use Gemini CLI here.") : [];
}

export const gemini = commandHook({
  name: "gemini",
  title: "Gemini CLI",
  programs: ["gemini"],
  files: ({ env, home }) => [join(env.GEMINI_CLI_HOME || home, ".gemini/settings.json")],
  ...strictJson("Gemini CLI", { comments: true }),
  slots: [
    {
      list: ["hooks", "BeforeTool"],
      entry: (command, tools) => ({
        matcher: `^(${tools})$`,
        hooks: [{ name: "safe-exec", type: "command", command, timeout: HOOK_SECONDS * 1000 }],
      }),
      seconds: HOOK_SECONDS,
      unitsPerSecond: 1000,
      payload: toolCall("BeforeTool", "run_shell_command"),
    },
  ],
  obstacles({ file, command }, machine) {
    const files = [...geminiSystemSettings(machine), file, ...inProject(machine, ".gemini/settings.json")];
    const namesHook = (list: unknown) => Array.isArray(list) && (list.includes("safe-exec") || list.includes(command));
    return [
      ...switchedOff(files, ["hooksConfig", "enabled"], (enabled) => enabled === false),
      ...switchedOff(files, ["hooksConfig", "disabled"], namesHook),
      ...distrust(file, machine),
    ];
  },
  next: ["Restart Gemini CLI. It runs hooks only in folders that you have trusted."],
  unguarded: ["A folder that is not trusted, where Gemini CLI runs no hooks.", "MCP tools."],
});
