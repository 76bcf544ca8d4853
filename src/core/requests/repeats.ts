// repeats/DIGEST/N holds the id of the Nth request for one command, so a repeat finds its request without a scan.
// Each request is filed under its fingerprint and under its lasting digest.
import { join } from "node:path";
import * as v from "valibot";
import { DamagedFile, names, publishJson, readJson, remove, removeIfEmpty } from "../../platform/files.js";
import type { Request } from "./records.js";
import { type Entry, findEntry } from "./state.js";
import { isId, type Queue } from "./store.js";

/** How far back an answer is looked for, so that the cost of a repeat has a bound. */
const RECENT = 50;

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

/** Makes `id` the latest request under a digest, whoever else is adding one. */
export function fileUnder(queue: Queue, digest: string, id: string): void {
  while (!latestRequest(queue, digest).follow(id));
}

/** The latest first. */
export function recentRequests(queue: Queue, digest: string): Entry[] {
  const folder = queue.repeatsFolder(digest);
  const recent = serials(folder).slice(0, RECENT);
  return recent.flatMap((serial) => entryAt(queue, join(folder, String(serial))) ?? []);
}

/** The request among these on which a person spoke last, if what they said was no. */
export function lastRejected(entries: (Entry | undefined)[]): Entry | undefined {
  const answered = entries.filter((entry) => entry?.decision && entry.decision.outcome !== "expired");
  const [last] = answered.sort((a, b) => (b?.decision?.at ?? 0) - (a?.decision?.at ?? 0));
  return last?.state === "rejected" ? last : undefined;
}

export function rejectionOf(entry: Entry | undefined): Request["lastRejection"] {
  if (entry?.decision?.outcome !== "rejected") return undefined;
  return { id: entry.request.id, at: entry.decision.at, reason: entry.decision.reason };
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
