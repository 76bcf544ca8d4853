import { renameSync } from "node:fs";
import { EXIT, GuardError, writeFailure } from "../errors.js";
import { standing } from "../gate/notice.js";
import { ensurePrivateDirectory } from "../locations.js";
import { claimDecision, currentEntry, rejectGrant } from "../queue/claims.js";
import { DamagedFile, publishJson } from "../queue/files.js";
import { aboutRequest, tryToLog } from "../queue/log.js";
import { now, type Rejection } from "../queue/records.js";
import type { Entry } from "../queue/state.js";
import type { Queue } from "../queue/store.js";

/** Takes a request that cannot be read out of pending/, and keeps its file until it is pruned. */
function setAside(queue: Queue, id: string, decision: Rejection): void {
  queue.prepare();
  ensurePrivateDirectory(queue.folder(id));
  publishJson(queue.file(id, "decision.json"), decision);
  try {
    renameSync(queue.pendingFile(id), queue.file(id, "damaged"));
  } catch (error) {
    throw writeFailure("the queue file", queue.pendingFile(id), error);
  }
  queue.retire(id);
}

/**
 * Anyone may reject a pending request or an unused grant. It goes ahead even if it cannot be logged, and then returns
 * that failure.
 */
export function reject(queue: Queue, id: string, by: string, reason?: string): Error | undefined {
  const decision: Rejection = { outcome: "rejected", at: now(), by, reason };
  const record = { event: "rejected", requestId: id, decidedBy: by, reason } as const;
  let entry: Entry;
  try {
    entry = currentEntry(queue, id);
  } catch (error) {
    if (!(error instanceof DamagedFile && queue.pendingNames().includes(id))) throw error;
    setAside(queue, id, decision);
    return tryToLog(queue.settings, { ...record, damaged: true });
  }
  const about = { ...aboutRequest(entry.request), ...record };
  if (entry.state === "pending" && claimDecision(queue, entry.request, decision))
    return tryToLog(queue.settings, about);
  // Read again, since an approval may have won the claim above.
  if (currentEntry(queue, id).state === "granted" && rejectGrant(queue, id, decision)) {
    return tryToLog(queue.settings, { ...about, grant: true });
  }
  throw new GuardError(
    EXIT.refused,
    standing(currentEntry(queue, id)),
    "Only a pending request or an unused grant can be rejected.",
  );
}
