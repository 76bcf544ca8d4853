// What the commands that people type have in common.
import type { Place } from "../../approval/service/review.js";
import { Queue } from "../../core/requests/store.js";
import { loadOwnSettings, readSettings } from "../../core/settings/load.js";
import { workingDirectory } from "./here.js";
import { warn } from "./output.js";

/** A person's directory may be the very one that an agent has deleted, and they must still be able to decide. */
export function place(): Place {
  try {
    return { cwd: workingDirectory(), env: process.env };
  } catch {
    return { cwd: "/", env: process.env };
  }
}

/** For a command that must not go ahead on broken settings. */
export function openQueue(): Queue {
  return new Queue(loadOwnSettings(process.env, place().cwd));
}

/** For a command that must work on broken settings. It mentions them and uses the defaults. */
export function openQueueAnyway(): Queue {
  const { settings, ownProblem } = readSettings(process.env, place().cwd);
  warn(ownProblem);
  return new Queue(settings);
}

/** Settings that cannot be read may keep undo copies for longer than the default does, so none is deleted then. */
export function mayPruneCopies(): boolean {
  return readSettings(process.env, place().cwd).ownProblem === undefined;
}
