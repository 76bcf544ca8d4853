/**
 * A record's range ends with the last complete line that its writer saw, and starts where that line's own range
 * ended. Racing writers repeat or overlap ranges but leave no gap, so none of them needs a lock.
 */
import { quickDigest } from "../../platform/digest.js";
import { lineEndsBackwards, readRange, startsLine } from "./bytes.js";
import type { Seal } from "./record.js";

/** No append looks further back than this, however large the log is. */
export const MAX_RANGE_BYTES = 16 * 1024 * 1024;

const SEAL_BYTES = 128;
const SEAL_END = /"to":(\d+),"hash":"[0-9a-f]{64}"\}\n$/;

function rangeEndIn(log: number, lineEnd: number): number | undefined {
  const digits = SEAL_END.exec(readRange(log, Math.max(0, lineEnd - SEAL_BYTES), lineEnd).toString("latin1"))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function rangeStart(log: number, floor: number, to: number): number {
  let earliest = to;
  // Lines without a seal were torn by a crash or written by safe-exec 0.3. The range takes them in.
  for (const lineEnd of lineEndsBackwards(log, floor, to)) {
    const from = rangeEndIn(log, lineEnd);
    earliest = lineEnd;
    if (from === undefined) continue;
    if (from >= floor && from < lineEnd && startsLine(log, from)) return from;
    // The offset is stale, so earlier lines have changed. Starting afresh keeps the new records verifiable.
    return lineEndsBackwards(log, floor, lineEnd - 1).next().value ?? floor;
  }
  return floor === 0 ? 0 : earliest;
}

/** The seal for a record that is about to be appended to a log of `size` bytes. */
export function nextSeal(log: number, size: number): Seal {
  const floor = Math.max(0, size - MAX_RANGE_BYTES);
  const to = lineEndsBackwards(log, floor, size).next().value ?? 0;
  const from = rangeStart(log, floor, to);
  return { from, to, hash: quickDigest(readRange(log, from, to)) };
}
