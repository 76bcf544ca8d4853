/** Pairs the lines that no hash vouches for with the seals that match nothing, to say what was done to the log. */
import { hashBytes } from "../core/log/bytes.js";
import type { BrokenSeal, Coverage, Extent } from "./coverage.js";
import { type Line, parseLine, sealOf } from "./read.js";

export type Fault =
  /** With several lines, one hash covers them all and cannot tell which of them changed. */
  | { kind: "edited" | "inserted"; line: number; lastLine: number }
  /** Records are missing directly before `line`. */
  | { kind: "removed"; line: number }
  | { kind: "reordered"; line: number; belongsBefore: number };

export interface Diagnosis {
  faults: Fault[];
  /** The newest lines, which the next record's hash will cover. */
  uncovered: number;
  /** Lines from before the first hash's reach. */
  older: number;
}

/** Consecutive lines that no hash vouches for. */
interface Run extends Extent {
  line: number;
  lastLine: number;
  endsSealed: boolean;
}

function* unvouched(lines: Iterable<Line>, { gaps, frontier }: Coverage): Generator<Line> {
  let next = 0;
  for (const line of lines) {
    while ((gaps[next]?.end ?? Number.POSITIVE_INFINITY) <= line.start) next++;
    if (line.start >= (gaps[next]?.start ?? frontier)) yield line;
  }
}

function explain({ line, follows }: BrokenSeal, suspects: Run[]): Fault {
  const [first, last] = [suspects[0], suspects.at(-1)];
  // The line before a removed one is unvouched for too, since the hash of it went with the removed line.
  if (!first || !last || (!follows && last.endsSealed)) return { kind: "removed", line };
  return { kind: "edited", line: follows ? first.line : last.lastLine, lastLine: last.lastLine };
}

export function diagnose(lines: Iterable<Line>, coverage: Coverage, end: number): Diagnosis {
  const faults: Fault[] = [];
  const unexplained = new Map(coverage.broken.map((broken) => [broken.seal.hash, broken]));
  const brokenLines = new Set(coverage.broken.map(({ line }) => line));
  const runs = new Set<Run>();
  let run: Run | undefined;
  for (const line of unvouched(lines, coverage)) {
    const seeker = unexplained.size ? unexplained.get(hashBytes(line.bytes)) : undefined;
    if (seeker) {
      faults.push({ kind: "reordered", line: line.number, belongsBefore: seeker.line });
      unexplained.delete(seeker.seal.hash);
      continue;
    }
    const tail = { end: line.end, lastLine: line.number, endsSealed: sealOf(parseLine(line).record) !== undefined };
    if (run?.end === line.start && !brokenLines.has(line.number)) Object.assign(run, tail);
    else {
      run = { start: line.start, line: line.number, ...tail };
      runs.add(run);
    }
  }

  for (const broken of unexplained.values()) {
    const { expectedStart, lineStart } = broken;
    const suspects = [...runs].filter(
      (each) => each.end === lineStart || (each.end > expectedStart && each.end < lineStart),
    );
    for (const suspect of suspects) runs.delete(suspect);
    faults.push(explain(broken, suspects));
  }

  const diagnosis = { faults, uncovered: 0, older: 0 };
  for (const { line, lastLine, ...extent } of runs) {
    if (extent.end === end) diagnosis.uncovered = lastLine - line + 1;
    else if (extent.end === coverage.olderBytes && extent.start === 0) diagnosis.older = lastLine;
    else faults.push({ kind: "inserted", line, lastLine });
  }
  faults.sort((a, b) => a.line - b.line);
  return diagnosis;
}
