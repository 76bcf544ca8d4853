import { appendRecord } from "../../core/log/append.js";
import { tryToLog } from "../../core/requests/log.js";
import { setEnabled } from "../../core/settings/edit.js";
import type { Settings } from "../../core/settings/load.js";

/** The request that an agent's `disable` files. */
export const DISABLE_COMMAND = "safe-exec disable";

const HOME = String.raw`(?:\$HOME|\$\{HOME\})?`;
const LAUNCHER = String.raw`(?:${HOME}[\w./~-]*/)?safe-exec(?:\.sh)?|'[^']*/safe-exec'|"${HOME}[^"$\x60\\]*/safe-exec"`;
const WORD = String.raw`[\w.,-]+|'[^']*'|"[^"$\x60\\]*"`;
/** A skill's bundle has no execute bits, so there the launcher is started through node. */
const DISABLE = new RegExp(`^(?:node )?(?:${LAUNCHER}) (?:--)?disable(?: --reason[ =](?:${WORD}))?$`);

/** `approve` applies such a request itself: run as a child, the command would only file another. */
export function asksToDisable(command: string): boolean {
  return DISABLE.test(command.trim());
}

/** The caller has made sure that a person wants it. The guard never goes off unrecorded. */
export async function disableGuard(settings: Settings, by: string, requestId?: string): Promise<void> {
  appendRecord(settings.locations.log, { event: "toggle", enabled: false, decidedBy: by, requestId });
  await setEnabled(settings.locations.settings, false);
}

/** Goes ahead even if it cannot be logged, and then returns that failure. */
export async function enableGuard(settings: Settings, by: string): Promise<Error | undefined> {
  await setEnabled(settings.locations.settings, true);
  return tryToLog(settings, { event: "toggle", enabled: true, decidedBy: by });
}
