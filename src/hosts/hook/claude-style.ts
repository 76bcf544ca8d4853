// The formats that most hosts have taken over from Claude Code.
import type { HookSettings, ToolCall } from "./host.js";
import { type Fields, isFields, optional, required } from "./payload.js";

/** A tool may take no arguments, or free text. */
export const inputOf = (input: unknown): Fields => (isFields(input) ? input : input == null ? {} : { input });

export function readCall(payload: Fields): ToolCall {
  return {
    tool: required(payload, "tool_name"),
    input: inputOf(payload.tool_input),
    id: optional(payload, "tool_use_id"),
    cwd: optional(payload, "cwd"),
    session: optional(payload, "session_id"),
  };
}

const permission = (permissionDecision: string) => (permissionDecisionReason: string) => ({
  hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision, permissionDecisionReason },
});

export const permissionDenied = permission("deny");
export const permissionAsked = permission("ask");

export function commandEntry(command: string, timeout: number, more?: Fields): Fields {
  return { hooks: [{ type: "command", command, timeout, ...more }] };
}

export function shellCallOf(tool: string): HookSettings["shellCall"] {
  return (command, cwd, event) => ({
    session_id: "doctor",
    cwd,
    hook_event_name: event,
    tool_name: tool,
    tool_input: { command },
  });
}
