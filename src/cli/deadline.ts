// Keeps a hook to its deadline. A timer cannot do that alone, since it never fires while the process is busy.

import { writeSync } from "node:fs";
import type { Worker } from "node:worker_threads";
import { withDeadline } from "../platform/deadline.js";

/** How long the watchdog leaves the timer to give the more orderly answer. */
const GRACE_MS = 500;

/** A thread cannot choose its process's exit status. The `|| exit 2` of the hook's line makes the kill a refusal. */
const WATCHDOG = `
  const { milliseconds, stdout, stderr } = require("node:worker_threads").workerData;
  setTimeout(() => {
    try {
      require("node:fs").writeSync(2, stderr);
      require("node:fs").writeSync(1, stdout);
    } finally {
      process.kill(process.pid, "SIGKILL");
    }
  }, milliseconds - process.uptime() * 1000);
`;

export interface LastWords {
  stdout: string;
  stderr: string;
}

/** Does what the watchdog does, for a process that cannot exit because one of its threads is blocked. */
export function die({ stdout, stderr }: LastWords): void {
  try {
    writeSync(2, stderr);
    writeSync(1, stdout);
  } finally {
    process.kill(process.pid, "SIGKILL");
  }
}

export interface Deadline {
  /** Counted from the start of the process. */
  seconds: number;
  /** Refuses the call, and ends the process. */
  giveUp(): never;
  /** What the watchdog prints before it kills the process. */
  lastWords(): LastWords;
}

function startWatchdog({ seconds, lastWords }: Deadline): Worker {
  const threads: typeof import("node:worker_threads") = require("node:worker_threads");
  const workerData = { milliseconds: seconds * 1000 + GRACE_MS, ...lastWords() };
  return new threads.Worker(WATCHDOG, { eval: true, workerData, env: {}, execArgv: [], stdout: true, stderr: true });
}

/**
 * Most calls are answered without ever waiting, and starting a thread would take longer than they do. So the work up
 * to its first real wait runs under a script's timeout, and only work that goes on gets a timer and a watchdog.
 */
export async function before(deadline: Deadline, work: () => Promise<void>): Promise<void> {
  const millisecondsLeft = () => Math.max(1, Math.ceil((deadline.seconds - process.uptime()) * 1000));
  let isDone = false;
  // Promise jobs can be run by hand only from outside one.
  const { working } = await new Promise<{ working: Promise<void> }>((resolve) =>
    process.nextTick(() => {
      const start = () => {
        const working = work().finally(() => {
          isDone = true;
        });
        // A failure is thrown below, and must not count as unhandled until then.
        working.catch(() => {});
        // Node has no public call for this. Without it every call gets the watchdog, and is only slower.
        (process as { _tickCallback?(): void })._tickCallback?.();
        return { working };
      };
      try {
        resolve(withDeadline(start, millisecondsLeft()));
      } catch {
        deadline.giveUp();
      }
    }),
  );
  if (isDone) return working;

  const timer = setTimeout(deadline.giveUp, millisecondsLeft());
  const watchdog = startWatchdog(deadline);
  await working.finally(() => {
    clearTimeout(timer);
    void watchdog.terminate();
  });
}
