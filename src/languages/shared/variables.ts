/** Reading and writing variables, with the ones that bash keeps by itself. */

import { isCredential } from "../../model/credentials.js";
import type { Source } from "../../model/value.js";
import { isExact, NAME, UNKNOWN, UNSET, type Value, value } from "../../model/value.js";
import type { Binding, Possible } from "./scope.js";
import { ARGUMENTS, OPEN, optionKey, scalar } from "./scope.js";
import type { Shell } from "./shell.js";

const SET_BY_BASH =
  /^([$!?_-]|S?RANDOM|SECONDS|LINENO|E?UID|PPID|BASH(PID|_VERSION|_VERSINFO|_REMATCH|_LINENO)|EPOCH\w+|HOSTNAME|(OS|HOST|MACH)TYPE|PIPESTATUS|FUNCNAME|SHLVL|OPTIND)$/;
/** Any login has these, even when the guard's own environment was cleared. */
const SET_AT_LOGIN = /^(USER|LOGNAME)$/;
/** Only such names and values are traced, so that everyday variables cost nothing. Rules say which are secrets. */
const MAY_BE_SECRET = /KEY|TOKEN|SECRET|PASS|CREDENTIAL/;
const MAY_BE_CREDENTIAL = /^[^/].{19}/s;

const known = (text: string): Binding => ({ items: [value(text)] });

function positional(shell: Shell, name: string): Binding {
  const { items } = shell.scope.one(ARGUMENTS);
  if (name === "@" || name === "*") return { items };
  // From the first word that is not exact on, nobody knows how many words there are.
  const vague = items.findIndex((item) => !isExact(item.text));
  if (name === "#") return known(vague < 0 ? String(items.length) : NAME);
  const item = items[Number(name) - 1] ?? (items.at(-1)?.text === UNKNOWN ? items.at(-1) : undefined);
  return { items: item ? [item] : [] };
}

export function readVariable(shell: Shell, name: string): Binding {
  if (/^([1-9]\d*|[@*#])$/.test(name)) return positional(shell, name);
  if (name === "PWD") return known(shell.cwd);
  const binding = shell.scope.one(name);
  if (!binding.absent) return binding;
  if (name === "BASH_SOURCE") return known(shell.origin.frame.file?.path ?? "");
  if (name === "0" || name === "BASH" || name === "SHELL") return known("bash");
  if (name === "IFS") return known(" \t\n");
  if (SET_BY_BASH.test(name) || SET_AT_LOGIN.test(name)) return known(NAME);
  return shell.scope.text(OPEN) ? known(UNKNOWN) : binding;
}

/** What a variable without a value expands to. Under `set -u` the shell would stop instead. */
export function unsetText(shell: Shell, binding: Binding): string {
  if (shell.scope.text(optionKey("u"))) return NAME;
  return binding.absent && !shell.established ? UNSET : "";
}

/** Tells that the command sets a variable. */
export function noteAssignment(shell: Shell, name: string): void {
  if (!shell.established) shell.scene.assigned.add(name);
  // Scripts assign thousands of variables; only names in the style of the environment can be someone's switch.
  if (/^[A-Z][A-Z_]+$/.test(name) && !shell.machine) shell.add({ kind: "assign", detail: name });
}

export function holdsCredential(shell: Shell, name: string): boolean {
  const text = shell.scope.text(name) ?? "";
  return MAY_BE_CREDENTIAL.test(text) && isCredential(text);
}

/** Stands for a variable that the command line has not set, and tells where its value ends up. */
export function traceVariable(shell: Shell, name: string): Source | undefined {
  if (shell.established || shell.scene.assigned.has(name)) return undefined;
  const credential = holdsCredential(shell, name);
  if (!credential && !MAY_BE_SECRET.test(name)) return undefined;
  const source: Source = { program: "$", reaches: new Set() };
  shell.add({ kind: "expand", detail: name, source, credential });
  return source;
}

export function setVariable(shell: Shell, name: string, possible: Possible): void {
  noteAssignment(shell, name);
  shell.scope.set(name, possible);
  if (shell.scope.text(optionKey("a"))) shell.scope.export(name);
}

export function exportVariable(shell: Shell, name: string, content: Value): void {
  setVariable(shell, name, scalar(content));
  shell.scope.export(name);
}

export function setArguments(shell: Shell, items: readonly Value[]): void {
  shell.scope.set(ARGUMENTS, [{ items }]);
}

export function keysOf(binding: Binding): readonly string[] {
  return binding.keys ?? binding.items.map((_, i) => String(i));
}

/** A listing of every variable with its value. Rules know it as the expansion of `*`. */
export function environment(shell: Shell, program: string): Value {
  const source: Source = { program, reaches: new Set(), isEnvironment: true };
  // Scripts list their variables into logs and caches, and a new container has only those of its image.
  if (!shell.established && shell.machine?.kind !== "disposable") shell.add({ kind: "expand", detail: "*", source });
  return value(UNKNOWN, [source, { program, reaches: new Set() }]);
}
