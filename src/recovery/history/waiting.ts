/**
 * A call that is asked about in a host's prompt is checkpointed before the question. What changes until it starts is
 * somebody else's work, and becomes a step of its own that belongs to no session.
 */
import fs from "node:fs";
import * as v from "valibot";
import { readUnlessDamaged, remove, replaceJson } from "../../platform/files.js";
import { changesBetween } from "./diff.js";
import type { Change, Label } from "./format.js";
import { openFolder } from "./steps.js";
import type { Store } from "./store.js";
import { CTIME, causeIn, entriesOf, HELD, INODE, isFolder, NAME, type Node, type Root } from "./tree.js";

type Pair = readonly [before: Root, after: Root];

export interface Part {
  label: Label & { copied?: number };
  changes: Change[];
  ended: number;
}

export function noteBegun(store: Store, id: string, at: number): void {
  const folder = openFolder(store, id);
  if (!fs.existsSync(folder)) return;
  replaceJson(`${folder}/began`, at);
  // Whoever closed it in the meantime took it for a call that had not started.
  remove(`${folder}/closed`);
}

/** A place as it was at `time`, as far as its stamps tell. What was touched since counts as it was `before`. */
function asAt(time: number, before: Node | undefined, after: Node | undefined): Node | undefined {
  if (!after || before === after) return before;
  const isSettled = after[CTIME] < time;
  if (!isFolder(after)) return isSettled ? after : before;
  // A folder that was moved here brings files with old stamps.
  const isSame = before !== undefined && isFolder(before) && before[INODE] === after[INODE];
  if (causeIn(before) || causeIn(after) || !(isSettled || isSame)) return before;

  const earlier = new Map(entriesOf(before).map((entry) => [entry[NAME], entry]));
  const later = new Map(entriesOf(after).map((entry) => [entry[NAME], entry]));
  const listed = new Set([...(isSettled ? [] : earlier.keys()), ...later.keys()]);
  const folder: Node = [...(isSettled || !before ? after : before)];
  folder[HELD] = [...listed].map((name) => asAt(time, earlier.get(name), later.get(name))).filter((node) => !!node);
  return folder;
}

/** The wait and the run. Until the host has reported a start, all is the wait's. */
export function waitAndRun(store: Store, label: Label, pairs: readonly Pair[], ended: number): Part[] {
  const began = readUnlessDamaged(`${openFolder(store, label.id)}/began`, v.number());
  const started = Math.max(label.started, began ?? ended);
  const between = pairs.map(([before, after]) =>
    began === undefined ? after : { ...before, node: asAt(started, before.node, after.node) },
  );
  const command = `(made while the host asked about: ${label.command})`;
  return [
    {
      label: { ...label, id: `${label.id}_wait`, session: undefined, route: "prompt", command },
      changes: changesBetween(pairs.map(([before], index) => [before, between[index] as Root])),
      ended: started,
    },
    {
      label: { ...label, started, copied: label.started },
      changes: changesBetween(pairs.map(([, after], index) => [between[index] as Root, after])),
      ended,
    },
  ];
}
