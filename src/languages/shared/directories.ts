import { posix } from "node:path";
import { DEEP, isExact, UNKNOWN, UNSET } from "../../model/value.js";
import { innerPath } from "../../platform/system.js";
import { CWD } from "./scope.js";
import type { Outcome } from "./shell.js";
import { type Shell, SUCCESS } from "./shell.js";

/** A path from a directory, by text alone. `..` after a part that is not known cannot be worked out. */
export function joinPath(directory: string, given: string): string {
  const path = innerPath(given, directory);
  const startsAnywhere = path.startsWith("/") || path.startsWith(UNKNOWN) || path.startsWith(UNSET);
  const whole = startsAnywhere ? path : `${directory}/${path}`;
  const vague = whole.includes(UNKNOWN) || whole.includes(UNSET) || whole.includes(DEEP);
  return vague ? whole : posix.resolve("/", whole);
}

export function changeDirectory(shell: Shell, path: string, physical = false): Outcome {
  const { scope } = shell;
  const before = scope.get(CWD);
  const directory = joinPath(shell.cwd, physical ? realPath(shell, path) : path);
  scope.set("OLDPWD", before);
  scope.setText(CWD, directory);
  const local = isExact(directory) ? shell.resolve(directory) : undefined;
  const kind = local === undefined ? "unreadable" : shell.files.kind(local);
  if (kind === "directory") return SUCCESS;
  // A script may well have made the directory by then, in ways that cannot be seen.
  return kind !== "unreadable" && !shell.established ? { staysIn: before } : {};
}

export function realPath(shell: Shell, path: string): string {
  return (shell.machine ? undefined : shell.resolve(path)) ?? path;
}
