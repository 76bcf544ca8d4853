import type { Subject } from "../../model/action.js";
import { sha256, subjectDigest } from "../../model/sameness.js";
import { addedFindings } from "../../model/terms.js";
import type { Finding, Verdict } from "../../model/verdict.js";
import { rate } from "../judge/rate.js";
import type { Settings } from "../settings/load.js";
import { fetchesCode } from "./fetched.js";
import { readStanding } from "./standing.js";

/** Why no standing approval may cover a finding. */
export function objectionTo({ rule, risk, target, deny, uncertain }: Finding, { terms }: Subject): string | undefined {
  if (deny || risk === "critical") return "A CRITICAL command is asked about every time.";
  if (uncertain || target?.includes("…")) {
    return "Part of what it does cannot be known beforehand, so it is asked about every time.";
  }
  const isAdded = addedFindings(terms).some((added) => added.rule === rule);
  return isAdded ? `The rule ${rule} is about this one occasion, so it is asked about every time.` : undefined;
}

export function workspaceOf({ cwd }: Subject, { workspace }: Verdict): string {
  return workspace ?? cwd;
}

/** Unlike a request's fingerprint, it does not depend on which of the command's targets exist at the moment. */
export function commandDigest(subject: Subject, verdict: Verdict): string {
  const programs = verdict.invocations.map(({ argv, cwd }) => [argv, cwd]);
  return sha256(JSON.stringify([subjectDigest({ ...subject, terms: undefined }, verdict), programs]));
}

export function findingKey({ rule, target = "" }: Finding): string {
  return `${rule} ${target}`.trim();
}

export function counting({ findings }: Verdict): Finding[] {
  return findings.filter(({ risk }) => risk !== "low");
}

/** The standing approvals that let a held command run. If they only mute rules, `rest` is the verdict without those. */
export function standingFor(
  subject: Subject,
  verdict: Verdict,
  settings: Settings,
): { ids: string[]; rest?: Verdict; promised?: string[] } | undefined {
  const workspace = workspaceOf(subject, verdict);
  const here = readStanding(settings).standing.filter((entry) => entry.workspace === workspace);
  const findings = counting(verdict);
  if (here.length === 0 || subject.input.kind === "oversized" || subject.input.kind === "unfinished") return undefined;
  if (verdict.invocations.some(fetchesCode)) return undefined;

  const digest = commandDigest(subject, verdict);
  const exact = here.find(
    (entry) =>
      entry.kind === "command" &&
      entry.digest === digest &&
      findings.every((finding) => !objectionTo(finding, subject) && entry.findings.includes(findingKey(finding))),
  );
  if (exact) return { ids: [exact.id], promised: exact.undo };

  const used = new Set<string>();
  const isMuted = (finding: Finding) => {
    const entry = here.find((each) => each.kind === "rule" && each.rule === finding.rule);
    return entry !== undefined && !objectionTo(finding, subject) && Boolean(used.add(entry.id));
  };
  const rest = findings.some(isMuted) ? rate(subject, settings, isMuted) : undefined;
  return rest?.decision === "run" ? { ids: [...used], rest } : undefined;
}
