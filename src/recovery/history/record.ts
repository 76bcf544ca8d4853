/** Opens a step with a checkpoint, and closes it with what has changed since. */
import { randomInt } from "node:crypto";
import fs from "node:fs";
import { debug } from "../../platform/debug.js";
import { linkOnce } from "../../platform/files.js";
import { PRIVATE_DIRECTORY, PRIVATE_FILE } from "../../platform/locations.js";
import { mayBeAlive } from "../../platform/process.js";
import { child } from "../impact/names.js";
import { changesBetween } from "./diff.js";
import { type Cause, type Gap, type Label, STEP_VERSION, type StoredStep } from "./format.js";
import { type Limits, pinLatest, Recorder, readTree } from "./snapshot.js";
import { type OpenStep, openFolder, readOpen, removeOpen, stepFile, unclosedSteps } from "./steps.js";
import { flush, inTurn, type Store, type Turn } from "./store.js";
import { causeIn, entriesOf, NAME, type Node, type Root } from "./tree.js";
import { addUsage, onDisk } from "./usage.js";

/** So many paths are named for each cause. */
const NAMED_GAPS = 5;

export interface Opening extends Limits, Omit<OpenStep, "label" | "targets"> {
  label: Omit<Label, "started" | "gaps">;
  /** Raw. Each is kept with all that is in it, and before the workspace. One that does not exist is watched. */
  targets: readonly string[];
}

export interface Opened {
  label: Label;
  targets: Root[];
}

export const newStepId = (): string => `step_${Math.floor(Date.now() / 1000)}_${randomInt(1e7, 1e8)}`;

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

/** `now` holds the workspaces that this turn has already recorded. */
function close(
  turn: Turn,
  open: OpenStep,
  closedBy: StoredStep["closedBy"],
  now: readonly Root[],
  ended?: number,
): void {
  const { store, deadline } = turn;
  const { label, everything } = open;
  const folder = openFolder(store, label.id);
  const recorder = new Recorder(turn, { deadline, everything });
  const targets = recorder.targets(open.targets);
  const pairs = open.targets.map((before, index) => [before, targets[index] as Root] as const);
  open.workspaces.forEach((path, index) => {
    const known = now.find((tree) => tree.path === path);
    const latest = known ? undefined : pinLatest(turn, path);
    const file = `${folder}/${index}`;
    // Two trees that share their unchanged parts are compared much faster.
    const before = latest && fs.statSync(latest.file).ino === fs.statSync(file).ino ? latest.tree : readTree(file);
    pairs.push([before, known ?? recorder.workspace(path, latest).tree]);
  });

  const changes = changesBetween(pairs);
  const file = stepFile(store, label.id);
  // A person may ask after a request, so its step is kept even if it changed nothing.
  if (changes.length > 0 || !label.id.startsWith("step_")) {
    const step: StoredStep = { version: STEP_VERSION, ...label, ended: ended ?? Date.now(), closedBy, changes };
    const draft = turn.draft(step);
    addUsage(store, onDisk(fs.statSync(draft).size));
    if (closedBy === "call") fs.renameSync(draft, file);
    else linkOnce(draft, file);
    flush(store.steps);
  } else if (closedBy === "call") fs.rmSync(file, { force: true });

  const mayStillReport = closedBy !== "call" && open.reportsEnd && (!open.runner || mayBeAlive(open.runner));
  if (mayStillReport) fs.writeFileSync(`${folder}/closed`, "", { mode: PRIVATE_FILE });
  else removeOpen(store, label.id);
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

/** When it returns, the checkpoint is on disk. */
export function openStep(store: Store, opening: Opening): Opened {
  const { workspaces, reportsEnd, runner, everything } = opening;
  return inTurn(store, "add", opening.deadline, (turn) => {
    const started = Date.now();
    const earlier = unclosedSteps(store).filter(
      ({ label }) => label.workspace === opening.label.workspace && label.id !== opening.label.id,
    );
    const recorder = new Recorder(turn, opening);
    const latest = workspaces.map((path) => pinLatest(turn, path));
    const targets = recorder.targets(
      opening.targets.map((path) => ({ path })),
      latest.flatMap((pinned) => pinned?.tree ?? []),
    );
    const pinned = workspaces.map((path, index) => recorder.workspace(path, latest[index]));
    const trees = pinned.map(({ tree }) => tree);
    const label = { ...opening.label, started, gaps: gapsIn([...targets, ...trees]) };

    const draft = turn.draftName();
    fs.mkdirSync(draft, PRIVATE_DIRECTORY);
    for (const [index, { file }] of pinned.entries()) fs.renameSync(file, `${draft}/${index}`);
    turn.write(`${draft}/step`, { label, workspaces, targets, reportsEnd, runner, everything } satisfies OpenStep);
    removeOpen(store, label.id);
    fs.renameSync(draft, openFolder(store, label.id));
    flush(store.open);

    closeUnreported(turn, earlier, "checkpoint", trees, started);
    return { label, targets };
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
