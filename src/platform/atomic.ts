// A file appears whole or not at all: it is written as a draft beside its place, and then given its name.
import fs from "node:fs";
import { dirname, join } from "node:path";
import { PRIVATE_FILE } from "./locations.js";
import { isWindows } from "./system.js";

export interface Writing {
  /** Whatever the umask. Private by default. */
  mode?: number;
  /** Only root can give a file away, so for others this does nothing. */
  owner?: { uid: number; gid: number };
  /** `false` does not wait for the disk: for a file that may be lost or empty after a power cut. */
  flush?: boolean;
}

/** `place` names the draft. A draft's own name starts with a dot, so that listings can leave it out. */
export function withDraft<T>(
  path: string,
  content: string | Uint8Array,
  place: (draft: string) => T,
  { mode, owner, flush = true }: Writing = {},
): T {
  const draft = join(dirname(path), `.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  const descriptor = fs.openSync(draft, "wx", PRIVATE_FILE);
  try {
    try {
      fs.writeFileSync(descriptor, content);
      if (owner && process.getuid?.() === 0) fs.fchownSync(descriptor, owner.uid, owner.gid);
      if (mode !== undefined) fs.fchmodSync(descriptor, mode);
      if (flush) fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    return place(draft);
  } finally {
    if (fs.existsSync(draft)) fs.unlinkSync(draft);
  }
}

/** Replaces whatever has the name, a symlink included. The folder must exist. */
export function replaceFile(path: string, content: string | Uint8Array, writing?: Writing): void {
  withDraft(path, content, (draft) => fs.renameSync(draft, path), writing);
}

/** Waits until a file, or a folder's list of names, is on the disk. Windows can only do so for a file, open for writing. */
export function flush(path: string): void {
  if (isWindows && fs.statSync(path).isDirectory()) return;
  const descriptor = fs.openSync(path, isWindows ? "r+" : "r");
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
