/** A SQLite database is up to four files, which make sense only together: https://sqlite.org/tempfiles.html */
import fs from "node:fs";

const MAGIC = "SQLite format 3\0";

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
