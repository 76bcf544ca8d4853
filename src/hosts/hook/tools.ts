// The kinds of tool that hosts have. Each takes the names of a tool's arguments, and gives a reader of its calls.
import { resolve } from "node:path";
import type { FileOperation, ShellName } from "../../model/action.js";
import type { Environment } from "../../model/environment.js";
import { diskFiles } from "../../platform/disk.js";
import { quoteAsStored } from "../../platform/quote.js";
import { patchAccesses } from "../common/file-tools.js";
import { badInput, type Fields, isFields, optional, required } from "./payload.js";

/** What one call of a tool would do. With neither `command` nor `accesses`, that is not known. */
export interface Operation {
  command?: string;
  /** Set if the tool has a shell of its own, apart from the host's. */
  shell?: ShellName;
  /** Where the command runs, if the model chose. */
  directory?: string;
  /** The next call starts where this command leaves the shell. */
  movesShell?: boolean;
  accesses?: FileOperation[];
  content?: string;
}

export interface Place {
  cwd: string;
  home: string;
  env: Environment;
}

export type Tool = (input: Fields, place: Place) => Operation;

export function shell(directory?: string): Tool {
  return (input) => ({ command: required(input, "command"), directory: directory && optional(input, directory) });
}

export const powershell: Tool = (input) => ({ command: required(input, "command"), shell: "powershell" });

export const python: Tool = (input) => ({ command: quoteAsStored(["python3", "-c", required(input, "code")]) });

export function access(action: "read" | "delete", path: string): Tool {
  return (input) => ({ accesses: [{ action, path: required(input, path) }] });
}

export function write(path: string, content = "content"): Tool {
  return (input) => ({
    accesses: [{ action: "write", path: required(input, path) }],
    content: optional(input, content),
  });
}

export function append(path: string): Tool {
  return (input) => ({
    accesses: [{ action: "edit", path: required(input, path) }],
    content: optional(input, "content"),
  });
}

/** A call may carry its replacements in a list under `edits`. */
export function edit(path: string, from: string, to: string): Tool {
  const marked = (mark: string, text?: string) => (text ? `${mark}${text.replaceAll("\n", `\n${mark}`)}\n` : "");
  return (input) => ({
    accesses: [{ action: "edit", path: required(input, path) }],
    content: (Array.isArray(input.edits) ? input.edits.filter(isFields) : [input])
      .map((each) => marked("-", optional(each, from)) + marked("+", optional(each, to)))
      .join(""),
  });
}

export function patch(text: string): Tool {
  return (input) => {
    const content = required(input, text);
    const accesses = patchAccesses(content);
    if (accesses.length === 0) throw badInput("has a patch that names no file");
    return { accesses, content };
  };
}

/** One of a list of globs, which spaces and commas outside braces divide. */
const LISTED_GLOB = /(?:\{(?:[^{}]|\{[^{}]*\})*\}|[^\s,])+/g;

/** `printsLines` is false for a search that gives only names or counts. `path` may hold a list. */
export function search(path: string, glob: string, printsLines = (_input: Fields) => true): Tool {
  return (input, { cwd }) => {
    if (!printsLines(input)) return { accesses: [] };
    const given = [input[path]].flat().map((each) => optional({ [path]: each }, path) ?? ".");
    const globs = (optional(input, glob)?.match(LISTED_GLOB) ?? []).filter((each) => !each.startsWith("!"));
    const searchOf = (place: string): FileOperation[] =>
      // A glob does not narrow the search of a single file.
      globs.length === 0 || diskFiles.kind(resolve(cwd, place)) === "file"
        ? [{ action: "search", path: place }]
        : globs.map((each) => ({ action: "search", path: place, glob: each }));
    return { accesses: (given.length > 0 ? given : ["."]).flatMap(searchOf) };
  };
}
