/** Reading and writing variables, with the ones that bash keeps by itself. */

import { isExact, NAME, UNKNOWN, UNSET, type Value, value } from "../../model/value.js";
import { ARGUMENTS, type Binding, CWD, OPEN, optionKey, type Possible, scalar } from "./scope.js";
import type { Shell } from "./shell.js";

const SET_BY_BASH =
  /^([$!?_-]|S?RANDOM|SECONDS|LINENO|E?UID|PPID|BASH(PID|_VERSION|_VERSINFO|_REMATCH|_LINENO)|EPOCH\w+|HOSTNAME|(OS|HOST|MACH)TYPE|PIPESTATUS|FUNCNAME|SHLVL|OPTIND)$/;
/** Any login has these, even when the guard's own environment was cleared. */
const SET_AT_LOGIN = /^(USER|LOGNAME)$/;

const known = (text: string): Binding => ({ items: [value(text)] });

export function cwd(shell: Shell): string {
  return shell.scope.text(CWD) ?? UNKNOWN;
}

export function home(shell: Shell): string {
  return shell.scope.text("HOME") ?? UNKNOWN;
}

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
  if (name === "PWD") return known(cwd(shell));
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
  return binding.absent && !shell.origin.frame.established ? UNSET : "";
}

export function setVariable(shell: Shell, name: string, possible: Possible): void {
  shell.run.world.assign(shell, name);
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
