import { chmodSync, existsSync, lstatSync, mkdirSync } from "node:fs";
import { userInfo } from "node:os";
import { dirname, isAbsolute, join, resolve } from "node:path";
import type { Environment } from "../model/environment.js";
import { EXIT, errorCode, GuardError, writeFailure } from "./errors.js";
import { innerPath, isWindows } from "./system.js";

export const PRIVATE_FILE = 0o600;
export const PRIVATE_DIRECTORY = 0o700;
const STATE = ".openclaw/safe-exec";

export interface Locations {
  home: string;
  /** The folder of requests, decisions and results. */
  state: string;
  pending: string;
  log: string;
  settings: string;
}

/** The default places. They follow the home folder alone, so that an agent and a person's terminal agree on them. */
export function defaultLocations(env: Environment): Locations {
  // Git Bash sets HOME and PowerShell does not.
  const given = (isWindows && env.USERPROFILE) || env.HOME;
  const home = given && isAbsolute(given) ? resolve(given) : accountHome();
  const root = join(home, ".openclaw");
  const state = join(home, STATE);
  return {
    home,
    state,
    pending: join(state, "pending"),
    log: join(root, "safe-exec-audit.log"),
    settings: join(root, "safe-exec-rules.json"),
  };
}

export function tempFolder(env: Environment): string {
  const given = isWindows ? (env.TEMP ?? env.TMP) : env.TMPDIR;
  return given && isAbsolute(given) ? given : "/tmp";
}

function accountHome(): string {
  try {
    return innerPath(userInfo().homedir);
  } catch {
    throw new GuardError(
      EXIT.badSettings,
      "Cannot tell where your home directory is.",
      "Set HOME to an absolute path.",
    );
  }
}

/** With its parents. A recursive mkdir would report a read-only disk as a missing folder. */
export function makeDirectory(path: string): void {
  if (!existsSync(dirname(path))) makeDirectory(dirname(path));
  try {
    mkdirSync(path, PRIVATE_DIRECTORY);
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
  }
}

/** Windows has no modes. What lies in a profile there is private by its access list. */
export function isOpenToOthers({ mode }: { mode: number }): boolean {
  return !isWindows && (mode & 0o077) !== 0;
}

/**
 * Makes one of the guard's own folders, or takes group and world access from it if it exists. So too for the folders
 * between it and the state folder, none of which may be a link.
 */
export function ensurePrivateDirectory(path: string): void {
  if (innerPath(path).includes(`/${STATE}/`)) ensurePrivateDirectory(dirname(path));
  try {
    const found = lstatSync(path, { throwIfNoEntry: false });
    if (!found) makeDirectory(path);
    else if (!found.isDirectory()) {
      const kind = found.isSymbolicLink() ? "a symbolic link" : "a file";
      throw new GuardError(EXIT.cannotWrite, `${path} is ${kind}, where safe-exec needs a folder.`, "Move it away.");
    } else if (isOpenToOthers(found)) chmodSync(path, found.mode & PRIVATE_DIRECTORY);
  } catch (error) {
    throw writeFailure("the folder", path, error);
  }
}
