/** Where copies are. One is built under a draft's name and renamed when whole, and is renamed again before it goes. */
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { now } from "../../core/requests/records.js";
import { isId } from "../../core/requests/store.js";
import type { Settings } from "../../core/settings/load.js";
import { replaceFile } from "../../platform/atomic.js";
import { causeOf, EXIT, errorCode, GuardError, isGuardError } from "../../platform/errors.js";
import { names, remove } from "../../platform/files.js";
import { ensurePrivateDirectory } from "../../platform/locations.js";
import { mayBeAlive, thisProcess } from "../../platform/process.js";
import { After, COPY_VERSION, Contents, Summary } from "./format.js";
import { undoDays } from "./limits.js";

const DAY_SECONDS = 24 * 3600;
const DRAFT = /^draft_(\d+)_(\d*)_(\d*)_/;

const storeFolder = ({ locations }: Settings) => join(locations.state, "undo");

/** One copy's folder, whole or still a draft. */
export class Copy {
  constructor(readonly folder: string) {}

  data(name: number | string): string {
    return join(this.folder, "data", String(name));
  }

  write(name: "copy.json" | "contents.json" | "after.json" | "restoring" | "undone", value: unknown): void {
    replaceFile(join(this.folder, name), `${JSON.stringify(value)}\n`, { flush: false });
  }

  private read<T>(name: string, schema: v.GenericSchema<unknown, T>): T {
    const path = join(this.folder, name);
    let cause = "it does not hold what is expected";
    try {
      const value = JSON.parse(new TextDecoder().decode(fs.readFileSync(path)));
      const parsed = v.safeParse(schema, value);
      if (parsed.success) return parsed.output;
      if (value?.version > COPY_VERSION) cause = "a newer version of safe-exec wrote it";
    } catch (error) {
      cause = error instanceof SyntaxError ? "it is not valid JSON" : causeOf(error);
    }
    throw new GuardError(EXIT.noRequest, `Cannot use ${path}: ${cause}.`, `The copied files are in ${this.data("")}.`);
  }

  has(name: string): boolean {
    return fs.existsSync(join(this.folder, name));
  }

  summary(): Summary {
    return this.read("copy.json", Summary);
  }

  contents(): Contents {
    return this.read("contents.json", Contents);
  }

  after(): After | undefined {
    return this.has("after.json") ? this.read("after.json", After) : undefined;
  }
}

export function copyOf(settings: Settings, id: string): Copy {
  return new Copy(join(storeFolder(settings), id));
}

export function hasCopy(settings: Settings, id: string): boolean {
  return isId(id) && copyOf(settings, id).has("copy.json");
}

/** Oldest first. */
export function restorableIds(settings: Settings): string[] {
  return names(storeFolder(settings)).filter(isId).sort();
}

/** The id that `text` is, or uniquely begins or ends. */
export function resolveCopy(settings: Settings, text: string): string {
  const ids = restorableIds(settings);
  if (ids.includes(text)) return text;
  const [id, ...others] = ids.filter(
    (each) => each.startsWith(text) || each.startsWith(`req_${text}`) || each.endsWith(text),
  );
  if (!id || text === "") {
    throw new GuardError(EXIT.noRequest, `No copy matches "${text}".`, "safe-exec undo lists what can be restored.");
  }
  if (others.length === 0) return id;
  const shown = [id, ...others.slice(0, 4)].join(", ") + (others.length > 4 ? " and more" : "");
  throw new GuardError(EXIT.usage, `"${text}" matches several copies: ${shown}.`, "Give more of the id.");
}

/** The name says which process is at work in it. */
function draftFolder(settings: Settings, id: string): string {
  const { pid, started = "", namespace = "" } = thisProcess();
  return join(storeFolder(settings), `draft_${pid}_${started}_${namespace.replace(/\D/g, "")}_${id}_${randomUUID()}`);
}

export function startDraft(settings: Settings, id: string): Copy {
  const draft = new Copy(draftFolder(settings, id));
  for (const folder of [storeFolder(settings), draft.folder, draft.data("")]) ensurePrivateDirectory(folder);
  return draft;
}

/** Gives a whole draft its name. The state folder is flushed too, since the store may be new in it. */
export function publish(settings: Settings, draft: Copy, id: string): void {
  fs.renameSync(draft.folder, copyOf(settings, id).folder);
  for (const folder of [storeFolder(settings), settings.locations.state]) {
    const descriptor = fs.openSync(folder, "r");
    try {
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  }
}

/** Deletes a draft. What is left of it at the deadline goes with the old copies. */
export function clearAway(folder: string, deadline = Number.POSITIVE_INFINITY): void {
  for (const name of names(join(folder, "data"))) {
    if (performance.now() > deadline) return;
    remove(join(folder, "data", name));
  }
  remove(folder);
}

export function discard(settings: Settings, id: string, deadline?: number): void {
  const doomed = draftFolder(settings, id);
  try {
    fs.renameSync(copyOf(settings, id).folder, doomed);
  } catch (error) {
    if (errorCode(error) !== "ENOENT") throw error;
  }
  clearAway(doomed, deadline);
}

function ageOf(folder: string): number {
  return now() - (fs.lstatSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0) / 1000;
}

function isAbandoned(settings: Settings, name: string): boolean {
  const [, pid, started, namespace] = DRAFT.exec(name) ?? [];
  if (!pid) return false;
  const owner = {
    pid: Number(pid),
    started: started || undefined,
    namespace: namespace ? `pid:[${namespace}]` : undefined,
  };
  return !mayBeAlive(owner) || ageOf(join(storeFolder(settings), name)) > DAY_SECONDS;
}

export function expiryOf(settings: Settings, { at }: Pick<Summary, "at">): number {
  return at + undoDays(settings) * DAY_SECONDS;
}

function isExpired(settings: Settings, copy: Copy): boolean {
  try {
    return now() > expiryOf(settings, copy.summary());
  } catch (error) {
    if (!isGuardError(error)) throw error;
    return now() > expiryOf(settings, { at: now() - ageOf(copy.folder) });
  }
}

/** Deletes copies past their time, and what a killed process left half made. Returns how many copies. */
export function pruneCopies(settings: Settings, deadline?: number): number {
  for (const name of names(storeFolder(settings)))
    if (isAbandoned(settings, name)) clearAway(join(storeFolder(settings), name), deadline);
  const expired = restorableIds(settings).filter((id) => isExpired(settings, copyOf(settings, id)));
  for (const id of expired) discard(settings, id, deadline);
  return expired.length;
}
