/** Reads a log together with its archives. */
import { existsSync } from "node:fs";
import { readRange } from "../core/log/bytes.js";
import { EXIT, GuardError } from "../platform/errors.js";
import { logChain } from "./archive.js";
import { type AuditFilter, matchesFilter } from "./filter.js";
import { type LineTally, type Log, openedInTurn, parseLine, readLines, type StoredRecord } from "./read.js";

const STRETCH_BYTES = 512 * 1024;
/** Racing writers put their records slightly out of order. */
export const DISORDER_MS = 60_000;

/** Whole lines, with the times of the records at both ends. A time that is not known is NaN. */
interface Stretch {
  from: number;
  to: number;
  times: [number, number];
}

/** The first line that starts after `offset`. */
function probe(log: Log, offset: number): { start: number; time: number } {
  const lines = readLines(log, offset);
  if (offset > 0) lines.next();
  const line = lines.next().value;
  return { start: line?.start ?? log.size, time: Date.parse((line && parseLine(line).record?.timestamp) ?? "") };
}

function* stretches(log: Log): Generator<Stretch> {
  for (let here = probe(log, 0); here.start < log.size; ) {
    const next = probe(log, here.start + STRETCH_BYTES);
    yield { from: here.start, to: next.start, times: [here.time, next.time] };
    here = next;
  }
}

function* recordsIn({ descriptor }: Log, { from, to }: Stretch, damaged?: LineTally): Generator<StoredRecord> {
  for (const line of readLines({ descriptor, size: to }, from)) {
    const { record, flaw } = parseLine(line);
    if (flaw === "damaged") damaged?.addUnnumbered();
    if (record) yield record;
  }
}

/**
 * The records from `since` on, oldest first, and some from before, at a cost that hardly depends on the size of the
 * files. Every stretch is probed, since a clock that was set back would mislead a search by halves.
 */
export function* recordsSince(files: string[], since: number, damaged: LineTally): Generator<StoredRecord> {
  for (const log of openedInTurn(files)) {
    for (const stretch of stretches(log)) {
      if (!stretch.times.every((time) => time < since - DISORDER_MS)) yield* recordsIn(log, stretch, damaged);
    }
  }
}

/** The archives that may hold records from `since` on, oldest first, and then the log itself. */
export function filesSince(file: string, since = 0): string[] {
  return logChain(file, since - DISORDER_MS);
}

/** A sentence on the archive at which those files break off, if there is one. */
export function gapIn(files: string[]): string | undefined {
  const [oldest = ""] = files;
  if (files.length < 2 || existsSync(oldest)) return undefined;
  return `The archive ${oldest} is no longer there, so its records and older ones are left out.`;
}

/** The records that pass the filter, oldest first. Damaged lines are noted, by number for the file `numbered`. */
export function* recordsMatching(files: string[], filter: AuditFilter, damaged: LineTally, numbered?: string) {
  for (const file of files) {
    for (const log of openedInTurn([file])) {
      for (const line of readLines(log)) {
        const { record, flaw } = parseLine(line);
        if (flaw === "damaged" && file === numbered) damaged.add(line.number);
        else if (flaw === "damaged") damaged.addUnnumbered();
        if (record && matchesFilter(record, filter)) yield record;
      }
    }
  }
}

/** The last `count` of the records that `read` gives. A file is read only if the later ones had too few. */
export function newest(count: number, files: string[], read: (file: string) => Iterable<StoredRecord>): StoredRecord[] {
  let found: StoredRecord[] = [];
  for (const file of files.toReversed()) {
    if (found.length >= count) break;
    const kept: StoredRecord[] = [];
    for (const record of read(file)) if (kept.push(record) >= 2 * count) kept.splice(0, count);
    found = [...kept, ...found].slice(-count);
  }
  return found;
}

/** The session that `text` is, or uniquely starts or ends, and the time of its first record. */
export function findSession(file: string, text: string): { session: string; began: number } {
  const needle = Buffer.from(JSON.stringify(text).slice(1, -1));
  const found = new Map<string, number>();
  for (const log of openedInTurn(logChain(file))) {
    for (const stretch of stretches(log)) {
      if (!readRange(log.descriptor, stretch.from, stretch.to).includes(needle)) continue;
      for (const { session, timestamp } of recordsIn(log, stretch)) {
        if (typeof session !== "string" || found.has(session)) continue;
        const began = Date.parse(timestamp) || 0;
        if (session === text) return { session, began };
        if (session.startsWith(text) || session.endsWith(text)) found.set(session, began);
      }
    }
  }
  const [first, ...others] = found;
  if (!first) {
    const remedy = "safe-exec audit digest --json lists the sessions of a period.";
    throw new GuardError(EXIT.noRequest, `No session matches "${text}".`, remedy);
  }
  if (others.length === 0) return { session: first[0], began: first[1] };
  const shown = [...found.keys()].slice(0, 5).join(", ") + (found.size > 5 ? " and more" : "");
  throw new GuardError(EXIT.usage, `"${text}" matches several sessions: ${shown}.`, "Give more of the id.");
}
