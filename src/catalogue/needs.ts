/** What the conditions of a program's spec and rules ask for. The build works this out for the built-in ones. */
import { WILDCARD } from "../model/glob.js";
import { list } from "../model/list.js";
import type { Rule, Tool } from "./schema.js";

/** The variables that they name. Rules are matched later, when the variables may have changed. */
export function askedVariables(tool: Tool, rules: readonly Rule[]): string[] {
  const syntaxes = [tool, ...(tool.commands ?? [])];
  const guarded = [...rules, ...syntaxes.flatMap((syntax) => syntax.does ?? [])];
  const conditions = [...guarded.flatMap(({ when, unless }) => [when, unless]), ...syntaxes.map(({ inert }) => inert)];
  return [...new Set(conditions.flatMap((each) => list(each).flatMap(({ env }) => Object.keys(env ?? {}))))];
}

/** In lower case, the first subcommands without one of which a rule cannot apply, if there are such. */
export function subcommandsOf({ when }: Rule): string[] | undefined {
  const patterns = list(when).flatMap(({ command = "**" }) => list(command));
  const words = patterns.flatMap((pattern) => pattern.toLowerCase().split(/\s+/)[0]?.split("|") ?? []);
  return words.length === 0 || words.some((word) => WILDCARD.test(word)) ? undefined : [...new Set(words)];
}
