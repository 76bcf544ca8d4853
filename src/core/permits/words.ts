// Compares the words that were approved, in which globs and unknown parts remain, with those that a program got.
import { globMatches, pathMatches } from "../../model/glob.js";
import { sha256 } from "../../model/sameness.js";
import { hasHoles, isExact, isHole, plain } from "../../model/value.js";

/** A word as a pass keeps it. A plain one may be a secret, so only its digest is stored. */
export type Word = string | { pattern: string };

export function digest(text: string): string {
  return sha256(text).slice(0, 32);
}

/** `text` holds marks where it is a glob or not known. */
export function wordOf(text: string): Word {
  return isExact(text) ? digest(text) : { pattern: text };
}

export function isPattern(word: Word): word is { pattern: string } {
  return typeof word !== "string";
}

function patternFits(pattern: string, text: string): boolean {
  if (plain(pattern) === plain(text) || isHole(pattern)) return true;
  // No wildcard leads out of the folder that it stands in.
  const climbs = (path: string) => path.split("/").filter((name) => name === "..").length;
  if (climbs(text) > climbs(pattern)) return false;
  if (hasHoles(pattern)) return globMatches(pattern, text);
  const names = (path: string) => path.split("/").filter((name, i) => name !== "." && (name !== "" || i === 0));
  return text.startsWith("/") === pattern.startsWith("/") && pathMatches(names(pattern), names(text));
}

export function wordFits(word: Word, text: string): boolean {
  return isPattern(word) ? patternFits(word.pattern, text) : word === digest(text);
}

/** A glob stands for one or more words, and a word of which nothing is known for any number. */
export function wordsFit(words: readonly Word[], texts: readonly string[]): boolean {
  const isOptional = (word: Word | undefined) => word !== undefined && isPattern(word) && isHole(word.pattern);
  const skipping = (counts: Set<number>) => {
    for (const count of counts) if (isOptional(words[count])) counts.add(count + 1);
    return counts;
  };
  // How many of the approved words the texts so far can have used up.
  let used = skipping(new Set([0]));
  for (const text of texts) {
    const next = new Set<number>();
    for (const count of used) {
      const [last, coming] = [words[count - 1], words[count]];
      if (coming !== undefined && wordFits(coming, text)) next.add(count + 1);
      if (last !== undefined && isPattern(last) && wordFits(last, text)) next.add(count);
    }
    if (next.size === 0) return false;
    used = skipping(next);
  }
  return used.has(words.length);
}
