import { accessSync, closeSync, constants, existsSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { errorCode, type GuardError, writeFailure } from "../../platform/errors.js";

const { O_RDWR, O_APPEND, O_NOFOLLOW, O_NONBLOCK, W_OK } = constants;

function nearestFolder(path: string): string {
  const folder = dirname(path);
  return existsSync(folder) ? folder : nearestFolder(folder);
}

function probe(file: string): void {
  try {
    closeSync(openSync(file, O_RDWR | O_APPEND | O_NOFOLLOW | O_NONBLOCK));
  } catch (error) {
    if (errorCode(error) !== "ENOENT") throw error;
    accessSync(nearestFolder(file), W_OK);
  }
}

/** Why the next append would fail, as far as that shows without writing. A full disk does not. */
export function logProblem(file: string): GuardError | undefined {
  try {
    probe(file);
    return undefined;
  } catch (error) {
    return writeFailure("the audit log", file, error);
  }
}
