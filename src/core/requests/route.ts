import type { Request } from "./records.js";

/** The only route whose commands `approve` runs itself. The others belong to a host that must run them. */
export const WRAPPER = "wrapper";
/** The route of a PATH shim, whose command is one program with its final arguments. */
export const SHIM = "shim";

/** Whether approval can only let a retry through, because `approve` cannot run the command as it was asked for. */
export function needsRetry({ action, requester, input, lacksInput = input === "idle" }: Request): boolean {
  // Its `command` is only a rendering.
  if (action) return true;
  return (requester?.via ?? WRAPPER) !== WRAPPER || lacksInput || input === "oversized" || input === "unfinished";
}
