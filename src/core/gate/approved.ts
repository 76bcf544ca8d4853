// Running a request that a person has just approved: by the process that waited for it, or by the approver's.

import { causeOf, EXIT, GuardError } from "../../platform/errors.js";
import { grantOf, sameCallOf } from "../permits/grants.js";
import type { StoredPermit } from "../permits/types.js";
import { withdraw } from "../requests/claims.js";
import { aboutRequest, tryToLog } from "../requests/log.js";
import { WRAPPER } from "../requests/route.js";
import type { Entry } from "../requests/state.js";
import { Queue } from "../requests/store.js";
import type { Settings } from "../settings/load.js";
import { start } from "./start.js";
import type { Call, Checkpoint, Matter, Parts, Run } from "./types.js";
import { weigh } from "./weigh.js";

/** Throws if the approval came with a promise of undo that the checkpoint does not keep. A grant is left for another try. */
export function checkPromise({ settings }: Matter, { request, decision, state }: Entry, checkpoint?: Checkpoint): void {
  const promised = decision?.outcome === "approved" && decision.undo;
  const cause = promised && checkpoint?.coverage.lacks.find(({ key }) => !promised.includes(key))?.text;
  if (!cause) return;
  const error = new GuardError(
    EXIT.cannotWrite,
    `The copy for undo that the approval promised could not be made. ${cause}`,
    state === "granted"
      ? "Nothing ran, and the approval still stands. Try again once that is put right. Run as safe-exec 'COMMAND', it has ten minutes to copy."
      : "Nothing ran. Once that is put right, the same command can be asked for again.",
  );
  tryToLog(settings, { event: "denied", ...aboutRequest(request), reason: causeOf(error) });
  if (state !== "granted") withdraw(new Queue(settings), request.id, causeOf(error));
  throw error;
}

/** Only these permits count: on any other ground the action could run here and for the approver as well. */
function runOn(matter: Matter, entry: Entry, permits: StoredPermit[]): Run | undefined {
  if (permits.length === 0) return undefined;
  const { ruling, checkpoint } = weigh(matter, { permits });
  const [permit] = ruling.decision === "run" ? ruling.permits : [];
  if (ruling.decision === "run" && permit) return permit.claim() ? start(matter, ruling, checkpoint) : undefined;
  checkPromise(matter, entry, checkpoint);
  return undefined;
}

/** Nothing if the approval is another process's. The matter's rating must be fresh: the copy is of what it reaches. */
export function runApproved(matter: Matter, entry: Entry): Run | undefined {
  return runOn(matter, entry, grantOf(matter, entry)) ?? runOn(matter, entry, sameCallOf(matter));
}

/** The same for the person's own process, which takes the requester's place. */
export async function runAsApprover(
  entry: Entry,
  { subject, verdict }: Pick<Matter, "subject" | "verdict">,
  settings: Settings,
  parts: Parts,
): Promise<Run | undefined> {
  const { requester = { via: WRAPPER } } = entry.request;
  const call: Call = { ...subject, hostEnv: subject.env, requester, runBy: "approver" };
  const rated = { call, settings, subject, verdict };
  return runApproved({ ...rated, parts, session: parts.checks.session(rated) }, entry);
}
