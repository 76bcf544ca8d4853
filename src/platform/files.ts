import fs from "node:fs";
import { dirname } from "node:path";
import * as v from "valibot";
import { replaceFile, withDraft } from "./atomic.js";
import { EXIT, errorCode, GuardError, writeFailure } from "./errors.js";
import { ensurePrivateDirectory, PRIVATE_FILE } from "./locations.js";

/** A file of the queue that exists and cannot be used. */
export class DamagedFile extends GuardError {
  constructor(
    readonly path: string,
    cause: string,
    remedy = "Reject the request, or delete the file.",
  ) {
    super(EXIT.noRequest, `${path} is damaged: ${cause}.`, remedy);
  }
}

function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes(errorCode(error) ?? "");
}

function inPrivateFolder<T>(path: string, write: () => T): T {
  ensurePrivateDirectory(dirname(path));
  try {
    return write();
  } catch (error) {
    throw writeFailure("the queue file", path, error);
  }
}

/** Creates a private file and its folders. An existing name, a planted symlink included, is an error. */
export function createFile(path: string): number {
  return inPrivateFolder(path, () => fs.openSync(path, "wx", PRIVATE_FILE));
}

/** Gives a file a second name. False if the name is taken: of any number of racers, one gets true. */
export function linkOnce(existing: string, path: string): boolean {
  ensurePrivateDirectory(dirname(path));
  try {
    fs.linkSync(existing, path);
    return true;
  } catch (error) {
    if (hasCode(error, "EEXIST")) return false;
    throw writeFailure("the queue file", path, error);
  }
}

/** Makes a file appear whole, unless the name is taken. Every claim in the queue is this one step. */
export function publish(path: string, content: string | Uint8Array): boolean {
  return inPrivateFolder(path, () => withDraft(path, content, (draft) => linkOnce(draft, path)));
}

export function publishJson(path: string, value: unknown): boolean {
  return publish(path, `${JSON.stringify(value)}\n`);
}

export function replaceJson(path: string, value: unknown): void {
  inPrivateFolder(path, () => replaceFile(path, `${JSON.stringify(value)}\n`));
}

/** Nothing larger is ever written: the largest file is a request with the longest command. */
const MAX_FILE_BYTES = 64 * 1024 * 1024;

/** The content of a regular file, or nothing if it does not exist. */
export function readBytes(path: string): Buffer | undefined {
  let descriptor: number;
  try {
    // Without O_NONBLOCK, opening a FIFO would wait for a writer.
    descriptor = fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK);
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR")) return undefined;
    if (hasCode(error, "ELOOP")) throw new DamagedFile(path, "it is a symbolic link");
    if (hasCode(error, "EACCES")) throw new DamagedFile(path, "you may not read it");
    throw error;
  }
  try {
    const stats = fs.fstatSync(descriptor);
    if (!stats.isFile()) throw new DamagedFile(path, "it is not a regular file");
    if (stats.size > MAX_FILE_BYTES) throw new DamagedFile(path, "it is too large");
    return fs.readFileSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function readJson<T>(path: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  const bytes = readBytes(path);
  if (!bytes) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new DamagedFile(path, "it is not valid JSON");
  }
  const parsed = v.safeParse(schema, value);
  if (parsed.success) return parsed.output;
  const field = v.getDotPath(parsed.issues[0]);
  throw new DamagedFile(path, field ? `"${field}" is missing or invalid` : "it does not hold the expected value");
}

/** For a file whose loss costs no more than a question. */
export function readUnlessDamaged<T>(path: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  try {
    return readJson(path, schema);
  } catch (error) {
    if (error instanceof DamagedFile) return undefined;
    throw error;
  }
}

/** The names in a folder, without drafts. A missing folder is empty. */
export function names(folder: string): string[] {
  try {
    return fs.readdirSync(folder).filter((name) => !name.startsWith("."));
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR")) return [];
    throw error;
  }
}

export function remove(path: string): void {
  try {
    fs.rmSync(path, { recursive: true, force: true });
  } catch (error) {
    throw writeFailure("the queue file", path, error);
  }
}

export function removeIfEmpty(folder: string): void {
  try {
    fs.rmdirSync(folder);
  } catch (error) {
    if (!hasCode(error, "ENOENT", "ENOTEMPTY")) throw error;
  }
}
