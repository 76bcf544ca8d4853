/** The format of rules/impact/. The build checks the files against it. */
import * as v from "valibot";
import { ConditionSchema } from "../../catalogue/schema.js";

const text = v.optional(v.string());
const texts = v.optional(v.union([v.string(), v.array(v.string())]));
const names = v.array(v.string());
const flag = v.optional(v.literal(true));
const when = v.optional(ConditionSchema);

const origin = {
  /** The spellings of an option that takes the value. */
  option: texts,
  /** The spellings of an option whose presence gives `value`. */
  flag: texts,
  variable: texts,
  /** A selector such as `$1`, counted after `command`. */
  operand: text,
  command: texts,
  /** A regular expression for any argument. Its first group is the value. */
  argument: text,
  /** Stands in for what was found, or alone is a default. `{part}` is the value of an earlier part. */
  value: text,
  suffix: text,
  /** A regular expression whose first group is kept of the value or file. */
  extract: text,
  /** The programs that have this source, if not all do. */
  only: v.optional(names),
};

const SourceSchema = v.strictObject({
  ...origin,
  /** Where the path of a settings file comes from. It may be several, joined by colons. */
  file: v.optional(v.array(v.strictObject(origin))),
  /** The INI section that `extract` looks in. */
  section: texts,
});

const ContextSchema = v.strictObject({
  names,
  system: v.string(),
  when,
  /** Worth a line only if this very program matched a rule. */
  needsRule: flag,
  parts: v.record(v.string(), v.array(SourceSchema)),
});

const GitLossSchema = v.strictObject({
  loses: v.picklist(["changes", "worktree", "untracked", "stash", "branch", "pushed", "reflog"]),
  /** The invocation must have matched one of these rules. */
  rule: texts,
  when,
  /** The commit that files are taken from: the `first` operand, a `leading` one that is no path, or an option. */
  from: text,
  /** The operands are pathspecs. */
  paths: flag,
  /** Staged changes go too. */
  index: flag,
  movesBranch: flag,
  /** Unchanged files are deleted as well. */
  removes: flag,
  /** The options of the `git clean` that it amounts to. */
  as: v.optional(names),
  all: flag,
  /** Selectors for the branches, and for where they move to. Without `to` they are deleted. */
  on: text,
  to: text,
});

export const ReadOnlySchema = v.array(
  v.strictObject({
    names,
    /** What the arguments must match, joined by spaces. */
    only: text,
    /** What no argument may match. */
    unless: text,
  }),
);

export const ImpactSchema = v.strictObject({
  /**
   * `searches`: the globs that it prints match hidden names too. `partOfName`: they match anywhere in a name. `strays`: it
   * may reach more than they match.
   */
  selective: v.array(v.strictObject({ names, searches: flag, ignoresCase: when, partOfName: flag, strays: when })),
  /** `siblings` are suffixes of files that belong with the named one. */
  overwrites: v.array(v.strictObject({ names, on: v.string(), when, siblings: v.optional(names), upTo: flag })),
  /** The command that lists an archive, by the end of its name. The first fit counts. */
  archives: v.array(v.strictObject({ endings: v.optional(names), list: names })),
  git: v.array(GitLossSchema),
  processes: v.array(v.strictObject({ names, arguments: v.string(), list: names })),
  contexts: v.array(ContextSchema),
  /** A mark is a path from the folder. */
  rebuildable: v.array(v.strictObject({ folder: v.optional(v.string()), marks: v.array(names) })),
});

export type ImpactData = v.InferOutput<typeof ImpactSchema>;
export type Source = v.InferOutput<typeof SourceSchema>;
export type ContextSpec = v.InferOutput<typeof ContextSchema>;
export type ReadOnlyData = v.InferOutput<typeof ReadOnlySchema>;
export type GitLoss = v.InferOutput<typeof GitLossSchema>;
