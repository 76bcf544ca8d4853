import { join } from "node:path";
import { patchAccesses } from "../common/file-tools.js";
import { loginShell, probably } from "../common/shells.js";
import { commandEntry, permissionDenied, readCall, shellCallOf } from "../hook/claude-style.js";
import type { HookSettings, Host } from "../hook/host.js";
import { required } from "../hook/payload.js";
import { patch } from "../hook/tools.js";

/** Codex applies a patch that is sent as a shell command itself, with or without a `cd` in front. */
const PATCH_COMMAND = /(?:^\s*cd\s+(?:"([^"]*)"|'([^']*)'|(\S+))\s*&&\s*|\b)apply_?patch\s*(?:<<|['"])/;

export const codex: Host<HookSettings> = {
  name: "codex",
  title: "Codex",
  programs: ["codex"],
  install: {
    files: ({ env, home }) => [join(env.CODEX_HOME || join(home, ".codex"), "hooks.json")],
    format: "json",
    under: ["hooks"],
    // The second comes only once a command has really ended, and has its output but not its status.
    events: [{ name: "PreToolUse" }, { name: "PostToolUse", isAfter: true }],
    entry: (command, seconds) => commandEntry(command, seconds),
    shellCall: shellCallOf("Bash"),
  },
  // `cwd` is the call's `workdir`, and the hook itself is started in the project.
  read: (payload) => ({ ...readCall(payload), project: process.cwd() }),
  // The model may choose another, and the hook is not told.
  shell: () => probably(loginShell()),
  tools: {
    Bash(input) {
      const command = required(input, "command");
      const found = PATCH_COMMAND.exec(command);
      return { command, accesses: found ? patchAccesses(command, found[1] ?? found[2] ?? found[3]) : undefined };
    },
    apply_patch: patch("command"),
  },
  harmless: `list_agent_models list_mcp_resource_templates list_mcp_resources read_mcp_resource request_user_input
    spawn_agent tool_search update_plan view_image wait_agent web_search`.split(/\s+/),
  deny: permissionDenied,
  prompt: "It runs a call that a hook wants it to ask about.",
  timeout: 600,
  next: "Start Codex, type /hooks and trust both safe-exec hooks. Until then Codex skips them, and says nothing.",
  unguarded: [
    "Text that the model types into a running program with write_stdin.",
    "What MCP tools do outside the workspace beyond what their names and arguments say.",
  ],
};
