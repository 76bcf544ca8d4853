/** What PowerShell and cmd have in common: Windows' paths, variables and command lines, and how a program is found. */

import { posix } from "node:path";
import { ANY_CHARACTER, isExact, NAME, STAR, UNKNOWN, UNSET, type Value, value } from "../../model/value.js";
import { runFile } from "./code.js";
import { OPEN } from "./scope.js";
import type { Outcome, Shell } from "./shell.js";
import { exportVariable, setArguments, traceVariable } from "./variables.js";

const TOP_FOLDERS = ["Users", "Windows", "System32", "SysWOW64", "Program Files", "Program Files (x86)", "ProgramData"];

/** A Windows path as `src/paths` takes it: with slashes, and with a drive as `/c`. */
export function windowsPath(given: string): string {
  const path = given.replaceAll("\\", "/").replace(/^\/\/[?.]\/(?=[a-z]:)/i, "");
  if (/^nul:?$/i.test(path)) return "/dev/null";
  const [, drive, rest] = /^([a-z]):\/*(.*)$/is.exec(path) ?? [];
  if (!drive) return path.replace(/^\/\/\.\//, "/dev/");
  const usual = (name: string) => TOP_FOLDERS.find((each) => each.toLowerCase() === name.toLowerCase()) ?? name;
  return `/${drive.toLowerCase()}/${rest?.replace(/[^/]+/g, usual)}`;
}

/** Windows programs know no bracket expressions. */
export function markWildcards(text: string): string {
  return text.replace(/\*+/g, STAR).replaceAll("?", ANY_CHARACTER);
}

/** Nothing says which arguments of a program are paths, so those that look like one are taken for one. */
export function pathIfAny(word: Value): Value {
  const isPath = /^(?:[a-z]:[\\/]|\.{0,2}\\(?![a-z] |[a-z]$))|^[^\s\\"'|^=:]+\\[^\s"'|^$]*$/i.test(word.text);
  return isPath ? { ...word, text: windowsPath(word.text) } : word;
}

/** What every Windows session has. `~` is the home folder. */
const USUAL_VARIABLES: Record<string, string> = {
  USERPROFILE: "~",
  HOMEDRIVE: "",
  HOMEPATH: "~",
  APPDATA: "~\\AppData\\Roaming",
  LOCALAPPDATA: "~\\AppData\\Local",
  ONEDRIVE: "~\\OneDrive",
  SYSTEMDRIVE: "C:",
  SYSTEMROOT: "C:\\Windows",
  WINDIR: "C:\\Windows",
  COMSPEC: "C:\\Windows\\System32\\cmd.exe",
  PROGRAMFILES: "C:\\Program Files",
  "PROGRAMFILES(X86)": "C:\\Program Files (x86)",
  PROGRAMDATA: "C:\\ProgramData",
  ALLUSERSPROFILE: "C:\\ProgramData",
  PUBLIC: "C:\\Users\\Public",
  USERNAME: NAME,
  USERDOMAIN: NAME,
  COMPUTERNAME: NAME,
  OS: NAME,
  PROCESSOR_ARCHITECTURE: NAME,
  NUMBER_OF_PROCESSORS: NAME,
};

/** What a variable without a value gives. The agent's own shell may have set it, and so may code that was not read. */
export function missingText(shell: Shell): string {
  return shell.scope.text(OPEN) ? UNKNOWN : shell.established ? "" : UNSET;
}

export function environmentVariable(shell: Shell, name: string): Value {
  const upper = name.toUpperCase();
  const binding = [upper, name].map((each) => shell.scope.one(each)).find(({ absent }) => !absent);
  const usual = () =>
    /^TE?MP$/.test(upper) ? shell.targets.temp : USUAL_VARIABLES[upper]?.replace("~", () => shell.home);
  const { text, sources } = binding ? (binding.items[0] ?? value("")) : value(usual() ?? missingText(shell));
  const source = traceVariable(shell, upper);
  return value(text, source ? [...sources, source] : sources);
}

export function setEnvironmentVariable(shell: Shell, name: string, content: Value): void {
  for (const spelling of new Set([name, name.toUpperCase()])) exportVariable(shell, spelling, content);
}

/** A command line as most programs split it: a quote after an odd number of backslashes is text. */
export function splitCommandLine({ text, sources }: Value): Value[] {
  const words: string[] = [];
  let word: string | undefined;
  let isQuoted = false;
  for (const [piece] of text.matchAll(/\\+"?|"|\s+|[^\\"\s]+/g)) {
    if (!isQuoted && /^\s/.test(piece)) {
      if (word !== undefined) words.push(word);
      word = undefined;
    } else if (piece.endsWith('"')) {
      const isEscaped = piece.length % 2 === 0;
      word = (word ?? "") + "\\".repeat((piece.length - 1) >> 1) + (isEscaped ? '"' : "");
      if (!isEscaped) isQuoted = !isQuoted;
    } else word = (word ?? "") + piece;
  }
  return [...words, ...(word === undefined ? [] : [word])].map((each) => value(each, sources));
}

/** `C:\Tools\Git.EXE` is `git`. */
export function plainName(program: string): string {
  return posix
    .basename(windowsPath(program))
    .toLowerCase()
    .replace(/\.(exe|cmd|bat|ps1)$/, "");
}

/** These read their command line themselves, so no path in it may be respelt. */
export const isWindowsShell = (program: string): boolean => /^(cmd|powershell|pwsh)$/.test(plainName(program));

export function isFile(shell: Shell, path: string): boolean {
  const local = shell.resolve(path);
  return local !== undefined && shell.files.kind(local) === "file";
}

/** Starts a program or a batch file. */
export function startProgram(shell: Shell, name: Value, given: readonly Value[]): Outcome {
  const path = windowsPath(name.text);
  const plain = plainName(path);
  const isKnown = shell.scene.catalog.knows(plain);
  const mayBeHere = path.includes("/") || !isKnown;
  const batch = [path, `${path}.bat`, `${path}.cmd`].find(
    (each) => /\.(bat|cmd)$/i.test(each) && (mayBeHere || each === path) && isFile(shell, each),
  );
  const args = isWindowsShell(path) ? given : given.map(pathIfAny);
  if (batch) {
    const child = shell.spawn();
    setArguments(child, given);
    child.subshell(() => runFile(child, "cmd", value(batch)));
    // A launcher, such as npm.cmd, is also the program that it is named after.
    if (!isKnown) return {};
  }
  // Some packs know a program only with its ending, since another program has the plain name.
  const full = posix.basename(path).toLowerCase();
  const isOwn = path.includes("/") && !batch && (!isExact(full) || shell.files.written(shell.resolve(path) ?? ""));
  const known = shell.scene.catalog.knows(full) ? full : isKnown ? plain : undefined;
  const keepsPath = isOwn || !known || (path.includes("/") && !full.includes("."));
  const isWindowsForm = plain === "shutdown" && args.some(({ text }) => text.startsWith("/"));
  return shell.start([value(keepsPath ? path : isWindowsForm ? "shutdown.exe" : known, name.sources), ...args]);
}
