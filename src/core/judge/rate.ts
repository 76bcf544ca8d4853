import { isUtf8 } from "node:buffer";
import type { Policy } from "../../catalogue/policy.js";
import { raise, raisedProperties } from "../../catalogue/raised.js";
import { type Action, MAX_INPUT_BYTES, type Subject } from "../../model/action.js";
import { highest, rank } from "../../model/risk.js";
import { type Added, addedFindings } from "../../model/terms.js";
import type { Context, Finding, Verdict } from "../../model/verdict.js";
import { isWithin } from "../../paths/files.js";
import { diskFiles } from "../../platform/disk.js";
import { isGuardError } from "../../platform/errors.js";
import { OWN_CODE } from "../../platform/own-code.js";
import { assess } from "../../rating/assess.js";
import { byWeight } from "../../rating/findings.js";
import { staysInside } from "../../rating/nested.js";
import type { Settings } from "../settings/load.js";
import { loadProject } from "../settings/project.js";
import { type Visit, visitedProjects } from "./visited.js";

type Excuse = (finding: Finding) => boolean;

const MAX_TEXT = 2000;

function denies({ findings }: Verdict): boolean {
  return findings.some(({ deny }) => deny);
}

/** Whether a file tool writes where something else will start what it wrote. */
export function plantsCode(action: Action, { effects }: Verdict): boolean {
  return (
    action.kind === "file" && effects.some(({ kind, classes }) => kind !== "read" && classes?.includes("runs-later"))
  );
}

function withInput(subject: Subject, context: Context, policy: Policy): Verdict {
  const { input, terms } = subject;
  const given = (stdin: Context["input"]) => assess(subject, { ...context, input: stdin }, policy);
  if (input.kind === "none" || input.kind === "terminal") return given(undefined);
  const unseen = given("unseen");
  // A request keeps this much, and the reader says that the rest was not seen.
  if (input.kind === "oversized" && plantsCode(subject, unseen))
    return given({ text: input.bytes.toString("utf8", 0, MAX_INPUT_BYTES) });
  if (input.kind !== "complete" || denies(unseen) || !isUtf8(input.bytes)) return unseen;
  const seen = given({ text: input.bytes.toString() });
  return terms?.trustInput || denies(seen) || rank(seen.risk) >= rank(unseen.risk) ? seen : unseen;
}

function inOwnTree(trees: readonly string[]): Excuse {
  return ({ tidying, target = "" }) => tidying === true && trees.some((tree) => isWithin(target, tree));
}

/** A verdict with more findings. They can only make it stricter. */
export function withAdded(command: string, verdict: Verdict, added: readonly Added[]): Verdict {
  if (added.length === 0) return verdict;
  const more = added.map(({ span = { start: 0, end: command.length }, violation, ...finding }): Finding => {
    return {
      ...finding,
      ...raisedProperties(finding.rule),
      span,
      text: command.slice(span.start, Math.min(span.end, span.start + MAX_TEXT)),
    };
  });
  const findings = [...verdict.findings, ...more].sort(byWeight);
  return { ...verdict, risk: highest(findings.map((finding) => finding.risk)), findings };
}

/** Whether one of `findings` says the same as `one`, at least as strictly. */
function covers(findings: Finding[], one: Finding): boolean {
  return findings.some(
    ({ rule, target, span, risk, deny }) =>
      rule === one.rule &&
      target === one.target &&
      span.start === one.span.start &&
      rank(risk) >= rank(one.risk) &&
      (deny || !one.deny),
  );
}

/** Adds what another project's settings hold against the part of the command that works there. */
function withVisit(subject: Subject, verdict: Verdict, visit: Visit, context: Context, policy: Policy): Verdict {
  let project: Policy["project"];
  try {
    project = loadProject(visit.root, context.home)?.customisation;
  } catch (error) {
    if (!isGuardError(error)) throw error;
    const reason = `It works in a project whose settings are broken. ${error.message}`;
    return withAdded(subject.command, verdict, [raise("doubt.project-settings", policy, { reason })]);
  }
  const under = (own: Policy["project"]) =>
    withInput(subject, { ...context, project: visit.root }, { ...policy, project: own });
  const theirs = under(project);
  if (theirs.findings.length === 0) return verdict;
  // Only what the project's file adds counts. The other rules have had their say from the agent's own workspace.
  const known = [...under(undefined).findings, ...verdict.findings];
  const added = theirs.findings.filter((each) => !covers(known, each) && visit.concerns(each, theirs));
  const findings = verdict.findings.filter((each) => !covers(added, each));
  return withAdded(subject.command, { ...verdict, findings }, added);
}

/**
 * Rates a command against the real disk, under its terms. Input that was captured can raise its level, and
 * lowers it only if the terms say so.
 */
export function rate(subject: Subject, settings: Settings): Verdict {
  const { locations, projectFile } = settings;
  // The packs know only where npm puts the guard.
  const policy = { ...settings.policy, guardFiles: { ...settings.policy.guardFiles, code: OWN_CODE } };
  const { command, cwd, env, terms = {} } = subject;
  const context: Context = { cwd, project: terms.project, home: locations.home, env, files: diskFiles };
  let verdict = withInput(subject, context, policy);
  const excuses = [
    terms.ownTrees && inOwnTree(terms.ownTrees),
    terms.nestedIn && verdict.risk !== "low" && staysInside(terms.nestedIn, verdict, context, policy),
  ].filter((excuse) => typeof excuse === "function");
  const isExcused: Excuse = (finding) => excuses.some((excuse) => excuse(finding));
  if (verdict.findings.some(isExcused)) verdict = withInput(subject, context, { ...policy, excuses: isExcused });
  for (const visit of visitedProjects(verdict, locations.home, projectFile)) {
    verdict = withVisit(subject, verdict, visit, context, { ...policy, excuses: isExcused });
  }
  return withAdded(command, verdict, addedFindings(terms));
}
