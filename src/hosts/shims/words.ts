// Turns the arguments that a stand-in was given into a command to rate and to show.
import { createHash } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { rank } from "../../model/risk.js";
import type { Verdict } from "../../model/verdict.js";
import { quoteWord } from "../../platform/quote.js";

/** Far below the limits of one rating, which a list from `xargs` or a wildcard can pass. */
const PART_WORDS = 2000;
const PART_LENGTH = 256 * 1024;
/** What leads a list, such as a subcommand, a mode or an option's value, stands in every part. */
const LEADING_WORDS = 8;

/** The quoted words of a list in which each ends with a NUL. */
export function readWords(bytes: Buffer): string[] {
  const words = bytes.toString("latin1").split("\0").slice(0, -1);
  return words.map((word) => quoteWord(Buffer.from(word, "latin1")));
}

/** A stand-in never sees `mktemp` run, so it knows such a tree by the default name alone. */
export function mktempTrees(words: string[], cwd: string): string[] | undefined {
  const trees = words.flatMap((word) => /^(?:[^']*\/)?tmp\.[A-Za-z0-9]{8,10}(?=\/|$)/.exec(word) ?? []);
  const real = [...new Set(trees)].map((tree) => resolve(cwd, tree)).filter((tree) => existsSync(dirname(tree)));
  return real.length > 0 ? real.map((tree) => join(realpathSync(dirname(tree)), basename(tree))) : undefined;
}

/** Each part keeps the program, its options and its last word, which may be a destination. */
function partsOf(words: string[]): string[][] {
  const parts: string[][] = [];
  const options: string[] = [];
  const middle = words.slice(LEADING_WORDS, -1);
  let length = PART_LENGTH;
  for (const word of middle) {
    if (/^-[^-]|^--./.test(word) && options.length < PART_WORDS) {
      options.push(word);
      continue;
    }
    if (length >= PART_LENGTH || parts.at(-1)?.length === PART_WORDS) {
      parts.push([]);
      length = 0;
    }
    parts.at(-1)?.push(word);
    length += word.length;
  }
  return parts.map((part) => [...words.slice(0, LEADING_WORDS), ...options, ...part, ...words.slice(-1)]);
}

function weight({ findings, risk }: Verdict): number {
  const insists = findings.some((finding) => finding.requireApproval && finding.risk !== "low");
  return (findings[0]?.deny ? 10 : 0) + rank(risk) + (insists ? 0.5 : 0);
}

/**
 * A list that is too long for one rating is rated in parts, and its riskiest part stands for it. The comment at the
 * end says so to the person, and its digest ties an approval to the whole list.
 */
export function commandOf(words: string[], rate: (command: string) => Verdict): string {
  const whole = words.join(" ");
  const parts = words.length > PART_WORDS || whole.length > PART_LENGTH ? partsOf(words) : [];
  if (parts.length < 2) return whole;
  const rated = parts.map((part) => ({ part, weight: weight(rate(part.join(" "))) }));
  const worst = rated.reduce((a, b) => (b.weight > a.weight ? b : a));
  const digest = createHash("sha256").update(whole).digest("hex").slice(0, 32);
  const more = words.length - worst.part.length;
  return `${worst.part.join(" ")} # and ${more} more arguments, none riskier than these (list ${digest})`;
}
