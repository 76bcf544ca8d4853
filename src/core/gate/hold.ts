import { Session } from "../../checks/session/index.js";
import type { Subject } from "../../model/action.js";
import { fingerprint, scriptDigests, subjectDigest } from "../../model/sameness.js";
import { keptEnvironment } from "../../model/variables.js";
import type { Verdict } from "../../model/verdict.js";
import { debug } from "../../platform/debug.js";
import { remove } from "../../platform/files.js";
import { rate } from "../judge/rate.js";
import { appendRecord } from "../log/append.js";
import { notify } from "../notify/notify.js";
import { joinRelease, signAsTaker } from "../permits/twins.js";
import { claimRun, currentEntry, settle, withdraw } from "../requests/claims.js";
import { hostWait } from "../requests/host-wait.js";
import { aboutRequest } from "../requests/log.js";
import { requestJson } from "../requests/notice.js";
import { now, type Request } from "../requests/records.js";
import { latestRequest } from "../requests/repeats.js";
import { type Entry, isFreshlyRejected } from "../requests/state.js";
import { Queue } from "../requests/store.js";
import { extend, type Submission, submit } from "../requests/submit.js";
import { prune, sweep } from "../requests/sweep.js";
import { endOf, type Wait, watch } from "../requests/wait.js";
import { joinWaiters } from "../requests/waiters.js";
import type { Settings } from "../settings/load.js";
import { beginApproved, starterOf } from "./begin.js";
import { aboutCall } from "./log.js";
import type { Call, Outcome } from "./types.js";

/** Each hold tidies a little, so that its cost does not grow with the queue. */
const TIDY_LIMIT = 32;

interface Held {
  queue: Queue;
  call: Call & { wait?: Wait };
  submission: Submission;
}

/** Lets through a second hook on a call that the first has just released. */
function joinTwin({ queue, call, submission: { subject, verdict } }: Held): Outcome | undefined {
  const entry = starterOf(call) === "host" && joinRelease(queue, { subject, verdict, requester: call.requester });
  if (!entry) return undefined;
  const { settings } = queue;
  const about = { ...aboutRequest(entry.request), ...aboutCall(call) };
  appendRecord(settings.locations.log, { event: "allowed", ...about, mode: "user_approved", pass: true });
  return { kind: "run", settings, verdict, byPerson: true, input: subject.input };
}

/** Spends an approval on this call, unless another process is first or the person was shown something else. */
async function take(held: Held, entry: Entry): Promise<Outcome | undefined> {
  const { queue, call, submission } = held;
  const { settings } = queue;
  const { subject } = submission;
  const { request, decision, state } = entry;
  if (decision?.outcome !== "approved" || decision.runner === "approver") return undefined;
  if (state !== "granted" && state !== "approved") return joinTwin(held);
  const verdict = rate(subject, settings);
  if (decision.subject !== subjectDigest(subject, verdict)) {
    const reason = "The command, or a script that it runs, is not what the person was shown.";
    if (withdraw(queue, request.id, reason)) {
      appendRecord(settings.locations.log, { event: "denied", ...aboutRequest(request), ...aboutCall(call), reason });
    }
    return undefined;
  }
  const starter = starterOf(call);
  if (starter === "host") signAsTaker(queue, request.id, { subject, verdict, requester: call.requester });
  if (!(await claimRun(queue, request, decision, call.runBy, { subject, verdict }, call.deadline)))
    return joinTwin(held);
  const warning = beginApproved({ ...request, requester: call.requester }, { subject, verdict }, settings, starter);
  const approved = { queue, request };
  return { kind: "run", settings, verdict, byPerson: true, input: subject.input, approved, warning };
}

