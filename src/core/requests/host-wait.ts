// A plugin, hook or shim waits for a decision only if a person can be expected to notice the request.
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { debug } from "../../platform/debug.js";
import { names, publishJson, readJson, remove } from "../../platform/files.js";
import { ensurePrivateDirectory } from "../../platform/locations.js";
import { mayBeAlive, ProcessStamp, thisProcess } from "../../platform/process.js";
import type { Settings } from "../settings/load.js";
import { MAX_HOST_WAIT_SECONDS } from "../settings/times.js";

function folderOf({ locations }: Settings): string {
  return join(locations.state, "reviewers");
}

function isOpen(file: string): boolean {
  try {
    const stamp = readJson(file, ProcessStamp);
    return stamp !== undefined && mayBeAlive(stamp);
  } catch (error) {
    debug("could not read a reviewer's mark", { error });
    return false;
  }
}

function marks(settings: Settings): string[] {
  return names(folderOf(settings)).map((name) => join(folderOf(settings), name));
}

/** Says that a person is watching the queue, until the returned function is called or this process ends. */
export function announceReviewer(settings: Settings): () => void {
  ensurePrivateDirectory(folderOf(settings));
  for (const mark of marks(settings)) if (!isOpen(mark)) remove(mark);
  const file = join(folderOf(settings), `${randomUUID()}.json`);
  publishJson(file, thisProcess());
  return () => remove(file);
}

/** The seconds that a plugin, hook or shim should wait. At 0 it refuses at once, and the request stays pending. */
export function hostWait(settings: Settings): number {
  const { wait, notify } = settings.features;
  if (wait !== undefined) return wait;
  const isNoticed = notify !== undefined || marks(settings).some(isOpen);
  return isNoticed ? Math.min(settings.timeoutSeconds, MAX_HOST_WAIT_SECONDS) : 0;
}
