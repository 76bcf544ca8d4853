// Finding programs on PATH.
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import type { Environment } from "../model/environment.js";
import { attempt } from "./attempt.js";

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
export function pathFolders({ PATH = "" }: Environment): string[] {
  return PATH.split(delimiter).filter(isAbsolute);
}

export function programIn(folders: string[], name: string): string | undefined {
  return folders.map((folder) => join(folder, name)).find(isProgram);
}

/** Whether `spawn` would find a path, or a name on PATH. */
export function isInstalled(name: string, { PATH = "/usr/bin:/bin" }: Environment): boolean {
  return name.includes("/")
    ? isProgram(name)
    : PATH.split(delimiter).some((folder) => isProgram(resolve(folder, name)));
}

export function findProgram({ env }: { env: Environment }, name: string): string | undefined {
  return programIn(pathFolders(env), name);
}
