import { join } from "node:path";
import { probably } from "../common/shells.js";
import { commandEntry, permissionDenied, readCall, shellCallOf } from "../hook/claude-style.js";
import type { HookSettings, Host } from "../hook/host.js";
import { access, edit, patch, search, shell, write } from "../hook/tools.js";

export const droid: Host<HookSettings> = {
  name: "droid",
  title: "Factory Droid",
  programs: ["droid"],
  install: {
    files: ({ env, home }) => [join(env.FACTORY_HOME_OVERRIDE || home, ".factory/hooks.json")],
    format: "json",
    tolerates: ["comments"],
    // Even an empty one hides the hooks in settings.json.
    isOnlyForHooks: true,
    under: [],
    // No event follows a call that fails.
    events: [{ name: "PreToolUse" }, { name: "PostToolUse", isAfter: true }],
    entry: (command, seconds) => commandEntry(command, seconds),
    shellCall: shellCallOf("Execute"),
  },
  read: readCall,
  shell: (env) => probably(env.SHELL),
  tools: {
    Execute: shell(),
    Create: write("file_path"),
    Edit: edit("file_path", "old_str", "new_str"),
    ApplyPatch: patch("input"),
    Read: access("read", "file_path"),
    Grep: search("path", "glob_pattern", (input) => input.output_mode === "content"),
  },
  harmless: `AskUser ExitSpecMode FetchUrl Glob LS Skill Task TaskOutput TaskStop TodoWrite ToolSearch
    WebSearch`.split(/\s+/),
  ending({ tool_response }, { tool, input }) {
    if (tool !== "Execute") return {};
    const status = /\[Process exited with code (\d+)\]$/.exec(String(tool_response))?.[1];
    if (status) return { exitCode: Number(status) };
    return input.fireAndForget ? "running" : {};
  },
  deny: permissionDenied,
  timeout: 60,
  notes: /\/\.factory\/(specs|missions\w*)\//,
  next: "Restart Droid.",
  unguarded: [
    "What MCP tools do outside the workspace beyond what their names and arguments say.",
    "The end of a call that fails, which Droid does not report.",
    "A folder that is not yet trusted, and a session whose --settings or whose project has hooksDisabled.",
  ],
};
