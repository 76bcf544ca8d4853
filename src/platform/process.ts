import * as v from "valibot";
import { errorCode } from "./errors.js";
import { ancestors, pidNamespace, procStat } from "./processes.js";

/** Names a process well enough for another to tell whether it still lives. */
export const ProcessStamp = v.object({
  pid: v.pipe(v.number(), v.integer(), v.minValue(1)),
  /** Linux only: the PID namespace, and the start time, which tells a reused PID apart. */
  namespace: v.optional(v.string()),
  started: v.optional(v.string()),
});
export type ProcessStamp = v.InferOutput<typeof ProcessStamp>;

export function stampOf(pid: number): ProcessStamp {
  return { pid, namespace: pidNamespace(), started: procStat(pid)?.started };
}

export function thisProcess(): ProcessStamp {
  return stampOf(process.pid);
}

/** This process, its parent, and so on upwards. */
export function lineage(depth = 128): ProcessStamp[] {
  return ancestors(depth).map(stampOf);
}

export function isSameProcess(a: ProcessStamp, b: ProcessStamp): boolean {
  return a.pid === b.pid && a.namespace === b.namespace && a.started === b.started;
}

/** A process in another sandbox cannot be seen from here, and counts as alive. */
export function mayBeAlive(stamp: ProcessStamp): boolean {
  if (stamp.namespace !== pidNamespace()) return true;
  if (stamp.started !== undefined) return procStat(stamp.pid)?.started === stamp.started;
  try {
    return process.kill(stamp.pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
