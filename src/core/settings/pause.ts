// `disable --for` leaves the settings alone and writes pause.json. Whatever goes wrong with that file, the guard is on.
import { existsSync, readFileSync } from "node:fs";
import { uptime } from "node:os";
import { join } from "node:path";
import * as v from "valibot";
import { debug } from "../../platform/debug.js";
import { readJson } from "../../platform/files.js";
import type { Locations } from "../../platform/locations.js";

const BOOT_ID = "/proc/sys/kernel/random/boot_id";
/** A clock may be corrected by this much without ending a pause. */
const CLOCK_SLACK_SECONDS = 60;

/** The time by two clocks, in seconds. Nobody sets `uptime`, but it starts again with each boot, which only Linux names. */
const Moment = v.object({ wall: v.number(), uptime: v.number(), boot: v.optional(v.string()) });
export type Moment = v.InferOutput<typeof Moment>;

/** It holds for those who read the settings file `settings`, as `enabled` does. */
const StoredPause = v.object({ settings: v.string(), seconds: v.number(), began: Moment });
export type StoredPause = v.InferOutput<typeof StoredPause>;

export interface Pause {
  /** 0 once it is over. */
  secondsLeft: number;
  /** Unix seconds, by the clock as it was at the start. */
  until: number;
}

export const pauseFile = ({ state }: Locations): string => join(state, "pause.json");

export function thisMoment(): Moment {
  const boot = existsSync(BOOT_ID) ? readFileSync(BOOT_ID, "utf8").trim() : undefined;
  return { wall: Date.now() / 1000, uptime: uptime(), boot };
}

/** The clock that has gone further counts. A reboot ends it, since nothing then says for sure how long it has been. */
export function secondsLeft({ seconds, began }: StoredPause, now: Moment): number {
  const [byWall, byUptime] = [now.wall - began.wall, now.uptime - began.uptime];
  if (now.boot !== began.boot || byUptime < 0 || byWall < -CLOCK_SLACK_SECONDS) return 0;
  return Math.max(0, seconds - Math.max(byWall, byUptime));
}

export function readPause(locations: Locations): Pause | undefined {
  if (!existsSync(pauseFile(locations))) return undefined;
  try {
    const stored = readJson(pauseFile(locations), StoredPause);
    if (stored?.settings !== locations.settings) return undefined;
    return { secondsLeft: secondsLeft(stored, thisMoment()), until: stored.began.wall + stored.seconds };
  } catch (error) {
    debug("could not read the pause", { error });
    return undefined;
  }
}
