/** Reads a log as it grows, at a cost that does not depend on how large it already is. */

import { closeSync, fstatSync } from "node:fs";
import { lineEndsBackwards, readRange } from "../core/log/bytes.js";
import { MAX_RANGE_BYTES } from "../core/log/seal.js";
import { type AuditFilter, matchesFilter } from "./filter.js";
import { DISORDER_MS } from "./period.js";
import { type Log, openForReading, parseLine, readLines, type StoredRecord } from "./read.js";

/** How far back earlier records are looked for, unless a time says where to stop. */
export const BACKLOG_BYTES = 16 * 1024 * 1024;
const MARK_BYTES = 128;

export type LogChange =
  | { kind: "record"; record: StoredRecord }
  /** `missing`: there is no file. `restarted`: it was replaced or cut, and is now read from its start. */
  | { kind: "damaged" | "missing" | "restarted" };

/** The start of the first whole line in the last `bytes` of the log. */
export function startOfLast(log: Log, bytes: number): number {
  return log.size <= bytes ? 0 : (readLines(log, log.size - bytes - 1).next().value?.end ?? log.size);
}

interface Backlog {
  start: number;
  /** How many records match from there on. */
  found: number;
  /** The search gave up before it had enough. */
  cut: boolean;
}

/** Where to start in order to see the newest `count` matching records. */
export function findBacklog(log: Log, filter: AuditFilter, count: number): Backlog {
  const { descriptor, size } = log;
  const floor = filter.since === undefined ? Math.max(0, size - BACKLOG_BYTES) : 0;
  const ends = lineEndsBackwards(descriptor, floor, size);
  let end = ends.next().value ?? floor;
  let found = 0;
  while (found < count && end > 0) {
    const start = ends.next().value ?? 0;
    if (start < floor) return { start: end, found, cut: true };
    const bytes = readRange(descriptor, start, end - start > MAX_RANGE_BYTES ? start : end);
    const { record } = parseLine({ number: 0, start, end, bytes });
    if (record && Date.parse(record.timestamp) < (filter.since ?? Number.NEGATIVE_INFINITY) - DISORDER_MS) break;
    if (record && matchesFilter(record, filter)) found++;
    end = start;
  }
  return { start: end, found, cut: false };
}

function isSameFile(a: number, b: number): boolean {
  const [first, second] = [fstatSync(a, { bigint: true }), fstatSync(b, { bigint: true })];
  return first.dev === second.dev && first.ino === second.ino;
}

/** Follows a log by its name, as `tail -F` does. A line is read once its newline has arrived. */
export class LogTail {
  private descriptor: number | undefined;
  private offset = 0;
  /** The bytes just before `offset`. A log that was emptied and has grown back has other ones there. */
  private mark: Buffer = Buffer.alloc(0);
  private missing = false;

  /** `startAt` chooses where to begin in the file that is there now. Any later one is read whole. */
  constructor(
    private readonly file: string,
    startAt: (log: Log) => number,
  ) {
    const log = openForReading(file);
    if (log) this.moveTo(log.descriptor, startAt(log));
  }

  /** What has happened since the last call. */
  *changes(): Generator<LogChange> {
    const previous = this.descriptor;
    const named = openForReading(this.file)?.descriptor;
    const replaced = named !== undefined && (previous === undefined || !isSameFile(previous, named));
    let borrowed = named;
    try {
      // A file that was moved away may have got its last records since the previous call.
      if (previous !== undefined) yield* this.unread(previous);
      if (replaced) {
        this.close();
        borrowed = undefined;
        this.moveTo(named, 0);
        if (previous !== undefined) yield { kind: "restarted" };
        yield* this.unread(named);
      }
    } finally {
      if (borrowed !== undefined) closeSync(borrowed);
    }
    if (named === undefined && !this.missing) yield { kind: "missing" };
    this.missing = named === undefined;
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  private moveTo(descriptor: number, offset: number): void {
    this.descriptor = descriptor;
    this.offset = offset;
    this.mark = readRange(descriptor, Math.max(0, offset - MARK_BYTES), offset);
  }

  private *unread(descriptor: number): Generator<LogChange> {
    if (!readRange(descriptor, this.offset - this.mark.length, this.offset).equals(this.mark)) {
      this.moveTo(descriptor, 0);
      yield { kind: "restarted" };
    }
    const from = this.offset;
    const size = lineEndsBackwards(descriptor, from, fstatSync(descriptor).size).next().value;
    if (size === undefined) return;
    this.moveTo(descriptor, size);
    for (const line of readLines({ descriptor, size }, from)) {
      const { record, flaw } = parseLine(line);
      if (flaw === "damaged") yield { kind: "damaged" };
      if (record) yield { kind: "record", record };
    }
  }
}
