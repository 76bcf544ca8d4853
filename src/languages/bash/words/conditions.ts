/** `test`, `[` and `[[`. The answer is `undefined` wherever it cannot be known. */

import { globMatches } from "../../../model/glob.js";
import { hasGlobs, hasHoles, isExact, UNKNOWN, UNSET, type Value, value } from "../../../model/value.js";
import { negated } from "../../shared/flow.js";
import type { Outcome } from "../../shared/shell.js";
import type { Test } from "../syntax/tree.js";
import type { Bash } from "./expand.js";

type Answer = boolean | undefined;

const NUMERIC: Record<string, (a: number, b: number) => boolean> = {
  "-eq": (a, b) => a === b,
  "-ne": (a, b) => a !== b,
  "-lt": (a, b) => a < b,
  "-le": (a, b) => a <= b,
  "-gt": (a, b) => a > b,
  "-ge": (a, b) => a >= b,
};

export function not(answer: Answer): Answer {
  return answer === undefined ? undefined : !answer;
}

function isFilled(text: string): Answer {
  // A glob in a value stands for what a search found, which may be nothing.
  if (hasGlobs(text)) return undefined;
  if (text.replaceAll(UNKNOWN, "").replaceAll(UNSET, "")) return true;
  return text ? undefined : false;
}

export function matchesPattern(subject: string, pattern: string): Answer {
  if (hasHoles(pattern)) return undefined;
  if (isExact(subject)) return globMatches(pattern, subject);
  return globMatches(pattern, "") && globMatches(pattern, subject) ? true : undefined;
}

function unary(bash: Bash, operator: string, operand: Value): Answer {
  if (operator === "-n") return isFilled(operand.text);
  if (operator === "-z") return not(isFilled(operand.text));
  if (operator === "-v") bash.rescan(operand);
  // Whether a file exists is left open: any program before the test may create or remove it.
  return operand.text === "" ? false : undefined;
}

/** What a test for a file says, if that file is on disk. `words` are the test's, as in `! -f .env`. */
export function missesFile({ shell }: Bash, words: readonly Value[]): Outcome["misses"] {
  const onSuccess = words[0]?.text === "!";
  const [operator, name, more] = words.slice(Number(onSuccess)).map(({ text }) => text);
  const path = name && !more && isExact(name) && /^-[efd]$/.test(operator ?? "") ? shell.resolve(name) : undefined;
  const kind = path && shell.files.onDisk(path);
  const fits =
    operator === "-e" ? kind === "file" || kind === "directory" : kind === (operator === "-f" ? "file" : "directory");
  return path && fits ? { path, onSuccess } : undefined;
}

/** The same for `[[`, whose operand is looked at only if expanding it again does nothing. */
export function expressionMisses(bash: Bash, test: Test): Outcome["misses"] {
  if (test.kind === "not") return negated({ misses: expressionMisses(bash, test.operand) }).misses;
  if (test.kind !== "compare" || test.operands.length > 1) return undefined;
  const [word = []] = test.operands;
  const isPlain = word.every((part) => "text" in part || (part.kind === "parameter" && !part.operator && !part.index));
  return isPlain ? missesFile(bash, [value(test.operator), bash.text(word)]) : undefined;
}

function binary(operator: string, left: string, right: string): Answer {
  if (operator === "=" || operator === "==") return matchesPattern(left, right);
  if (operator === "!=") return not(matchesPattern(left, right));
  const numbers = /^-?\d+$/.test(left) && /^-?\d+$/.test(right);
  return numbers ? NUMERIC[operator]?.(Number(left), Number(right)) : undefined;
}

/** The arguments of `test` or `[`, without the closing bracket. */
export function testArguments(bash: Bash, words: readonly Value[]): Answer {
  const [first, second, third] = words;
  if (!first) return false;
  if (!second) return isFilled(first.text);
  if (first.text === "!" && words.length <= 4 && second.text !== "=") return not(testArguments(bash, words.slice(1)));
  if (!third) return isExact(first.text) ? unary(bash, first.text, second) : undefined;
  return words.length === 3 && isExact(third.text) ? binary(second.text, first.text, third.text) : undefined;
}

export function testExpression(bash: Bash, test: Test): Answer {
  if (test.kind === "not") return not(testExpression(bash, test.operand));
  if (test.kind !== "compare") {
    const answers = test.operands.map((operand) => testExpression(bash, operand));
    const decisive = test.kind === "any";
    if (answers.includes(decisive)) return decisive;
    return answers.includes(undefined) ? undefined : !decisive;
  }
  const [left = [], right] = test.operands;
  const subject = bash.text(left);
  if (!right) return unary(bash, test.operator, subject);
  const other = bash.pattern(right);
  if (!Object.hasOwn(NUMERIC, test.operator)) return binary(test.operator, subject.text, other.text);
  return binary(test.operator, bash.arithmetic(subject).text, bash.arithmetic(other).text);
}
