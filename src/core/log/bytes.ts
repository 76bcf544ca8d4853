/** Reads parts of an open log, in memory that does not grow with it. */
import { createHash } from "node:crypto";
import { readSync } from "node:fs";

export const NEWLINE = 0x0a;
export const CHUNK_BYTES = 64 * 1024;
const TAIL_BYTES = 4096;

/** Shorter than asked if the file ends first. */
export function readRange(log: number, from: number, to: number): Buffer {
  const bytes = Buffer.allocUnsafe(to - from);
  return bytes.subarray(0, readSync(log, bytes, 0, bytes.length, from));
}

export function hashBytes(bytes: Buffer): string {
  return createHash("sha256").update(bytes).digest("hex");
}

export function hashRange(log: number, from: number, to: number): string {
  const hash = createHash("sha256");
  for (let at = from; at < to; at += CHUNK_BYTES) hash.update(readRange(log, at, Math.min(at + CHUNK_BYTES, to)));
  return hash.digest("hex");
}

/** The offset just past each newline between `floor` and `end`, last first. */
export function* lineEndsBackwards(log: number, floor: number, end: number): Generator<number, undefined> {
  for (let to = end; to > floor; to -= TAIL_BYTES) {
    const from = Math.max(floor, to - TAIL_BYTES);
    let bytes = readRange(log, from, to);
    for (let at = bytes.lastIndexOf(NEWLINE); at >= 0; at = bytes.lastIndexOf(NEWLINE)) {
      yield from + at + 1;
      bytes = bytes.subarray(0, at);
    }
  }
}

export function startsLine(log: number, offset: number): boolean {
  return offset === 0 || readRange(log, offset - 1, offset)[0] === NEWLINE;
}
