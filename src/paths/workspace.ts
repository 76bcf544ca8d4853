import { posix } from "node:path";
import type { FileView } from "../model/verdict.js";
import { isWindowsOwn } from "../platform/system.js";

/** Top-level directories of Linux and macOS, and the homes of other people. None of them is one project's own. */
const SHARED =
  /^(\/private)?(\/(bin|boot|dev|etc|home|lib\w*|media|mnt|nix|opt|proc|root|run|sbin|snap|srv|sys|tmp|usr|var|var\/tmp|Applications|Library|System|Users|Volumes|(home|Users)\/[^/]+))?\/?$/;

export function canBeWorkspace(directory: string, home: string): boolean {
  return (
    directory.startsWith("/") &&
    !SHARED.test(directory) &&
    !isWindowsOwn(directory) &&
    !`${home}/`.startsWith(`${directory}/`)
  );
}

/** The nearest directory at or above `start` that holds `.git`. */
export function findRepository(start: string, home: string, files: Pick<FileView, "kind">): string | undefined {
  for (let directory = start; canBeWorkspace(directory, home); directory = posix.dirname(directory)) {
    const kind = files.kind(`${directory}/.git`);
    if (kind && kind !== "unreadable") return directory;
  }
  return undefined;
}

/** The workspace of an agent that was started in `project`: its repository, or else the directory itself. */
export function findWorkspace(project: string, home: string, files: FileView): string | undefined {
  const start = posix.resolve("/", project);
  return findRepository(start, home, files) ?? (canBeWorkspace(start, home) ? start : undefined);
}
