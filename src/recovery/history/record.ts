/** Opens a step with a checkpoint, and closes it with what has changed since. */
import fs from "node:fs";
import { dirname } from "node:path";
import { flush } from "../../platform/atomic.js";
import { debug } from "../../platform/debug.js";
import { linkOnce } from "../../platform/files.js";
import { PRIVATE_DIRECTORY, PRIVATE_FILE } from "../../platform/locations.js";
import { mayBeAlive } from "../../platform/process.js";
import { child, readable } from "../impact/names.js";
import { workBetween } from "./between.js";
import { Keeper } from "./contents.js";
import { changesBetween } from "./diff.js";
import { BETWEEN, type Cause, type Gap, type Label, STEP_VERSION, type StoredStep } from "./format.js";
import {
  identityOf,
  type Latest,
  type Limits,
  latestTree,
  pin,
  Recorder,
  refresh,
  type StoredTree,
  type Target,
  treesIn,
} from "./snapshot.js";
import { type OpenStep, openFolder, readOpen, removeOpen, stepFile, unclosedSteps } from "./steps.js";
import { inTurn, randomDigits, type Store, type Turn } from "./store.js";
import { causeIn, entriesOf, NAME, type Node, type Root } from "./tree.js";
import { addUsage, lastSweep, onDisk } from "./usage.js";
import { type Part, waitAndRun } from "./waiting.js";

/** So many paths are named for each cause. */
const NAMED_GAPS = 5;

export interface Order extends Limits {
  /** As a step names it. */
  workspace?: string;
  /** Raw. Each is recorded whole. */
  workspaces: string[];
  /** Each is kept before the workspaces. One that does not exist is watched. */
  targets: readonly Target[];
}

/** A checkpoint that no step holds yet. */
export interface Taken {
  order: Order;
  started: number;
  /** When the store had last been swept. A later sweep may have taken its contents. */
  swept: number;
  targets: Target[];
  workspaces: Latest[];
  gaps: Gap[];
}

export interface Start extends Pick<OpenStep, "reportsEnd" | "runner" | "isAsked"> {
  label: Omit<Label, "started" | "gaps" | "workspace">;
}

export const newStepId = (): string => `step_${Math.floor(Date.now() / 1000)}_${randomDigits()}`;

export function gapsIn(roots: readonly Root[]): Gap[] {
  const found = new Map<Cause, Set<string>>();
  const search = (path: string, node: Node | undefined) => {
    const cause = causeIn(node);
    if (cause) found.set(cause, (found.get(cause) ?? new Set<string>()).add(path));
    for (const entry of entriesOf(node)) if (typeof entry[1] !== "string") search(child(path, entry[NAME]), entry);
  };
  for (const { path, node } of roots) search(path, node);
  return [...found].flatMap(([cause, paths]) =>
    [...paths].slice(0, NAMED_GAPS).map((path, index) => {
      const more = index === NAMED_GAPS - 1 ? paths.size - NAMED_GAPS : 0;
      return more ? { path, cause, more } : { path, cause };
    }),
  );
}

/** `folder` is the open step's, and is gone if another process has closed it. */
function keep(turn: Turn, { label, changes, ended }: Part, closedBy: StoredStep["closedBy"], folder: string): void {
  const { store } = turn;
  const file = stepFile(store, label.id);
  // A person may ask after a request, so its step is kept even if it changed nothing.
  if (changes.length > 0 || !label.id.startsWith("step_")) {
    const step: StoredStep = { version: STEP_VERSION, ...label, ended, closedBy, changes };
    const draft = turn.draft(step);
    addUsage(store, onDisk(fs.statSync(draft).size));
    if (closedBy === "call") fs.renameSync(draft, file);
    else if (fs.existsSync(folder)) linkOnce(draft, file);
    flush(store.steps);
  } else if (closedBy === "call") fs.rmSync(file, { force: true });
}

/** None if it is damaged or lost. It throws if the whole step has gone, which another process has then closed. */
function intactTree(file: string): Root | undefined {
  const [tree] = treesIn(file);
  if (!tree) fs.accessSync(dirname(file));
  return tree;
}

