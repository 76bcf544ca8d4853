/** Task runners other than the Node package managers that keep shell commands in a JSON file. */

import { unread } from "../../../model/doubt.js";
import { hasHoles } from "../../../model/value.js";
import type { Call, Reader } from "../../shared/call.js";
import { judgeOwnCommand } from "../../shared/call.js";
import { parseJsonc } from "./jsonc.js";
import { runNamed } from "./package-scripts.js";
import { findProjectFile, keyLines, runTask } from "./project-file.js";

/** Runs a task, and returns whether there is one: a command, a list of them, or a `command` with `dependencies`. */
function runJsonTask({ shell }: Call, fileNames: string[], key: string, first: string): boolean {
  const file = findProjectFile(shell, fileNames);
  if (!file) return false;
  const { content, isWhole } = parseJsonc(file.text);
  if (!isWhole) shell.doubt(unread(`${file.path} is not valid JSON.`));
  const tasks: Record<string, unknown> = Object(Object(content)[key]);
  if (hasHoles(first)) shell.doubt(unread("Which task it runs is not known."));
  if (!Object.hasOwn(tasks, first)) return false;
  const lines = keyLines(file.text, key);
  const names = new Set([first]);
  for (const name of names) {
    const task = Object.hasOwn(tasks, name) ? tasks[name] : [];
    const { command = task, dependencies = [] } = Object(task);
    for (const dependency of [dependencies].flat()) names.add(String(dependency));
    for (const step of [command].flat().filter((each) => typeof each === "string")) {
      // Composer writes `@php` for the interpreter and `@name` for another script.
      const [, other = ""] = /^@(\S+)/.exec(step) ?? [];
      if (Object.hasOwn(tasks, other)) names.add(other);
      runTask(shell, file, { name, line: lines.get(name), code: step.replace(/^@/, "") });
    }
  }
  return true;
}

/** Deno turns to the scripts of package.json for a name that is none of its own tasks. */
const deno: Reader = (call) => {
  const [name, ...args] = call.args.own;
  const named = call.args.values("--config").map(({ text }) => text);
  const fileNames = named.length ? named : ["deno.json", "deno.jsonc"];
  if (name && !runJsonTask(call, fileNames, "tasks", name.text) && !runNamed(call, name.text, args))
    judgeOwnCommand(call, [name]);
  return undefined;
};

const composer: Reader = (call) => {
  const [name] = call.args.own;
  if (name && !runJsonTask(call, ["composer.json"], "scripts", name.text)) judgeOwnCommand(call, [name]);
  return undefined;
};

export const TASK_READERS = { "deno-task": deno, "composer-script": composer };
