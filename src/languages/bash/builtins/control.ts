/** The builtins that run other code, or decide what runs next. */

import { concat, value } from "../../../model/value.js";
import { runApart, runCode, runFile } from "../../shared/code.js";
import { print } from "../../shared/flow.js";
import { ARGUMENTS } from "../../shared/scope.js";
import type { Outcome } from "../../shared/shell.js";
import { SUCCESS } from "../../shared/shell.js";
import { setArguments } from "../../shared/variables.js";
import { missesFile, testArguments } from "../words/conditions.js";
import type { Builtin } from "./builtin.js";
import { takeOptions } from "./builtin.js";

const evalBuiltin: Builtin = (shell, args, bash) =>
  runCode(shell, bash.language, concat(args[0]?.text === "--" ? args.slice(1) : args, " "));

const source: Builtin = (shell, args, bash) => {
  const [path, ...given] = takeOptions(args).operands;
  if (!path) return {};
  const before = shell.scope.get(ARGUMENTS);
  if (given.length) setArguments(shell, given);
  const outcome = runFile(shell, bash.language, path);
  if (given.length) shell.scope.set(ARGUMENTS, before);
  return outcome;
};

const command: Builtin = (shell, args) => {
  const { options, operands } = takeOptions(args);
  const describes = options.has("v") || options.has("V");
  return shell.invoke(describes ? [value("which"), ...operands] : operands);
};

const exec: Builtin = (shell, args) => {
  const { operands } = takeOptions(args, "a");
  return operands.length ? { ...shell.invoke(operands), leaves: "shell" } : SUCCESS;
};

const trap: Builtin = (shell, args, bash) => {
  const [code, signal] = takeOptions(args).operands;
  if (!code || !signal || code.text === "-") return SUCCESS;
  const { origin } = shell;
  shell.atExit.push(() => {
    shell.origin = origin;
    runApart(shell, bash.language, code);
  });
  return SUCCESS;
};

const compgen: Builtin = (shell, args, bash) => {
  const { options } = takeOptions(args, "oAGWFCXPS");
  const [words, code] = [options.get("W"), options.get("C")];
  if (words) print(shell, bash.rescan(words));
  return code ? runCode(shell, bash.language, code) : {};
};

const leaving =
  (leaves: Outcome["leaves"]): Builtin =>
  (_shell, [status]) => ({ leaves, succeeds: status && /^\d+$/.test(status.text) ? status.text === "0" : undefined });

/** `break 2` ends this loop, and what comes after it may be skipped too. */
const jumping =
  (leaves: Outcome["leaves"]): Builtin =>
  (_shell, [count]) =>
    count && count.text !== "1" ? { leaves: "loop", mayLeave: "function" } : { leaves };

export const CONTROL_BUILTINS = {
  eval: evalBuiltin,
  source,
  ".": source,
  command,
  builtin: command,
  exec,
  trap,
  compgen,
  exit: leaving("shell"),
  return: leaving("function"),
  break: jumping("loop"),
  continue: jumping("iteration"),
  ":": () => SUCCESS,
  true: () => SUCCESS,
  false: () => ({ succeeds: false }),
  test: (_shell, args, bash) => ({ succeeds: testArguments(bash, args), misses: missesFile(bash, args) }),
  "[": (_shell, args, bash) => ({
    succeeds: testArguments(bash, args.slice(0, -1)),
    misses: missesFile(bash, args.slice(0, -1)),
  }),
} satisfies Record<string, Builtin>;
