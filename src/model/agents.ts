// What an environment says about who is calling.
import { type Environment, isSet } from "./environment.js";

/** Set for every command that safe-exec starts. */
export const CHILD_MARKER = "SAFE_EXEC_GUARDED";

/** Variables that agent hosts give to the commands they run. */
export const AGENT_MARKERS: Record<string, string> = {
  OPENCLAW_SHELL: "openclaw",
  OPENCLAW_CLI: "openclaw",
  CLAUDECODE: "claude-code",
  CLAUDE_CODE_SESSION_ID: "claude-code",
  CODEX_THREAD_ID: "codex",
  CODEX_SESSION_ID: "codex",
  CODEX_TOOL_CALL_ID: "codex",
  GEMINI_CLI: "gemini",
  OPENCODE: "opencode",
  OPENCODE_PID: "opencode",
  CURSOR_AGENT: "cursor",
  HERMES_AGENT: "hermes",
  COPILOT_AGENT_SESSION_ID: "copilot",
  QWEN_CODE: "qwen",
  PI_CODING_AGENT: "pi",
  OPENCLAW_AGENT_CALL: "agent",
  AI_AGENT: "agent",
};

export function agentMarker(env: Environment): string | undefined {
  // Build servers use the name AGENT for other things; OpenCode sets it to 1.
  return Object.keys(AGENT_MARKERS).find((name) => isSet(env[name])) ?? (env.AGENT === "1" ? "AGENT" : undefined);
}

/** The agent host that an environment belongs to, if any. */
export function agentOf(env: Environment): string | undefined {
  const marker = agentMarker(env);
  return marker && (AGENT_MARKERS[marker] ?? "agent");
}
