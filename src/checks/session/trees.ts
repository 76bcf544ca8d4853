// Temporary trees that the session made, and may therefore delete.
import { existsSync, lstatSync } from "node:fs";
import { dirname } from "node:path";
import { globMatches } from "../../model/glob.js";
import { fromPlain, hasHoles, isExact, unnumbered } from "../../model/value.js";
import type { Verdict } from "../../model/verdict.js";
import { isWithin } from "../../paths/files.js";
import { isOneOf, onFiles, type PathEffect } from "./effects.js";
import type { Memory, News, SessionRecord } from "./record.js";

/** A folder that appeared later than this after the command was let through is somebody else's. */
const NAMED_SECONDS = 600;
/** Other programs use mktemp too, and only the time tells its folders apart. */
const MKTEMP_SECONDS = 30;
/** File times come from a coarser clock. */
const SLACK_SECONDS = 0.02;

/** The highest folder on the way to `path` that is not there yet. */
function firstMissing(path: string): string | undefined {
  if (existsSync(path)) return undefined;
  return firstMissing(dirname(path)) ?? path;
}

function isOwn(path: string, { trees }: Memory): boolean {
  return trees.some(({ path: made, at }) => {
    const pattern = unnumbered(fromPlain(made));
    const isNamed = !hasHoles(pattern);
    const fits = isNamed ? made === path : dirname(made) === dirname(path) && globMatches(pattern, path);
    const stats = fits ? lstatSync(path, { throwIfNoEntry: false }) : undefined;
    // What is already gone cannot be lost, and some file systems keep no time of birth.
    if (!stats?.birthtimeMs) return fits && (isNamed || !stats);
    const age = stats.birthtimeMs / 1000 - at;
    return stats.uid === process.getuid?.() && age > -SLACK_SECONDS && age < (isNamed ? NAMED_SECONDS : MKTEMP_SECONDS);
  });
}

function ownTreeOf({ path, pattern = path }: PathEffect, memory: Memory): string | undefined {
  for (let at = pattern; at.length > 1 && at.startsWith("/"); at = dirname(at)) {
    if (isExact(at) && isOwn(at, memory)) return at;
  }
  return undefined;
}

/** The session's own trees in which this command deletes. Content that was moved into one keeps its worth. */
export function ownTrees(record: SessionRecord, verdict: Verdict): string[] {
  const targets = onFiles(verdict, "delete").filter((effect) => isOneOf(effect, "temp") && effect.recursive);
  const trees = targets.flatMap((target) => {
    const tree = ownTreeOf(target, record.memory);
    return tree && ![...record.memory.lent].some((lent) => isWithin(lent, tree)) ? [tree] : [];
  });
  return [...new Set(trees)];
}

export function treeNews(record: SessionRecord, verdict: Verdict): News[] {
  const inTemp = onFiles(verdict, "create", "write").filter((effect) => isOneOf(effect, "temp"));
  const deleted = new Set(onFiles(verdict, "delete").map(({ path }) => path));
  const made = inTemp.flatMap(({ kind, path, precision, program }) => {
    if (kind !== "create") return [];
    if (precision === "exact") return firstMissing(path) ?? (deleted.has(path) ? path : []);
    return program.endsWith("mktemp") ? path : [];
  });
  const movers = onFiles(verdict, "move")
    .filter((move) => inTemp.length > 0 && !isOneOf(move, "fresh") && !ownTreeOf(move, record.memory))
    .map(({ program }) => program);
  const lent = inTemp.filter(({ program }) => movers.includes(program)).map(({ path }) => path);
  // Where a path is not known, as under a folder from mktemp, the tree is not claimed at all.
  const claimed = made.filter((path) => !lent.some((each) => isWithin(each, path)));
  return [
    ...[...new Set(lent)].map((path): News => ({ fact: "lent", path })),
    ...[...new Set(claimed)].map((path): News => ({ fact: "made", path })),
  ];
}
