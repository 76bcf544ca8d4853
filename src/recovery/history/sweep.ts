/** Keeps the store within its caps. Only a sweep deletes contents. */
import fs from "node:fs";
import { names, remove } from "../../platform/files.js";
import { BETWEEN } from "./format.js";
import { treesIn } from "./snapshot.js";
import { openFolder, readOpen, removeOpen, stepFile, storedSteps } from "./steps.js";
import { inTurn, type Store, type Turn } from "./store.js";
import { eachNode, hashIn, RACY, type Root, SIZE } from "./tree.js";
import { addUsage, isStale, onDisk, readUsage, resetUsage } from "./usage.js";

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
  /** The file of a latest tree. */
  latest?: string;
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
  const steps = storedSteps(store).map(({ id, route, ended, changes }): Holder => {
    const files = changes.flatMap(({ before, after }) => [before, after]).filter((each) => each?.kind === "file");
    return {
      at: ended,
      isStep: route !== BETWEEN,
      contents: new Map(files.map(({ hash, size }) => [hash, size])),
      ownBytes: fs.statSync(stepFile(store, id)).size,
      drop: () => remove(stepFile(store, id)),
    };
  });
  const trees = names(store.trees).map((name): Holder => {
    const file = `${store.trees}/${name}`;
    // Each checkpoint links to the tree, which moves its ctime.
    const { ctimeMs, size } = fs.statSync(file);
    return { at: ctimeMs, contents: contentsOf(treesIn(file)), ownBytes: size, latest: file, drop: () => remove(file) };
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

/** Has the next checkpoint read again each file whose content somebody has taken from the store. */
function noteMissing(turn: Turn, file: string, present: Set<string>): void {
  for (const tree of treesIn(file)) {
    eachNode(tree, (node) => {
      const hash = hashIn(node);
      if (hash && !present.has(hash)) node[RACY] = 1;
    });
    turn.write(file, tree);
  }
}

/** The newest stay. The newest step always does, or a call could lose its copy by ending. */
export function sweepIn(turn: Turn, target: number): void {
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
  const present = new Set(names(store.contents));
  for (const hash of present)
    if (!needed.has(hash) && performance.now() <= deadline) fs.rmSync(`${store.contents}/${hash}`);
  addUsage(store, 0);
  for (const { latest, contents } of holders) {
    if (latest && [...contents.keys()].some((hash) => !present.has(hash))) noteMissing(turn, latest, present);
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
  return bytes > store.bytes || Math.abs(Date.now() - swept) > SWEEP_EVERY_MS || isStale(store);
}
