import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { diskFiles, real } from "../../platform/disk.js";

const MAX_BYTES = 64 * 1024;

/** The path that a file of git's names, relative to the folder that the file is in. */
function pointer(file: string, pattern: RegExp): string | undefined {
  const path = pattern.exec(new TextDecoder().decode(diskFiles.read(file, MAX_BYTES)))?.[1]?.trim();
  return path && !path.includes("\0") ? real(resolve(dirname(file), path)) : undefined;
}

function isRepository(folder: string): boolean {
  return ["HEAD", "objects", "refs"].every((name) => existsSync(join(folder, name)));
}

/**
 * The repository of a linked worktree or a submodule, which lies outside the workspace. A confined command can write
 * the `.git` file, so that file counts only if the repository points back at the workspace.
 */
export function outsideRepository(workspace: string): string | undefined {
  const link = join(workspace, ".git");
  const folder = diskFiles.kind(link) === "file" ? pointer(link, /^gitdir: (.+)/) : undefined;
  if (!folder) return undefined;
  if (basename(dirname(folder)) === "worktrees" && pointer(join(folder, "gitdir"), /^(.+)/) === link) {
    const common = dirname(dirname(folder));
    return isRepository(common) ? common : undefined;
  }
  const isSubmodule = pointer(join(folder, "config"), /^\s*worktree\s*=(.+)/m) === workspace;
  return isSubmodule && isRepository(folder) ? folder : undefined;
}
