// What the commands that people type have in common.
import { Desk, type Front, type Reply } from "../../approval/service/desk.js";
import type { Place } from "../../approval/service/review.js";
import type { Queue } from "../../core/requests/store.js";
import { readSettings } from "../../core/settings/load.js";
import { caller, workingDirectory } from "./here.js";
import { print, warn } from "./output.js";

/** A person's directory may be the very one that an agent has deleted, and they must still be able to decide. */
export function place(): Place {
  try {
    return { cwd: workingDirectory(), env: process.env };
  } catch {
    return { cwd: "/", env: process.env };
  }
}

export function front(grants?: Front["grants"]): Front {
  return { ...caller(), ...place(), grants };
}

/** For a command that must not go ahead on broken settings. */
export function openDesk(grants?: Front["grants"]): Desk {
  const desk = new Desk(front(grants));
  if (desk.problem) throw desk.problem;
  return desk;
}

/** For a command that must work on broken settings. It mentions them and uses the defaults. */
export function openDeskAnyway(): Desk {
  const desk = new Desk(front());
  warn(desk.problem);
  return desk;
}

export const openQueueAnyway = (): Queue => openDeskAnyway().queue;

export function printReply({ report, warnings }: Reply): void {
  warnings.forEach(warn);
  print(report.join("\n"));
}

/** Settings that cannot be read may keep undo copies for longer than the default does, so none is deleted then. */
export function mayPruneCopies(): boolean {
  return readSettings(process.env, place().cwd).ownProblem === undefined;
}
