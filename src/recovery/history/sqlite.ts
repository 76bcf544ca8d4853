/** A SQLite database is up to four files, which make sense only together: https://sqlite.org/tempfiles.html */
import { createHash } from "node:crypto";
import fs from "node:fs";
import { bytes, look } from "../impact/names.js";

const MAGIC = "SQLite format 3\0";
const SMALLEST_PAGE = 512;
const WAL_HEADER = 32;
const FRAME_HEADER = 24;

/** The database file, then its side files. */
export const filesOf = (database: string): string[] => ["", "-wal", "-shm", "-journal"].map((end) => database + end);

/** The database that a file of this name would belong to. */
export const databaseOf = (path: string): string => path.replace(/(?<=[^/])-(wal|shm|journal)$/, "");

/** The `-shm` file is an index of the `-wal`. It holds no data, and a mere reader changes it. */
export const holdsData = (path: string): boolean => !path.endsWith("-shm");

export function hasHeader(file: Buffer | string): boolean {
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    const start = Buffer.alloc(MAGIC.length);
    fs.readSync(descriptor, start);
    return start.toString("latin1") === MAGIC;
  } catch {
    return false;
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/**
 * A digest of the pages that a reader would see. It stays the same when SQLite only moves them from the `-wal` into the
 * database, as it does when its last user leaves. The format is in https://sqlite.org/fileformat2.html#walformat
 */
export function pagesDigest(database: string): string | undefined {
  if (!hasHeader(bytes(database)) || look(`${database}-journal`)?.size) return undefined;
  const main = fs.readFileSync(bytes(database));
  const wal = look(`${database}-wal`)?.isFile() ? fs.readFileSync(bytes(`${database}-wal`)) : Buffer.alloc(0);
  // The largest size, 65,536, is written as 1.
  const pageSize = Math.max(SMALLEST_PAGE, main.readUInt16BE(16) === 1 ? 65_536 : main.readUInt16BE(16));
  let pageCount = main.length / pageSize;
  const committed = new Map<number, Buffer>();
  const pending = new Map<number, Buffer>();
  for (let at = WAL_HEADER; at + FRAME_HEADER + pageSize <= wal.length; at += FRAME_HEADER + pageSize) {
    // A frame with other salts than the header's is left over from before a checkpoint.
    if (!wal.subarray(at + 8, at + 16).equals(wal.subarray(16, 24))) break;
    pending.set(wal.readUInt32BE(at), wal.subarray(at + FRAME_HEADER, at + FRAME_HEADER + pageSize));
    if (wal.readUInt32BE(at + 4) === 0) continue;
    pageCount = Math.min(wal.readUInt32BE(at + 4), (main.length + wal.length) / pageSize);
    for (const [number, page] of pending) committed.set(number, page);
    pending.clear();
  }
  const hash = createHash("sha256");
  for (let number = 1; number <= pageCount; number++) {
    hash.update(committed.get(number) ?? main.subarray((number - 1) * pageSize, number * pageSize));
  }
  return hash.digest("hex");
}
