// Finding programs on PATH.
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import type { Environment } from "../model/environment.js";
import { attempt } from "./attempt.js";
import { innerPath, isWindows } from "./system.js";

export function mayAccess(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}

export function isProgram(file: string): boolean {
  return mayAccess(file, constants.X_OK) && attempt(() => statSync(file).isFile()) === true;
}

/** The folders of PATH that mean the same from any directory. */
export function pathFolders(env: Environment): string[] {
  // Windows calls it Path, and a copy of process.env no longer ignores case.
  const path = env.PATH ?? (isWindows ? env.Path : undefined) ?? "";
  return path
    .split(delimiter)
    .filter(isAbsolute)
    .map((folder) => (isWindows ? innerPath(folder) : folder));
}

export function programIn(folders: string[], name: string): string | undefined {
  const files = isWindows && !/\.(exe|cmd)$/i.test(name) ? [`${name}.exe`, `${name}.cmd`] : [name];
  return folders.flatMap((folder) => files.map((file) => join(folder, file))).find(isProgram);
}

/** Whether `spawn` would find a path, or a name on PATH. */
export function isInstalled(name: string, env: Environment): boolean {
  if (innerPath(name).includes("/")) return isProgram(name);
  if (isWindows) return findProgram({ env }, name) !== undefined;
  return (env.PATH ?? "/usr/bin:/bin").split(delimiter).some((folder) => isProgram(resolve(folder, name)));
}

export function findProgram({ env }: { env: Environment }, name: string): string | undefined {
  return programIn(pathFolders(env), name);
}
