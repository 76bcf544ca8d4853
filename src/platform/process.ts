import { existsSync, readFileSync, readlinkSync } from "node:fs";
import * as v from "valibot";
import { errorCode } from "./errors.js";

/** Names a process well enough for another to tell whether it still lives. */
export const ProcessStamp = v.object({
  pid: v.pipe(v.number(), v.integer(), v.minValue(1)),
  /** Linux only: the PID namespace, and the start time, which tells a reused PID apart. */
  namespace: v.optional(v.string()),
  started: v.optional(v.string()),
});
export type ProcessStamp = v.InferOutput<typeof ProcessStamp>;

const NAMESPACE = "/proc/self/ns/pid";

function ownNamespace(): string | undefined {
  return existsSync(NAMESPACE) ? readlinkSync(NAMESPACE) : undefined;
}

/** The fields of proc_pid_stat(5) from the third on. A zombie has ended, so it has none. */
export function procStat(pid: number): string[] | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? undefined : fields;
  } catch {
    return undefined;
  }
}

function startTime(pid: number): string | undefined {
  return procStat(pid)?.[19];
}

export function stampOf(pid: number): ProcessStamp {
  return { pid, namespace: ownNamespace(), started: startTime(pid) };
}

export function thisProcess(): ProcessStamp {
  return stampOf(process.pid);
}

export function isSameProcess(a: ProcessStamp, b: ProcessStamp): boolean {
  return a.pid === b.pid && a.namespace === b.namespace && a.started === b.started;
}

/** A process in another sandbox cannot be seen from here, and counts as alive. */
export function mayBeAlive(stamp: ProcessStamp): boolean {
  if (stamp.namespace !== ownNamespace()) return true;
  if (stamp.started !== undefined) return startTime(stamp.pid) === stamp.started;
  try {
    return process.kill(stamp.pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
