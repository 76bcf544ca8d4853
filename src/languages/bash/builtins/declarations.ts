/** The builtins that set variables, options and positional parameters. */

import { MAX_ALTERNATIVES } from "../../../model/limits.js";
import { concat, EMPTY, hasHoles, isExact, settle, UNKNOWN, type Value, value } from "../../../model/value.js";
import { runCode } from "../../shared/code.js";
import { load } from "../../shared/file-effects.js";
import { print } from "../../shared/flow.js";
import type { Binding } from "../../shared/scope.js";
import { ARGUMENTS, aliasKey, functionKey, OPEN, optionKey, tableKey, union } from "../../shared/scope.js";
import { type Shell, SUCCESS } from "../../shared/shell.js";
import { environment, readVariable, setArguments, setVariable } from "../../shared/variables.js";
import { bind } from "../words/assign.js";
import type { Bash } from "../words/expand.js";
import { Fields } from "../words/fields.js";
import type { Builtin } from "./builtin.js";
import { takeOptions } from "./builtin.js";

export const DECLARING = new Set(["declare", "typeset", "local", "export", "readonly"]);

/** An argument of `declare` or its kin: an assignment that the parser saw, or a word that may turn out to be one. */
export type Declaration = Value | { name: string; binding: Binding };

const OPTION_LETTERS: Record<string, string> = { errexit: "e", nounset: "u", noglob: "f", allexport: "a" };

function readDeclaration(bash: Bash, word: Value): { name: string; binding?: Binding } | undefined {
  const [, name, index, text] = /^([A-Za-z_]\w*)(\[.*?\])?(?:\+?=(.*))?$/s.exec(word.text) ?? [];
  if (name === undefined) return undefined;
  if (text === undefined) return { name };
  const compound = index !== undefined || text.startsWith("(");
  if (compound) bash.rescan(word);
  return { name, binding: { items: [value(compound ? UNKNOWN : text, word.sources)] } };
}

function listVariables(shell: Shell): void {
  print(shell, environment(shell, "set"));
}

export function declare(bash: Bash, builtin: string, declarations: readonly Declaration[]): void {
  const { shell } = bash;
  if (declarations.every((each) => "text" in each && /^-[px]+$/.test(each.text))) listVariables(shell);
  let options = "";
  for (const declaration of declarations) {
    if ("text" in declaration && /^[-+]/.test(declaration.text)) {
      options += declaration.text;
      continue;
    }
    const read = "text" in declaration ? readDeclaration(bash, declaration) : declaration;
    if (!read) {
      // `export $(cat settings)` may set anything.
      if ("text" in declaration && hasHoles(declaration.text)) shell.scope.setText(OPEN, "yes");
      continue;
    }
    if (/[fFp]/.test(options)) {
      if (builtin === "export" || options.includes("x")) shell.scope.export(functionKey(read.name));
      continue;
    }
    const hidden = /^(local|declare|typeset)$/.test(builtin) && !options.includes("g") ? bash.locals.at(-1) : undefined;
    if (hidden && !hidden.has(read.name)) {
      hidden.set(read.name, shell.scope.get(read.name));
      shell.scope.set(read.name, [{ items: [] }]);
    }
    if (options.includes("A")) shell.scope.setText(tableKey(read.name), "yes");
    if (read.binding) bind(bash, read.name, withAttributes(bash, builtin, options, read.binding));
    if (builtin === "export" || options.includes("x")) shell.scope.export(read.name);
  }
}

function withAttributes(bash: Bash, builtin: string, options: string, binding: Binding): Binding {
  if (options.includes("i")) return { items: binding.items.map((item) => bash.arithmetic(item)) };
  const isReference = options.includes("n") && builtin !== "export";
  return isReference ? readVariable(bash.shell, binding.items[0]?.text ?? "") : binding;
}

const unset: Builtin = (shell, args, bash) => {
  const { options, operands } = takeOptions(args);
  for (const operand of operands) {
    const name = bash.rescan(operand).text;
    if (options.has("f")) shell.scope.set(functionKey(name), [{ items: [] }]);
    else if (!name.includes("[")) setVariable(shell, name, [{ items: [] }]);
  }
  return SUCCESS;
};

