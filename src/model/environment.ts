export type Environment = Readonly<Record<string, string | undefined>>;

/** Whether a variable that acts as a switch is on. Empty, `0` and `false` count as unset. */
export function isSet(value: string | undefined): boolean {
  return value !== undefined && !["", "0", "false"].includes(value.trim().toLowerCase());
}

const SESSION_VARIABLES = ["SAFE_EXEC_SESSION", "CLAUDE_CODE_SESSION_ID", "CODEX_THREAD_ID", "CODEX_SESSION_ID"];

/** The agent session that an environment belongs to. */
export function sessionIn(env: Environment): string | undefined {
  return SESSION_VARIABLES.map((name) => env[name]).find(Boolean);
}
