// `~` in a path that no shell has expanded: one from a settings file, a tool's argument or a program's own code.
import { isWindows } from "./system.js";

export function startsAtHome(path: string): boolean {
  return path === "~" || path.startsWith("~/") || (isWindows && path.startsWith("~\\"));
}

/** `~name` is left as it is. */
export function expandHome(path: string, home: string): string {
  return startsAtHome(path) ? home + path.slice(1) : path;
}

/** For people to read. */
export function shortenHome(path: string, home: string): string {
  return home !== "/" && (path === home || path.startsWith(`${home}/`)) ? `~${path.slice(home.length)}` : path;
}
