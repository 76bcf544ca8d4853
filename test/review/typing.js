// Text that was meant for another window: shell commands, prose and chat replies.
import fc from "fast-check";

/** Lines that end on, or consist of, the letters and words that a review could take for an answer. */
export const NEAR_MISSES = ["y\n", "n\n", "yes\n", "Y\n", "a1\n", "a2 ", "r\n", "git status\n", "what is ", "clear\n"];

const word = fc.oneof(
  fc.constantFrom("y", "n", "a", "r", "d", "1", "2", "yes", "no", "ok", "approve", "reject", "always", "rm -rf", "ls"),
  // A `q` after a pause leaves the terminal review, which decides nothing but would end the test.
  fc.string({ unit: "grapheme-ascii", maxLength: 6 }).map((text) => text.replace(/q/gi, "")),
  fc.constantFrom("¥", "ñ", "да", "はい"),
);
const line = fc
  .array(fc.tuple(word, fc.constantFrom("", " ", "\n", "\t", "\t\n", "\t ")), { minLength: 1, maxLength: 6 })
  .map((parts) => parts.flat().join(""));

/** The same `count` texts for the same `seed`, each with a way in which it arrives. */
export function strayTexts(seed, count) {
  const manner = fc.constantFrom("pasted", "at once", "typed");
  return fc.sample(fc.record({ text: line, manner }), { seed, numRuns: count });
}
