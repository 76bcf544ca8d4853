import { renameSync } from "node:fs";
import { claimDecision, claimRejection, currentEntry, retire } from "../../core/requests/claims.js";
import { aboutRequest, tryToLog } from "../../core/requests/log.js";
import { standing } from "../../core/requests/notice.js";
import { now, type Rejection } from "../../core/requests/records.js";
import type { Entry } from "../../core/requests/state.js";
import type { Queue } from "../../core/requests/store.js";
import { EXIT, GuardError, writeFailure } from "../../platform/errors.js";
import { DamagedFile, publishJson } from "../../platform/files.js";
import { ensurePrivateDirectory } from "../../platform/locations.js";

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
  retire(queue, id, decision);
}

/**
 * Anyone may reject a pending request, an expired one or an unused grant. It goes ahead even if it cannot be logged,
 * and then returns that failure.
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
  const { state } = currentEntry(queue, id);
  if ((state === "granted" || state === "expired") && claimRejection(queue, id, decision)) {
    return tryToLog(queue.settings, { ...about, [state === "granted" ? "grant" : "late"]: true });
  }
  throw new GuardError(
    EXIT.refused,
    standing(currentEntry(queue, id)),
    "Only a pending or expired request, or an unused grant, can be rejected.",
  );
}
