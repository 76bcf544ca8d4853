/** Reads what a command would do. No language imports another: this is the only file that knows them all. */

import type { Language } from "../catalogue/schema.js";
import type { Action, ShellName } from "../model/action.js";
import type { Value } from "../model/value.js";
import { EMPTY, UNKNOWN, unmarked, value } from "../model/value.js";
import type { Context } from "../model/verdict.js";
import { readAwk } from "./awk/index.js";
import { readBash, runBuiltin } from "./bash/index.js";
import { readZsh } from "./bash/zsh.js";
import { readCmd } from "./cmd/index.js";
import { readOperations } from "./file-tools/index.js";
import { readFtp } from "./ftp/index.js";
import { readInline } from "./inline/index.js";
import { readJavaScript } from "./javascript/index.js";
import { readLines } from "./lines/index.js";
import { readPowerShell } from "./powershell/index.js";
import { describeProgram } from "./programs/program.js";
import { readPython } from "./python/index.js";
import { readFrame } from "./shared/code.js";
import { javaScriptEntry, pythonEntry } from "./shared/modules.js";
import type { Scene } from "./shared/scene.js";
import { CWD, Scope, scalar } from "./shared/scope.js";
import type { LanguageEntry, Outcome } from "./shared/shell.js";
import { Shell, SUCCESS } from "./shared/shell.js";
import { readSql } from "./sql/index.js";
import { readToolCall } from "./tool-calls/index.js";

const inline: LanguageEntry = { kind: "program", load: () => readInline };

const languages: Record<Language, LanguageEntry> = {
  shell: { kind: "shell", load: () => readBash },
  powershell: { kind: "shell", load: () => readPowerShell },
  cmd: { kind: "shell", load: () => readCmd },
  zsh: { kind: "shell", load: () => readZsh },
  sql: { kind: "data", load: () => readSql },
  redis: { kind: "data", load: () => readLines },
  ldif: { kind: "data", load: () => readLines },
  ftp: { kind: "data", load: () => readFtp },
  awk: { kind: "program", load: () => readAwk },
  javascript: { kind: "program", load: () => readJavaScript, entryAt: javaScriptEntry },
  python: { kind: "program", load: () => readPython, entryAt: pythonEntry },
  ruby: inline,
  perl: inline,
  php: inline,
  r: inline,
  julia: inline,
  lua: inline,
};

function command(shell: Shell, [name, ...args]: Value[]): Outcome {
  if (!name) return SUCCESS;
  shell.spend(0.5);
  return runBuiltin(shell, [name, ...args]) ?? describeProgram(shell, [name, ...args]);
}

/** A shell sets these itself, whatever the environment says. */
const NOT_INHERITED = /^(IFS|OLDPWD|OPTIND|_)$|\W|^\d/;

export type Start = Pick<Context, "cwd" | "home" | "env" | "input">;

/** The first process, with findings placed in `text`. */
function openShell(scene: Scene, text: string, { cwd, home, env, input }: Start): Shell {
  const scope = new Scope((name) => {
    const given =
      name === "HOME" ? home : Object.hasOwn(env, name) && !NOT_INHERITED.test(name) ? env[name] : undefined;
    return given === undefined ? undefined : scalar(value(unmarked(given)));
  });
  scope.setText(CWD, unmarked(cwd));
  const frame = { code: unmarked(text), established: false, sources: [] };
  const origin = { frame, range: { start: 0, end: text.length } };
  const stdin = input === undefined ? EMPTY : value(input === "unseen" ? UNKNOWN : unmarked(input.text));
  return new Shell(scene, { languages, command }, scope, undefined, origin, stdin, "screen");
}

const languageOf = (name: ShellName = "bash"): Language => (name === "bash" ? "shell" : name);

/** Adds the effects and doubts of an action to the scene. */
export function readAction(scene: Scene, action: Action, start: Start): void {
  const shell = openShell(scene, action.command, start);
  if (action.kind === "file") readOperations(shell, action.operations);
  else if (action.kind === "tool") readToolCall(shell, action);
  else shell.subshell(() => readFrame(shell, languageOf(action.shell), shell.origin.frame));
}
