/** Keeps the store within its caps, and forgets on request. Only these delete contents. */
import fs from "node:fs";
import { names, remove } from "../../platform/files.js";
import { isInside } from "../impact/names.js";
import type { Change, Version } from "./format.js";
import { treesIn } from "./snapshot.js";
import { openFolder, readOpen, removeOpen, stepFile, storedSteps } from "./steps.js";
import { inTurn, type Store, type Turn } from "./store.js";
import { causeIn, eachNode, HELD, hashIn, isFolder, type Root, SIZE } from "./tree.js";
import { onDisk, readUsage, resetUsage } from "./usage.js";

const DAY_MS = 86_400_000;
const SWEEP_EVERY_MS = 3_600_000;
/** A sweep for size goes down to this share of the cap, so that the next call does not need another. */
const LOW_WATER = 0.9;

/** Something that needs contents: a step, an open step or a workspace's latest tree. */
interface Holder {
  at: number;
  /** Sizes by hash. */
  contents: Map<string, number>;
  ownBytes: number;
  /** A call may be running that relies on it. */
  inUse?: boolean;
  isStep?: boolean;
  drop(): void;
}

function contentsOf(roots: readonly Root[]): Map<string, number> {
  const contents = new Map<string, number>();
  for (const root of roots) {
    eachNode(root, (node) => {
      const hash = hashIn(node);
      if (hash) contents.set(hash, node[SIZE]);
    });
  }
  return contents;
}

function holdersIn(turn: Turn): Holder[] {
  const { store } = turn;
  const steps = storedSteps(store).map(({ id, ended, changes }): Holder => {
    const files = changes.flatMap(({ before, after }) => [before, after]).filter((each) => each?.kind === "file");
    return {
      at: ended,
      isStep: true,
      contents: new Map(files.map(({ hash, size }) => [hash, size])),
      ownBytes: fs.statSync(stepFile(store, id)).size,
      drop: () => remove(stepFile(store, id)),
    };
  });
  const trees = names(store.trees).map((name): Holder => {
    const file = `${store.trees}/${name}`;
    // Each checkpoint links to the tree, which moves its ctime.
    const { ctimeMs, size } = fs.statSync(file);
    return { at: ctimeMs, contents: contentsOf(treesIn(file)), ownBytes: size, drop: () => remove(file) };
  });
  const open = names(store.open).map((id): Holder => {
    const step = readOpen(store, id);
    const files = step?.workspaces.map((_, index) => `${openFolder(store, id)}/${index}`) ?? [];
    const isClosed = fs.existsSync(`${openFolder(store, id)}/closed`);
    const at = step?.label.started ?? 0;
    const age = Date.now() - at;
    return {
      // Its end is not waited for longer than a day.
      at: isClosed && age > DAY_MS ? 0 : at,
      contents: contentsOf([...(step?.targets ?? []), ...files.flatMap(treesIn)]),
      ownBytes: files.map((file) => fs.statSync(file)).reduce((sum, { size, nlink }) => sum + size / nlink, 0),
      inUse: !isClosed && age < SWEEP_EVERY_MS,
      drop: () => removeOpen(turn, id),
    };
  });
  return [...steps, ...trees, ...open];
}

/** The newest stay. The newest step always does, or a call could lose its copy by ending. */
function sweepIn(turn: Turn, target: number): void {
  const { store, deadline } = turn;
  const oldest = Date.now() - store.days * DAY_MS;
  const holders = holdersIn(turn).sort((a, b) => Number(!a.inUse) - Number(!b.inUse) || b.at - a.at);
  const newestStep = holders.find(({ isStep }) => isStep);
  const needed = new Set<string>();
  let bytes = 0;
  for (const holder of holders) {
    const fresh = [...holder.contents].filter(([hash]) => !needed.has(hash));
    const weight = fresh.reduce((sum, [, size]) => sum + onDisk(size), onDisk(holder.ownBytes));
    const fits = bytes + weight <= target || holder === newestStep;
    if (!holder.inUse && (holder.at < oldest || !fits)) {
      holder.drop();
      continue;
    }
    bytes += weight;
    for (const [hash] of fresh) needed.add(hash);
  }
  // First, so that a checkpoint which no step holds yet learns of a sweep that is cut short.
  resetUsage(store, bytes);
  for (const hash of names(store.contents)) {
    if (performance.now() > deadline) return;
    if (!needed.has(hash)) fs.rmSync(`${store.contents}/${hash}`);
  }
}

/** Returns how many steps it deleted. */
export function sweep(store: Store, deadline: number): number {
  if (!fs.existsSync(store.root)) return 0;
  const target = store.bytes * (readUsage(store).bytes > store.bytes ? LOW_WATER : 1);
  return inTurn(store, "delete", deadline, (turn) => {
    const before = names(store.steps).length;
    sweepIn(turn, target);
    return before - names(store.steps).length;
  });
}

export function isSweepDue(store: Store): boolean {
  const { swept, bytes } = readUsage(store);
  return bytes > store.bytes || Math.abs(Date.now() - swept) > SWEEP_EVERY_MS;
}

/** Returns how many different contents were kept for the path, or for what is in it. */
export function forget(store: Store, path: string, deadline: number): number {
  const forgotten = new Set<string>();
  const inTrees = (roots: readonly Root[]): boolean => {
    let found = false;
    for (const root of roots) {
      eachNode(root, (node, at) => {
        if (!isInside(at, path) || isFolder(node) || causeIn(node)) return;
        forgotten.add(node[HELD] as string);
        node[HELD] = { cause: "forgotten" };
        found = true;
      });
    }
    return found;
  };
  const without = (version: Version | undefined): Version | undefined => {
    if (version?.kind !== "file" && version?.kind !== "link") return version;
    forgotten.add(version.kind === "file" ? version.hash : version.target);
    return { kind: "unkept", cause: "forgotten" };
  };
  const inChange = (change: Change): Change =>
    isInside(change.path, path) ? { ...change, before: without(change.before), after: without(change.after) } : change;

  inTurn(store, "delete", deadline, (turn) => {
    for (const step of storedSteps(store)) {
      if (!step.changes.some((change) => isInside(change.path, path))) continue;
      turn.write(stepFile(store, step.id), { ...step, changes: step.changes.map(inChange) });
    }
    const trees = names(store.trees).map((name) => `${store.trees}/${name}`);
    for (const id of names(store.open)) {
      const open = readOpen(store, id);
      if (open && inTrees(open.targets)) turn.write(`${openFolder(store, id)}/step`, open);
      trees.push(...(open?.workspaces ?? []).map((_, index) => `${openFolder(store, id)}/${index}`));
    }
    for (const file of trees) for (const tree of treesIn(file)) if (inTrees([tree])) turn.write(file, tree);
    sweepIn(turn, Number.POSITIVE_INFINITY);
  });
  return forgotten.size;
}
