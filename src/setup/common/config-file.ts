// Reads and writes the files of other programs, which stay theirs: mode, owner, links and byte order mark are kept.
import { lstatSync, mkdirSync, readFileSync, readlinkSync, realpathSync, rmSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { replaceFile } from "../../platform/atomic.js";
import { causeOf, errorCode, isGuardError, unusable, writeFailure } from "../../platform/errors.js";
import { PRIVATE_DIRECTORY } from "../../platform/locations.js";
import type { FileChange } from "./integration.js";

const MAX_BYTES = 4 * 1024 * 1024;

/** The text as saved, or nothing if there is no such file. */
export function readConfig(file: string): string | undefined {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!stats.isFile()) throw unusable(file, "it is not a regular file", "Move it away.");
    if (stats.size > MAX_BYTES) throw unusable(file, "it is larger than 4 MiB", "Shorten it.");
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(file));
  } catch (error) {
    if (isGuardError(error)) throw error;
    if (errorCode(error) === "ENOTDIR") return undefined;
    if (errorCode(error) === "ERR_ENCODING_INVALID_ENCODED_DATA") {
      throw unusable(file, "it is not UTF-8 text", "Save it again with the encoding UTF-8.");
    }
    throw unusable(file, causeOf(error), "Make it readable.");
  }
}

/** The change, as a list that is empty if it would alter nothing. */
export function changeTo(file: string, before: string | undefined, after: string | undefined): FileChange[] {
  return before === after ? [] : [{ file, before, after }];
}

/** Where a chain of links ends, whether or not a file is there yet. */
function linkTarget(file: string): string {
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  return linkTarget(resolve(realpathSync(dirname(file)), readlinkSync(file)));
}

function replace(target: string, text: string): void {
  mkdirSync(dirname(target), { recursive: true, mode: PRIVATE_DIRECTORY });
  const old = statSync(target, { throwIfNoEntry: false });
  replaceFile(target, text, { mode: old?.mode, owner: old });
}

export function applyChange({ file, before, after }: FileChange): void {
  // A running host rewrites its own settings, and a question may have been on the screen for a while.
  if (readConfig(file) !== before) throw unusable(file, "it changed while setup was running", "Run setup again.");
  try {
    if (after === undefined) rmSync(file);
    else replace(linkTarget(file), after);
  } catch (error) {
    throw writeFailure("the file", file, error);
  }
}
