/** A simple command: its expansions, then the alias, function, builtin or program that it names. */

import { concat, UNKNOWN, type Value, value } from "../../model/value.js";
import { interpret } from "../shared/code.js";
import { either, follow, print } from "../shared/flow.js";
import type { Binding } from "../shared/scope.js";
import { ARGUMENTS, aliasKey, functionKey } from "../shared/scope.js";
import type { Outcome } from "../shared/shell.js";
import { type Shell, SUCCESS } from "../shared/shell.js";
import { setArguments } from "../shared/variables.js";
import type { Declaration } from "./builtins/declarations.js";
import { DECLARING, declare } from "./builtins/declarations.js";
import { withRedirects } from "./redirect.js";
import type { Assignment, Node, Simple, Word } from "./syntax/tree.js";
import { bind, evaluateAssignment } from "./words/assign.js";
import type { Bash } from "./words/expand.js";

function callFunction(bash: Bash, definition: NonNullable<Binding["definition"]>, args: Value[]): Outcome {
  const { shell } = bash;
  return follow(shell, definition, () => {
    const hidden = new Map([[ARGUMENTS, shell.scope.get(ARGUMENTS)]]);
    bash.locals.push(hidden);
    setArguments(shell, args);
    const { frame } = definition;
    // A function from a sourced file is reported at the command that calls it.
    const outcome = bash.execute(
      definition.body as Node,
      frame.file && frame !== shell.origin.frame ? { ...frame, caller: shell.origin } : frame,
    );
    bash.locals.pop();
    for (const [name, possible] of hidden) shell.scope.set(name, possible);
    return outcome;
  });
}

function callAlias({ shell, language }: Bash, name: string, code: Value, args: Value[]): Outcome {
  return shell.subshell(() => {
    shell.scope.set(aliasKey(name), [{ items: [] }]);
    setArguments(shell, args);
    return interpret(shell, language, concat([code, value(' "$@"')]));
  });
}

function dispatch(bash: Bash, words: Value[]): Outcome {
  const { shell } = bash;
  const [name, ...args] = words;
  if (!name) return SUCCESS;
  // Whether aliases apply depends on the host's shell options, so both readings are rated.
  for (const { items } of shell.scope.get(aliasKey(name.text))) {
    if (items[0]) callAlias(bash, name.text, items[0], args);
  }
  const branches = shell.scope
    .get(functionKey(name.text))
    .map(({ definition }) =>
      definition ? () => callFunction(bash, definition, args) : () => shell.readers.command(shell, words),
    );
  return either(shell, branches);
}

function literalName(word: Word | Assignment | undefined): string {
  return Array.isArray(word) && word.length === 1 && word[0]?.kind === "bare" ? word[0].text : "";
}

const CONSTANT = /^(true|false|:|test \w+ (!?=|-[a-z]{2}) \w+|\[ \w+ (!?=|-[a-z]{2}) \w+ \])$/;

function literalText(word: Word | Assignment): string {
  return Array.isArray(word) ? word.map((part) => ("text" in part ? part.text : UNKNOWN)).join("") : UNKNOWN;
}

/**
 * A bare `true` or `false`, or a comparison of two plain words. No guess about the disk or the environment goes into
 * the branch that it rules out.
 */
export function isConstant(bash: Bash, node: Node): boolean {
  if (node.kind === "list") return node.items.length === 1 && node.items.every((item) => isConstant(bash, item));
  if (node.kind === "not") return isConstant(bash, node.body);
  if (node.kind !== "simple" || node.assignments.length + node.redirects.length > 0) return false;
  const name = literalName(node.words[0]);
  if (!/^(true|false|:|test|\[)$/.test(name) || !CONSTANT.test(node.words.map(literalText).join(" "))) return false;
  const isRedefined = [aliasKey(name), functionKey(name)].some((key) =>
    bash.shell.scope.get(key).some(({ items, definition }) => items[0] || definition),
  );
  return !isRedefined;
}

export function runSimple(bash: Bash, node: Simple): Outcome {
  const { shell } = bash;
  const expanded: Declaration[] = [];
  for (const word of node.words) {
    if (Array.isArray(word)) for (const field of bash.fields(word)) expanded.push(field);
    else
      expanded.push({
        name: word.name,
        binding: evaluateAssignment(bash, word, /^-\w*A/.test(literalName(node.words[1]))),
      });
  }
  const words = expanded.map((word) =>
    "text" in word ? word : concat([value(`${word.name}=`), ...word.binding.items]),
  );

  const before = node.assignments.map(({ name }) => [name, shell.scope.get(name)] as const);
  const outcome = withRedirects(bash, node, () => {
    for (const assignment of node.assignments) {
      bind(bash, assignment.name, evaluateAssignment(bash, assignment));
      if (words.length) shell.scope.export(assignment.name);
    }
    const builtin = literalName(node.words[0]);
    if (DECLARING.has(builtin)) {
      declare(bash, builtin, expanded.slice(1));
      return SUCCESS;
    }
    if (words.length) return shell.scene.deeper(() => dispatch(bash, words));
    // `$(< file)` is the content of the file.
    const onlyReads = node.assignments.length === 0 && node.redirects.every(({ operator }) => operator === "<");
    if (onlyReads && node.redirects.length && shell.stdout !== "screen") print(shell, shell.stdin);
    const substitutes = node.assignments.some((assignment) => assignment.value.some((part) => part.kind === "command"));
    // The status is that of the last substitution, which failed or not; a known result means that it did not.
    return substitutes && node.assignments.some(({ name }) => !isKnown(shell, name)) ? {} : SUCCESS;
  });
  if (words.length) for (const [name, possible] of before) shell.scope.set(name, possible);
  return outcome;
}

function isKnown(shell: Shell, name: string): boolean {
  const text = shell.scope.text(name);
  return Boolean(text) && !text?.includes(UNKNOWN);
}
