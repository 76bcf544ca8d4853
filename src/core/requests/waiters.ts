import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { names, publishJson, readJson, remove } from "../../platform/files.js";
import { mayBeAlive, ProcessStamp, thisProcess } from "../../platform/process.js";
import type { Queue } from "./store.js";

/** Tells approvers that this process will run the request itself. Returns the function that takes that back. */
export function joinWaiters(queue: Queue, id: string): () => void {
  const file = join(queue.file(id, "waiters"), `${randomUUID()}.json`);
  publishJson(file, thisProcess());
  return () => remove(file);
}

/** Only a hint at who should run a request. The run claim is what keeps it from running twice. */
export function hasWaiter(queue: Queue, id: string): boolean {
  const folder = queue.file(id, "waiters");
  return names(folder).some((name) => {
    const stamp = readJson(join(folder, name), ProcessStamp);
    return stamp !== undefined && mayBeAlive(stamp);
  });
}
