// repeats/FINGERPRINT/N holds the id of the Nth request for one command, so a repeat finds its request without a scan.
import { join } from "node:path";
import * as v from "valibot";
import { DamagedFile, names, publishJson, readJson, remove, removeIfEmpty } from "../../platform/files.js";
import { type Entry, findEntry } from "./state.js";
import { isId, type Queue } from "./store.js";

const Id = v.pipe(v.string(), v.check(isId));

/** Newest first. */
function serials(folder: string): number[] {
  return names(folder)
    .map(Number)
    .filter(Number.isSafeInteger)
    .sort((a, b) => b - a);
}

/** A damaged request counts as none, so that it cannot block its command for good. */
function entryAt(queue: Queue, file: string): Entry | undefined {
  try {
    const id = readJson(file, Id);
    return id ? findEntry(queue, id) : undefined;
  } catch (error) {
    if (error instanceof DamagedFile) return undefined;
    throw error;
  }
}

export interface Latest {
  entry?: Entry;
  /** Makes `id` the latest request. False if another process has added one in the meantime. */
  follow(id: string): boolean;
}

export function latestRequest(queue: Queue, fingerprint: string): Latest {
  const folder = queue.repeatsFolder(fingerprint);
  const [serial = 0] = serials(folder);
  return {
    entry: entryAt(queue, join(folder, String(serial))),
    follow: (id) => publishJson(join(folder, String(serial + 1)), id),
  };
}

/** Drops the oldest links, as far as their requests are gone. */
export function pruneRepeats(queue: Queue, fingerprint: string): void {
  const folder = queue.repeatsFolder(fingerprint);
  for (const serial of serials(folder).reverse()) {
    const file = join(folder, String(serial));
    if (entryAt(queue, file)) return;
    remove(file);
  }
  removeIfEmpty(folder);
}
