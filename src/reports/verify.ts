import { Coverage } from "./coverage.js";
import { type Diagnosis, diagnose } from "./diagnose.js";
import { LineTally, type Log, parseLine, readLines, sealOf } from "./read.js";

/** Past this many faults the log is beyond explaining, and stopping keeps memory bounded. */
const MAX_FAULTS = 1000;

export interface Verification extends Diagnosis {
  lines: number;
  /** Lines that are not JSON. They are hashed like any other, so they are no fault in themselves. */
  malformed: { legacy: LineTally; damaged: LineTally };
  /** There were too many faults to go on after `lines`. */
  stopped: boolean;
}

export function verifyLog(log: Log): Verification {
  const coverage = new Coverage(log);
  const malformed = { legacy: new LineTally(), damaged: new LineTally() };
  let lines = 0;
  let end = 0;
  for (const line of readLines(log)) {
    if (coverage.broken.length >= MAX_FAULTS || coverage.gaps.length >= MAX_FAULTS) break;
    const { record, flaw } = parseLine(line);
    if (flaw) malformed[flaw].add(line.number);
    coverage.add(line, sealOf(record));
    [lines, end] = [line.number, line.end];
  }
  const diagnosis = diagnose(readLines({ ...log, size: end }), coverage, end);
  return { lines, ...diagnosis, malformed, stopped: end < log.size };
}
