import { fstatSync, type Stats, statSync } from "node:fs";
import { isatty } from "node:tty";
import { type Input, MAX_INPUT_BYTES } from "../../model/action.js";
import { isWindows } from "../../platform/system.js";
import type { Launch } from "./launch.js";

/** How long a silent pipe gets to begin, and how long any input gets to end. */
const FIRST_BYTE_MS = 1000;
const WHOLE_INPUT_MS = 2500;

/** Such as a disk or /dev/urandom. */
function isDataDevice(stats: Stats): boolean {
  if (isWindows || !stats.isCharacterDevice()) return stats.isBlockDevice();
  return stats.rdev !== statSync("/dev/null").rdev && !isatty(0);
}

/** Whether this process's stdin is a pipe, socket, file or device that may carry input. Reads nothing. */
export function stdinIsRedirected(): boolean {
  const stats = fstatSync(0);
  return stats.isFIFO() || stats.isSocket() || stats.isFile() || isDataDevice(stats);
}

/** Reads as much of this process's stdin as can be kept with a request, and leaves the rest unread. */
export function captureStdin(): Promise<Input> {
  if (!stdinIsRedirected()) return Promise.resolve({ kind: isatty(0) ? "terminal" : "none" });
  if (isDataDevice(fstatSync(0))) return Promise.resolve({ kind: "idle" });
  return new Promise((resolve) => {
    const { stdin } = process;
    const chunks: Buffer[] = [];
    let size = 0;

    const finish = (kind: "complete" | "oversized" | "unfinished") => {
      clearTimeout(silence);
      clearTimeout(deadline);
      stdin.off("data", onData).off("end", onEnd).pause();
      if (size > 0) resolve({ kind, bytes: Buffer.concat(chunks) });
      else resolve({ kind: kind === "complete" ? "none" : "idle" });
    };
    const onData = (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_INPUT_BYTES) finish("oversized");
    };
    const onEnd = () => finish("complete");
    // Timers fire before I/O is polled, so after a stall the waiting data gets one more turn.
    const giveUp = (unless: () => boolean) => setImmediate(() => unless() || finish("unfinished"));
    const silence = setTimeout(giveUp, FIRST_BYTE_MS, () => size > 0);
    const deadline = setTimeout(giveUp, WHOLE_INPUT_MS, () => false);
    stdin
      .on("data", onData)
      .on("end", onEnd)
      .on("error", () => finish("unfinished"));
  });
}

/** The stdin that gives a command what it would have read had nothing been captured. */
export function restoredStdin(input: Input | undefined): Launch["stdin"] {
  if (!input || !("bytes" in input)) return "inherit";
  return { bytes: input.bytes, rest: input.kind === "complete" ? undefined : process.stdin };
}
