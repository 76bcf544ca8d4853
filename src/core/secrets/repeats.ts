/** Finds known values wherever a text repeats them, in a time that does not grow with their number. */
import { firstThat } from "../../model/sorted.js";
import type { Span } from "../../model/verdict.js";

/** Shorter values turn up by chance, so they are masked only where they were found. */
const MIN_REPEATED = 4;
/** A value is still known by this much of its start, when the rest was cut off. */
export const START_LENGTH = 8;
/** So much of a value gives it away however the text goes on. This also bounds the work that a near miss costs. */
const TELLING_LENGTH = 64;

export interface Repeat extends Span {
  value: string;
}

/** A short value counts only as a word of its own. */
function isInWord(text: string, start: number, end: number): boolean {
  return end - start < START_LENGTH && /\w/.test(text.charAt(start - 1) + text.charAt(end));
}

export class Values {
  private readonly sorted: string[];
  private readonly starts: Set<string>;

  constructor(values: readonly string[]) {
    this.sorted = [...new Set(values)].filter(({ length }) => length >= MIN_REPEATED).sort();
    this.starts = new Set(this.sorted.map((value) => value.slice(0, MIN_REPEATED)));
  }

  /** Where the values stand in a text, whole or cut short. */
  in(text: string): Repeat[] {
    const repeats: Repeat[] = [];
    for (let at = 0; at < text.length && this.sorted.length > 0; ) {
      const repeat = this.starts.has(text.slice(at, at + MIN_REPEATED)) && this.longestAt(text, at);
      if (repeat) repeats.push(repeat);
      at = repeat ? repeat.end : at + 1;
    }
    return repeats;
  }

  /** The values that agree with the text so far lie side by side, and each character narrows them down. */
  private longestAt(text: string, start: number): Repeat | undefined {
    const { sorted } = this;
    let longest: Repeat | undefined;
    for (let end = start, low = 0, high = sorted.length; low < high; end++) {
      const [value = "", length, next] = [sorted[low], end - start, text[end]];
      const isWhole = value.length === length && !isInWord(text, start, end);
      const isCut = length >= START_LENGTH && (next ?? "…") === "…";
      if (isWhole || isCut || length >= TELLING_LENGTH) longest = { value, start, end };
      if (next === undefined) break;
      low = firstThat((index) => (sorted[index]?.[length] ?? "") >= next, low, high);
      high = firstThat((index) => (sorted[index]?.[length] ?? "") > next, low, high);
    }
    return longest;
  }
}
