import { closeSync, constants, fstatSync, openSync } from "node:fs";
import { CHUNK_BYTES, NEWLINE, readRange } from "../core/log/bytes.js";
import type { Seal } from "../core/log/record.js";
import { MAX_RANGE_BYTES } from "../core/log/seal.js";
import { masked } from "../core/secrets/index.js";
import { withQuotesMended } from "../model/original.js";
import { causeOf, EXIT, errorCode, GuardError } from "../platform/errors.js";

const MAX_NAMED_LINES = 20;

/** An open log. Readers stop at `size`, so that records appended meanwhile do not change what they see. */
export interface Log {
  descriptor: number;
  size: number;
}

/** A log that was never written reads like an empty one. */
export const NO_LOG: Log = { descriptor: -1, size: 0 };

export interface Line {
  number: number;
  start: number;
  end: number;
  /** With the newline. Empty for a line that is longer than any record. */
  bytes: Buffer;
}

export type StoredRecord = Record<string, unknown> & { timestamp: string; event: string };

export interface ParsedLine {
  record?: StoredRecord;
  /** `legacy`: the bash original wrote it malformed. `damaged`: all or part of it is no record. */
  flaw?: "legacy" | "damaged";
}

/** Nothing if there is no such file. */
export function openForReading(file: string): Log | undefined {
  try {
    const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw new Error("it is not a regular file");
    return { descriptor, size: stats.size };
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw new GuardError(
      EXIT.cannotWrite,
      `Cannot read the audit log ${file}: ${causeOf(error)}.`,
      "Check the path and its permissions.",
    );
  }
}

/** Each of the files that exists, open until the next is asked for. */
export function* openedInTurn(files: string[]): Generator<Log> {
  for (const file of files) {
    const log = openForReading(file);
    try {
      if (log) yield log;
    } finally {
      if (log) closeSync(log.descriptor);
    }
  }
}

export function* readLines({ descriptor, size }: Log, from = 0): Generator<Line, undefined> {
  let number = 0;
  let start = from;
  const fetch = (end: number) => readRange(descriptor, start, end - start > MAX_RANGE_BYTES ? start : end);
  for (let base = from; base < size; base += CHUNK_BYTES) {
    const chunk = readRange(descriptor, base, Math.min(base + CHUNK_BYTES, size));
    for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1)) {
      const end = base + at + 1;
      yield { number: ++number, start, end, bytes: start >= base ? chunk.subarray(start - base, at + 1) : fetch(end) };
      start = end;
    }
  }
  if (start < size) yield { number: number + 1, start, end: size, bytes: fetch(size) };
}

function parseRecord(text: string): StoredRecord | undefined {
  try {
    const value = JSON.parse(text);
    return typeof value?.timestamp === "string" && typeof value.event === "string" ? value : undefined;
  } catch {
    return undefined;
  }
}

export function parseLine({ bytes }: Line): ParsedLine {
  const text = bytes.toString().trim();
  // Two writers that both close a half-written line leave an empty one.
  if (!text && bytes.length) return {};
  const record = parseRecord(text);
  if (record) return { record };
  const repaired = parseRecord(withQuotesMended(text));
  if (repaired) return { record: repaired, flaw: "legacy" };
  // A record that was appended just as another writer failed stands on the same line as the fragment.
  return { record: parseRecord(text.slice(Math.max(0, text.lastIndexOf('{"timestamp":')))), flaw: "damaged" };
}

export function sealOf(record: StoredRecord | undefined): Seal | undefined {
  const { from, to, hash } = record ?? ({} as Partial<StoredRecord>);
  if (typeof from !== "number" || typeof to !== "number" || typeof hash !== "string") return undefined;
  return Number.isSafeInteger(from) && Number.isSafeInteger(to) && from >= 0 && from <= to
    ? { from, to, hash }
    : undefined;
}

/** Whatever seals a record has masked it, and masking is most of the cost of reading. The bash original did neither. */
export function withoutSecrets(record: StoredRecord): StoredRecord {
  return sealOf(record) ? record : masked(record);
}

/** A count of lines, with the numbers of the first few. */
export class LineTally {
  count = 0;
  readonly first: number[] = [];

  add(line: number): void {
    if (this.count++ < MAX_NAMED_LINES) this.first.push(line);
  }

  /** For a line of an archive, or a reader that has skipped part of the log. */
  addUnnumbered(): void {
    this.count++;
  }
}
