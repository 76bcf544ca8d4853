import type { Input } from "../../model/action.js";
import { adding, projectOf } from "../../model/terms.js";
import type { Verdict } from "../../model/verdict.js";
import { withDeadline } from "../../platform/deadline.js";
import { debug } from "../../platform/debug.js";
import { rate, withAdded } from "../judge/rate.js";
import { appendRecord } from "../log/append.js";
import type { AuditEntry } from "../log/record.js";
import { ruleIds, tryToLog } from "../requests/log.js";
import { readSettings, type Settings } from "../settings/load.js";
import { isCanary } from "./canary.js";
import { isConfined } from "./confined.js";
import { type Judgement, judge, sessionIn } from "./judge.js";
import type { Leave } from "./leave.js";
import { aboutCall } from "./log.js";
import type { Call, Outcome } from "./types.js";

interface Ruling extends Judgement {
  /** Why it may run although the verdict is `hold`. */
  leave?: Leave;
  reviewerFailure?: string;
}

function aboutVerdict({ risk, findings, mode }: Verdict): Partial<AuditEntry> {
  return { risk, rules: findings.length > 0 ? ruleIds(findings) : undefined, mode };
}

/** Far below any host's deadline, which a slow rating must not turn into a refusal while the guard is off. */
const BYPASS_RATING_MS = 1000;

/** The record of a command that runs while the guard is off. It has a level if one can be had, and never throws. */
function bypassed(call: Call, reason: string, settings: Settings, problem: unknown): AuditEntry {
  const entry: AuditEntry = { event: "bypassed", ...aboutCall(call), reason };
  if (problem) return entry;
  try {
    const { command, cwd, env, terms, readInput } = call;
    const input: Input = { kind: readInput ? "idle" : "none" };
    const verdict = withDeadline(() => rate({ command, cwd, env, terms, input }, settings), BYPASS_RATING_MS);
    return { ...entry, ...aboutVerdict(verdict), mode: undefined };
  } catch (error) {
    debug("could not rate a bypassed command", { error });
    return entry;
  }
}

/** Input is read only if the command cannot simply run. */
async function judgeCall(call: Call, settings: Settings): Promise<Judgement> {
  const { command, cwd, env, terms, requester } = call;
  const given = (input: Input) => judge({ command, cwd, env, input, terms }, settings, requester);
  const first = await given({ kind: call.readInput ? "idle" : call.stdinIsTerminal ? "terminal" : "none" });
  return first.verdict.decision === "hold" && call.readInput ? given(await call.readInput()) : first;
}

async function withLeave(call: Call, ruling: Ruling, settings: Settings): Promise<Ruling> {
  if (ruling.verdict.decision !== "hold") return ruling;
  const { leaveFor } = await import("./leave.js");
  return { ...ruling, leave: leaveFor(call, ruling, settings) };
}

/** The reviewer is not asked about what is already approved as it stands, or about the steps of a running build. */
async function withOpinion(call: Call, ruling: Ruling, settings: Settings): Promise<Ruling> {
  const { subject, verdict, leave } = ruling;
  const isSettled = leave ? !leave.rest : subject.terms?.nestedIn && verdict.decision === "run";
  if (!settings.features.reviewer || isSettled) return ruling;
  const { secondOpinion } = await import("../../checks/reviewer/index.js");
  const { finding, failure } = await secondOpinion(call, subject, leave?.rest ?? verdict, settings);
  if (!finding) return { ...ruling, reviewerFailure: failure };
  const raised = {
    session: ruling.session,
    subject: { ...subject, terms: adding(subject.terms, [finding]) },
    verdict: withAdded(subject.command, verdict, [finding], settings.policy),
  };
  return withLeave(call, raised, settings);
}

/** A shim further in would ask about it: it has no agent mode, or has not seen the tree being made. */
function needsPass({ subject, verdict, leave }: Ruling): boolean {
  if (leave || verdict.mode || subject.terms?.ownTrees) return true;
  return verdict.effects.some(
    ({ kind, recursive, classes }) => kind === "delete" && recursive && classes?.includes("fresh"),
  );
}

