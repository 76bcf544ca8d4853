import { posix } from "node:path";
import { spend } from "../../../model/limits.js";
import { DEEP, isExact, UNKNOWN, UNSET, value } from "../../../model/value.js";
import { print } from "../flow.js";
import { CWD, DIRECTORY_STACK } from "../scope.js";
import type { Outcome, Shell } from "../shell.js";
import { cwd, home } from "../variables.js";
import { type Builtin, SUCCESS, takeOptions } from "./builtin.js";

/** A path from a directory, by text alone. `..` after a part that is not known cannot be worked out. */
export function joinPath(directory: string, path: string): string {
  const startsAnywhere = path.startsWith("/") || path.startsWith(UNKNOWN) || path.startsWith(UNSET);
  const whole = startsAnywhere ? path : `${directory}/${path}`;
  const vague = whole.includes(UNKNOWN) || whole.includes(UNSET) || whole.includes(DEEP);
  return vague ? whole : posix.resolve("/", whole);
}

export function changeDirectory(shell: Shell, path: string, physical = false): Outcome {
  const { scope, run } = shell;
  const before = scope.get(CWD);
  const directory = joinPath(cwd(shell), physical ? run.world.realPath(shell, path) : path);
  scope.set("OLDPWD", before);
  scope.setText(CWD, directory);
  const kind = isExact(directory) ? run.world.kind(shell, directory) : undefined;
  if (kind === "directory") return SUCCESS;
  // A script may well have made the directory by then, in ways that cannot be seen.
  return kind && !shell.origin.frame.established ? { staysIn: before } : {};
}

const cd: Builtin = (shell, args) => {
  const { options, operands } = takeOptions(args);
  const path = operands[0]?.text ?? home(shell);
  // With its only argument empty, as an unset variable makes it, cd goes home or stays.
  if (path === UNSET) {
    shell.scope.set(CWD, [{ items: [value(home(shell))] }, ...shell.scope.get(CWD), { items: [value(UNKNOWN)] }]);
    return {};
  }
  return changeDirectory(shell, path === "-" ? (shell.scope.text("OLDPWD") ?? UNKNOWN) : path, options.has("P"));
};

const pushd: Builtin = (shell, args) => {
  const stack = [...shell.scope.one(DIRECTORY_STACK).items];
  spend(shell.run.budget, stack.length / 32);
  const path = takeOptions(args).operands[0]?.text ?? stack.shift()?.text ?? ".";
  shell.scope.set(DIRECTORY_STACK, [{ items: [value(cwd(shell)), ...stack] }]);
  return changeDirectory(shell, /^[+-]\d/.test(path) ? UNKNOWN : path);
};

const popd: Builtin = (shell) => {
  const [top, ...rest] = shell.scope.one(DIRECTORY_STACK).items;
  if (!top) return {};
  shell.scope.set(DIRECTORY_STACK, [{ items: rest }]);
  return changeDirectory(shell, top.text);
};

const pwd: Builtin = (shell, args) => {
  const physical = takeOptions(args).options.has("P");
  print(shell, value(`${physical ? shell.run.world.realPath(shell, ".") : cwd(shell)}\n`));
  return SUCCESS;
};

export const DIRECTORY_BUILTINS = { cd, chdir: cd, pushd, popd, pwd };
