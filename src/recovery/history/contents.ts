/** Keeps the content of files, each once, under its hash. A content gets its name only when it is whole on disk. */
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { flush } from "../../platform/atomic.js";
import { errorCode } from "../../platform/errors.js";
import { PRIVATE_FILE } from "../../platform/locations.js";
import { bytes, look } from "../impact/names.js";
import type { Cause } from "./format.js";
import { isAsSeen, nodeOf, type Wanted } from "./scan.js";
import { databaseOf, hasHeader, holdsData } from "./sqlite.js";
import type { Store, Turn } from "./store.js";
import { HELD, NAME, RACY, SIZE } from "./tree.js";
import { addUsage, onDisk } from "./usage.js";

const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK, COPYFILE_FICLONE_FORCE } = fs.constants;
const CHUNK_BYTES = 1 << 20;
/** Drafts are flushed in batches no larger than this, so that the last one is quick. */
const BATCH = { files: 1000, bytes: 32e6 };
/** From so many files on, one flush of the file system is quicker than one of each. */
const MANY = 32;
const ATTEMPTS = 3;

class NotKept extends Error {
  constructor(override readonly cause: Cause) {
    super(cause);
  }
}

let chunk: Buffer | undefined;

/** Hashes a file, and hands on each part of it. */
export function hashFile(path: Buffer | string, each?: (part: Buffer) => void): string {
  chunk ??= Buffer.allocUnsafe(CHUNK_BYTES);
  const hash = createHash("sha256");
  const descriptor = fs.openSync(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
  try {
    for (let count = fs.readSync(descriptor, chunk); count > 0; count = fs.readSync(descriptor, chunk)) {
      hash.update(chunk.subarray(0, count));
      each?.(chunk.subarray(0, count));
    }
  } finally {
    fs.closeSync(descriptor);
  }
  return hash.digest("hex");
}

/** New copies may take half of what is free, so that the history never fills a disk. */
export function freeRoom(folder: string): number {
  const { bavail, bsize } = fs.statfsSync(folder);
  return (bavail * bsize) / 2;
}

/**
 * The files that fit, in the groups that are kept together or not at all: a SQLite database with its side files. Small
 * ones go first, so that most fit. The others are marked as too large.
 */
export function unitsWithin(wanted: readonly Wanted[], allowance: number): Wanted[][] {
  const units = new Map<string, { files: Wanted[]; size: number }>();
  for (const file of wanted) {
    const unit = units.get(databaseOf(file.path)) ?? { files: [], size: 0 };
    unit.files.push(file);
    unit.size += file.node[SIZE];
    units.set(databaseOf(file.path), unit);
  }
  let total = 0;
  return [...units.values()]
    .sort((a, b) => a.size - b.size)
    .flatMap(({ files, size }) => {
      total += size;
      if (total <= allowance) return [files];
      for (const { node } of files) node[HELD] = { cause: "too-large" };
      return [];
    });
}

function causeFor(error: unknown): Cause {
  if (error instanceof NotKept) return error.cause;
  const code = errorCode(error);
  if (code === "ENOSPC" || code === "EDQUOT" || code === "EFBIG") return "no-space";
  return code === "ENOENT" ? "changing" : "unreadable";
}

export function hasContent(store: Store, hash: string, size: number): boolean {
  return fs.statSync(`${store.contents}/${hash}`, { throwIfNoEntry: false })?.size === size;
}

export const NO_CONTENT = "its copy is no longer in the history";

export class Keeper {
  private readonly drafts = new Map<string, string>();
  private draftBytes = 0;
  private room: number | undefined;
  private mayClone = true;

  constructor(private readonly turn: Turn) {}

  /** Gives each file its hash, or the cause of its having none. */
  keep(wanted: readonly Wanted[], allowance: number, deadline: number): void {
    for (const files of unitsWithin(wanted, allowance)) {
      // The rest stay as they were listed, without a copy for lack of time.
      if (performance.now() > deadline) break;
      try {
        this.keepUnit(files, deadline);
      } catch (error) {
        for (const { node } of files) node[HELD] = { cause: causeFor(error) };
      }
      if (this.drafts.size >= BATCH.files || this.draftBytes >= BATCH.bytes) this.publish();
    }
    this.publish();
  }

  /** No file may change between the look at it and the end of the last copy. */
  private keepUnit(files: readonly Wanted[], deadline: number): void {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      for (const { path, node } of files) node[HELD] = this.copy(path, node[SIZE], deadline);
      let isSteady = true;
      for (const { path, node } of files) {
        const stats = look(path);
        if (!stats?.isFile()) throw new NotKept("changing");
        if (isAsSeen(node, stats) || (files.length > 1 && !holdsData(path))) continue;
        Object.assign(node, nodeOf(node[NAME], node[HELD], stats));
        isSteady = false;
      }
      if (isSteady) return;
    }
    // Of a log that keeps growing, any copy is better than none. Of a database, a torn one is worse.
    const [{ path, node }] = files as [Wanted];
    if (files.length > 1 || hasHeader(bytes(path))) throw new NotKept("changing");
    node[SIZE] = fs.statSync(this.drafts.get(node[HELD] as string) ?? `${this.turn.store.contents}/${node[HELD]}`).size;
    node[RACY] = 1;
  }

  /** A copy is read back while there is time, since damage may keep its size. The next copy replaces a damaged one. */
  has(hash: string, size: number, readUntil: number): boolean {
    const { store } = this.turn;
    if (this.drafts.has(hash)) return true;
    if (!hasContent(store, hash, size)) return false;
    const inTime = () => {
      if (performance.now() > readUntil) throw new NotKept("time");
    };
    try {
      return performance.now() > readUntil || hashFile(`${store.contents}/${hash}`, inTime) === hash;
    } catch (error) {
      return error instanceof NotKept;
    }
  }

  private copy(path: string, size: number, deadline: number): string {
    const inTime = () => {
      if (size > CHUNK_BYTES && performance.now() > deadline) throw new NotKept("time");
    };
    const seen = hashFile(bytes(path), inTime);
    if (this.has(seen, size, deadline)) return seen;
    this.room ??= freeRoom(this.turn.drafts);
    if (onDisk(size) > this.room) throw new NotKept("no-space");

    // The name comes from the bytes that were really copied.
    const draft = this.turn.draftName();
    try {
      const hash = this.clone(path, draft) ? hashFile(draft, inTime) : this.write(path, draft, inTime);
      this.drafts.set(hash, draft);
      this.room -= onDisk(size);
      this.draftBytes += onDisk(size);
      return hash;
    } catch (error) {
      fs.rmSync(draft, { force: true });
      throw error;
    }
  }

  /** Never a hard link, which a write in place would change along with the original. */
  private clone(path: string, draft: string): boolean {
    if (!this.mayClone) return false;
    try {
      fs.copyFileSync(bytes(path), draft, COPYFILE_FICLONE_FORCE);
      fs.chmodSync(draft, PRIVATE_FILE);
    } catch {
      this.mayClone = false;
    }
    return this.mayClone;
  }

  private write(path: string, draft: string, inTime: () => void): string {
    const descriptor = fs.openSync(draft, "w", PRIVATE_FILE);
    try {
      return hashFile(bytes(path), (part) => {
        inTime();
        fs.writeFileSync(descriptor, part);
      });
    } finally {
      fs.closeSync(descriptor);
    }
  }

  private publish(): void {
    if (this.drafts.size === 0) return;
    const { store } = this.turn;
    if (this.drafts.size < MANY || !this.flushFileSystem()) for (const draft of this.drafts.values()) flush(draft);
    for (const [hash, draft] of this.drafts) fs.renameSync(draft, `${store.contents}/${hash}`);
    addUsage(store, this.draftBytes);
    flush(store.contents);
    this.drafts.clear();
    this.draftBytes = 0;
  }

  /** Node has no syncfs(2). It also waits for what others have written, so it is given up after a second. */
  private flushFileSystem(): boolean {
    const options = { env: {}, stdio: "ignore", timeout: 1000 } as const;
    return process.platform === "linux" && spawnSync("/bin/sync", ["-f", this.turn.drafts], options).status === 0;
  }
}

/** The file that holds a content, checked against its hash. No link to it may leave the store. */
export function checkedContent(store: Store, hash: string): string {
  const path = `${store.contents}/${hash}`;
  if (!fs.existsSync(path)) throw new Error(NO_CONTENT);
  if (hashFile(path) !== hash) throw new Error("its copy is damaged");
  return path;
}
