// The one place that says whether an action runs. It reads no file and no clock.
import type { Policy } from "../../catalogue/policy.js";
import type { Coverage } from "../../model/coverage.js";
import { findingKey, objectionTo, type Permit } from "../../model/permit.js";
import type { Added } from "../../model/terms.js";
import type { Decision, Finding, Verdict } from "../../model/verdict.js";

/** Why an action may run. */
export type Ground =
  "switched-off" | "low-risk" | "nothing-to-lose" | "agent-mode" | "trusted-copy" | "permit" | "observing";

export interface Facts<P extends Permit = Permit> {
  findings: readonly Finding[];
  /** The settings that bear on a decision. */
  isOff?: boolean;
  agentMode?: boolean;
  trustUndo?: boolean;
  observe?: boolean;
  /** The more particular first, with the Unix time to check their expiry against. */
  permits?: readonly P[];
  now?: number;
  /** A person has just rejected this very action. */
  isRejected?: boolean;
  /** Absent if no checkpoint was taken. */
  coverage?: Coverage;
}

export type Ruling<P extends Permit = Permit> =
  /** The caller must claim `permits` before it lets the action run. `wouldAsk` has the rules that observing passed over. */
  | { decision: "run"; ground: Ground; permits: P[]; wouldAsk?: string[] }
  | { decision: "hold" }
  | { decision: "deny"; ground: "rule" | "rejected" };

/** A host's prompt takes a single key, which is too little for what is CRITICAL or weakens the guard. */
export function suitsPrompt({ findings, isRejected }: Pick<Facts, "findings" | "isRejected">): boolean {
  return !isRejected && !findings.some(({ risk, queueOnly }) => risk === "critical" || queueOnly);
}

function isUsable({ uses, expiresAt, promised, holder }: Permit, facts: Facts): boolean {
  const { now = Number.POSITIVE_INFINITY, coverage, isRejected } = facts;
  if (holder === "prompt" && !suitsPrompt(facts)) return false;
  const keepsPromise = !promised || (coverage?.lacks ?? []).every(({ key }) => promised.includes(key));
  // A rejection is the later word than a standing approval.
  return uses > 0 && now < expiresAt && keepsPromise && !(isRejected && holder === "workspace");
}

function coversAll({ scope }: Permit, findings: readonly Finding[]): boolean {
  if (scope === "action") return true;
  const isListed = (finding: Finding) => "findings" in scope && scope.findings.includes(findingKey(finding));
  return "findings" in scope && findings.every((finding) => isListed(finding) && !objectionTo(finding));
}

function mutes({ scope }: Permit, finding: Finding): boolean {
  return scope !== "action" && "rule" in scope && scope.rule === finding.rule && !objectionTo(finding);
}

function passesInAgentMode({ risk, requireApproval }: Added, { agentMode }: Facts): boolean {
  return agentMode === true && risk === "medium" && !requireApproval;
}

function isMoot(finding: Finding): boolean {
  return finding.moot === true && !finding.requireApproval && !objectionTo(finding);
}

/** A copy makes good only harm to files, and only when the guard could read everything that will run. */
function isMadeGood(finding: Finding, facts: Facts): boolean {
  const { trustUndo, coverage, findings, isRejected } = facts;
  const isTrusted = trustUndo && coverage?.isWhole && !isRejected && !findings.some(({ uncertain }) => uncertain);
  const isLocal = finding.harm === "files" || finding.harm === "repository";
  return Boolean(isTrusted && isLocal && !finding.requireApproval && !objectionTo(finding));
}

export function decide<P extends Permit>(facts: Facts<P>): Ruling<P> {
  const run = (ground: Ground, permits: P[] = []): Ruling<P> => ({ decision: "run", ground, permits });
  const lack = facts.coverage?.finding;
  if (facts.isOff) return run("switched-off");
  if (lack?.deny || facts.findings.some(({ deny }) => deny)) return { decision: "deny", ground: "rule" };

  const risks = facts.findings.filter(({ risk }) => risk !== "low");
  const permits = (facts.permits ?? []).filter((permit) => isUsable(permit, facts));
  const whole = permits.find((permit) => coversAll(permit, risks));
  if (whole) return run("permit", [whole]);

  // Otherwise each risk needs a ground of its own, so that one more can never let an action run.
  const real = risks.filter((finding) => !isMoot(finding));
  const asking = real.filter((finding) => !passesInAgentMode(finding, facts));
  const unmuted = asking.filter((finding) => !permits.some((permit) => mutes(permit, finding)));
  const lackAsks = lack !== undefined && lack.risk !== "low" && !passesInAgentMode(lack, facts);
  const open = [...unmuted.filter((finding) => !isMadeGood(finding, facts)), ...(lackAsks ? [lack] : [])];
  if (open.length > 0) {
    if (facts.isRejected) return { decision: "deny", ground: "rejected" };
    if (!facts.observe || open.some(({ risk }) => risk === "critical")) return { decision: "hold" };
    return { decision: "run", ground: "observing", permits: [], wouldAsk: [...new Set(open.map(({ rule }) => rule))] };
  }

  const muting = permits.filter((permit) => asking.some((finding) => mutes(permit, finding)));
  if (unmuted.length > 0) return run("trusted-copy", muting);
  if (muting.length > 0) return run("permit", muting);
  if (real.length > 0) return run("agent-mode");
  return run(risks.length > 0 ? "nothing-to-lose" : "low-risk");
}

/** What a verdict comes to by itself, before any permit or copy, and were the guard not observing. */
export function decisionOn({ findings }: Pick<Verdict, "findings">, { agentMode }: Policy): Decision {
  return decide({ findings, agentMode }).decision;
}

/** A ruling in the words of `check --json` and the library. */
export interface Decided {
  decision: Decision;
  /** Set when only agent mode, observing or the state of this moment lets the command run. */
  mode?: "agent_auto" | "observing" | "nothing_to_lose";
}

const MODES: Partial<Record<Ground, Decided["mode"]>> = {
  "agent-mode": "agent_auto",
  observing: "observing",
  "nothing-to-lose": "nothing_to_lose",
};

export function decided(ruling: Ruling): Decided {
  const mode = ruling.decision === "run" ? MODES[ruling.ground] : undefined;
  return { decision: ruling.decision, ...(mode && { mode }) };
}

export function withDecision(verdict: Verdict, { agentMode }: Policy): Verdict & Decided {
  return Object.assign(verdict, decided(decide({ findings: verdict.findings, agentMode })));
}