/** `now` holds the workspaces that this turn has already recorded. */
function close(
  turn: Turn,
  open: OpenStep,
  closedBy: StoredStep["closedBy"],
  now: readonly Root[],
  ended?: number,
): void {
  const { store, deadline } = turn;
  const { label } = open;
  const folder = openFolder(store, label.id);
  const recorder = new Recorder(store, new Keeper(turn), { deadline });
  const targets = recorder.targets(open.targets);
  const pairs = open.targets.map((before, index) => [before, targets[index] as Root] as const);
  open.workspaces.forEach((path, index) => {
    const known = now.find((tree) => tree.path === path);
    const latest = known ? undefined : latestTree(store, path);
    const file = `${folder}/${index}`;
    // Two trees that share their unchanged parts are compared much faster.
    const before = latest?.identity === identityOf(file) ? latest.tree : intactTree(file);
    // What the step kept of its targets and its other workspaces is still good.
    if (before) pairs.push([before, known ?? refresh(turn, recorder, path, latest).tree]);
    else label.gaps.push({ path, cause: "unseen" });
  });

  const end = ended ?? Date.now();
  const parts = open.isAsked
    ? waitAndRun(store, label, pairs, end)
    : [{ label, changes: changesBetween(pairs), ended: end }];
  for (const part of parts) keep(turn, part, closedBy, folder);

  const mayStillReport = closedBy !== "call" && open.reportsEnd && (!open.runner || mayBeAlive(open.runner));
  if (mayStillReport) fs.writeFileSync(`${folder}/closed`, "", { mode: PRIVATE_FILE });
  else removeOpen(turn, label.id);
}

/** A step that cannot be closed now stays open, with all that it began with. */
function closeUnreported(
  turn: Turn,
  steps: OpenStep[],
  by: "checkpoint" | "reading",
  now: Root[],
  ended: number,
): void {
  for (const open of steps) {
    if (performance.now() > turn.deadline) return;
    if (open.runner && mayBeAlive(open.runner)) continue;
    try {
      close(turn, open, by, now, ended);
    } catch (error) {
      debug("could not close a step", { id: open.label.id, error });
    }
  }
}

/** It is nobody's step, and is kept only so that the versions which it replaced are not lost. */
function keepBetween(turn: Turn, before: StoredTree, after: StoredTree, at: number): void {
  const changes = workBetween(turn.store, before, after);
  if (changes.length === 0) return;
  const workspace = readable(after.path);
  const label = { id: newStepId(), route: BETWEEN, command: "(between calls)", cwd: workspace, workspace, gaps: [] };
  const step: StoredStep = { version: STEP_VERSION, ...label, started: at, ended: at, closedBy: "call", changes };
  const draft = turn.draft(step);
  addUsage(turn.store, onDisk(fs.statSync(draft).size));
  fs.renameSync(draft, stepFile(turn.store, label.id));
}

function take(turn: Turn, order: Order): Taken {
  const { store } = turn;
  const started = Date.now();
  const unclosed = unclosedSteps(store);
  const earlier = unclosed.filter(({ label }) => label.workspace === order.workspace);
  const recorder = new Recorder(store, new Keeper(turn), order);
  const latest = order.workspaces.map((path) => latestTree(store, path));
  const targets = recorder.targets(
    order.targets,
    latest.flatMap((each) => each?.tree ?? []),
  );
  const workspaces = order.workspaces.map((path, index) => refresh(turn, recorder, path, latest[index]));
  const trees = workspaces.map(({ tree }) => tree);
  trees.forEach((tree, index) => {
    const before = latest[index]?.tree;
    const isWatched = unclosed.some((open) => open.workspaces.includes(tree.path));
    if (before && !isWatched) keepBetween(turn, before, tree, started);
  });
  closeUnreported(turn, earlier, "checkpoint", trees, started);
  const gaps = gapsIn([...targets.filter(({ isGuess }) => !isGuess), ...trees]);
  return { order, started, swept: lastSweep(store), targets, workspaces, gaps };
}

export function takeCheckpoint(store: Store, order: Order): Taken {
  return inTurn(store, "add", order.deadline, (turn) => take(turn, order));
}

/** Makes a checkpoint the start of a step. When it returns, all of that is on disk. */
export function openStep(store: Store, given: Taken, { label: named, reportsEnd, runner, isAsked }: Start): Label {
  return inTurn(store, "add", given.order.deadline, (turn) => {
    const taken = given.swept === lastSweep(store) ? given : take(turn, given.order);
    const { order, started, gaps, targets } = taken;
    const { workspace, workspaces } = order;
    const label = { ...named, workspace, started, gaps };
    const draft = turn.draftName();
    fs.mkdirSync(draft, PRIVATE_DIRECTORY);
    for (const [index, latest] of taken.workspaces.entries()) pin(turn, latest, `${draft}/${index}`);
    turn.write(`${draft}/step`, { label, workspaces, targets, reportsEnd, runner, isAsked } satisfies OpenStep);
    fs.renameSync(draft, openFolder(store, label.id));
    flush(store.open);
    return label;
  });
}

/** The call has ended. Says whether the step was open. */
export function closeStep(store: Store, id: string, deadline: number): boolean {
  if (!fs.existsSync(openFolder(store, id))) return false;
  return inTurn(store, "add", deadline, (turn) => {
    const open = readOpen(store, id);
    if (open) close(turn, open, "call", []);
    return open !== undefined;
  });
}

export function closeForReading(store: Store, deadline: number): void {
  if (unclosedSteps(store).length === 0) return;
  inTurn(store, "add", deadline, (turn) => closeUnreported(turn, unclosedSteps(store), "reading", [], Date.now()));
}
