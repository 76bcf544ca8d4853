import { currentEntry } from "./claims.js";
import { now } from "./records.js";
import type { Entry } from "./state.js";
import type { Queue } from "./store.js";

const POLL_MS = 100;

/** Seconds, or for as long as the request lasts. */
export type Wait = number | "expiry";

/**
 * Polls until `keepWaiting` is false, the Unix time `until` has come or `signal` aborts, and gives the entry as it
 * then stands. Polling works on every file system and never blocks the event loop.
 */
export async function watch(
  queue: Queue,
  id: string,
  keepWaiting: (entry: Entry) => boolean,
  until: number,
  signal?: AbortSignal,
): Promise<Entry> {
  // The monotonic clock ends a wait on time even if the wall clock is set back.
  const deadline = performance.now() + (until - now()) * 1000;
  for (;;) {
    const entry = currentEntry(queue, id);
    if (!keepWaiting(entry) || performance.now() >= deadline || signal?.aborted) return entry;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** A pending request expires, which is what ends a wait without a number. */
export function endOf(wait: Wait): number {
  return wait === "expiry" ? Number.POSITIVE_INFINITY : now() + wait;
}

/** Waits for a request that another process will run. Without a deadline, the run gets one timeout to finish. */
export async function awaitResult(queue: Queue, id: string, until: number): Promise<Entry> {
  await watch(queue, id, ({ state }) => state === "pending", until);
  const end = Number.isFinite(until) ? until : now() + queue.settings.timeoutSeconds;
  return watch(queue, id, ({ state }) => state === "approved" || state === "running", end);
}
