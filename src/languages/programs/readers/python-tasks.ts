/** nox, Invoke and Fabric, whose tasks are decorated Python functions. Each is read as a call of its function. */

import { posix } from "node:path";
import { unread } from "../../../model/doubt.js";
import { singleQuoted } from "../../../platform/quote.js";
import type { Reader } from "../../shared/call.js";
import { judgeOwnCommand } from "../../shared/call.js";
import type { Shell } from "../../shared/shell.js";
import { findProjectFile, fitsProgram, type ProjectFile, runTask } from "./project-file.js";

interface Task {
  function: string;
  /** As it is called, with `_` for `-`. */
  name: string;
  decorators: string;
  /** The names of the tasks that may run with it. */
  needs: string[];
}

const plainName = (name: string) => name.replaceAll("-", "_");

function tasksIn(shell: Shell, file: ProjectFile): Task[] {
  const tasks: Task[] = [];
  let decorators = "";
  for (const block of fitsProgram(shell, file) ? file.text.split(/^(?=[@\w])/m) : []) {
    const defined = /^def (\w+)/.exec(block)?.[1];
    if (defined && /^@(\w+\.)?(session|task)\b/m.test(decorators)) {
      const notified = [...block.matchAll(/\.notify\(\s*["']([\w-]+)/g)].map(([, name = ""]) => name);
      const mentioned = decorators.replace(/\b(?!pre|post|requires)\w+=(\[[^\]]*\]|\{[^}]*\}|"[^"]*"|'[^']*')/g, "");
      tasks.push({
        function: defined,
        name: plainName(/\bname=["']([\w-]+)/.exec(decorators)?.[1] ?? defined),
        decorators,
        needs: [...notified, ...(mentioned.replace(/^@[\w.]+/gm, "").match(/[\w-]+/g) ?? [])].map(plainName),
      });
    }
    decorators = block.startsWith("@") ? decorators + block : "";
  }
  return tasks;
}

/** `context` is the class of the object that the runner passes in, and `keywords` go to the tasks that were asked for. */
function callTasks(shell: Shell, file: ProjectFile, asked: Task[], context: string, keywords: string[] = []): void {
  const all = tasksIn(shell, file);
  const names = new Set(asked.map((task) => task.function));
  for (const name of names) {
    const needs = all.find((task) => task.function === name)?.needs ?? [];
    for (const task of all) if (needs.includes(task.name) || needs.includes(task.function)) names.add(task.function);
    shell.spend(all.length / 16);
  }
  const stem = file.path.replace(/(\/__init__)?\.py$/, "");
  const calls = [...names].map((name, at) => `it.${name}(${[`${context}()`, ...(at < asked.length ? keywords : [])]})`);
  const code = [`import ${context.split(".")[0]}, ${posix.basename(stem)} as it`, ...calls].join("; ");
  runTask(shell, file, {
    name: [...names].join(),
    line: 1,
    code: `python -c ${singleQuoted(code)}`,
    directory: posix.dirname(stem),
  });
}

export const readNox: Reader = ({ shell, args }) => {
  const file = findProjectFile(shell, [args.values("--noxfile")[0]?.text ?? "noxfile.py"]);
  if (!file || args.has("--keywords|--tags")) return void shell.doubt(unread("Which sessions nox runs is not known."));
  // `-s` takes several names, each perhaps with a version or parameters: `tests-3.12`, `tests(db='pg')`.
  const words = [...args.values("--sessions"), ...args.operands.slice(0, args.afterDashes)].map(({ text }) => text);
  const defaults = /\boptions\.sessions\s*=\s*[[(]([^\])]*)/.exec(file.text)?.[1]?.match(/[\w-]+/g);
  const names = (words.length ? words : defaults)?.map((word) => plainName(word.replace(/-\d.*|\(.*/, "")));
  const asked = tasksIn(shell, file).filter(
    ({ name, decorators }) => names?.includes(name) ?? !/\bdefault=False/.test(decorators),
  );
  if (asked.length > 0) callTasks(shell, file, asked, "nox.Session");
  else shell.doubt(unread("The session that nox runs is not in sight."));
  return undefined;
};

export const readInvoke: Reader = (call) => {
  const { shell, program, args } = call;
  const [usual, context] = program === "fab" ? ["fabfile", "fabric.Connection"] : ["tasks", "invoke.Context"];
  const module = args.values("--collection")[0]?.text ?? usual;
  const file = findProjectFile(shell, [`${module}.py`, `${module}/__init__.py`]);
  const words = args.operands.map(({ text }) => text);
  const tasks = file ? tasksIn(shell, file) : [];
  const asked = tasks.filter(({ name, decorators }) =>
    words.length ? words.map(plainName).includes(name) : /\bdefault=True/.test(decorators),
  );
  const keywords = words.flatMap((word) => {
    const [, name, given] = /^--(\w[\w-]*)(?:=(.*))?$/.exec(word) ?? [];
    return name ? `${plainName(name)}=${given === undefined ? "given" : JSON.stringify(given)}` : [];
  });
  if (file && asked.length > 0) callTasks(shell, file, asked, context, keywords);
  else shell.doubt(unread(`The task that ${program} runs is not in sight.`));
  judgeOwnCommand(call, args.operands);
  return undefined;
};
