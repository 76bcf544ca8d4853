// Node raises its soft limit of open files to the hard one as it starts, and keeps no trace of the old value. Linux
// still shows the caller's, which goes into a variable. A request keeps that with the rest of the environment, so the
// approver's run gets the requester's limit too.
import type { Environment } from "../model/environment.js";
import { procFile, procStat } from "./processes.js";

export const OPEN_FILES = "SAFE_EXEC_OPEN_FILES";

function limitsOf(pid: number | "self"): string[] {
  return /^Max open files +(\d+) +(\d+)/m.exec(procFile(pid, "limits") ?? "")?.slice(1) ?? [];
}

/** The soft limit that this process was started with, if Node has raised it. */
export function callersOpenFiles(caller = process.ppid): string | undefined {
  const [soft, hard] = limitsOf(caller);
  // With another hard limit, they were both set on the way here.
  if (soft !== hard) return hard === limitsOf("self")[1] ? soft : undefined;
  // A guard has raised its own, and put the old one back for the command that has become this process.
  const isGuard = /^[^\0]*\0[^\0]*\bsafe-exec[^/\0]*\0/.test(procFile(caller, "cmdline") ?? "");
  const above = isGuard && procStat(caller)?.parent;
  return above ? callersOpenFiles(above) : undefined;
}

/** Bash code that puts the soft limit back. An approver's hard limit may be lower still. */
export function restoreOpenFiles({ [OPEN_FILES]: soft = "" }: Environment): string {
  return /^\d+$/.test(soft) ? `ulimit -Sn ${soft} 2>/dev/null; ` : "";
}
