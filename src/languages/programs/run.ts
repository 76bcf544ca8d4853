/** The `run` action: a wrapper starting a program, or an interpreter being given code. */

import type { Action } from "../../catalogue/schema.js";
import { list } from "../../model/list.js";
import { concat, EMPTY, UNKNOWN, type Value, value } from "../../model/value.js";
import type { Machine } from "../../paths/targets.js";
import type { Call } from "../shared/call.js";
import { runCode, runFile } from "../shared/code.js";
import { changeDirectory, joinPath } from "../shared/directories.js";
import { OPEN, PRINTS_RESULT, PROJECT_DATABASE } from "../shared/scope.js";
import type { Shell } from "../shared/shell.js";
import { STDIN } from "../shared/specs/select.js";
import { isProjectDatabase } from "../shared/statements.js";
import { exportVariable, setArguments } from "../shared/variables.js";

type Pick = (selector: string | undefined) => Value[];

/** `./data:/data:ro`, or `type=bind,source=./data,target=/data`. A named volume is no local path, and what is not made out may be anywhere. */
function mountOf(shell: Shell, text: string): { inside: string; outside?: string } {
  const field = (names: string) => new RegExp(`(?:^|,)(?:${names})=([^,]*)`).exec(text)?.[1];
  const [first, second] = text.split(":");
  const outside = field("source|src") ?? first;
  const inside = field("target|destination|dst") ?? second;
  if (!outside || !inside) return { inside: "/" };
  return { inside: joinPath("/", inside), outside: /^[\w-]/.test(outside) ? undefined : joinPath(shell.cwd, outside) };
}

function machineOf({ shell, args }: Call, action: Action, pick: Pick): Machine | undefined {
  if (!action.where) return undefined;
  const all = list(action.mounts)
    .flatMap(pick)
    .map(({ text }) => mountOf(shell, text));
  const isClosed = action.shares !== undefined && !args.has(action.shares);
  return {
    kind: action.where,
    mounts: all.flatMap(({ inside, outside }) => (outside ? [{ inside, outside }] : [])),
    lasting: isClosed ? all.map(({ inside }) => inside) : undefined,
  };
}

function startProcess(call: Call, action: Action, pick: Pick): Shell {
  const child = call.shell.spawn(machineOf(call, action, pick));
  if (action.database && isProjectDatabase(call.shell, pick(action.database)[0]?.text ?? ""))
    child.scope.setText(PROJECT_DATABASE, "yes");
  if (action.prints) child.scope.setText(PRINTS_RESULT, "yes");
  for (const directory of pick(action.directory)) changeDirectory(child, directory.text);
  return child;
}

/** As in `env $(cat .env) make`. */
function isVariableFile({ text, sources }: Value): boolean {
  return text === UNKNOWN && sources.some(({ path }) => /\.env\b[^/]*$/.test(path ?? ""));
}

function runProgram(call: Call, child: Shell, action: Action, given: Value[]): void {
  const words = [...given];
  for (let word = words[0]; word && (action.assignments || word.text === "--"); word = words[0]) {
    const [, name, text] = /^([^=/\s]+)=(.*)$/s.exec(word.text) ?? [];
    if (name) exportVariable(child, name, value(text ?? "", word.sources));
    else if (words.length > 1 && isVariableFile(word)) child.scope.setText(OPEN, "yes");
    else if (word.text !== "-" && word.text !== "--") break;
    words.shift();
  }
  child.start(words);

  // After an option that the spec does not list, the program may stand further on than it seems.
  const unsure = call.args.own.slice(0, call.args.own.length - given.length + 1).some((word) => word.maybeValue);
  const isKnown = (word: Value | undefined) => call.shell.scene.catalog.knows(word?.text ?? "");
  if (!unsure || isKnown(words[0])) return;
  const isOption = (word: Value | undefined) => word?.text.startsWith("-");
  const isValue = (at: number) => isOption(words[at - 1]) || /^[/\d]/.test(words[at]?.text ?? "");
  const start = words.findIndex((word, at) => at > 0 && (isKnown(word) || !(isOption(word) || isValue(at))));
  if (start > 0 && isKnown(words[start])) child.start(words.slice(start));
}

/** `amazon/aws-cli:2` starts `aws`, unless the words after it name a program themselves. */
function withEntryPoint({ shell }: Call, [image]: Value[], words: Value[]): Value[] {
  const name = image?.text.replace(/^.*\/|(-cli)?([:@].*)?$/g, "") ?? "";
  const namesProgram = /\//.test(words[0]?.text ?? "") || shell.scene.catalog.knows(words[0]?.text ?? "");
  return name && !namesProgram && shell.scene.catalog.knows(name) ? [value(name), ...words] : words;
}

/** Returns whether a program or a shell was started, which then does the printing. */
export function runAction(call: Call, action: Action, subjects: Value[], pick: Pick): boolean {
  if (subjects.length === 0) return false;
  const { language } = action;
  if (!language) {
    runProgram(call, startProcess(call, action, pick), action, withEntryPoint(call, pick(action.image), subjects));
    return true;
  }

  const isShell = call.shell.readers.languages[language].kind === "shell";
  const joined = (isShell || language === "redis") && !action.file && !action.each;
  for (const subject of joined ? [concat(subjects, " ")] : subjects) {
    const child = startProcess(call, action, pick);
    const [name, ...args] = pick(action.arguments);
    if (name) child.scope.set("0", [{ items: [name] }]);
    setArguments(
      child,
      action.arguments && subject.text === STDIN && name && name.text !== STDIN ? [name, ...args] : args,
    );
    child.subshell(() => {
      if (action.file && subject.text !== STDIN) return runFile(child, language, subject);
      if (subject.text !== STDIN) return runCode(child, language, subject);
      const code = child.stdin;
      child.stdin = EMPTY;
      return runCode(child, language, code);
    });
  }
  return isShell;
}
