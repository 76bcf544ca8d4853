/** Compares a copy with the disk: what is to be put back, and what of that would replace newer work. */
import fs from "node:fs";
import { posix } from "node:path";
import { bytes, look } from "../impact/names.js";
import { type Entry, permissionsIn, stampOf } from "./format.js";

export interface FileStep {
  entry: Entry;
  /** The copied content. */
  data: string;
  action: "create" | "replace" | "permit" | "remove";
  /** It would replace, or lies behind, something that the command is not known to have made. */
  newer: boolean;
  /** The stamp of what is there now, unless a closed folder hides it. */
  seen?: string;
  /** The SQLite database whose steps are taken together or not at all. */
  database?: string;
}

const CHUNK_BYTES = 64 * 1024;
const chunks = [Buffer.alloc(CHUNK_BYTES), Buffer.alloc(CHUNK_BYTES)] as const;

export const isFolder = ({ mode }: Pick<Entry, "mode">): boolean =>
  (mode & fs.constants.S_IFMT) === fs.constants.S_IFDIR;
export const isSameType = (entry: Entry, stats: fs.Stats): boolean =>
  ((entry.mode ^ stats.mode) & fs.constants.S_IFMT) === 0;

function sameBytes(first: Buffer, second: string): boolean {
  const opened: number[] = [];
  try {
    const [a = 0, b = 0] = [first, second].map((path) => opened[opened.push(fs.openSync(path, "r")) - 1]);
    for (;;) {
      const left = chunks[0].subarray(0, fs.readSync(a, chunks[0]));
      if (!left.equals(chunks[1].subarray(0, fs.readSync(b, chunks[1])))) return false;
      if (left.length === 0) return true;
    }
  } catch {
    return false;
  } finally {
    for (const descriptor of opened) fs.closeSync(descriptor);
  }
}

export function hasSameContent(entry: Entry, stats: fs.Stats, data: string): boolean {
  if (!isSameType(entry, stats)) return false;
  if (entry.kind === "symlink") return fs.readlinkSync(bytes(entry.path), "latin1") === entry.target;
  return entry.kind !== "file" || (stats.size === entry.size && sameBytes(bytes(entry.path), data));
}

type Verdict = Pick<FileStep, "action" | "newer"> | undefined;

/** `after` is the stamp that the command left, if that is known. */
function judge(entry: Entry, stats: fs.Stats | undefined, data: string, after: string | undefined): Verdict {
  const now = stampOf(stats);
  if (now === entry.stamp) return undefined;
  if (entry.kind === "absent") return now === after ? { action: "remove", newer: false } : undefined;
  if (!stats) return entry.kind === "mode" ? undefined : { action: "create", newer: false };
  if (hasSameContent(entry, stats, data)) {
    const [was, is, left] = [entry.stamp, now, after].map((stamp) => stamp && permissionsIn(stamp));
    return entry.kind === "parent" || is === was || left === was ? undefined : { action: "permit", newer: is !== left };
  }
  // A file that the command spared, and that was edited later, is none of undo's business.
  if (entry.kind === "mode" || (after === entry.stamp && !isFolder(entry))) return undefined;
  return { action: "replace", newer: now !== after };
}

export function compareFiles(entries: Entry[], data: (position: number) => string, after?: string[]): FileStep[] {
  const folders = new Map<string, FileStep>();
  /** Folders of which only the permissions were kept, and which are something else by now. */
  const displaced = new Set<string>();
  const steps: FileStep[] = [];
  entries.forEach((entry, position) => {
    const parent = posix.dirname(entry.path);
    const above = folders.get(parent);
    let step: FileStep | undefined;
    const make = (verdict: Verdict, seen?: string) => verdict && { entry, data: data(position), ...verdict, seen };
    if (displaced.has(parent)) displaced.add(entry.path);
    else if (above && above.action !== "permit") {
      // What is at this path now, if anything, is reached through something that will be moved away.
      if (entry.kind === "mode") displaced.add(entry.path);
      else if (entry.kind !== "absent") step = make({ action: "create", newer: above.newer }, "");
    } else {
      try {
        const stats = look(entry.path);
        if (entry.kind === "mode" && !stats?.isDirectory()) displaced.add(entry.path);
        step = make(judge(entry, stats, data(position), after?.[position]), stampOf(stats));
      } catch {
        // A closed folder hides it, and may be opened by the time its turn comes.
        const action = entry.kind === "mode" || entry.kind === "parent" ? "permit" : "create";
        if (entry.kind !== "absent") step = make({ action, newer: above?.newer ?? false });
      }
    }
    if (step) steps.push(step);
    if (step && isFolder(entry)) folders.set(entry.path, step);
  });
  return withoutIdleParents(steps);
}

/** A folder above the lost files is made again only if something is to go into it. */
function withoutIdleParents(steps: FileStep[]): FileStep[] {
  const needed = new Set<string>();
  return steps
    .toReversed()
    .filter(({ entry }) => (entry.kind !== "parent" || needed.has(entry.path)) && needed.add(posix.dirname(entry.path)))
    .reverse();
}
