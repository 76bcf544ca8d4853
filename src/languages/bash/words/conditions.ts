/** `test`, `[` and `[[`. The answer is `undefined` wherever it cannot be known. */

import { globMatches } from "../../../model/glob.js";
import { hasGlobs, hasHoles, isExact, UNKNOWN, UNSET, type Value } from "../../../model/value.js";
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
