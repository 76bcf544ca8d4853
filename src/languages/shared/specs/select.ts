/** The selectors of tool specs: which words an action is about. */

import type { Action } from "../../../catalogue/schema.js";
import { list } from "../../../model/list.js";
import { userRegExp } from "../../../model/regexp.js";
import { type Value, value } from "../../../model/value.js";
import { expandHome } from "../../../platform/home.js";
import type { Arguments } from "./arguments.js";

/** Programs spell their standard input this way too. */
export const STDIN = "-";

export function select(selector: string, args: Arguments, start: number, home: string): Value[] {
  const operands = args.operands.slice(start);
  if (selector === "$@") return operands;
  if (selector === "$arguments") return [...args.words];
  if (selector === "$last") return operands.slice(-1);
  if (selector === "$butLast") return operands.slice(0, -1);
  if (selector === "$stdin") return [value(STDIN)];
  const [, position, onwards] = /^\$(\d+)(\.\.)?$/.exec(selector) ?? [];
  if (position) return operands.slice(Number(position) - 1, onwards ? undefined : Number(position));
  if (selector.startsWith("-")) return args.values(selector);
  if (!selector.endsWith("=")) return [value(expandHome(selector, home))];
  return operands
    .filter(({ text }) => text.startsWith(selector))
    .map((each) => value(each.text.slice(selector.length), each.sources));
}

export function selectSubjects(action: Action, args: Arguments, start: number, home: string): Value[] {
  if (action.startsAt) {
    const pattern = userRegExp(action.startsAt);
    const at = args.words.findIndex((word, i) =>
      pattern.test(`${word.text.replace(/\s/g, "_")} ${args.words[i + 1]?.text ?? ""}`),
    );
    return at < 0 ? [] : args.words.slice(at);
  }
  const given = list(action.on).flatMap((selector) => select(selector, args, start, home));
  if (given.length === 0 && action.default) return select(action.default, args, start, home);
  const { extract } = action;
  if (!extract) return given;
  return given.flatMap(({ text, sources }) => {
    const match = userRegExp(extract).exec(text);
    const kept = match?.[1] ?? match?.[0];
    return kept === undefined ? [] : [value(action.unescapes ? kept.replace(/\\(["\\])/g, "$1") : kept, sources)];
  });
}

/** The words after these options, for a program whose spec may not say that they take a value. */
export function wordsAfter(options: readonly string[], { words }: Arguments): Value[] {
  return words.filter((word, i) => options.includes(words[i - 1]?.text ?? "") && !word.text.startsWith("-"));
}