const set: Builtin = (shell, args) => {
  if (args.length === 0) listVariables(shell);
  let next = 0;
  for (let text = args[0]?.text; text && /^[-+]/.test(text); text = args[next]?.text) {
    next++;
    if (text === "--" || text === "-") {
      setArguments(shell, args.slice(next));
      return SUCCESS;
    }
    for (const letter of text.slice(1)) {
      const option = letter === "o" ? OPTION_LETTERS[args[next++]?.text ?? ""] : letter;
      if (option) shell.scope.setText(optionKey(option), text.startsWith("-") ? "on" : "");
    }
  }
  if (next < args.length) setArguments(shell, args.slice(next));
  return SUCCESS;
};

const shift: Builtin = (shell, [count]) => {
  const distance = Number(count?.text ?? 1);
  const shifted = shell.scope.get(ARGUMENTS).map(({ items }): Binding => {
    const unknown = Number.isNaN(distance) || items.slice(0, distance).some((item) => item.text === UNKNOWN);
    return { items: unknown && items.length ? [value(UNKNOWN)] : items.slice(distance || 0) };
  });
  shell.scope.set(ARGUMENTS, union([shifted]));
  return {};
};

/** The lines of the input. Too many to follow one by one read as a single unknown line. */
function inputLines(shell: Shell, limit: number): Value[] {
  const { text, sources } = settle(load(shell, shell.stdin));
  const lines = text.split(/[\n\0]/).filter(Boolean);
  return (lines.length === 0 || lines.length > limit ? [UNKNOWN] : lines).map((line) => value(line, sources));
}

function splitLine(shell: Shell, line: Value): Value[] {
  const fields = new Fields(() => readVariable(shell, "IFS").items[0]?.text ?? " \t\n", false);
  fields.addExpanded(line);
  return fields.finish();
}

/** Which line a `read` gets depends on the reads before it, so each name may hold its part of any line. */
const read: Builtin = (shell, args, bash) => {
  const { options, operands } = takeOptions(args, "adinNptu");
  const lines = options.has("u") ? [value(UNKNOWN)] : inputLines(shell, MAX_ALTERNATIVES);
  const array = options.get("a");
  const names = array ? [array] : operands.length ? operands : [value("REPLY")];
  for (const [i, name] of names.entries()) {
    const possible = lines.map((line): Binding => {
      if (names.length === 1 && !array) return { items: [line] };
      // What stands before the first `=` of a line is a name, which gives no secret away.
      const isName = i === 0 && !array && shell.scope.text("IFS") === "=";
      if (!isExact(line.text)) return { items: [value(UNKNOWN, isName ? [] : line.sources)] };
      const fields = splitLine(shell, line);
      if (array) return { items: fields };
      return { items: [i === names.length - 1 ? concat(fields.slice(i), " ") : (fields[i] ?? EMPTY)] };
    });
    setVariable(shell, bash.rescan(name).text, union([possible]));
  }
  return {};
};

const mapfile: Builtin = (shell, args) => {
  const { options, operands } = takeOptions(args, "dnOsuCc");
  const callback = options.get("C");
  if (callback) runCode(shell, "shell", callback);
  setVariable(shell, operands[0]?.text ?? "MAPFILE", [{ items: inputLines(shell, 1000) }]);
  return SUCCESS;
};

const getopts: Builtin = (shell, [, name, ...given]) => {
  const words = given.length ? given : readVariable(shell, "@").items;
  if (!name || words.every((word) => isExact(word.text) && !word.text.startsWith("-"))) {
    shell.scope.setText("OPTIND", "1");
    return { succeeds: false };
  }
  const letters = words.flatMap(({ text }) => (isExact(text) ? [...(/^-(\w+)/.exec(text)?.[1] ?? "")] : [UNKNOWN]));
  setVariable(shell, name.text, union([["?", ...letters].map((letter) => ({ items: [value(letter)] }))]));
  shell.scope.setText("OPTARG", UNKNOWN);
  return {};
};

const alias: Builtin = (shell, args) => {
  for (const { text, sources } of args) {
    const [, name, code] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    if (name && code) shell.scope.set(aliasKey(name), [{ items: [value(code, sources)] }]);
  }
  return SUCCESS;
};

const letBuiltin: Builtin = (_shell, args, bash) => {
  for (const expression of args) bash.arithmetic(expression);
  return {};
};

function declaring(builtin: string): [string, Builtin] {
  return [
    builtin,
    (_shell, args, bash) => {
      declare(bash, builtin, args);
      return SUCCESS;
    },
  ];
}

export const DECLARATION_BUILTINS = {
  ...Object.fromEntries([...DECLARING].map(declaring)),
  unset,
  set,
  shift,
  read,
  mapfile,
  readarray: mapfile,
  getopts,
  alias,
  let: letBuiltin,
};