/** Logs the hold and shows the request to approvers; then waits, if the call asked to. */
async function attend(held: Held, request: Request, repeat: boolean): Promise<Outcome> {
  const { queue, call, submission } = held;
  const { id } = request;
  // Joining comes first, so that even an instant approval finds the waiter.
  const leave = call.wait ? joinWaiters(queue, id) : undefined;
  try {
    try {
      const { session } = call.requester;
      if (session) new Session(queue.settings, session).noteRequest(submission.subject, submission.verdict, id);
      appendRecord(queue.settings.locations.log, {
        event: "approval_requested",
        ...aboutRequest(request),
        ...aboutCall(call),
        reason: request.reason,
        repeat: repeat || undefined,
      });
      // A repeat does this too, in case the first requester died before it could.
      queue.announce(id);
    } catch (error) {
      if (!repeat) remove(queue.folder(id));
      throw error;
    }
    let entry = currentEntry(queue, id);
    if (entry.decision) queue.retire(id);
    const warning = repeat ? undefined : notify(queue, requestJson(entry), call.hostEnv);
    if (call.wait) {
      if (entry.state === "pending") call.onWait?.(entry);
      entry = await watch(queue, id, ({ state }) => state === "pending", endOf(call.wait), call.signal);
    }
    const mayTake = !call.signal?.aborted && (call.wait || entry.state === "granted" || entry.state === "released");
    const taken = mayTake && (await take(held, entry));
    return taken || { kind: "request", queue, entry: currentEntry(queue, id), warning };
  } finally {
    leave?.();
  }
}

function tidy(queue: Queue): void {
  try {
    sweep(queue, TIDY_LIMIT);
    prune(queue, TIDY_LIMIT);
  } catch (error) {
    // Old files are no reason to fail a new request, and `cleanup` reports the same fault.
    debug("could not tidy the queue", { error });
  }
}

function heldFrom(asked: Call, given: Subject, verdict: Verdict, settings: Settings): Held {
  const { wait, maxWait = Number.POSITIVE_INFINITY } = asked;
  const call = { ...asked, wait: wait === "host" ? Math.min(hostWait(settings), maxWait) : wait };
  // An approver sees only the kept environment, so sameness is worked out from that on both sides.
  const subject = { ...given, env: keptEnvironment(given.env) };
  const isKeptWhole = Object.keys(subject.env).length === Object.keys(given.env).length;
  const asKept = isKeptWhole ? verdict : rate(subject, settings);
  const waitSeconds = typeof call.wait === "number" ? call.wait : 0;
  const submission: Submission = {
    subject,
    verdict,
    requester: call.requester,
    fingerprint: fingerprint(subject, asKept),
    scripts: scriptDigests(asKept),
    expiresAt: Math.ceil(now() + waitSeconds + settings.timeoutSeconds),
  };
  return { queue: new Queue(settings), call, submission };
}

function refuseAgain({ queue, call }: Held, entry: Entry | undefined): Outcome | undefined {
  if (entry?.decision?.outcome !== "rejected" || !isFreshlyRejected(entry)) return undefined;
  const { by, reason } = entry.decision;
  const about = { ...aboutRequest(entry.request), ...aboutCall(call) };
  appendRecord(queue.settings.locations.log, { event: "denied", ...about, decidedBy: by, reason, repeat: true });
  return { kind: "request", queue, entry };
}

/** What a person has lately said about this very command: it spends a grant, or repeats a rejection. */
export async function earlierAnswer(
  call: Call,
  subject: Subject,
  verdict: Verdict,
  settings: Settings,
): Promise<Outcome | undefined> {
  const held = heldFrom(call, subject, verdict, settings);
  const { entry } = latestRequest(held.queue, held.submission.fingerprint);
  if (entry?.state !== "granted") return refuseAgain(held, entry);
  // A rejection can take the grant first.
  return (await take(held, entry)) ?? refuseAgain(held, currentEntry(held.queue, entry.request.id));
}

/** The queue's answer to a command that needs a person: a grant, an earlier refusal, or a pending request. */
export async function hold(asked: Call, subject: Subject, verdict: Verdict, settings: Settings): Promise<Outcome> {
  const held = heldFrom(asked, subject, verdict, settings);
  const { queue, call, submission } = held;
  queue.prepare();
  tidy(queue);

  // A turn is repeated only when another process has moved the same command on.
  for (;;) {
    const latest = latestRequest(queue, submission.fingerprint);
    const entry = latest.entry && settle(queue, latest.entry);
    if (entry?.state === "pending") {
      if (typeof call.wait === "number" && call.wait > 0) extend(queue, entry, submission.expiresAt);
      return attend(held, entry.request, true);
    }
    if (entry?.state === "granted") {
      const outcome = await take(held, entry);
      if (outcome) return outcome;
      continue;
    }
    const answer = refuseAgain(held, entry) ?? joinTwin(held);
    if (answer) return answer;
    const request = submit(queue, submission, latest);
    if (request) return attend(held, request, false);
  }
}
