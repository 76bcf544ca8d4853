/** Rake: its files are read as Ruby, without the tasks that the call does not reach. */

import { posix } from "node:path";
import { unread } from "../../../model/doubt.js";
import { DEEP, plain, STAR, value } from "../../../model/value.js";
import { blockEnd } from "../../shared/blocks.js";
import type { Reader } from "../../shared/call.js";
import { interpret } from "../../shared/code.js";
import { changeDirectory } from "../../shared/directories.js";
import { follow } from "../../shared/flow.js";
import { findProjectFile, fitsProgram, openProjectFile, type ProjectFile } from "./project-file.js";

interface Task {
  file: ProjectFile;
  /** Its namespaces, outermost first. */
  scope: string[];
  name: string;
  needs: string[];
  start: number;
  end: number;
}

const HEAD = /^[ \t]*(namespace|task|multitask|file|rule)(?:[ (]+[:"']?([\w-]+(?:[:./][\w-]+)*)|[ (](?! *=))(.*)/gm;

function tasksIn(file: ProjectFile): Task[] {
  const tasks: Task[] = [];
  let open: { name: string; end: number }[] = [];
  for (const { 1: kind, 2: name = "", 3: rest = "", index: start } of file.text.matchAll(HEAD)) {
    if (start < (tasks.at(-1)?.end ?? 0)) continue;
    const end = blockEnd(file.text, start);
    open = open.filter((each) => start < each.end);
    if (kind === "namespace") {
      open.push({ name, end });
      continue;
    }
    const before = rest.replace(/(\bdo\b|\{ |#).*/, "").match(/[\w-]+(?:[:./][\w-]+)*/g) ?? [];
    const invoked = [...file.text.slice(start, end).matchAll(/\bTask\[[:"']+([\w:-]+)/g)].map(([, each = ""]) => each);
    tasks.push({ file, scope: open.map((each) => each.name), name, needs: [...before, ...invoked], start, end });
  }
  return tasks;
}

/** The tasks with these names, and those that they need. A name is sought from its own namespace outwards. */
function reached(tasks: Task[], names: string[]): Set<Task> {
  const byName = new Map<string, Task[]>();
  for (const task of tasks) {
    const name = [...task.scope, task.name].join(":");
    if (!byName.get(name)?.push(task)) byName.set(name, [task]);
  }
  const found = new Set<Task>();
  const add = (name: string, scope: string[]): void => {
    const named = byName.get([...scope, name].join(":"));
    if (!named && scope.length > 0) add(name, scope.slice(0, -1));
    if (named?.[0] && !found.has(named[0])) for (const task of named) found.add(task);
  };
  for (const name of names) add(name, []);
  for (const { needs, scope } of found) for (const name of needs) add(name, scope);
  return found;
}

export const readRake: Reader = ({ shell, program, args }) => {
  const named = args.values("--rakefile").map(({ text }) => text);
  const rakefile = findProjectFile(shell, named.length ? named : ["Rakefile", "rakefile", "Rakefile.rb"]);
  const root = named.length || !rakefile ? shell.cwd : posix.dirname(rakefile.path);
  const others = ["rakelib", "lib/tasks"]
    .flatMap((folder) => (rakefile ? shell.files.search(`${root}/${folder}/${DEEP}/${STAR}.rake`) : []))
    .flatMap((path) => openProjectFile(shell, path) ?? []);
  const tasks = [...(rakefile ? [rakefile] : []), ...others]
    .filter((file) => fitsProgram(shell, file))
    .flatMap(tasksIn);
  const names = args.operands.map(({ text }) => plain(text).replace(/\[.*/, "")).filter((word) => !word.includes("="));
  // Rails has commands of its own, and hands Rake only the rest.
  const isRake = program !== "rails";
  const run = reached(tasks, isRake ? (names.length ? names : ["default"]) : names.slice(0, 1));
  if (run.size === 0 && isRake) shell.doubt(unread(`The task ${names[0] ?? "default"} is not in sight.`));

  for (const file of new Set([...run].map((task) => task.file))) {
    let code = "";
    for (const { start, end } of tasks.filter((task) => task.file === file && !run.has(task)))
      code += file.text.slice(code.length, start) + file.text.slice(start, end).replace(/[^\n]/g, " ");
    code += file.text.slice(code.length);
    const child = shell.spawn();
    changeDirectory(child, root);
    const placement = { file: { path: file.path, line: 1 }, established: file.established };
    child.subshell(() => follow(child, file.path, () => interpret(child, "ruby", value(code), placement)));
  }
  return undefined;
};
