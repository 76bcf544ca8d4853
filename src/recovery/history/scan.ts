/** Lists a tree as it is now, without reading any file. What has not changed since the last tree is taken from it. */
import fs, { type Stats } from "node:fs";
import { bytes, child, isMissing } from "../impact/names.js";
import type { Cause } from "./format.js";
import { isRebuildable } from "./rebuildable.js";
import {
  CTIME,
  causeIn,
  entriesOf,
  HELD,
  INODE,
  isFile,
  LINKED,
  MODE,
  MTIME,
  NAME,
  type Node,
  RACY,
  type Root,
  SIZE,
} from "./tree.js";

/** The most files and folders in a workspace, and in all the targets of a call. */
export const MAX_ENTRIES = 200_000;

/** A kernel stamps files by a clock that ticks every 10 ms or faster. Some file systems round to one or two seconds. */
const tickOf = ({ ctimeMs }: Stats): number => (ctimeMs % 1000 === 0 ? 2000 : 20);

const NOT_ASCII = /[\x80-\xff]/;
const NO_THROW = { throwIfNoEntry: false };

/** A file that has no copy yet. */
export interface Wanted {
  path: string;
  node: Node;
}

export type HasCopy = (hash: string, size: number) => boolean;

export function isAsSeen(node: Node, stats: Stats): boolean {
  return (
    node[CTIME] === stats.ctimeMs &&
    node[MTIME] === stats.mtimeMs &&
    node[INODE] === stats.ino &&
    node[SIZE] === stats.size &&
    node[MODE] === stats.mode
  );
}

export function nodeOf(name: string, held: Node[1], stats: Stats): Node {
  const { mode, size, mtimeMs, ctimeMs, ino, uid, gid } = stats;
  const racy = Date.now() - ctimeMs <= tickOf(stats) ? 1 : 0;
  const node: Node = [name, held, mode, size, mtimeMs, ctimeMs, ino, uid, gid, racy];
  if (stats.nlink > 1 && stats.isFile()) node[LINKED] = 1;
  return node;
}

function unkept(name: string, cause: Cause, stats: Stats, old: Node | undefined): Node {
  return old && causeIn(old) === cause && isAsSeen(old, stats) ? old : nodeOf(name, { cause }, stats);
}

const unseen = (name: string, cause: Cause): Node => [name, { cause }, 0, 0, 0, 0, 0, 0, 0, 1];

export class Scanner {
  readonly wanted: Wanted[] = [];
  /** The size of the files that already have a copy. */
  keptBytes = 0;
  entries = 0;
  private stop: Cause | undefined;

  constructor(
    private readonly excluded: readonly string[],
    private readonly deadline: number,
    /** If given, the last tree's word that a file has a copy is not enough. */
    private readonly has?: HasCopy,
  ) {}

  /** The result is `old` itself if nothing has changed, and so is each part of it. */
  scan({ path, isShallow }: Root, old?: Node): Root {
    return { path, isShallow, node: this.visit(path, path.slice(path.lastIndexOf("/") + 1), old, isShallow) };
  }

  private visit(path: string, name: string, old: Node | undefined, isShallow?: boolean): Node | undefined {
    if (++this.entries % 256 === 0 && performance.now() > this.deadline) this.stop ??= "time";
    if (this.entries > MAX_ENTRIES) this.stop = "too-large";
    try {
      const stats = fs.lstatSync(NOT_ASCII.test(path) ? bytes(path) : path, NO_THROW);
      if (!stats) return undefined;
      const same = old && !old[RACY] && isAsSeen(old, stats) ? old : undefined;
      if (same && typeof same[HELD] === "string" && this.hasCopy(same)) {
        this.keptBytes += stats.size;
        return same;
      }
      if (this.excluded.includes(path)) return undefined;
      if (stats.isDirectory()) {
        if (isShallow) return nodeOf(name, [], stats);
        return same && !causeIn(same) ? this.revisit(path, same) : this.list(path, name, stats, old);
      }
      if (stats.isSymbolicLink()) return nodeOf(name, fs.readlinkSync(bytes(path), "latin1"), stats);
      if (!stats.isFile()) return unkept(name, "special", stats, old);
      const node = nodeOf(name, { cause: "time" }, stats);
      this.wanted.push({ path, node });
      return node;
    } catch (error) {
      return isMissing(error) ? undefined : unseen(name, "unreadable");
    }
  }

  private hasCopy(node: Node): boolean {
    return !this.has || !isFile(node) || this.has(node[HELD] as string, node[SIZE]);
  }

  /** Part of a listing would pass for the whole of it, so what is not reached is listed as such. */
  private entry(folder: string, name: string, old: Node | undefined): Node | undefined {
    return this.stop ? unseen(name, this.stop) : this.visit(child(folder, name), name, old);
  }

  /** A folder whose stamp is the same has the same names. This is where a checkpoint spends its time. */
  private revisit(path: string, folder: Node): Node {
    const before = entriesOf(folder);
    let entries: Node[] | undefined;
    for (let index = 0; index < before.length; index++) {
      const known = before[index] as Node;
      const entry = this.entry(path, known[NAME], known);
      if (entry !== known) entries ??= before.slice(0, index);
      if (entry) entries?.push(entry);
    }
    return entries ? (folder.with(HELD, entries) as Node) : folder;
  }

  private list(path: string, name: string, stats: Stats, old: Node | undefined): Node {
    if (this.stop) return unkept(name, this.stop, stats, old);
    // Made first, so that whether it is racy is judged before the folder is read.
    const node = nodeOf(name, [], stats);
    const names = fs.readdirSync(bytes(path), "latin1");
    if (isRebuildable(path, name, names)) return unkept(name, "rebuildable", stats, old);
    const known = new Map(entriesOf(old).map((entry) => [entry[NAME], entry]));
    node[HELD] = names.map((each) => this.entry(path, each, known.get(each))).filter((entry) => entry !== undefined);
    return node;
  }
}
