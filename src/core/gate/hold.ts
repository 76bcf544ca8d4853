import { debug } from "../../platform/debug.js";
import { remove } from "../../platform/files.js";
import { rate } from "../judge/rate.js";
import { appendRecord } from "../log/append.js";
import { notify } from "../notify/notify.js";
import { lateEntry } from "../permits/grants.js";
import { earlierAnswers } from "../permits/index.js";
import { currentEntry, retire, settle } from "../requests/claims.js";
import { hostWait } from "../requests/host-wait.js";
import { identify } from "../requests/identity.js";
import { aboutRequest } from "../requests/log.js";
import { requestJson } from "../requests/notice.js";
import { now, type Request } from "../requests/records.js";
import { latestRequest } from "../requests/repeats.js";
import { isFreshlyRejected } from "../requests/state.js";
import { Queue } from "../requests/store.js";
import { extend, submit } from "../requests/submit.js";
import { prune, sweep } from "../requests/sweep.js";
import { endOf, type Wait, watch } from "../requests/wait.js";
import { joinWaiters } from "../requests/waiters.js";
import { checkPromise, runApproved } from "./approved.js";
import { aboutCall } from "./log.js";
import { refuse } from "./refuse.js";
import type { Checkpoint, Matter, Outcome } from "./types.js";

/** Each hold tidies a little, so that its cost does not grow with the queue. */
const TIDY_LIMIT = 32;

function tidy(queue: Queue): void {
  try {
    sweep(queue, TIDY_LIMIT);
    prune(queue, TIDY_LIMIT);
  } catch (error) {
    // Old files are no reason to fail a new request, and `cleanup` reports the same fault.
    debug("could not tidy the queue", { error });
  }
}

/** Logs the hold and shows the request to approvers. */
function announce(queue: Queue, { call, subject, verdict, session }: Matter, request: Request, repeat: boolean): void {
  try {
    session?.noteRequest(subject, verdict, request.id);
    appendRecord(queue.settings.locations.log, {
      event: "approval_requested",
      ...aboutRequest(request),
      ...aboutCall(call),
      reason: request.reason,
      repeat: repeat || undefined,
    });
    // A repeat does this too, in case the first requester died before it could.
    queue.announce(request.id);
  } catch (error) {
    if (!repeat) remove(queue.folder(request.id));
    throw error;
  }
}

async function attend(queue: Queue, matter: Matter, request: Request, repeat: boolean, wait?: Wait): Promise<Outcome> {
  const { call, subject, settings } = matter;
  const { id } = request;
  // Joining comes first, so that even an instant approval finds the waiter.
  const leave = wait ? joinWaiters(queue, id) : undefined;
  try {
    announce(queue, matter, request, repeat);
    let entry = currentEntry(queue, id);
    if (entry.decision) retire(queue, id, entry.decision);
    const warning = repeat ? undefined : notify(queue, requestJson(entry), call.hostEnv);
    if (wait) {
      if (entry.state === "pending") call.onWait?.(entry);
      entry = await watch(queue, id, ({ state }) => state === "pending", endOf(wait), call.signal);
    }
    const mayRun =
      entry.decision?.outcome === "approved" && (wait || entry.state !== "approved") && !call.signal?.aborted;
    const run = mayRun && runApproved({ ...matter, verdict: rate(subject, settings) }, entry);
    return run || { kind: "request", settings, entry: currentEntry(queue, id), warning };
  } finally {
    leave?.();
  }
}

/**
 * Files a request, or joins the pending one, and waits if the call asked to. Gives nothing if another process has
 * just moved the same action on, so that it must be decided again.
 */
export async function hold(matter: Matter, checkpoint?: Checkpoint): Promise<Outcome | undefined> {
  const { call, verdict, settings } = matter;
  const wait =
    call.wait === "host" ? Math.min(hostWait(settings), call.maxWait ?? Number.POSITIVE_INFINITY) : call.wait;
  const seconds = typeof wait === "number" ? wait : 0;
  const expiresAt = Math.ceil(now() + seconds + settings.timeoutSeconds);
  const queue = new Queue(settings);
  queue.prepare();
  tidy(queue);

  const identity = identify(matter);
  const latest = latestRequest(queue, identity.fingerprint);
  const entry = latest.entry && settle(queue, latest.entry);
  const late = lateEntry(queue, identity.lasting, verdict);
  if (late) checkPromise(matter, late, checkpoint);
  if (entry?.state === "pending") {
    if (seconds > 0) extend(queue, entry, expiresAt);
    return attend(queue, matter, entry.request, true, wait);
  }
  const isGranted = entry?.state === "granted" && !entry.late;
  if (isGranted) checkPromise(matter, entry, checkpoint);
  if (isGranted || (entry && isFreshlyRejected(entry))) return undefined;
  const request = submit(queue, { ...identity, verdict, requester: call.requester, expiresAt }, latest);
  return request && attend(queue, matter, request, false, wait);
}

/** For what only a person may allow, whatever the rating and the settings say. */
export async function askPerson(matter: Matter): Promise<Outcome> {
  const { rejected } = earlierAnswers(matter);
  if (rejected) return refuse(matter, rejected);
  const outcome = await hold(matter);
  // No retry could use a late approval.
  if (outcome?.kind === "request") new Queue(matter.settings).forget(outcome.entry.request.id);
  return outcome ?? askPerson(matter);
}
