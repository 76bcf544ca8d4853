/** just: the plain part of a justfile, which is its recipes, their dependencies, aliases and quoted variables. */

import { unread } from "../../../model/doubt.js";
import { UNKNOWN, value } from "../../../model/value.js";
import type { Reader } from "../../shared/call.js";
import { judgeOwnCommand } from "../../shared/call.js";
import { capture } from "../../shared/flow.js";
import { findProjectFile, runTask } from "./project-file.js";

interface Recipe {
  parameters: string[];
  dependencies: string[];
  lines: { text: string; line: number }[];
}

const NAMES = ["justfile", "Justfile", ".justfile"];
const ASSIGNMENT = /^(?:export +|(alias) +)?([\w-]+) *:= *(.*)/;
const HEADER = /^@?([\w-]+)((?:"[^"]*"|'[^']*'|[^:"'])*):(.*)/;
/** A comment, an attribute, a setting or nothing. */
const PLAIN_LINE = /^(#|\[|set |unexport |\s*$)/;
const quoted = (text: string | undefined) => /^(["'])([^"']*)\1\s*(#.*)?$/.exec(text ?? "")?.[2];

function parse(source: string) {
  const recipes = new Map<string, Recipe>();
  const variables = new Map<string, string>();
  const aliases = new Map<string, string>();
  let current: Recipe | undefined;
  let line = 1;
  const backticks: Recipe["lines"] = [];
  let strayLine: number | undefined;
  for (const text of source.split(/(?<!\\)\r?\n/)) {
    const [, alias, name, assigned = ""] = ASSIGNMENT.exec(text) ?? [];
    const [, recipe, parameters = "", dependencies = ""] = name || /^set /.test(text) ? [] : (HEADER.exec(text) ?? []);
    for (const [, code = ""] of assigned.replace(/"[^"]*"|'[^']*'|#.*|(`[^`]*`)/g, "$1").matchAll(/`([^`]+)`/g))
      backticks.push({ text: code, line });
    if (/^\s+\S/.test(text)) current?.lines.push({ text: text.trimStart(), line });
    else if (name && alias) aliases.set(name, assigned.trim());
    else if (name) variables.set(name, quoted(assigned) ?? UNKNOWN);
    else if (recipe) {
      // Recipes of one name are for different systems, and any of them may be the one.
      current = recipes.get(recipe) ?? {
        parameters: parameters.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [],
        dependencies: dependencies.replace(/"[^"]*"|'[^']*'|#.*/g, "").match(/[\w-]+/g) ?? [],
        lines: [],
      };
      recipes.set(recipe, current);
    } else if (!PLAIN_LINE.test(text)) strayLine ??= line;
    line += text.split("\n").length;
  }
  return { recipes, variables, aliases, backticks, strayLine };
}

export const readJust: Reader = (call) => {
  const { shell, args } = call;
  const named = args.values("-f").map(({ text }) => text);
  const file = findProjectFile(shell, named.length ? named : NAMES);
  const { recipes, variables, aliases, backticks, strayLine } = parse(file?.text ?? "");
  if (strayLine) shell.doubt(unread(`Line ${strayLine} of ${file?.path} is not understood.`));
  const words = args.operands.map(({ text }) => text);
  for (; /^[\w-]+=/.test(words[0] ?? ""); words.shift()) {
    const [name = "", ...rest] = words[0]?.split("=") ?? [];
    variables.set(name, rest.join("="));
  }

  const directory = args.values("-d")[0]?.text;
  // just works out every variable before it runs a recipe.
  for (const { text: code, line } of backticks)
    if (file) capture(shell, () => runTask(shell, file, { name: String(line), line, code, directory }));

  const done = new Set<Recipe>();
  /** Takes the recipe's arguments from `given`, which a dependency does not have. */
  const run = (name: string, given?: string[]): void => {
    const recipe = recipes.get(aliases.get(name) ?? name);
    // Without the recipe, nobody knows how many of the words after it are its arguments.
    if (file && !recipe) shell.doubt(unread(`The recipe ${name} is not in sight in ${file.path}.`));
    if (!recipe && given?.splice(0)) judgeOwnCommand(call, [value(name)]);
    if (!file || !recipe || done.has(recipe)) return;
    done.add(recipe);
    const scope = new Map(variables);
    for (const parameter of recipe.parameters) {
      const [, several, key = "", fallback] = /^([*+])?\$?([\w-]*)(?:=(.*))?/.exec(parameter) ?? [];
      const taken = given?.splice(0, several ? given.length : 1).join(" ");
      scope.set(key, taken || (given && (quoted(fallback) ?? (several && !fallback ? "" : undefined))) || UNKNOWN);
    }
    for (const dependency of recipe.dependencies) run(dependency);
    const [first] = recipe.lines;
    const isScript = first?.text.startsWith("#!");
    if (isScript && !/sh\b/.test(first?.text ?? "")) {
      shell.doubt(unread(`The recipe ${name} is not written in shell.`));
      return;
    }
    const script = { line: first?.line ?? 1, text: recipe.lines.map(({ text }) => text).join("\n") };
    for (const { text, line } of isScript ? [script] : recipe.lines) {
      const code = text
        .replace(/^[@-]+/, "")
        .replace(/\{\{(.*?)\}\}/g, (_, key: string) => scope.get(key.trim()) ?? UNKNOWN);
      runTask(shell, file, { name: String(line), line, code, directory });
    }
  };
  if (words.length === 0) words.push(...[...recipes.keys()].slice(0, 1));
  for (let name = words.shift(); name !== undefined; name = words.shift()) run(name, words);
  return undefined;
};
