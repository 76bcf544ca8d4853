import { hashBytes, hashRange, startsLine } from "../core/log/bytes.js";
import type { Seal } from "../core/log/record.js";
import { MAX_RANGE_BYTES } from "../core/log/seal.js";
import type { Line, Log } from "./read.js";

/** How many lines back a displaced range is looked for. Racing writers put a few dozen lines after theirs. */
const RECENT_LINES = 128;

export interface Extent {
  start: number;
  end: number;
}

/** A seal whose bytes are nowhere among the lines before it. */
export interface BrokenSeal {
  seal: Seal;
  line: number;
  lineStart: number;
  /** Where its range should have begun. */
  expectedStart: number;
  /** Its range starts where an earlier record's ended, so no record between the two is missing. */
  follows: boolean;
}

/**
 * Works out which bytes of the log are vouched for by a later record's hash. An edit displaces all that comes
 * after it, so a range that is not where its offsets say is looked for nearby; one fault then stays one fault.
 */
export class Coverage {
  readonly broken: BrokenSeal[] = [];
  /** Stretches before `frontier` that no hash has matched. */
  gaps: Extent[] = [];
  frontier = 0;
  /** The length of the start of the log that its first hash did not reach back to. */
  olderBytes: number | undefined;
  /** Actual offsets minus recorded ones. */
  private shift = 0;
  private readonly recent: { end: number; sealedTo: number | undefined }[] = [];
  private previous: Line | undefined;

  constructor(private readonly log: Log) {}

  add(line: Line, seal: Seal | undefined): void {
    if (seal) {
      this.olderBytes ??= seal.from;
      if (seal.from < seal.to) this.check(line, seal);
    }
    this.previous = line;
    if (this.recent.push({ end: line.end, sealedTo: seal?.to }) > RECENT_LINES) this.recent.shift();
  }

  private check(line: Line, seal: Seal): void {
    const endsAt = (end: number) => end <= line.start && this.matches(seal, end);
    const expected = seal.to + this.shift;
    const end = endsAt(expected) ? expected : this.recent.findLast((each) => endsAt(each.end))?.end;
    if (end === undefined) {
      this.noteBroken(line, seal);
      return;
    }
    this.shift = end - seal.to;
    this.cover(seal.from + this.shift, end);
  }

  private matches({ from, to, hash }: Seal, end: number): boolean {
    const start = end - (to - from);
    if (start === this.previous?.start && end === this.previous.end) return hashBytes(this.previous.bytes) === hash;
    const { descriptor } = this.log;
    if (start < 0 || to - from > MAX_RANGE_BYTES || !startsLine(descriptor, start)) return false;
    return hashRange(descriptor, start, end) === hash;
  }

  private cover(start: number, end: number): void {
    if (start > this.frontier) this.gaps.push({ start: this.frontier, end: start });
    else if (start < this.frontier) {
      this.gaps = this.gaps
        .flatMap((gap) => [
          { start: gap.start, end: Math.min(gap.end, start) },
          { start: Math.max(gap.start, end), end: gap.end },
        ])
        .filter((gap) => gap.start < gap.end);
    }
    this.frontier = Math.max(this.frontier, end);
  }

  private noteBroken(line: Line, seal: Seal): void {
    const here = { line: line.number, lineStart: line.start };
    const last = this.broken.at(-1);
    // Racing writers hash the same bytes, so one edit breaks all their seals.
    if (last && seal.from < last.seal.to && last.seal.from < seal.to) {
      if (seal.to > last.seal.to) Object.assign(last, here, { seal: { ...last.seal, to: seal.to } });
      return;
    }
    const follows = seal.from === this.olderBytes || this.recent.some(({ sealedTo }) => sealedTo === seal.from);
    this.broken.push({ ...here, seal, expectedStart: seal.from + this.shift, follows });
  }
}
