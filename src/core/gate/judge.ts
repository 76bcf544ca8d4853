// Everything that is known about a command without asking anyone. It writes nothing, so `check` uses it too.

import { gitRemovals } from "../../checks/session/git-removals.js";
import type { Session } from "../../checks/session/index.js";
import { skillFindings } from "../../checks/skills/index.js";
import type { Subject } from "../../model/action.js";
import type { Environment } from "../../model/environment.js";
import { adding } from "../../model/terms.js";
import type { Verdict } from "../../model/verdict.js";
import { rate, withAdded } from "../judge/rate.js";
import type { Requester } from "../requests/records.js";
import type { Settings } from "../settings/load.js";

const SESSION_VARIABLES = ["SAFE_EXEC_SESSION", "CLAUDE_CODE_SESSION_ID", "CODEX_THREAD_ID", "CODEX_SESSION_ID"];

/** The agent session that an environment belongs to. */
export function sessionIn(env: Environment): string | undefined {
  return SESSION_VARIABLES.map((name) => env[name]).find(Boolean);
}

export interface Judgement {
  /** With the terms that the session and the skill add. */
  subject: Subject;
  verdict: Verdict;
  /** Set if there is a session and the command has anything to do with its record. */
  session?: Session;
}

function concernsSession(verdict: Verdict): boolean {
  const { executed, effects } = verdict;
  const isPlain = ({ kind, reaches = [], classes = [] }: Verdict["effects"][number]) =>
    kind === "fetch" ||
    kind === "opaque" ||
    classes.includes("sink") ||
    classes.includes("terminal") ||
    (kind === "read" && !reaches.includes("network") && !classes.some((name) => /secret|dotenv/.test(name)));
  return executed.length > 0 || !effects.every(isPlain) || gitRemovals(verdict).length > 0;
}

export async function judge(
  given: Subject,
  settings: Settings,
  { session: id, skill }: Pick<Requester, "session" | "skill">,
): Promise<Judgement> {
  let subject = given;
  let verdict = rate(subject, settings);
  if (verdict.decision === "deny") return { subject, verdict };

  const session =
    id && (verdict.decision === "hold" || concernsSession(verdict))
      ? new (await import("../../checks/session/index.js")).Session(settings, id)
      : undefined;
  const ownTrees = verdict.risk === "low" ? [] : (session?.ownTrees(verdict) ?? []);
  if (ownTrees.length > 0) {
    subject = { ...subject, terms: { ...subject.terms, ownTrees: [...(subject.terms?.ownTrees ?? []), ...ownTrees] } };
    verdict = rate(subject, settings);
  }
  const added = [
    ...(await skillFindings({ ...subject, skill, verdict, settings })),
    ...(session?.findings(subject, verdict) ?? []),
  ];
  return {
    subject: { ...subject, terms: adding(subject.terms, added) },
    verdict: withAdded(subject.command, verdict, added, settings.policy),
    session,
  };
}
