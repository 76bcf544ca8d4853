/** What a restore must know of a SQLite database. Paths are raw. */
import { createHash } from "node:crypto";
import fs from "node:fs";
import { userOf } from "../../platform/open-files.js";
import type { Version } from "../history/format.js";
import { filesOf, hasHeader } from "../history/sqlite.js";
import { bytes } from "../impact/names.js";

export const SMALLEST_PAGE = 512;
const WAL_HEADER = 32;
const FRAME_HEADER = 24;

/**
 * While a database's files are swapped, a link to this stands in its place. It leads into no folder, so SQLite can
 * neither open a database there nor create one. Any file, or none, would be read together with the side files.
 */
export const BARRIER = "safe-exec undo was interrupted/run it again";

export const isBarrier = (version: Version | undefined): boolean =>
  version?.kind === "link" && version.target === BARRIER;

/** A program that has the database open would go on with its own idea of it, and write that back. */
export function inUse(database: string): string | undefined {
  const user = userOf(filesOf(database));
  return user && `${user} has this database open. Stop it, then undo again`;
}

/**
 * A digest of the pages that a reader would see. It stays the same when SQLite only moves them from the `-wal` into the
 * database, as it does when its last user leaves. The format is in https://sqlite.org/fileformat2.html#walformat
 */
export function pagesDigest(database: string, log: string | undefined): string | undefined {
  if (!hasHeader(bytes(database))) return undefined;
  const main = fs.readFileSync(bytes(database));
  const wal = log ? fs.readFileSync(bytes(log)) : Buffer.alloc(0);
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
