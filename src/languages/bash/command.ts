/** A simple command: its expansions, then the alias, function, builtin or program that it names. */

import { spend } from "../../model/limits.js";
import { concat, UNKNOWN, type Value, value } from "../../model/value.js";
import { bind, evaluateAssignment } from "./assign.js";
import { type Builtin, SUCCESS } from "./builtins/builtin.js";
import { CONTROL_BUILTINS } from "./builtins/control.js";
import { DECLARATION_BUILTINS, DECLARING, type Declaration, declare } from "./builtins/declarations.js";
import { DIRECTORY_BUILTINS } from "./builtins/directories.js";
import { PRINTING_BUILTINS } from "./builtins/printing.js";
import type { WordExpander } from "./expand.js";
import { call, deeper, either, print } from "./flow.js";
import { withRedirects } from "./redirect.js";
import { ARGUMENTS, aliasKey, type Binding, functionKey } from "./scope.js";
import type { Outcome, Shell } from "./shell.js";
import type { Assignment, Simple, Word } from "./syntax.js";
import { setArguments } from "./variables.js";

const BUILTINS = new Map<string, Builtin>(
  Object.entries({ ...CONTROL_BUILTINS, ...DECLARATION_BUILTINS, ...DIRECTORY_BUILTINS, ...PRINTING_BUILTINS }),
);

export function invoke(expander: WordExpander, words: Value[]): Outcome {
  const { shell } = expander;
  const [name, ...args] = words;
  if (!name) return SUCCESS;
  spend(shell.run.budget, 0.5);
  const builtin = BUILTINS.get(name.text.replace(/^(\/usr)?\/bin\/(?=(echo|printf|pwd|test|true|false)$)/, ""));
  return builtin ? builtin(shell, args, expander) : shell.run.world.run(shell, words);
}

function callFunction(shell: Shell, definition: NonNullable<Binding["definition"]>, args: Value[]): Outcome {
  return call(shell, definition, () => {
    const hidden = new Map([[ARGUMENTS, shell.scope.get(ARGUMENTS)]]);
    shell.locals.push(hidden);
    setArguments(shell, args);
    const { frame } = definition;
    // A function from a sourced file is reported at the command that calls it.
    const outcome = shell.execute(
      definition.body,
      frame.file && frame !== shell.origin.frame ? { ...frame, caller: shell.origin } : frame,
    );
    shell.locals.pop();
    for (const [name, possible] of hidden) shell.scope.set(name, possible);
    return outcome;
  });
}

function callAlias(shell: Shell, name: string, code: Value, args: Value[]): Outcome {
  return shell.subshell(() => {
    shell.scope.set(aliasKey(name), [{ items: [] }]);
    setArguments(shell, args);
    return shell.interpret(concat([code, value(' "$@"')]));
  });
}

function dispatch(expander: WordExpander, words: Value[]): Outcome {
  const { shell } = expander;
  const [name, ...args] = words;
  if (!name) return SUCCESS;
  // Whether aliases apply depends on the host's shell options, so both readings are rated.
  for (const { items } of shell.scope.get(aliasKey(name.text))) {
    if (items[0]) callAlias(shell, name.text, items[0], args);
  }
  const branches = shell.scope
    .get(functionKey(name.text))
    .map(({ definition }) =>
      definition ? () => callFunction(shell, definition, args) : () => invoke(expander, words),
    );
  return either(shell, branches);
}

function literalName(word: Word | Assignment | undefined): string {
  return Array.isArray(word) && word.length === 1 && word[0]?.kind === "bare" ? word[0].text : "";
}

export function runSimple(expander: WordExpander, node: Simple): Outcome {
  const { shell } = expander;
  const expanded: Declaration[] = [];
  for (const word of node.words) {
    if (Array.isArray(word)) for (const field of expander.fields(word)) expanded.push(field);
    else expanded.push({ name: word.name, binding: evaluateAssignment(expander, word) });
  }
  const words = expanded.map((word) =>
    "text" in word ? word : concat([value(`${word.name}=`), ...word.binding.items]),
  );

  const before = node.assignments.map(({ name }) => [name, shell.scope.get(name)] as const);
  const outcome = withRedirects(expander, node.redirects, () => {
    for (const assignment of node.assignments) {
      bind(expander, assignment.name, evaluateAssignment(expander, assignment));
      if (words.length) shell.scope.export(assignment.name);
    }
    const builtin = literalName(node.words[0]);
    if (DECLARING.has(builtin)) {
      declare(expander, builtin, expanded.slice(1));
      return SUCCESS;
    }
    if (words.length) return deeper(shell.run, () => dispatch(expander, words));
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
