// A second opinion from a program of the user's choice. It can only make a verdict stricter.

import { raise } from "../../catalogue/raised.js";
import { decisionOn } from "../../core/decide/decide.js";
import { rate } from "../../core/judge/rate.js";
import type { Rated } from "../../core/permits/types.js";
import { claimDecision } from "../../core/requests/claims.js";
import { aboutRequest, tryToLog } from "../../core/requests/log.js";
import { now } from "../../core/requests/records.js";
import { latestRequest } from "../../core/requests/repeats.js";
import { type Entry, isFreshlyRejected } from "../../core/requests/state.js";
import { Queue } from "../../core/requests/store.js";
import { hasWaiter } from "../../core/requests/waiters.js";
import { carrierOf, masked, maskText } from "../../core/secrets/index.js";
import type { Subject } from "../../model/action.js";
import type { Environment } from "../../model/environment.js";
import { RISKS, type Risk, rank } from "../../model/risk.js";
import { fingerprint } from "../../model/sameness.js";
import { type Added, adding } from "../../model/terms.js";
import { keptEnvironment } from "../../model/variables.js";
import { SessionRecord } from "../session/record.js";
import { askReviewer } from "./ask.js";

const RECENT_COMMANDS = 20;
const MAX_EFFECTS = 100;
const MAX_REASON_LENGTH = 500;

export interface Opinion {
  finding?: Added;
  /** Why there was no answer. */
  failure?: string;
}

/** The open or just rejected request for this command that has one of these findings. */
function earlierRequest(queue: Queue, given: Subject, findings: Added[]): Entry | undefined {
  const subject = { ...given, env: keptEnvironment(given.env) };
  const verdict = rate(subject, queue.settings);
  return findings
    .map((finding) => fingerprint({ ...subject, terms: adding(subject.terms, [finding]) }, verdict))
    .map((key) => latestRequest(queue, key).entry)
    .find((entry) => entry && (entry.state === "pending" || entry.state === "granted" || isFreshlyRejected(entry)));
}

function findingOn(entry: Entry): Added | undefined {
  return entry.request.terms?.added?.at(-1);
}

/**
 * Ends a request that was held only for want of an answer, or approving it would run the command a second time.
 * False if a person has just decided it.
 */
function close(queue: Queue, { request }: Entry): boolean {
  // A waiter is a call of its own, which still needs its decision.
  if (hasWaiter(queue, request.id)) return true;
  if (!claimDecision(queue, request, { outcome: "expired", at: now() })) return false;
  queue.forget(request.id);
  tryToLog(queue.settings, { event: "expired", ...aboutRequest(request), reason: "The reviewer answered a retry." });
  return true;
}

function shortened(text: string): string {
  return maskText(text).slice(0, MAX_REASON_LENGTH);
}

export async function secondOpinion(
  { call, subject, verdict, settings }: Rated,
  hostEnv: Environment,
): Promise<Opinion> {
  const { requester } = call;
  const { command, cwd } = subject;
  const { risk, findings, effects, workspace } = verdict;
  const decision = decisionOn(verdict, settings.policy);
  const record = requester.session ? new SessionRecord(settings, requester.session) : undefined;
  const recent = record?.recentCommands(RECENT_COMMANDS) ?? [];
  record?.addCommand(command, { risk, decision });
  if (decision === "deny" || risk === "critical") return {};
  // A verdict stands, or a reviewer that varies would let a retry past a rejection and make a person approve twice.
  // A failure is no verdict: it stands only once a person has decided on it.
  const queue = new Queue(settings);
  const raised = (risk: Risk, reason = "") => raise("reviewer.raised", settings.policy, { risk, reason });
  const unanswered = (reason = "") => raise("reviewer.failed", settings.policy, { reason });
  const judged = earlierRequest(
    queue,
    subject,
    RISKS.slice(1).map((risk) => raised(risk)),
  );
  if (judged) return { finding: findingOn(judged) };
  const failed = earlierRequest(queue, subject, [unanswered()]);
  if (failed && failed.state !== "pending") return { finding: findingOn(failed) };

  const rating = { risk, decision, findings, effects: effects.slice(0, MAX_EFFECTS), workspace };
  try {
    const answer = await askReviewer(
      masked({ version: 1, command, cwd, verdict: rating, requester, recent }, carrierOf(subject, verdict)),
      settings,
      hostEnv,
    );
    if (failed && !close(queue, failed)) return { finding: findingOn(failed) };
    if (rank(answer.risk) <= rank(risk)) return {};
    const reason = `The reviewer says: ${shortened(answer.reason || "(no reason given)")}`;
    return { finding: raised(answer.risk, reason) };
  } catch (error) {
    const failure = shortened((error as Error).message);
    if (settings.features.reviewerFailOpen || decision !== "run") return { failure };
    return { failure, finding: unanswered(`The reviewer could not judge this command: ${failure}.`) };
  }
}
