import { execFileSync } from "node:child_process";
import { type ProcessStamp, procStat, stampOf } from "./process.js";

const MAX_DEPTH = 128;

function parents(): (pid: number) => number | undefined {
  if (process.platform === "linux") return (pid) => Number(procStat(pid)?.[1]);
  const table = execFileSync("/bin/ps", ["-A", "-o", "pid=", "-o", "ppid="], { encoding: "utf8", timeout: 5000 });
  const parentOf = new Map([...table.matchAll(/(\d+) +(\d+)/g)].map(([, pid, ppid]) => [Number(pid), Number(ppid)]));
  return (pid) => parentOf.get(pid);
}

/** This process, its parent, and so on upwards. */
export function lineage(depth = MAX_DEPTH): ProcessStamp[] {
  const parentOf = parents();
  const line: ProcessStamp[] = [];
  for (let pid: number | undefined = process.pid; pid && line.length < depth; pid = parentOf(pid)) {
    line.push(stampOf(pid));
  }
  return line;
}