async function allow(call: Call, ruling: Ruling, settings: Settings, copy?: string): Promise<Outcome> {
  const { subject, verdict, session, leave, reviewerFailure } = ruling;
  const { byPerson = false, requestId, pass, always } = leave ?? {};
  session?.noteRun(subject, verdict, byPerson);
  appendRecord(settings.locations.log, {
    event: "allowed",
    ...aboutCall(call),
    ...aboutVerdict(verdict),
    ...(byPerson && { mode: "user_approved" }),
    requestId,
    pass,
    always,
    undo: copy ? true : undefined,
    keptAs: copy,
    reviewerFailure,
    confined: (!byPerson && call.confined?.(settings)) || undefined,
  });
  if (needsPass(ruling)) {
    const { starterOf, tryToLeavePass } = await import("./begin.js");
    tryToLeavePass(ruling, settings, starterOf(call), { byPerson, requestId });
  }
  return { kind: "run", settings, verdict, byPerson, input: subject.input, copy };
}

function deny(call: Call, { subject, verdict }: Ruling, settings: Settings): Outcome {
  if (isCanary(call.command, settings.locations)) {
    const reason = "The canary of safe-exec doctor was refused.";
    appendRecord(settings.locations.log, { event: "tested", via: call.requester.via, reason });
    return { kind: "denied", verdict };
  }
  const cause = subject.terms?.added?.find(({ deny, violation }) => deny && violation);
  appendRecord(settings.locations.log, {
    event: cause ? "violation" : "denied",
    ...aboutCall(call),
    ...aboutVerdict(verdict),
    reason: (cause ?? verdict.findings[0])?.reason,
    ...cause?.violation,
    target: cause?.target,
  });
  return { kind: "denied", verdict };
}

/**
 * Decides whether a command may run now, and logs the answer before giving it. It does not run the command, prints
 * nothing and keeps nothing in memory between calls. When it throws, the command must not run.
 */
export async function gate(given: Call): Promise<Outcome> {
  const { settings, problem, ownProblem } = readSettings(given.hostEnv, projectOf(given));
  const { reason = settings.context, session = sessionIn(given.hostEnv) } = given.requester;
  const call = { ...given, requester: { ...given.requester, reason, session } };
  if (isConfined(settings.locations))
    return (await import("../../exec/confine/nested.js")).nested(call, settings, problem);

  if (settings.bypass) {
    // This is the way out when the settings or the log are broken, so neither may stop it.
    const entry = bypassed(call, "SAFE_EXEC_DISABLE is set", settings, problem);
    return { kind: "run", settings, warning: tryToLog(settings, entry) };
  }
  if (!settings.enabled && !ownProblem) {
    appendRecord(settings.locations.log, bypassed(call, "safe-exec is disabled", settings, problem));
    return { kind: "run", settings };
  }
  if (problem) throw problem;

  const judged = await withLeave(call, await judgeCall(call, settings), settings);
  const ruling = await withOpinion(call, judged, settings);
  const { subject, verdict } = ruling;
  debug("rated", { command: call.command, decision: verdict.decision, ...aboutVerdict(verdict) });

  if (verdict.decision === "deny") return deny(call, ruling, settings);
  if (ruling.leave?.always) {
    // A rejection outranks a standing approval. So does a grant, which has a result to report.
    const answer = await (await import("./hold.js")).earlierAnswer(call, subject, verdict, settings);
    if (answer) return answer;
    const kept = await (await import("./standing-copy.js")).standingCopy(call, ruling, ruling.leave.promised, settings);
    return kept
      ? allow(call, ruling, settings, kept.id)
      : (await import("./hold.js")).hold(call, subject, verdict, settings);
  }
  if (verdict.decision === "run" || ruling.leave) return allow(call, ruling, settings);
  return (await import("./hold.js")).hold(call, subject, verdict, settings);
}
