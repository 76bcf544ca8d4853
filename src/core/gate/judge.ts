// Everything that is known about an action without asking anyone. It writes nothing, so `check` uses it too.
import { actionOf, type Input, type Subject } from "../../model/action.js";
import { sessionIn } from "../../model/environment.js";
import { type Added, adding, projectOf } from "../../model/terms.js";
import type { Verdict } from "../../model/verdict.js";
import { withDeadline } from "../../platform/deadline.js";
import { debug } from "../../platform/debug.js";
import { decisionOn } from "../decide/decide.js";
import { plantsCode, rate, withAdded } from "../judge/rate.js";
import { readSettings, type Settings } from "../settings/load.js";
import type { Call, Matter, Parts } from "./types.js";

/** Far below any host's deadline, which a slow rating must not turn into a refusal while the guard is off. */
const OFF_RATING_MS = 1000;
const UNRATED: Verdict = { risk: "low", findings: [], effects: [], invocations: [], scripts: [], executed: [] };

/** Whether it would be held, were there no permit and no copy, and were the guard not observing. */
export function needsPerson({ verdict, settings, off }: Matter): boolean {
  return !off && decisionOn(verdict, settings.policy) === "hold";
}

export function withFindings(matter: Matter, added: readonly Added[]): Matter {
  const { subject, verdict } = matter;
  return {
    ...matter,
    subject: { ...subject, terms: adding(subject.terms, added) },
    verdict: withAdded(subject.command, verdict, added),
  };
}

function subjectOf(call: Call, read?: Input): Subject {
  const { cwd, env, terms, readInput, stdinIsTerminal } = call;
  const input = read ?? { kind: readInput ? "idle" : stdinIsTerminal ? "terminal" : "none" };
  return { ...actionOf(call), cwd, env, input, terms };
}

/** Rates a call, and adds what its session and its skill hold against it. */
export function examine(call: Call, settings: Settings, parts: Parts, input?: Input): Matter {
  let subject = subjectOf(call, input);
  let verdict = rate(subject, settings);
  if (decisionOn(verdict, settings.policy) === "deny") return { call, settings, parts, subject, verdict };

  const session = parts.checks.session({ call, settings, subject, verdict });
  const ownTrees = verdict.risk === "low" ? [] : (session?.ownTrees(verdict) ?? []);
  if (ownTrees.length > 0) {
    subject = { ...subject, terms: { ...subject.terms, ownTrees: [...(subject.terms?.ownTrees ?? []), ...ownTrees] } };
    verdict = rate(subject, settings);
  }
  if (session && verdict.risk !== "low" && !call.isIndirect) verdict = session.markMoot(subject, verdict);
  const matter = { call, settings, parts, subject, verdict, session };
  return withFindings(matter, [...parts.checks.skills(matter), ...(session?.findings(subject, verdict) ?? [])]);
}

/** While the guard is off, a call is rated only if that is quick and the settings allow it. */
function unguarded(call: Call, settings: Settings, parts: Parts, reason: string, problem: unknown): Matter {
  const subject = subjectOf(call);
  let verdict: Verdict | undefined;
  try {
    if (!problem) verdict = withDeadline(() => rate(subject, settings), OFF_RATING_MS);
  } catch (error) {
    debug("could not rate a bypassed command", { error });
  }
  return { call, settings, parts, subject, verdict: verdict ?? UNRATED, off: { reason, isRated: Boolean(verdict) } };
}

/** Throws if the settings are broken. Input is read only if the action cannot simply run, or it is code for later. */
export async function judge(given: Call, parts: Parts): Promise<Matter> {
  const { settings, problem, ownProblem } = readSettings(given.hostEnv, projectOf(given));
  const { reason = settings.context, session = sessionIn(given.hostEnv) } = given.requester;
  const call = { ...given, requester: { ...given.requester, reason, session } };

  // The variable is the way out when the settings or the log are broken, so neither may stop it.
  if (settings.bypass) return unguarded(call, settings, parts, "SAFE_EXEC_DISABLE is set", problem);
  if (!settings.enabled && !ownProblem) return unguarded(call, settings, parts, "safe-exec is disabled", problem);
  if (problem) throw problem;

  const first = examine(call, settings, parts);
  const matter =
    (needsPerson(first) || plantsCode(call, first.verdict)) && call.readInput
      ? examine(call, settings, parts, await call.readInput())
      : first;
  debug("rated", {
    command: call.command,
    risk: matter.verdict.risk,
    rules: matter.verdict.findings.map(({ rule }) => rule),
  });
  return matter;
}
