/** Tests what rules and descriptions ask of a tool call. */
import type { ToolCallCondition } from "../../catalogue/schema.js";
import { globMatches } from "../../model/glob.js";
import { LimitReached, MAX_DEPTH } from "../../model/limits.js";
import { list } from "../../model/list.js";
import { userRegExp } from "../../model/regexp.js";
import { markGlobs } from "../../model/value.js";
import type { Argument, ToolCall, ToolName } from "../shared/effects.js";
import { splitName, wordsOf } from "./names.js";

function collect(object: object, into: Argument[], depth: number, parent?: Argument): void {
  if (depth > MAX_DEPTH) throw new LimitReached("depth");
  const siblings: Argument[] = [];
  for (const [key, given] of Object.entries(object)) {
    const values = [given].flat(MAX_DEPTH).filter((each) => each != null && each !== "");
    const texts = values.flatMap((each) =>
      typeof each !== "object" ? String(each) : Object.keys(each).length === 0 ? "{}" : [],
    );
    const argument = { name: wordsOf(key), texts, siblings, parent };
    if (values.length > 0) for (const each of [siblings, into]) each.push(argument);
    for (const each of values) if (typeof each === "object") collect(each, into, depth + 1, argument);
  }
}

export function toolCallOf(tool: string, given: object): ToolCall {
  const call = { names: splitName(tool), arguments: [] };
  collect(given, call.arguments, 0);
  return call;
}

const globs = new Map<string, string[]>();

/** Names match in any casing style. `a|b` accepts either. */
export function isNamed(patterns: string | readonly string[], words: string): boolean {
  return list(patterns).some((pattern) => {
    const choices = globs.get(pattern) ?? pattern.split("|").map((each) => markGlobs(wordsOf(each)));
    globs.set(pattern, choices);
    return choices.some((choice) => globMatches(choice, words));
  });
}

/** With `anyServer`, a condition on a server's tool also holds where the host does not say whose tool it is. */
export function selects(condition: ToolCallCondition, call: ToolCall, anyServer = false): boolean {
  const fits = ({ server, tool }: ToolName) =>
    (!condition.tool || isNamed(condition.tool, tool)) &&
    (!condition.server ||
      (server === undefined
        ? anyServer && Boolean(condition.tool)
        : server !== "" && isNamed(condition.server, server)));
  const isGiven = ([names, pattern]: [string, string]) =>
    call.arguments.some(
      ({ name, texts }) => isNamed(names, name) && texts.some((text) => userRegExp(pattern).test(text)),
    );
  return call.names.some(fits) && Object.entries(condition.arguments ?? {}).every(isGiven);
}
