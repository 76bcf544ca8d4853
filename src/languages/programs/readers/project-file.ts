/** What the readers of task runners share. */

import { posix } from "node:path";
import { unread } from "../../../model/doubt.js";
import type { Value } from "../../../model/value.js";
import { hasHoles, isExact, value } from "../../../model/value.js";
import { interpret, MAX_PROGRAM_BYTES, readScript } from "../../shared/code.js";
import { changeDirectory } from "../../shared/directories.js";
import { follow } from "../../shared/flow.js";
import type { Shell } from "../../shared/shell.js";
import { setArguments } from "../../shared/variables.js";

export interface ProjectFile {
  path: string;
  text: string;
  /** It was on disk before the command, and not written by it. */
  established: boolean;
}

/** A file that is there and cannot be read is recorded as a doubt. One that is missing is not. */
export function openProjectFile(shell: Shell, name: string): ProjectFile | undefined {
  const { files } = shell;
  const path = shell.resolve(name);
  if (path === undefined) return void shell.doubt(unread("Its tasks are defined on another machine."));
  if (!isExact(path)) shell.doubt(unread(`Which file ${path} names is not known.`));
  const written = files.written(path);
  // A file that some program has rewritten is taken to be much as it was.
  if (written && !hasHoles(written.text.charAt(0))) return { path, text: written.text, established: shell.established };
  if (written && !written.file) shell.doubt(unread(`${path} is rewritten as the command runs.`));
  const text = readScript(shell, written?.file ?? path);
  return text === undefined ? undefined : { path, text, established: true };
}

/** A task file that is a program has a program's limit on size. */
export function fitsProgram(shell: Shell, { path, text }: ProjectFile): boolean {
  if (text.length > MAX_PROGRAM_BYTES) shell.doubt(unread(`${path} is larger than 256 KiB.`));
  return text.length <= MAX_PROGRAM_BYTES;
}

/** The shell's directory and those above it, nearest first. */
export function* directoriesAbove(shell: Shell): Generator<string> {
  for (let at = shell.cwd; at !== "/" && at !== "."; at = posix.dirname(at)) yield at;
}

/** The first of these files in the shell's directory or one above it. */
export function findProjectFile(shell: Shell, names: readonly string[]): ProjectFile | undefined {
  for (const directory of directoriesAbove(shell)) {
    for (const name of names) {
      const file = openProjectFile(shell, name.startsWith("/") ? name : `${directory}/${name}`);
      if (file) return file;
    }
  }
  return undefined;
}

export interface Task {
  /** Tells it from the other tasks of its file. */
  name: string;
  line: number | undefined;
  code: string;
  args?: readonly Value[];
  directory?: string;
}

/** Runs shell code that a file holds, by default in that file's directory. */
export function runTask(shell: Shell, { path, established }: ProjectFile, task: Task): void {
  const { name, line = 1, code, args = [], directory = posix.dirname(path) } = task;
  const child = shell.spawn();
  changeDirectory(child, directory);
  setArguments(child, args);
  const run = () => interpret(child, "shell", value(code), { file: { path, line }, established });
  child.subshell(() => follow(child, `${path}#${name}`, run));
}

/** The line of each key in a JSON text, from the key `section` on. Of keys with one name, the first counts. */
export function keyLines(text: string, section: string): Map<string, number> {
  const lines = new Map<string, number>();
  const start = text.indexOf(`"${section}"`);
  let line = 1;
  for (const { 0: token, 1: key, 2: colon, index } of text.matchAll(/\n|"((?:[^"\\\n]|\\.)*)"?([ \t]*:)?/g)) {
    if (token === "\n") line++;
    else if (key !== undefined && colon && index > start && !lines.has(key)) lines.set(key, line);
  }
  return lines;
}
