// What the history holds. Paths and link targets are raw, as impact/names.ts describes. Times are Unix milliseconds.
import { posix } from "node:path";
import * as v from "valibot";

const Count = v.pipe(v.number(), v.minValue(0));
const Time = v.pipe(Count, v.maxValue(8e15));
const Path = v.pipe(
  v.string(),
  v.check((path) => path === posix.resolve("/", path) && !path.includes("\0")),
);

/** Why something that exists has no copy. */
export const Cause = v.picklist([
  "rebuildable",
  "too-large",
  "time",
  "no-space",
  "unreadable",
  "changing",
  "special",
  "secret",
  "forgotten",
  "unseen",
]);
export type Cause = v.InferOutput<typeof Cause>;

/** `mode` holds the permission bits alone. */
const owned = { mode: Count, uid: Count, gid: Count };

/** What was at a path. An `unkept` folder stands for all that is in it. */
export const Version = v.variant("kind", [
  v.object({
    kind: v.literal("file"),
    /** SHA-256 of the content. */
    hash: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)),
    size: Count,
    mtime: v.number(),
    /** Tells a file that was changed in place from one that was replaced. */
    inode: v.optional(Count),
    /** It had other names too. */
    isLinked: v.optional(v.literal(true)),
    ...owned,
  }),
  v.object({
    kind: v.literal("link"),
    target: v.string(),
    mtime: v.optional(v.number()),
    uid: v.optional(Count),
    gid: v.optional(Count),
  }),
  v.object({ kind: v.literal("folder"), mtime: v.optional(v.number()), ...owned }),
  v.object({ kind: v.literal("unkept"), cause: Cause }),
]);
export type Version = v.InferOutput<typeof Version>;

/**
 * A side is absent only if the path was seen not to exist. Where one file of a SQLite database changed, its other files
 * are listed too, and so is packed-refs where a ref changed. So `before` and `after` can be the same.
 */
export const Change = v.object({ path: Path, before: v.optional(Version), after: v.optional(Version) });
export type Change = v.InferOutput<typeof Change>;

/** Something that a checkpoint lacks. With `more`, so many other paths have the same cause. */
export const Gap = v.object({ path: Path, cause: Cause, more: v.optional(Count) });
export type Gap = v.InferOutput<typeof Gap>;

/** What is known of a step as it begins. `cwd` and `workspace` are plain text. */
export const Label = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/)),
  session: v.optional(v.string()),
  /** How the call came to the guard, or `undo` for a restore. */
  route: v.string(),
  /** With secrets masked. */
  command: v.string(),
  cwd: v.string(),
  workspace: v.optional(v.string()),
  started: Time,
  gaps: v.array(Gap),
});
export type Label = v.InferOutput<typeof Label>;

/** The route of what changed while no call was running: the owner's work, or that of a process left in the background. */
export const BETWEEN = "between";

export const STEP_VERSION = 1;

export const StoredStep = v.object({
  version: v.literal(STEP_VERSION),
  ...Label.entries,
  ended: Time,
  /** Unless it is `call`, the end was not reported, and the changes may include what others did after it. */
  closedBy: v.picklist(["call", "checkpoint", "reading"]),
  /** When the checkpoint was taken, if the call then waited at a host's prompt. */
  copied: v.optional(Time),
  /** A folder comes before what is in it. */
  changes: v.array(Change),
  /** The steps that a restore took back in full. */
  undid: v.optional(v.array(v.string())),
});
export type StoredStep = v.InferOutput<typeof StoredStep>;

export interface Step extends StoredStep {
  /** The steps that ran at the same time and list one of the same paths. Either may have made such a change. */
  overlaps: string[];
}

/** Times and owners do not count. Nothing is known to equal what was not kept. */
export function isSameVersion(a: Version | undefined, b: Version | undefined): boolean {
  if (!a || !b) return a === b;
  if (a.kind === "file") return b.kind === "file" && a.hash === b.hash && a.mode === b.mode;
  if (a.kind === "link") return b.kind === "link" && a.target === b.target;
  return a.kind === "folder" && b.kind === "folder" && a.mode === b.mode;
}

/** As `chown` takes it. */
export function ownerOf(version: Version | undefined): string | undefined {
  return version && version.kind !== "unkept" && version.uid !== undefined
    ? `${version.uid}:${version.gid}`
    : undefined;
}

/** An owner that was not recorded is like any other. */
export function isSameOwner(a: Version | undefined, b: Version | undefined): boolean {
  return !ownerOf(a) || !ownerOf(b) || ownerOf(a) === ownerOf(b);
}

export const isUnchanged = ({ before, after }: Omit<Change, "path">): boolean =>
  isSameVersion(before, after) && isSameOwner(before, after);

export const isOwnerOnly = ({ before, after }: Omit<Change, "path">): boolean =>
  isSameVersion(before, after) && !isSameOwner(before, after);

/** Completes "It has no copy, because …". */
export const CAUSES: Record<Cause, string> = {
  rebuildable: "it can be installed or built again",
  "too-large": "it is over the limit on size",
  time: "time ran out",
  "no-space": "the disk is too full",
  unreadable: "it cannot be read",
  changing: "it kept changing while it was read",
  special: "it is a device, a socket or a pipe",
  secret: "it was to be destroyed for good",
  forgotten: "it was forgotten on request",
  unseen: "it was not recorded",
};
