/**
 * A file name is bytes, and need not be UTF-8. Paths here are therefore "raw": strings with one character for each
 * byte, which node:path can join and compare, and which reach the file system unchanged.
 */
import { lstatSync, opendirSync, realpathSync, type Stats } from "node:fs";
import { errorCode } from "../../platform/errors.js";

export const bytes = (path: string): Buffer => Buffer.from(path, "latin1");
export const raw = (text: string): string => Buffer.from(text).toString("latin1");
export const readable = (path: string): string => bytes(path).toString();

export const realPath = (path: string): string => realpathSync.native(bytes(path), "latin1");

/** With symlinks resolved, as far as that is possible. */
export function resolved(path: string): string {
  try {
    return realPath(path);
  } catch {
    return path;
  }
}

export function isInside(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder === "/" ? "/" : `${folder}/`);
}

export function child(folder: string, name: string): string {
  return folder === "/" ? `/${name}` : `${folder}/${name}`;
}

export function isMissing(error: unknown): boolean {
  return errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR";
}

/** Nothing if the path does not exist. Any other failure is thrown. */
export function look(path: string): Stats | undefined {
  try {
    return lstatSync(bytes(path), { throwIfNoEntry: false });
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

/** Reads a little at a time, so that a caller can stop early in a folder of millions. */
export function* namesIn(folder: string): Generator<string> {
  // Node takes "buffer" here, which its types leave out.
  const opened = opendirSync(bytes(folder), { encoding: "buffer" as BufferEncoding, bufferSize: 256 });
  try {
    for (let entry = opened.readSync(); entry; entry = opened.readSync()) {
      yield (entry.name as unknown as Buffer).toString("latin1");
    }
  } finally {
    opened.closeSync();
  }
}
