// Gemini CLI changes a call's arguments after the hook has seen them. These make the same changes first.
import { type Dirent, existsSync, readdirSync } from "node:fs";
import { basename, isAbsolute, join, resolve } from "node:path";
import parse from "shell-quote/parse.js";
import { windowsShell } from "../common/shells.js";
import { optional, required } from "../hook/payload.js";
import type { Tool } from "../hook/tools.js";

const POSIX_WRAPPER = /^(?:[^\s"'\\]*\/)?(?:ba|z)?sh\s+-c\s+(?![-+]|\$["']|\d*[<>])(.+)/is;
const WINDOWS_WRAPPER =
  /^(?:["'][^"']*?|\S*?)(?<![\w.-])(?:cmd|powershell|pwsh)(?:\.exe)?["']?(?:\s+[-/]\w+)*?\s+[-/]c(?:ommand)?\s+(.+)/is;
const SUBSTITUTION = /`|[$<>]\(/;
const MAX_WRAPPERS = 5;
/** Gemini CLI looks through 50 folders, but leaves out those that git ignores. */
const MAX_FOLDERS = 1000;

/** What is left once one wrapper is cut off. `isSure` is false where Gemini CLI may keep the wrapper after all. */
function unwrapped(command: string): { inner: string; isSure: boolean } | undefined {
  const windows = WINDOWS_WRAPPER.exec(command)?.[1];
  if (windows) return { inner: windows.replace(/^(["'])(.*)\1$/s, "$2"), isSure: false };
  const rest = POSIX_WRAPPER.exec(command)?.[1];
  if (!rest) return undefined;
  if (rest.startsWith("'")) return /^'[^']*'$/.test(rest) ? { inner: rest.slice(1, -1), isSure: true } : undefined;
  if (!rest.startsWith('"')) return { inner: rest, isSure: !/['"\\]/.test(rest) };
  if (!rest.endsWith('"')) return undefined;
  try {
    const [inner, ...more] = parse(rest, (name) => `$${name}`);
    return typeof inner === "string" && more.length === 0 ? { inner, isSure: !SUBSTITUTION.test(rest) } : undefined;
  } catch {
    return { inner: rest.slice(1, -1), isSure: false };
  }
}

/** To bash, `bash -c rm -r x` is `rm` alone. Gemini CLI cuts `bash -c` off, and runs `rm -r x`. */
function asRun(command: string, wrappers = 0): string {
  const found = wrappers < MAX_WRAPPERS && unwrapped(command.trim());
  if (!found) return command;
  const inner = asRun(found.inner, wrappers + 1);
  const apart = windowsShell() ? `& { ${command}\n}` : `( ${command}\n)`;
  return found.isSure ? inner : `# Gemini CLI runs one of these two.\n${apart}\n${inner}`;
}

export const geminiShell: Tool = (input) => ({
  command: asRun(required(input, "command")),
  directory: optional(input, "dir_path"),
});

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

function withoutAt(path: string, cwd: string): string {
  const [first = ""] = path.split("/");
  return path.startsWith("@") && !existsSync(resolve(cwd, first)) ? path.replace(/^@[/\\]*/, "") : path;
}

/** A file tool, whose path may have an `@` in front or be percent-encoded. */
export function geminiPath(tool: Tool, name = "file_path"): Tool {
  return (input, place) => {
    const path = optional(input, name);
    return tool(path ? { ...input, [name]: decoded(withoutAt(path, place.cwd)) } : input, place);
  };
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // Gemini CLI cannot look into it either.
    return [];
  }
}

function filesEndingIn(path: string, root: string): string[] {
  const found: string[] = [];
  const folders = [root];
  for (const folder of folders) {
    for (const entry of entriesOf(folder)) {
      const full = join(folder, entry.name);
      if (!entry.isDirectory()) {
        if (entry.name === basename(path) && full.endsWith(path)) found.push(full);
      } else if (entry.name !== "node_modules" && folders.length < MAX_FOLDERS) folders.push(full);
    }
  }
  return found;
}

/** An edit of a relative path that does not exist goes to a file further down whose path ends the same. */
export function correctingPath(tool: Tool): Tool {
  return (input, place) => {
    const operation = tool(input, place);
    const path = required(input, "file_path");
    if (input.old_string === "" || isAbsolute(path) || existsSync(resolve(place.cwd, path))) return operation;
    const accesses = filesEndingIn(path, place.cwd).map((each) => ({ action: "edit" as const, path: each }));
    return accesses.length > 0 ? { ...operation, accesses } : operation;
  };
}
