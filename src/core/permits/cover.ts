// What a command that was let through consists of, and whether an inner call is a part of it.

import { existsSync, realpathSync } from "node:fs";
import { basename } from "node:path";
import * as v from "valibot";
import type { Subject } from "../../model/action.js";
import { highest, RISKS, rank } from "../../model/risk.js";
import { scriptDigests } from "../../model/sameness.js";
import { addedFindings } from "../../model/terms.js";
import { hasHoles, unnumbered } from "../../model/value.js";
import { targetVariables } from "../../model/variables.js";
import type { Finding, InvocationSummary, Verdict } from "../../model/verdict.js";
import { digest, isPattern, wordFits, wordOf, wordsFit } from "./words.js";

const MAX_SLOTS = 2000;

const Word = v.union([v.string(), v.object({ pattern: v.string() })]);

const Slot = v.object({
  argv: v.array(Word),
  cwd: Word,
  /** The highest level at which an inner call may use it. */
  ceiling: v.picklist(RISKS),
  /** It deletes a tree that the command or its session made. */
  tidies: v.boolean(),
  /** It may start more than once. */
  many: v.boolean(),
});
export type Slot = v.InferOutput<typeof Slot>;

export const Cover = v.object({
  slots: v.array(Slot),
  findings: v.array(v.object({ rule: v.string(), risk: v.picklist(RISKS), about: Word })),
  scripts: v.record(v.string(), v.string()),
  /** Digests of the variables that choose a target, apart from those that the command itself may set. */
  variables: v.record(v.string(), v.string()),
});
export type Cover = v.InferOutput<typeof Cover>;

/** A shim knows its program by the bare name. */
function wordsOf([program = "", ...args]: string[]): string[] {
  return [basename(program), ...args];
}

function physical(directory: string): string {
  return existsSync(directory) ? realpathSync(directory) : directory;
}

function local({ invocations }: Verdict): InvocationSummary[] {
  return invocations.filter(({ remote }) => !remote);
}

/** The programs that delete a tree which the command, or its session, has made. */
function tidiers({ terms }: Subject, { effects }: Verdict): Set<string> {
  const isOwn = (path = "") => terms?.ownTrees?.some((tree) => `${path}/`.startsWith(`${tree}/`));
  const own = effects.filter(
    ({ kind, path, classes }) => kind === "delete" && (classes?.includes("fresh") || isOwn(path)),
  );
  return new Set(own.map(({ program }) => program));
}

export function coverOf(subject: Subject, verdict: Verdict): Cover {
  const tidying = tidiers(subject, verdict);
  const slotOf = (invocation: InvocationSummary): Slot => {
    const words = wordsOf(invocation.marked.argv);
    // A path that could be anything is approved only if the person was warned about that very program.
    const isBlank = invocation.rules.length === 0 && words.some((word) => hasHoles(word.charAt(0)));
    const argv = words.map((word) => wordOf(unnumbered(word)));
    return {
      argv,
      cwd: wordOf(unnumbered(physical(invocation.marked.cwd))),
      ceiling: isBlank ? "low" : verdict.risk,
      tidies: !isBlank && tidying.has(invocation.argv[0] ?? ""),
      many: invocation.repeated === true || argv.some(isPattern),
    };
  };
  const riskyFirst = local(verdict).sort((a, b) => Math.sign(b.rules.length) - Math.sign(a.rules.length));
  const texts = [subject.command, ...verdict.scripts.map(({ text }) => text)];
  const variables = targetVariables(subject.env).filter(([name]) => !texts.some((text) => text.includes(name)));
  return {
    slots: riskyFirst.slice(0, MAX_SLOTS).map(slotOf),
    findings: verdict.findings.map(({ rule, risk, target, text }) => ({
      rule,
      risk,
      about: target ? wordOf(verdict.effects.find(({ path }) => path === target)?.pattern ?? target) : digest(text),
    })),
    scripts: Object.fromEntries(scriptDigests(verdict).map(({ path, sha256 }) => [path, sha256])),
    variables: Object.fromEntries(variables.map(([name, value = ""]) => [name, digest(value)])),
  };
}

/** An invocation of the inner call, with the indexes of the slots that it could use. */
export interface Need {
  slots: number[];
  /** The call cannot pass without one. */
  required: boolean;
}

function hasChanged(cover: Cover, { env }: Subject, verdict: Verdict): boolean {
  const differs = (known: string | undefined, found: string) => known !== undefined && known !== found;
  return (
    scriptDigests(verdict).some(({ path, sha256 }) => differs(cover.scripts[path], sha256)) ||
    // A hook sees the host's environment and a wrapper the shell's, so a variable that only one has proves nothing.
    targetVariables(env).some(([name, value = ""]) => differs(cover.variables[name], digest(value)))
  );
}

/**
 * What an inner call needs of a cover, or nothing if it does more than was approved. `oneProgram` is for a shim,
 * which stands for its first invocation and all that this starts.
 */
export function needsOf(cover: Cover, subject: Subject, verdict: Verdict, oneProgram: boolean): Need[] | undefined {
  if (hasChanged(cover, subject, verdict)) return undefined;
  const findings = verdict.findings.filter(({ risk }) => risk !== "low");
  const added = new Set(addedFindings(subject.terms).map(({ rule }) => rule));
  const invocations = local(verdict);
  const byPrograms = new Set(verdict.invocations.flatMap(({ rules }) => rules));
  const redirected = new Set(verdict.effects.filter(({ program }) => program === "bash").map(({ path }) => path));

  const wasShown = ({ rule, risk, target, text, raisedBy }: Finding) =>
    cover.findings.some(
      (shown) =>
        // By now the session has recorded the outer command itself, which was judged as a whole.
        (shown.rule === rule || raisedBy === "session") &&
        rank(shown.risk) >= rank(risk) &&
        (added.has(rule) || (target ? wordFits(shown.about, target) : shown.about === digest(text))),
    );
  const restsOnSlot = ({ rule, target, file }: Finding) =>
    !added.has(rule) &&
    (file === undefined || file in cover.scripts) &&
    (oneProgram || (byPrograms.has(rule) && !(target && redirected.has(target))));
  if (!findings.every((finding) => wasShown(finding) || restsOnSlot(finding))) return undefined;

  // A finding about the command as a whole, or about another machine, is approved only for the very same programs.
  const needsAll = added.size > 0 || invocations.length < verdict.invocations.length;
  const needs = invocations.map((invocation, index): Need => {
    const isFirst = oneProgram && index === 0;
    const own = isFirst ? findings : findings.filter(({ rule }) => invocation.rules.includes(rule));
    const risk = highest(own.map((finding) => finding.risk));
    const isTidying = risk !== "critical" && own.every(({ tidying }) => tidying);
    const [words, cwd] = [wordsOf(invocation.argv), physical(invocation.cwd)];
    const fits = (slot: Slot) =>
      (rank(risk) <= rank(slot.ceiling) || (slot.tidies && isTidying)) &&
      wordsFit(slot.argv, words) &&
      wordFits(slot.cwd, cwd);
    const required = oneProgram ? isFirst : needsAll || own.length > 0;
    const matters = required || own.length > 0;
    return { required, slots: matters ? cover.slots.flatMap((slot, at) => (fits(slot) ? [at] : [])) : [] };
  });
  return needs.every(({ required, slots }) => !required || slots.length > 0) ? needs : undefined;
}
