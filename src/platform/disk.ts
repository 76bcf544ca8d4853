import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  realpathSync,
} from "node:fs";
import { dirname, join } from "node:path";
import type { FileView } from "../model/verdict.js";
import { attempt } from "./attempt.js";
import { innerPath, isOnVolume, namesIgnoreCase } from "./system.js";

function readStart(path: string, limit: number): Uint8Array | undefined {
  // Without O_NONBLOCK, opening a FIFO would wait for a writer.
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(fd);
    if (!stats.isFile()) return undefined;
    const bytes = Buffer.allocUnsafe(Math.min(stats.size, limit));
    return bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, 0));
  } finally {
    closeSync(fd);
  }
}

/** These errors say that nothing can be at a path. Any other leaves it open. */
const MISSING = ["ENOTDIR", "ENAMETOOLONG", "ELOOP", "ERR_INVALID_ARG_VALUE"];

/** On Windows this also spells out a short name such as PROGRA~1. */
function trueName(path: string): string | undefined {
  return isOnVolume(path) ? attempt(() => innerPath(realpathSync.native(path))) : undefined;
}

/** The real file system. */
export const diskFiles: FileView = {
  kind(path) {
    try {
      const stats = lstatSync(path, { throwIfNoEntry: false });
      if (!stats) return undefined;
      if (stats.isSymbolicLink()) return "symlink";
      if (stats.isDirectory()) return "directory";
      return stats.isFile() ? "file" : "other";
    } catch (error) {
      return MISSING.includes((error as NodeJS.ErrnoException).code ?? "") ? undefined : "unreadable";
    }
  },
  readLink: (path) => attempt(() => readlinkSync(path)),
  list: (directory) => attempt(() => readdirSync(directory)),
  read: (path, limit) => attempt(() => readStart(path, limit)),
  trueName: namesIgnoreCase ? trueName : undefined,
};

/** Follows the symlinks in as much of a path as exists. */
export function real(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : join(real(dirname(path)), path.slice(dirname(path).length));
}
