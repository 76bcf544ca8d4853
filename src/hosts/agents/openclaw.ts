// Takes the event of `before_tool_call` and gives its result, for a plugin that would rather start a program.
import { chosen, windowsShell } from "../common/shells.js";
import { type Dialect, HOOK_SECONDS } from "../hook/host.js";
import { fieldsAt, fieldsOf, numberOf, optional, required } from "../hook/payload.js";
import { access, edit, patch, shell, write } from "../hook/tools.js";
import { HARMLESS_TOOLS } from "../openclaw/api.js";

export const openclaw: Dialect = {
  name: "openclaw",
  read: (payload) => ({
    tool: required(payload, "toolName"),
    input: fieldsAt(payload, "params"),
    id: optional(payload, "toolCallId"),
    cwd: optional(payload, "cwd"),
    session: optional(payload, "sessionKey"),
  }),
  shell: (env) => windowsShell() ?? chosen(env.SHELL),
  tools: {
    exec: shell("workdir"),
    write: write("path"),
    edit: edit("path", "oldText", "newText"),
    apply_patch: patch("input"),
    read: access("read", "path"),
  },
  harmless: HARMLESS_TOOLS,
  ending(payload) {
    const { status, exitCode } = fieldsOf(fieldsOf(payload.result).details);
    return status === "running" || status === "blocked" ? status : { exitCode: numberOf(exitCode) };
  },
  deny: (blockReason) => ({ block: true, blockReason }),
  timeout: HOOK_SECONDS,
};
