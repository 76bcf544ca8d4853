// What a command leaves behind as it is let through: a pass for its inner layers, and facts in its session.

import { Session } from "../../checks/session/index.js";
import type { Subject } from "../../model/action.js";
import type { Verdict } from "../../model/verdict.js";
import { debug } from "../../platform/debug.js";
import { leavePass, type Origin, type Starter } from "../permits/passes.js";
import type { Request } from "../requests/records.js";
import { SHIM } from "../requests/route.js";
import type { Settings } from "../settings/load.js";
import type { Call } from "./types.js";

export interface Rated {
  subject: Subject;
  verdict: Verdict;
}

export function starterOf({ runBy, requester }: Call): Starter {
  if (runBy === "requester") return "self";
  return requester.via === SHIM ? "parent" : "host";
}

/** Without its pass a command is only asked about again, so a failure here does not stop it. */
export function tryToLeavePass({ subject, verdict }: Rated, settings: Settings, by: Starter, origin: Origin): void {
  try {
    leavePass(subject, verdict, settings, by, origin);
  } catch (error) {
    debug("could not leave a pass", { error });
  }
}

/**
 * For the process that has won the run claim, just before the command starts. The approval is spent by then, so a
 * failure is returned as a warning.
 */
export function beginApproved(request: Request, rated: Rated, settings: Settings, by: Starter): Error | undefined {
  tryToLeavePass(rated, settings, by, { byPerson: true, requestId: request.id });
  const id = request.requester?.session;
  try {
    if (id) new Session(settings, id).noteRun(rated.subject, rated.verdict, true);
    return undefined;
  } catch (error) {
    return error as Error;
  }
}
