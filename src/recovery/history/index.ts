/** The history, for those who read it and restore from it. Paths are raw and absolute, with no link among their folders. */
import fs from "node:fs";
import type { Settings } from "../../core/settings/load.js";
import { debug } from "../../platform/debug.js";
import { causeOf, EXIT, GuardError, writeFailure } from "../../platform/errors.js";
import { thisProcess } from "../../platform/process.js";
import { bytes, look, readable } from "../impact/names.js";
import { checkedContent, hashFile } from "./contents.js";
import { CAUSES, type Label, type Step, type Version } from "./format.js";
import { closeForReading, closeStep, newStepId, openStep, takeCheckpoint } from "./record.js";
import { nodeOf } from "./scan.js";
import { removeOpen, stepFile, storedSteps, withOverlaps } from "./steps.js";
import { inTurn, storeOf } from "./store.js";
import { forget, sweep } from "./sweep.js";
import { versionOf } from "./tree.js";

export { CAUSES, type Cause, type Change, type Gap, isSameVersion, type Step, type Version } from "./format.js";

/** A person is waiting, and no host. */
const unhurried = (): number => performance.now() + 600_000;

/** Newest first. It first closes the steps whose end was not reported, if the store can be written. */
export function listSteps(settings: Settings): Step[] {
  const store = storeOf(settings);
  try {
    closeForReading(store, unhurried());
  } catch (error) {
    debug("could not close the open steps", { error });
  }
  return withOverlaps(storedSteps(store));
}

export function readStep(settings: Settings, id: string): Step | undefined {
  return listSteps(settings).find((step) => step.id === id);
}

/** The file that holds a content. It throws if that is missing or damaged. Copy it or read it, and never link to it. */
export function contentFile(settings: Settings, hash: string): string {
  return checkedContent(storeOf(settings), hash);
}

export function readContent(settings: Settings, hash: string): Buffer {
  return fs.readFileSync(contentFile(settings, hash));
}

/** What is at a path now. It keeps nothing. */
export function versionAt(path: string): Version | undefined {
  try {
    const stats = look(path);
    if (!stats) return undefined;
    if (stats.isSymbolicLink()) return { kind: "link", target: fs.readlinkSync(bytes(path), "latin1") };
    if (!stats.isDirectory() && !stats.isFile()) return { kind: "unkept", cause: "special" };
    return versionOf(nodeOf("", stats.isFile() ? hashFile(bytes(path)) : [], stats));
  } catch {
    return { kind: "unkept", cause: "unreadable" };
  }
}

/**
 * Opens a step over these paths and all that is in them, whatever the settings, and returns its id. It throws unless all
 * of it is kept. End it with `finishStep`. If this process dies first, the next reading of the history does.
 */
export function keepPaths(
  settings: Settings,
  label: Pick<Label, "command" | "cwd"> & Partial<Pick<Label, "id" | "route" | "session" | "workspace">>,
  paths: readonly string[],
): string {
  const store = storeOf(settings);
  try {
    const targets = paths.map((path) => ({ path }));
    const order = { workspace: label.workspace, workspaces: [], targets, everything: true, deadline: unhurried() };
    const taken = takeCheckpoint(store, order);
    const gap = taken.gaps.find(({ cause }) => cause !== "special");
    const start = { label: { id: newStepId(), route: "undo", ...label }, reportsEnd: true, runner: thisProcess() };
    if (!gap) return openStep(store, taken, start).id;
    const message = `Cannot keep a copy of ${readable(gap.path)}: ${CAUSES[gap.cause]}.`;
    throw new GuardError(EXIT.cannotWrite, message, "Nothing was changed.");
  } catch (error) {
    throw writeFailure("the history", store.root, error);
  }
}

/** A step that cannot be closed now stays open and loses nothing, so this never throws. */
export function finishStep(settings: Settings, id: string): void {
  try {
    closeStep(storeOf(settings), id, unhurried());
  } catch (error) {
    debug("could not close a step", { id, cause: causeOf(error) });
  }
}

/** Deletes a step, and the contents that only it needed. */
export function deleteStep(settings: Settings, id: string): void {
  const store = storeOf(settings);
  inTurn(store, "delete", unhurried(), (turn) => {
    removeOpen(turn, id);
    fs.rmSync(stepFile(store, id), { force: true });
  });
  sweep(store, unhurried());
}

/** Removes every kept version of a path and of what is in it, and returns how many there were. */
export function forgetPath(settings: Settings, path: string): number {
  return forget(storeOf(settings), path, unhurried());
}

/** Deletes what is over the caps on age and size. */
export function pruneHistory(settings: Settings): void {
  sweep(storeOf(settings), unhurried());
}
