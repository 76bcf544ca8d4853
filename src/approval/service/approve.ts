import { checks } from "../../checks/index.js";
import { runAsApprover } from "../../core/gate/approved.js";
import type { Run } from "../../core/gate/types.js";
import { appendRecord } from "../../core/log/append.js";
import { logProblem } from "../../core/log/writable.js";
import { claimDecision, claimLate, currentEntry, withdraw } from "../../core/requests/claims.js";
import { aboutRequest } from "../../core/requests/log.js";
import { type Approval, now, type Request } from "../../core/requests/records.js";
import { fileUnder, latestRequest } from "../../core/requests/repeats.js";
import type { Entry } from "../../core/requests/state.js";
import type { Queue } from "../../core/requests/store.js";
import { watch } from "../../core/requests/wait.js";
import { hasWaiter } from "../../core/requests/waiters.js";
import { fingerprint, lastingDigest, subjectDigest } from "../../model/sameness.js";
import { causeOf, EXIT, GuardError } from "../../platform/errors.js";
import { thisProcess } from "../../platform/process.js";
import type { UndoOutlook } from "../../recovery/impact/types.js";
import { recovery } from "../../recovery/index.js";
import { notLate } from "./late.js";
import { meaningOf, notPending, type Place, type Review, review, runnerFor } from "./review.js";

/** How long a waiter that looks alive gets to take its approval. */
const HANDOVER_SECONDS = 10;

export interface Terms {
  /** The person, for the log. */
  by: string;
  grant?: boolean;
  /** What the person was told about undo. A copy that was promised becomes a condition of the run. */
  undo?: UndoOutlook;
}

export type Approved =
  /** The caller holds the run claim, and must now call `carryOut`. */
  | { kind: "yours"; request: Request; run: Run }
  /** A waiter took it, or it is a grant. */
  | { kind: "theirs"; entry: Entry };

export function blocked(id: string, obstacle: string): GuardError {
  return new GuardError(
    EXIT.refused,
    `Request ${id} cannot be approved. ${obstacle}`,
    `Nothing ran. Drop it with: safe-exec-reject ${id}`,
  );
}

export function changed(id: string): GuardError {
  return new GuardError(
    EXIT.refused,
    `What request ${id} would do changed while it was on the screen.`,
    "Nothing ran. Look at it again.",
  );
}

function approveLate(queue: Queue, { entry, subject, verdict }: Review, approval: Approval): void {
  const { id } = entry.request;
  const lasting = lastingDigest(subject, verdict);
  // First, so that no grant exists that a retry cannot find.
  fileUnder(queue, lasting, id);
  const won = claimLate(queue, id, { ...approval, runner: "grant", subject: lasting, risk: verdict.risk });
  const latest = currentEntry(queue, id);
  if (!won || latest.state === "rejected") throw notLate(latest);
}

/**
 * Approves exactly what `shown` showed. The caller has made sure that a person said yes. It throws, and nothing
 * runs, if the request has been decided, has expired or has changed while they were reading.
 */
export async function approve(
  queue: Queue,
  shown: Review,
  place: Place,
  { by, grant, undo }: Terms,
): Promise<Approved> {
  const { id } = shown.entry.request;
  const fresh = review(queue, id, place, shown.late !== undefined);
  if (fresh.obstacle) throw blocked(id, fresh.obstacle);
  if (meaningOf(fresh) !== meaningOf(shown)) throw changed(id);
  const { subject, verdict } = fresh;

  const { log } = queue.settings.locations;
  // An approval that cannot be logged is spent, so the request should not get that far.
  const problem = logProblem(log);
  if (problem) throw problem;
  const approval: Approval = {
    outcome: "approved",
    at: now(),
    by,
    process: thisProcess(),
    runner: fresh.late ? "grant" : runnerFor(queue, fresh.entry.request, grant),
    subject: subjectDigest(subject, verdict),
    undo: undo && undo.possible !== "no" ? undo.omits : undefined,
  };
  if (fresh.late) approveLate(queue, fresh, approval);
  else if (!claimDecision(queue, fresh.entry.request, approval)) throw notPending(currentEntry(queue, id));

  const request = { ...fresh.entry.request, risk: verdict.risk, findings: verdict.findings };
  try {
    appendRecord(log, {
      event: "approved",
      ...aboutRequest(request),
      mode: "user_approved",
      decidedBy: by,
      grant: approval.runner === "grant" || undefined,
      late: fresh.late && true,
    });
  } catch (error) {
    withdraw(queue, id, causeOf(error));
    throw error;
  }

  if (approval.runner === "grant") {
    // A retry finds a grant by fingerprint. Effects can have moved since the request was made.
    const current = fingerprint(subject, verdict);
    if (!fresh.late && current !== request.fingerprint) latestRequest(queue, current).follow(id);
    return { kind: "theirs", entry: currentEntry(queue, id) };
  }
  if (approval.runner === "waiter") {
    await watch(queue, id, ({ run }) => !run && hasWaiter(queue, id), now() + HANDOVER_SECONDS);
  }
  const run = await runAsApprover(currentEntry(queue, id), fresh, queue.settings, { checks, recovery });
  return run ? { kind: "yours", request, run } : { kind: "theirs", entry: currentEntry(queue, id) };
}
