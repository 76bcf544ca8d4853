/** The history, for those who read it and restore from it. Paths are raw and absolute, with no link among their folders. */

import fs from "node:fs";
import { posix } from "node:path";
import type { Settings } from "../../core/settings/load.js";
import { debug } from "../../platform/debug.js";
import { writeFailure } from "../../platform/errors.js";
import { bytes, look, raw, resolved } from "../impact/names.js";
import { checkedContent, hashFile } from "./contents.js";
import { alike, forget } from "./forget.js";
import { BETWEEN, type Step, type Version } from "./format.js";
import { closeForReading, takeCheckpoint } from "./record.js";
import { nodeOf } from "./scan.js";
import { latestTree, treeFile, treesIn } from "./snapshot.js";
import { openFolder, removeOpen, stepFile, storedStep, storedSteps, unclosedSteps, withOverlaps } from "./steps.js";
import { inTurn, type Store, storeOf } from "./store.js";
import { sweep } from "./sweep.js";
import { type Root, versionOf } from "./tree.js";

export {
  BETWEEN,
  CAUSES,
  type Cause,
  type Change,
  type Gap,
  isOwnerOnly,
  isSameOwner,
  isSameVersion,
  isUnchanged,
  ownerOf,
  type Step,
  type Version,
} from "./format.js";

/** A person is waiting, and no host. */
const unhurried = (): number => performance.now() + 600_000;

/** Newest first. It first closes the steps whose end was not reported, if the store can be written. */
export function listSteps(settings: Settings, withBetween = false): Step[] {
  const store = storeOf(settings);
  try {
    closeForReading(store, unhurried());
  } catch (error) {
    debug("could not close the open steps", { error });
  }
  return withOverlaps(storedSteps(store).filter(({ route }) => withBetween || route !== BETWEEN));
}

/** Records what has changed in a workspace since its last checkpoint, if it has had one. */
export function catchUp(settings: Settings, workspace: string): void {
  const store = storeOf(settings);
  const path = resolved(raw(workspace));
  if (latestTree(store, path))
    takeCheckpoint(store, { workspace, workspaces: [path], targets: [], deadline: unhurried() });
}

/** The workspaces that have had a checkpoint and hold one of the paths. */
export function workspacesAround(settings: Settings, paths: readonly string[]): string[] {
  const store = storeOf(settings);
  const folders = new Set(paths);
  // The loop also reaches those that it adds.
  for (const folder of folders) folders.add(posix.dirname(folder));
  return [...folders].filter((folder) => fs.existsSync(treeFile(store, folder)));
}

/** Those workspaces as their last checkpoints saw them, and as open steps began with them. */
export function lastSeen(settings: Settings, paths: readonly string[]): Root[] {
  const store = storeOf(settings);
  const around = workspacesAround(settings, paths);
  const pinned = unclosedSteps(store).flatMap(({ label, workspaces }) =>
    workspaces.flatMap((path, index) => (around.includes(path) ? `${openFolder(store, label.id)}/${index}` : [])),
  );
  return [...around.map((path) => treeFile(store, path)), ...pinned].flatMap(treesIn);
}

/** Lends a private folder beside the contents, which is deleted afterwards. */
export function inScratch<T>(settings: Settings, work: (folder: string) => T): T {
  return inTurn(storeOf(settings), "add", unhurried(), ({ drafts }) => work(drafts));
}

/** Whether there is something to take back under an id, in a step or in a copy from version 1.0 that is not one yet. */
export function hasCopy(settings: Settings, id: string): boolean {
  const store = storeOf(settings);
  const step = storedStep(store, id);
  if (step) return step.changes.some(({ before }) => before?.kind !== "unkept");
  return [openFolder(store, id), `${settings.locations.state}/undo/${id}/copy.json`].some((path) =>
    fs.existsSync(path),
  );
}

/** The file that holds a content. It throws if that is missing or damaged. No link to it may leave the store. */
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
    if (stats.isSymbolicLink()) return versionOf(nodeOf("", fs.readlinkSync(bytes(path), "latin1"), stats));
    if (!stats.isDirectory() && !stats.isFile()) return { kind: "unkept", cause: "special" };
    return versionOf(nodeOf("", stats.isFile() ? hashFile(bytes(path)) : [], stats));
  } catch {
    return { kind: "unkept", cause: "unreadable" };
  }
}

function changing<T>(settings: Settings, work: (store: Store) => T): T {
  const store = storeOf(settings);
  try {
    return work(store);
  } catch (error) {
    throw writeFailure("the history", store.root, error);
  }
}

/** Deletes a step, and the contents that only it needed. */
export function deleteStep(settings: Settings, id: string): void {
  changing(settings, (store) => {
    inTurn(store, "delete", unhurried(), (turn) => {
      removeOpen(turn, id);
      fs.rmSync(stepFile(store, id), { force: true });
    });
    sweep(store, unhurried());
  });
}

/** Removes every kept version of a path and of what is in it, and returns how many there were. `names` are its names. */
export function forgetPath(settings: Settings, names: readonly string[]): number {
  return changing(settings, (store) => forget(store, names, unhurried()));
}

/** The other paths under which one of those versions is kept, and would be removed too. */
export function pathsAlike(settings: Settings, names: readonly string[]): string[] {
  return alike(storeOf(settings), names);
}

/** Deletes what is over the caps on age and size, and returns how many steps that was. */
export function pruneHistory(settings: Settings): number {
  return changing(settings, (store) => sweep(store, unhurried()));
}
