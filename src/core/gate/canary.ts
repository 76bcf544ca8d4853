import { join } from "node:path";
import type { Locations } from "../../platform/locations.js";

/**
 * A command that the guard denies outright, so that no request is filed, and that does nothing if it runs all the
 * same: no request has this id.
 */
export const CANARY = "safe-exec approve req_0_canary";

/** The shims' canary deletes this. That is denied outright too, and there is no such file. */
export function canaryFile({ state }: Locations): string {
  return join(state, "canary");
}

export function isCanary(command: string, locations: Locations): boolean {
  return command === CANARY || /^rm -f '?([^']*)'?$/.exec(command)?.[1] === canaryFile(locations);
}

/** Whether a host's answer to the canary came from rating it, rather than from a fault. */
export function caughtCanary(answer: string): boolean {
  return answer.includes("safe-exec: denied (CRITICAL)") && answer.includes(CANARY);
}
