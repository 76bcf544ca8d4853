import { unlinkSync } from "node:fs";
import { debug } from "../../platform/debug.js";
import { tryToLog } from "../requests/log.js";
import type { Settings } from "../settings/load.js";
import { pauseFile } from "../settings/pause.js";

/** Nothing runs at the moment that a pause ends, so whoever comes next logs it. The guard is on without this. */
export function logEndOfPause(settings: Settings): void {
  const { pause, locations } = settings;
  if (pause?.secondsLeft !== 0) return;
  try {
    // Only one process can remove it.
    unlinkSync(pauseFile(locations));
  } catch (error) {
    debug("left the end of the pause to another process", { error });
    return;
  }
  const isOnTime = pause.until * 1000 <= Date.now();
  tryToLog(settings, {
    event: "toggle",
    enabled: true,
    reason: isOnTime ? "The time was up." : "The machine was restarted, or its clock was set back.",
    endedAt: isOnTime ? new Date(pause.until * 1000).toISOString() : undefined,
  });
}
