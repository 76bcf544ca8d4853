import { UNKNOWN, UNSET, value } from "../../../model/value.js";
import { changeDirectory, realPath } from "../../shared/directories.js";
import { print } from "../../shared/flow.js";
import { CWD, DIRECTORY_STACK } from "../../shared/scope.js";
import { SUCCESS } from "../../shared/shell.js";
import type { Builtin } from "./builtin.js";
import { takeOptions } from "./builtin.js";

const cd: Builtin = (shell, args) => {
  const { options, operands } = takeOptions(args);
  const path = operands[0]?.text ?? shell.home;
  // With its only argument empty, as an unset variable makes it, cd goes home or stays.
  if (path === UNSET) {
    shell.scope.set(CWD, [{ items: [value(shell.home)] }, ...shell.scope.get(CWD), { items: [value(UNKNOWN)] }]);
    return {};
  }
  return changeDirectory(shell, path === "-" ? (shell.scope.text("OLDPWD") ?? UNKNOWN) : path, options.has("P"));
};

const pushd: Builtin = (shell, args) => {
  const stack = [...shell.scope.one(DIRECTORY_STACK).items];
  shell.spend(stack.length / 32);
  const path = takeOptions(args).operands[0]?.text ?? stack.shift()?.text ?? ".";
  shell.scope.set(DIRECTORY_STACK, [{ items: [value(shell.cwd), ...stack] }]);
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
  print(shell, value(`${physical ? realPath(shell, ".") : shell.cwd}\n`));
  return SUCCESS;
};

export const DIRECTORY_BUILTINS = { cd, chdir: cd, pushd, popd, pwd };
