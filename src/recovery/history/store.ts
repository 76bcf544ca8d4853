/** Where the history lies, and how processes take turns in it. */
import fs from "node:fs";
import { dirname } from "node:path";
import type { Settings } from "../../core/settings/load.js";
import { flush } from "../../platform/atomic.js";
import { names, remove, removeIfEmpty } from "../../platform/files.js";
import { ensurePrivateDirectory, PRIVATE_DIRECTORY, PRIVATE_FILE } from "../../platform/locations.js";
import { mayBeAlive, thisProcess } from "../../platform/process.js";
import { raw, resolved } from "../impact/names.js";
import { undoDays, undoLimit } from "./limits.js";

export interface Store {
  root: string;
  /** Each content once, named by its hash. */
  contents: string;
  steps: string;
  /** Steps whose call may still be running, with the trees that they began with. */
  open: string;
  /** The latest tree of each workspace. */
  trees: string;
  /** A folder of drafts for each process at work. */
  turns: string;
  /** The guard's own files, raw, which are never recorded. */
  excluded: string[];
  bytes: number;
  days: number;
}

export function storeOf(settings: Settings): Store {
  const { state, log } = settings.locations;
  const root = `${state}/history`;
  return {
    root,
    contents: `${root}/contents`,
    steps: `${root}/steps`,
    open: `${root}/open`,
    trees: `${root}/trees`,
    turns: `${root}/turns`,
    excluded: [state, log].map((path) => resolved(raw(path))),
    bytes: undoLimit(settings),
    days: undoDays(settings),
  };
}

/** For names, which need not be secret. Loading node:crypto would take as long as looking at a thousand files. */
export const randomDigits = (): number => Math.floor(1e7 + Math.random() * 9e7);

/** A process's time in the store. Whatever it leaves in `drafts` is deleted afterwards, or after its death. */
export class Turn {
  private count = 0;

  constructor(
    readonly store: Store,
    readonly drafts: string,
    /** By `performance.now()`. */
    readonly deadline: number,
  ) {}

  draftName(): string {
    return `${this.drafts}/${this.count++}`;
  }

  /** A flushed file, ready to be renamed or linked into place. */
  draft(value: unknown): string {
    const path = this.draftName();
    fs.writeFileSync(path, JSON.stringify(value), { mode: PRIVATE_FILE });
    flush(path);
    return path;
  }

  write(path: string, value: unknown): void {
    fs.renameSync(this.draft(value), path);
    flush(dirname(path));
  }
}

/** Any number of processes may add at once. One that deletes must be alone, or it could take what another just chose to reuse. */
type Purpose = "add" | "delete";

/** A process in another sandbox cannot be seen to die, so its turn also ends this long after its deadline. */
const OVERTIME_MS = 60_000;
const POLL_MS = 10;

function turnName(purpose: Purpose, deadline: number): string {
  const { pid, namespace = "", started = "" } = thisProcess();
  const until = Math.round(Date.now() + deadline - performance.now() + OVERTIME_MS);
  return [purpose, until, pid, encodeURIComponent(namespace), started, randomDigits()].join("_");
}

/** The purposes of the other processes at work. The drafts of dead ones are cleared away. */
function othersAtWork(store: Store, own: string): string[] {
  return names(store.turns).flatMap((name) => {
    if (name === own) return [];
    const [purpose = "", until, pid, namespace = "", started] = name.split("_");
    const stamp = {
      pid: Number(pid),
      namespace: decodeURIComponent(namespace) || undefined,
      started: started || undefined,
    };
    if (Date.now() < Number(until) && mayBeAlive(stamp)) return [purpose];
    remove(`${store.turns}/${name}`);
    return [];
  });
}

/** Each process announces itself and then looks for others, so of two that conflict at least one sees the other. */
export function inTurn<T>(store: Store, purpose: Purpose, deadline: number, work: (turn: Turn) => T): T {
  for (const folder of [store.contents, store.steps, store.open, store.trees, store.turns]) {
    ensurePrivateDirectory(folder);
  }
  const name = turnName(purpose, deadline);
  const drafts = `${store.turns}/${name}`;
  try {
    for (;;) {
      fs.mkdirSync(drafts, { mode: PRIVATE_DIRECTORY, recursive: true });
      const others = othersAtWork(store, name);
      // One that deletes keeps its place while those that add finish.
      if (others.includes("delete")) fs.rmdirSync(drafts);
      else if (purpose === "add" || others.length === 0) return work(new Turn(store, drafts, deadline));
      if (performance.now() > deadline) throw new Error("another process is busy with the history");
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS * (1 + Math.random()));
    }
  } finally {
    // It is nearly always empty, and Node takes a while to load its recursive removal.
    if (names(drafts).length > 0) remove(drafts);
    else removeIfEmpty(drafts);
  }
}
