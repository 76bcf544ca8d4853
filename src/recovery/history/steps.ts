/** The files of steps, closed and open. */
import fs from "node:fs";
import * as v from "valibot";
import { debug } from "../../platform/debug.js";
import { errorCode } from "../../platform/errors.js";
import { names } from "../../platform/files.js";
import type { ProcessStamp } from "../../platform/process.js";
import { type Label, type Step, StoredStep } from "./format.js";
import type { Target } from "./snapshot.js";
import type { Store, Turn } from "./store.js";

/** `open/ID/step`. Beside it, `0`, `1` and so on are the trees of `workspaces` as the step began. */
export interface OpenStep {
  label: Label;
  /** The workspace, and its git folder if that lies elsewhere. */
  workspaces: string[];
  targets: Target[];
  /** The call's end will be reported, so the step stays open for that even after it has been closed otherwise. */
  reportsEnd: boolean;
  /** The process that waits for the call, if one does. */
  runner?: ProcessStamp;
  /** The call waits at a host's prompt, and may start much later or never. */
  isAsked?: boolean;
}

/** Some file systems round a file's time down by so much. */
const COARSEST_STAMP_MS = 2000;

export const stepFile = (store: Store, id: string): string => `${store.steps}/${id}.json`;
export const openFolder = (store: Store, id: string): string => `${store.open}/${id}`;

/** Nothing if the file is gone. One damaged file must not hide the rest of the history. */
function readIfWhole(file: string): unknown {
  try {
    return JSON.parse(fs.readFileSync(file, "utf8"));
  } catch (error) {
    if (error instanceof SyntaxError) debug("a file of the history is damaged", { file });
    else if (errorCode(error) !== "ENOENT") throw error;
    return undefined;
  }
}

export function readOpen(store: Store, id: string): OpenStep | undefined {
  return readIfWhole(`${openFolder(store, id)}/step`) as OpenStep | undefined;
}

/** The steps that have not been closed in any way. */
export function unclosedSteps(store: Store): OpenStep[] {
  const isClosed = (id: string) => fs.existsSync(`${openFolder(store, id)}/closed`);
  return names(store.open).flatMap((id) => (isClosed(id) ? [] : (readOpen(store, id) ?? [])));
}

/** In one move, since another process may be closing it too. The turn's drafts are deleted with it. */
export function removeOpen(turn: Turn, id: string): void {
  try {
    fs.renameSync(openFolder(turn.store, id), turn.draftName());
  } catch (error) {
    if (errorCode(error) !== "ENOENT") throw error;
  }
}

export function storedStep(store: Store, id: string): StoredStep | undefined {
  const parsed = v.safeParse(StoredStep, readIfWhole(stepFile(store, id)));
  return parsed.success ? parsed.output : undefined;
}

/** Newest first. What changed between calls bears the time at which the next call began, and comes before it. */
export function storedSteps(store: Store, files = names(store.steps)): StoredStep[] {
  return files
    .flatMap((name) => storedStep(store, name.replace(/\.json$/, "")) ?? [])
    .sort((a, b) => b.started - a.started || b.ended - a.ended);
}

/** Those that began at or after a time, oldest first. Older files are not read. */
export function stepsSince(store: Store, time: number): StoredStep[] {
  const writtenAt = (name: string) => fs.statSync(`${store.steps}/${name}`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const recent = names(store.steps).filter((name) => writtenAt(name) > time - COARSEST_STAMP_MS);
  return storedSteps(store, recent)
    .filter(({ started }) => started >= time)
    .reverse();
}

/** `stored` is newest first. */
export function withOverlaps(stored: readonly StoredStep[]): Step[] {
  const steps = stored.map((step): Step => ({ ...step, overlaps: [] }));
  steps.forEach((step, index) => {
    let paths: Set<string> | undefined;
    for (let at = index - 1; at >= 0; at--) {
      const later = steps[at] as Step;
      if (later.started >= step.ended) break;
      paths ??= new Set(step.changes.map(({ path }) => path));
      if (!later.changes.some(({ path }) => paths?.has(path))) continue;
      step.overlaps.push(later.id);
      later.overlaps.push(step.id);
    }
  });
  return steps;
}
