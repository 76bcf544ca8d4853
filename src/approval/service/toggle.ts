import { logEndOfPause } from "../../core/gate/resume.js";
import { appendRecord } from "../../core/log/append.js";
import { tryToLog } from "../../core/requests/log.js";
import { setEnabled } from "../../core/settings/edit.js";
import { floorRefusal } from "../../core/settings/floor.js";
import type { Settings } from "../../core/settings/load.js";
import { pauseFile, type StoredPause, thisMoment } from "../../core/settings/pause.js";
import { remove, replaceJson } from "../../platform/files.js";
import { ensurePrivateDirectory } from "../../platform/locations.js";
import { exactDuration, parseDuration, when } from "../../platform/time.js";

export const MAX_PAUSE_DAYS = 30;

const HOME = String.raw`(?:\$HOME|\$\{HOME\})?`;
const LAUNCHER = String.raw`(?:${HOME}[\w./~-]*/)?safe-exec(?:\.sh)?|'[^']*/safe-exec'|"${HOME}[^"$\x60\\]*/safe-exec"`;
const WORD = String.raw`[\w.,-]+|'[^']*'|"[^"$\x60\\]*"`;
const REASON = `(?: --reason[ =](?:${WORD}))?`;
/** A skill's bundle has no execute bits, so there the launcher is started through node. */
const DISABLE = new RegExp(`^(?:node )?(?:${LAUNCHER}) (?:--)?disable${REASON}(?: --for[ =](${WORD}))?${REASON}$`);

/** The seconds that `--for` gives, if it is valid. */
export function pauseSeconds(text: string): number | undefined {
  const seconds = Math.round(parseDuration(text) ?? 0);
  return seconds > 0 && seconds <= MAX_PAUSE_DAYS * 86_400 ? seconds : undefined;
}

/** The request that an agent's `disable` files. */
export function disableCommand(seconds?: number): string {
  return `safe-exec disable${seconds ? ` --for ${exactDuration(seconds)}` : ""}`;
}

/** `seconds` is the time that is left, if it ends by itself. */
export function disabledNotice(seconds?: number): string {
  if (!seconds) return "safe-exec is disabled: every command runs unasked. To switch it on: safe-exec enable";
  return `safe-exec is disabled: every command runs unasked. Back on ${when(Date.now() / 1000 + seconds)}.`;
}

/** `approve` applies such a request itself: run as a child, the command would only file another. */
export function asksToDisable(command: string): { seconds?: number } | undefined {
  const [whole, time] = DISABLE.exec(command.trim()) ?? [];
  if (time === undefined) return whole ? {} : undefined;
  const seconds = pauseSeconds(time.replace(/^["']|["']$/g, ""));
  return seconds ? { seconds } : undefined;
}

/**
 * For `seconds`, or until it is switched on. Either replaces the other. The caller has made sure that a person wants
 * it. The guard never goes off unrecorded.
 */
export async function disableGuard(
  settings: Settings,
  by: string,
  { seconds, requestId }: { seconds?: number; requestId?: string } = {},
): Promise<void> {
  const refusal = floorRefusal(settings);
  if (refusal) throw refusal;
  const { locations, enabled, pause } = settings;
  logEndOfPause(settings);
  const began = thisMoment();
  const until = seconds && new Date((began.wall + seconds) * 1000).toISOString();
  appendRecord(locations.log, { event: "toggle", enabled: false, decidedBy: by, requestId, seconds, until });
  if (seconds) {
    ensurePrivateDirectory(locations.state);
    replaceJson(pauseFile(locations), { settings: locations.settings, seconds, began } satisfies StoredPause);
    if (!enabled && !pause?.secondsLeft) await setEnabled(locations.settings, true);
  } else {
    await setEnabled(locations.settings, false);
    remove(pauseFile(locations));
  }
}

/** Goes ahead even if it cannot be logged, and then returns that failure. */
export async function enableGuard(settings: Settings, by: string): Promise<Error | undefined> {
  logEndOfPause(settings);
  remove(pauseFile(settings.locations));
  await setEnabled(settings.locations.settings, true);
  return tryToLog(settings, { event: "toggle", enabled: true, decidedBy: by });
}
