// The files of a copy. Paths, link targets and ref names are raw, as impact/names.ts describes. Times are Unix seconds.
import { readlinkSync, type Stats } from "node:fs";
import { posix } from "node:path";
import * as v from "valibot";
import { bytes } from "../impact/names.js";

export const COPY_VERSION = 1;

const Count = v.pipe(v.number(), v.minValue(0));
const Path = v.pipe(
  v.string(),
  v.check((path) => path === posix.resolve("/", path) && !path.includes("\0")),
);
const ObjectId = v.pipe(v.string(), v.regex(/^[0-9a-f]{40,64}$/));
const Texts = v.record(v.string(), v.string());

/** copy.json: small, so that listing is quick. */
export const Summary = v.object({
  version: v.literal(COPY_VERSION),
  id: v.string(),
  /** With secrets masked. */
  command: v.string(),
  cwd: v.string(),
  at: v.pipe(Count, v.maxValue(8e12)),
  files: Count,
  bytes: Count,
  repositories: v.array(v.string()),
  /** The command writes no file, so one that is there afterwards is not its work. */
  onlyDeletes: v.optional(v.boolean()),
});
export type Summary = v.InferOutput<typeof Summary>;

export const Entry = v.object({
  path: Path,
  /** `parent`: a folder above what was lost. `mode`: only its permissions were at stake. `absent`: it did not exist. */
  kind: v.picklist(["file", "symlink", "folder", "parent", "mode", "absent"]),
  mode: Count,
  uid: Count,
  gid: Count,
  mtime: v.number(),
  size: Count,
  stamp: v.string(),
  target: v.optional(v.string()),
  /** How many names a file had, if more than one. */
  links: v.optional(Count),
});
export type Entry = v.InferOutput<typeof Entry>;

/** A repository at one moment. */
export const GitState = v.object({
  /** Local branches and other named refs. `HEAD` holds a ref's name or a commit id. */
  refs: Texts,
  /** Newest first. */
  stashes: v.array(v.object({ commit: ObjectId, message: v.string() })),
  /** A digest of what the index holds, which stays the same when git merely refreshes the file. */
  index: v.optional(v.string()),
});
export type GitState = v.InferOutput<typeof GitState>;

export const KeptRepository = v.object({
  root: Path,
  ...GitState.entries,
  /** The refs and stash commits that the command was expected to take. */
  expected: v.array(v.string()),
});
export type KeptRepository = v.InferOutput<typeof KeptRepository>;

/** contents.json. An entry's or a repository's position in its list names its files in data/. */
export const Contents = v.object({ entries: v.array(Entry), repositories: v.array(KeptRepository) });
export type Contents = v.InferOutput<typeof Contents>;

/** after.json: how the command left things, in the order of the contents. A host may never report the end. */
export const After = v.object({
  stamps: v.array(v.string()),
  repositories: v.array(v.nullable(GitState)),
  /** The digest of each SQLite database's pages, by its path. */
  databases: v.optional(Texts),
});
export type After = v.InferOutput<typeof After>;

/** Changes whenever a file or its permissions do. It is empty for one that does not exist. */
export function stampOf(stats: Stats | undefined): string {
  return stats ? `${stats.mode}:${stats.uid}:${stats.gid} ${stats.ino} ${stats.size} ${stats.ctimeMs}` : "";
}

export function entryOf(path: string, stats: Stats | undefined, kind: Entry["kind"]): Entry {
  const { mode = 0, uid = 0, gid = 0, mtimeMs = 0, size = 0, nlink = 1 } = stats ?? {};
  const target = kind === "symlink" ? readlinkSync(bytes(path), "latin1") : undefined;
  const links = kind === "file" && nlink > 1 ? nlink : undefined;
  return { path, kind, mode, uid, gid, mtime: mtimeMs / 1000, size, stamp: stampOf(stats), target, links };
}

export function inodeIn(stamp: string): string | undefined {
  return stamp.split(" ")[1];
}

export function permissionsIn(stamp: string): string | undefined {
  return stamp.split(" ")[0];
}
