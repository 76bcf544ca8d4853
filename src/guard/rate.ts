import { isUtf8 } from "node:buffer";
import { assess } from "../assess/assess.js";
import { diskFiles } from "../assess/disk.js";
import { isWithin } from "../assess/paths/files.js";
import type { Context, Finding, Policy, Verdict } from "../assess/types.js";
import { highest, rank } from "../rules/risk.js";
import { staysInside } from "./nested.js";
import type { Subject } from "./queue/sameness.js";
import { type Added, addedFindings } from "./queue/terms.js";
import type { Settings } from "./settings/load.js";

type Excuse = (finding: Finding) => boolean;

const MAX_TEXT = 2000;

function withInput({ command, input, terms }: Subject, context: Context, policy: Policy): Verdict {
  const given = (stdin: Context["input"]) => assess(command, { ...context, input: stdin }, policy);
  if (input.kind === "none" || input.kind === "terminal") return given(undefined);
  const unseen = given("unseen");
  if (input.kind !== "complete" || unseen.decision === "deny" || !isUtf8(input.bytes)) return unseen;
  const seen = given({ text: input.bytes.toString() });
  return terms?.trustInput || seen.decision === "deny" || rank(seen.risk) >= rank(unseen.risk) ? seen : unseen;
}

function inOwnTree(trees: readonly string[]): Excuse {
  return ({ rule, target = "" }) => rule === "files.delete-temp-tree" && trees.some((tree) => isWithin(target, tree));
}

/** A verdict with more findings. They can only make it stricter. */
export function withAdded(command: string, verdict: Verdict, added: readonly Added[], policy: Policy): Verdict {
  if (added.length === 0) return verdict;
  const more = added.map(({ span = { start: 0, end: command.length }, violation, ...finding }): Finding => {
    return { ...finding, span, text: command.slice(span.start, Math.min(span.end, span.start + MAX_TEXT)) };
  });
  const weight = (finding: Finding) => rank(finding.risk) + (finding.deny ? 10 : 0);
  const findings = [...verdict.findings, ...more].sort((a, b) => weight(b) - weight(a));
  const risk = highest(findings.map((finding) => finding.risk));
  const { mode, ...rest } = { ...verdict, risk, findings };
  if (findings[0]?.deny) return { ...rest, decision: "deny" };
  if (verdict.decision === "run" && risk === "low") return rest;
  const passes = verdict.decision === "run" && risk === "medium" && policy.agentMode;
  return passes ? { ...rest, mode: "agent_auto" } : { ...rest, decision: "hold" };
}

/**
 * Rates a command against the real disk, under its terms. Input that was captured can raise its level, and
 * lowers it only if the terms say so. Findings that `muted` picks do not count.
 */
export function rate(subject: Subject, { locations, policy }: Settings, muted?: Excuse): Verdict {
  const { command, cwd, env, terms = {} } = subject;
  const context: Context = { cwd, project: terms.project, home: locations.home, env, files: diskFiles };
  let verdict = withInput(subject, context, policy);
  const excuses = [
    muted,
    terms.ownTrees && inOwnTree(terms.ownTrees),
    terms.nestedIn && verdict.risk !== "low" && staysInside(terms.nestedIn, verdict, context, policy),
  ].filter((excuse) => typeof excuse === "function");
  const isExcused: Excuse = (finding) => excuses.some((excuse) => excuse(finding));
  if (verdict.findings.some(isExcused)) verdict = withInput(subject, context, { ...policy, excuses: isExcused });
  return withAdded(command, verdict, addedFindings(terms), policy);
}
