/** Tests the `when`, `unless` and `inert` of tool specs and rules against one invocation. */

import type { Condition } from "../../../catalogue/schema.js";
import { list } from "../../../model/list.js";
import { userRegExp } from "../../../model/regexp.js";
import { plain, type Source, type Value } from "../../../model/value.js";
import type { Arguments } from "./arguments.js";

export interface Subject {
  args: Arguments;
  /** The invocation's own output. */
  source: Source;
  /** What its arguments and input came from. */
  inputs: readonly Source[];
  /** The variables that the command line has set for it. */
  env: ReadonlyMap<string, string | undefined>;
  /** What is fed to it. */
  input: string;
  /** The classes of each thing that the word may name. */
  classesOf(word: Value): ReadonlySet<string>[];
  /** Whether it works in a temporary tree that the command has made, after changing to these directories. */
  isThrowaway(directories: Value[]): boolean;
  namesPath(word: Value): boolean;
  namesBranch(word: Value): boolean;
}

type Conditions = Condition | readonly Condition[] | undefined;

function fits(pattern: string, text: string | undefined): boolean {
  return text !== undefined && userRegExp(pattern).test(plain(text));
}

/** Whether one of the entries fits. `a+b` asks for both. */
export function hasClass(
  classes: ReadonlySet<string> | undefined,
  entries: string | readonly string[] | undefined,
): boolean {
  return list(entries).some((entry) =>
    entry.includes("+") ? entry.split("+").every((name) => classes?.has(name)) : classes?.has(entry),
  );
}

/** The cheapest tests come first: then patterns, which must be compiled, and last those that look at the disk. */
function holds(condition: Condition, subject: Subject, start: number): boolean {
  const { args } = subject;
  const end = condition.command === undefined ? start : args.commandEnd(condition.command);
  if (end < 0 || (condition.with && !list(condition.with).every((option) => args.has(option)))) return false;
  const operands = args.operands.slice(end);
  const { operand, everyOperand, argument, value, env, exposed, fedBy, path, everyPath, throwaway } = condition;
  const { reaches } = subject.source;
  return (
    !list(condition.without).some((option) => args.has(option)) &&
    operands.length >= (condition.minOperands ?? 0) &&
    operands.length <= (condition.maxOperands ?? operands.length) &&
    (!exposed || (exposed === true ? reaches.has("screen") || reaches.has("network") : reaches.has(exposed))) &&
    (!fedBy ||
      subject.inputs.some(({ program, command }) =>
        list(fedBy).some((name) => name === program || name === `${program} ${command}`),
      )) &&
    (!condition.piped || subject.input !== "") &&
    (!condition.input || fits(condition.input, subject.input)) &&
    (!argument || args.words.some(({ text }) => fits(argument, text))) &&
    (!operand || operands.some(({ text }) => fits(operand, text))) &&
    (!everyOperand || operands.every(({ text }) => fits(everyOperand, text))) &&
    (!value ||
      Object.entries(value).every(([option, pattern]) =>
        args.values(option).some(({ text }) => fits(pattern, text)),
      )) &&
    (!env || Object.entries(env).every(([name, pattern]) => fits(pattern, subject.env.get(name)))) &&
    (!path || operands.some((each) => subject.classesOf(each).some((classes) => hasClass(classes, path)))) &&
    (!everyPath ||
      operands.every((each) => subject.classesOf(each).every((classes) => hasClass(classes, everyPath)))) &&
    (!throwaway || subject.isThrowaway(args.values(throwaway))) &&
    (!condition.namesPath || operands.some((each) => subject.namesPath(each))) &&
    (condition.namesBranch === undefined ||
      condition.namesBranch === operands.some((each) => subject.namesBranch(each)))
  );
}

/** `start` is the first operand that counts when a condition names no command. */
export function anyHolds(conditions: Conditions, subject: Subject, start = 0): boolean {
  return conditions !== undefined && list(conditions).some((condition) => holds(condition, subject, start));
}

export function applies(guarded: { when?: Conditions; unless?: Conditions }, subject: Subject, start = 0): boolean {
  return (!guarded.when || anyHolds(guarded.when, subject, start)) && !anyHolds(guarded.unless, subject, start);
}

export function isInert(subject: Subject): boolean {
  return subject.args.sections.some(({ syntax, start }) => anyHolds(syntax.inert, subject, start));
}
