import type { AuditEntry } from "../log/record.js";
import type { Call } from "./types.js";

/** Anything longer is refused unrated, and only its start is logged. */
const MAX_LOGGED_LENGTH = 1024 * 1024;

/** The fields that say who asked for what. */
export function aboutCall({ command, cwd, requester }: Call): Partial<AuditEntry> {
  const { reason, ...who } = requester;
  const shown = command.length > MAX_LOGGED_LENGTH ? `${command.slice(0, 1024)}…` : command;
  return { command: shown, cwd, ...who, context: reason };
}
