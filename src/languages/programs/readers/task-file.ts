/** Task files in JSON, YAML and TOML, and the tasks in them, whichever runner they are for. */

import { posix } from "node:path";
import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import { unread } from "../../../model/doubt.js";
import { globMatches } from "../../../model/glob.js";
import { hasHoles, markGlobs, plain, type Value } from "../../../model/value.js";
import type { Shell } from "../../shared/shell.js";
import { parseJsonc } from "./jsonc.js";
import { type ProjectFile, runTask } from "./project-file.js";

export type Table = Record<string, unknown>;

/** The table at a path of keys. Whatever else a file has there counts as an empty one. */
export function table(content: unknown, ...keys: string[]): Table {
  const found = keys.reduce(
    (outer, key) => (Object.hasOwn(Object(outer), key) ? Object(outer)[key] : undefined),
    content,
  );
  return typeof found === "object" && found !== null && !Array.isArray(found) ? (found as Table) : {};
}

export const items = (given: unknown): unknown[] => [given ?? []].flat();
export const strings = (given: unknown): string[] => items(given).filter((item) => typeof item === "string");

export function parseFile(shell: Shell, file: ProjectFile | undefined): Table {
  if (!file) return {};
  if (/\.jsonc?$/.test(file.path)) {
    const { content, isWhole } = parseJsonc(file.text);
    if (!isWhole) shell.doubt(unread(`${file.path} is not valid JSON.`));
    return table(content);
  }
  const isYaml = /\.ya?ml$/.test(file.path);
  shell.spend(file.text.length / 4);
  try {
    return table(
      isYaml ? parseYaml(file.text, { merge: true, uniqueKeys: false, logLevel: "error" }) : parseToml(file.text),
    );
  } catch {
    shell.doubt(unread(`${file.path} is not valid ${isYaml ? "YAML" : "TOML"}.`));
    return {};
  }
}

export interface Definition {
  /** Shell code. */
  commands: string[];
  /** The names of the tasks that run with it. */
  needs: string[];
  /** Relative to the file. */
  directory?: string;
}

/** The line on which a name first stands as a key. */
function lineOf({ text }: ProjectFile, name: string): number {
  const key = new RegExp(`(^|[\\s{,."'])${name.replace(/\W/g, "\\$&")}["']?[ \\t]*[:=\\]]`, "m").exec(text);
  return key ? text.slice(0, key.index + 1).split("\n").length : 1;
}

/** Runs the tasks that a name or a wildcard picks, and those that they need. Returns whether there is any. */
export function runTasks(
  shell: Shell,
  file: ProjectFile,
  tasks: Table,
  define: (task: unknown) => Definition,
  [first, ...args]: readonly Value[],
): boolean {
  if (!first) return false;
  if (hasHoles(first.text)) shell.doubt(unread("Which task it runs is not known."));
  const picked = (name: string) =>
    Object.keys(tasks).filter((each) => each === name || (name.includes("*") && globMatches(markGlobs(name), each)));
  const asked = picked(plain(first.text));
  const names = new Set(asked);
  for (const name of names) {
    const { commands, needs, directory = "." } = define(tasks[name]);
    for (const needed of needs.flatMap(picked)) names.add(needed);
    const given = asked.includes(name) ? args.filter(({ text }) => text !== "--") : [];
    for (const [at, command] of commands.entries()) {
      const takesArguments = given.length > 0 && at === commands.length - 1 && !/\n|\$@/.test(command);
      runTask(shell, file, {
        name,
        line: lineOf(file, name),
        code: takesArguments ? `${command} "$@"` : command,
        args: given,
        directory: hasHoles(directory.charAt(0)) ? directory : posix.resolve(posix.dirname(file.path), directory),
      });
    }
  }
  return asked.length > 0;
}
