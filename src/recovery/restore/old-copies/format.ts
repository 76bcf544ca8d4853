// The copies that version 1.0 made: undo/ID/ in the state folder. Paths are raw, and times are Unix seconds.
import fs from "node:fs";
import { posix } from "node:path";
import * as v from "valibot";
import { causeOf, EXIT, GuardError } from "../../../platform/errors.js";

const Count = v.pipe(v.number(), v.minValue(0));
const Path = v.pipe(
  v.string(),
  v.check((path) => path === posix.resolve("/", path) && !path.includes("\0")),
);

const Summary = v.object({
  version: v.literal(1),
  command: v.string(),
  cwd: v.string(),
  at: v.pipe(Count, v.maxValue(8e12)),
  /** The command writes no file, so one that is there afterwards is not its work. */
  onlyDeletes: v.optional(v.boolean()),
});

const Entry = v.object({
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
});
export type Entry = v.InferOutput<typeof Entry>;

const GitState = v.object({
  /** `HEAD` holds a ref's name or a commit id. */
  refs: v.record(v.pipe(v.string(), v.regex(/^(?:HEAD$|refs\/(?!.*\.\.))/)), v.string()),
  /** Newest first. */
  stashes: v.array(v.object({ commit: v.pipe(v.string(), v.regex(/^[0-9a-f]{40,64}$/)), message: v.string() })),
  /** A digest of what the index holds. */
  index: v.optional(v.string()),
});
export type GitState = v.InferOutput<typeof GitState>;

/** `expected` are the refs and stash commits that the command was expected to take. */
const Repository = v.object({ root: Path, ...GitState.entries, expected: v.array(v.string()) });
export type KeptRepository = v.InferOutput<typeof Repository>;

/** An entry's or a repository's position in its list names its files in data/. */
const Contents = v.object({ entries: v.array(Entry), repositories: v.array(Repository) });

/** How the command left things, in the order of the contents. */
const After = v.object({ stamps: v.array(v.string()), repositories: v.array(v.nullable(GitState)) });

/** It is empty for a file that does not exist. */
export function stampOf(stats: fs.Stats | undefined): string {
  return stats ? `${stats.mode}:${stats.uid}:${stats.gid} ${stats.ino} ${stats.size} ${stats.ctimeMs}` : "";
}

function read<T>(folder: string, name: string, schema: v.GenericSchema<unknown, T>): T {
  let cause = "it does not hold what is expected";
  try {
    const parsed = v.safeParse(schema, JSON.parse(new TextDecoder().decode(fs.readFileSync(`${folder}/${name}`))));
    if (parsed.success) return parsed.output;
  } catch (error) {
    cause = error instanceof SyntaxError ? "it is not valid JSON" : causeOf(error);
  }
  throw new GuardError(
    EXIT.noRequest,
    `Cannot use ${folder}/${name}: ${cause}.`,
    `The copied files are in ${folder}/data.`,
  );
}

export function readCopy(folder: string) {
  return {
    ...read(folder, "copy.json", Summary),
    ...read(folder, "contents.json", Contents),
    /** A hook or shim did not see its command end. */
    after: fs.existsSync(`${folder}/after.json`) ? read(folder, "after.json", After) : undefined,
  };
}
export type Copy = ReturnType<typeof readCopy>;
