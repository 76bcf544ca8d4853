/** What changed in a workspace while no call was running. */
import { changesBetween } from "./diff.js";
import { BETWEEN, type Change, isUnchanged, type Version } from "./format.js";
import { isPackedRefs } from "./git-paths.js";
import type { StoredTree } from "./snapshot.js";
import { databaseOf } from "./sqlite.js";
import { stepsSince } from "./steps.js";
import type { Store } from "./store.js";

const isAlike = (before: Version | undefined, after: Version | undefined): boolean =>
  isUnchanged({ before, after }) || (before?.kind === "unkept" && after?.kind === "unkept");

/**
 * A restore, or a call that runs elsewhere, changes a workspace without recording its tree. That has a step already, so
 * each change here starts from what such steps left.
 */
export function workBetween(store: Store, before: StoredTree, after: StoredTree): Change[] {
  const changes = before === after ? [] : changesBetween([[before, after]]);
  if (changes.length === 0) return [];
  const byPath = new Map(changes.map((change) => [change.path, change]));
  const stepped = new Set<Change>();
  for (const step of stepsSince(store, before.at).filter(({ route }) => route !== BETWEEN)) {
    for (const made of step.changes) {
      const change = byPath.get(made.path);
      if (!change || !isAlike(change.before, made.before)) continue;
      change.before = made.after;
      stepped.add(change);
    }
  }
  const own = changes.filter((each) => !(stepped.has(each) ? isAlike(each.before, each.after) : isUnchanged(each)));
  if (own.length === 0) return [];
  // Like any step, it lists the unchanged files that belong with those that changed.
  const units = new Set(own.map(({ path }) => databaseOf(path)));
  return changes.filter(({ path }) => units.has(databaseOf(path)) || isPackedRefs(path));
}
