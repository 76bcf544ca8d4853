import { lstatSync } from "node:fs";
import { join } from "node:path";
import { isGuardError } from "../../platform/errors.js";
import { DamagedFile, remove } from "../../platform/files.js";
import { retire, settle } from "./claims.js";
import { now } from "./records.js";
import { pruneRepeats } from "./repeats.js";
import { setAside } from "./set-aside.js";
import { type Entry, findEntry, KEEP_SECONDS } from "./state.js";
import { idTime, isId, type Queue } from "./store.js";

export interface Survey {
  /** Oldest first. */
  pending: Entry[];
  /** How many requests this sweep found past their time. */
  expired: number;
  /** Files that could not be read or tidied. None of them hides another request. */
  problems: Error[];
}

/** Finds the pending requests among the `limit` oldest files, and ends those whose time is up. */
export function sweep(queue: Queue, limit?: number): Survey {
  const survey: Survey = { pending: [], expired: 0, problems: [] };
  for (const name of queue.pendingNames().slice(0, limit)) {
    try {
      if (!isId(name)) {
        throw new DamagedFile(
          join(queue.settings.locations.pending, `${name}.json`),
          "its name is not a request id",
          "Delete the file.",
        );
      }
      const entry = findEntry(queue, name);
      // Only a whole sweep has a person to tell.
      const leftover = !entry && limit === undefined && setAside(queue, name);
      if (leftover) throw leftover;
      if (entry?.decision) retire(queue, name, entry.decision);
      else if (entry?.state === "pending") survey.pending.push(entry);
      else if (entry && settle(queue, entry).state === "expired") survey.expired++;
    } catch (error) {
      if (!isGuardError(error)) throw error;
      survey.problems.push(error);
    }
  }
  const madeAt = ({ request }: Entry) => request.madeAt ?? request.timestamp;
  survey.pending.sort((a, b) => madeAt(a) - madeAt(b));
  return survey;
}

function pruneRequest(queue: Queue, id: string, cutoff: number): boolean {
  const changed = lstatSync(queue.folder(id), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed / 1000 > cutoff) return false;
  let entry: Entry | undefined;
  try {
    entry = findEntry(queue, id);
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
  }
  if (entry?.state === "pending" || entry?.state === "running") return false;
  // With its decision gone, a leftover pending name would read as undecided.
  remove(queue.pendingFile(id));
  remove(queue.folder(id));
  for (const digest of [entry?.request.fingerprint, entry?.request.lasting, entry?.late?.subject]) {
    if (digest) pruneRepeats(queue, digest);
  }
  return true;
}

/** Deletes requests, with their output, that ended over a week ago. Returns how many. */
export function prune(queue: Queue, limit?: number): number {
  const cutoff = now() - KEEP_SECONDS;
  return queue
    .folderIds()
    .filter((id) => idTime(id) < cutoff)
    .slice(0, limit)
    .filter((id) => pruneRequest(queue, id, cutoff)).length;
}
