/** Matches text against a pattern whose live characters are marks. Time is at worst the product of the lengths. */
import { expandPosixClasses } from "./regexp.js";
import { ANY_CHARACTER, BRACKET, DEEP, isExact, NAME, STAR, UNKNOWN, UNSET } from "./value.js";

/** Starts a wildcard in a glob as people write it. */
export const WILDCARD = /[*?[]/;

const ANY_RUN = new Set([STAR, DEEP, NAME, UNKNOWN, UNSET]);
const BRACKET_BODY = /^([!^]?)(\]?(?:\[:\w+:\]|[^\]])*)\]/;

function inBracket(given: string, character: string): boolean {
  const members = /[[\\]/.test(given) ? expandPosixClasses(given).replaceAll("\\s", " \t\n") : given;
  for (let at = 0; at < members.length; at++) {
    const low = members.charAt(at);
    if (members[at + 1] === "-" && at + 2 < members.length) at += 2;
    if (low <= character && character <= members.charAt(at)) return true;
  }
  return false;
}

/** How much of the pattern one character of text uses up, or 0 if it does not fit there. */
function advance(pattern: string, at: number, character: string): number {
  const next = pattern[at];
  if (next !== BRACKET) return next === ANY_CHARACTER || next === character ? 1 : 0;
  const [body, negated, members = ""] = BRACKET_BODY.exec(pattern.slice(at + 1)) ?? [];
  return body && inBracket(members, character) !== Boolean(negated) ? body.length + 1 : 0;
}

/** Each element of `items` must fit the next of the pattern's, except that a run in the pattern takes any number. */
function matchRuns(
  patternLength: number,
  itemCount: number,
  isRun: (at: number) => boolean,
  fit: (at: number, item: number) => number,
): boolean {
  let at = 0;
  let lastRun = -1;
  let resume = 0;
  for (let item = 0; item < itemCount; ) {
    if (at < patternLength && isRun(at)) {
      lastRun = at++;
      resume = item;
      continue;
    }
    const used = at < patternLength ? fit(at, item) : 0;
    if (used) {
      at += used;
      item++;
    } else if (lastRun < 0) {
      return false;
    } else {
      at = lastRun + 1;
      item = ++resume;
    }
  }
  while (at < patternLength && isRun(at)) at++;
  return at === patternLength;
}

/** A hole in the pattern matches anything. */
export function globMatches(pattern: string, text: string): boolean {
  if (pattern === text && !pattern.includes(BRACKET)) return true;
  // Most attempts fail at the first character. No mark sorts before UNSET.
  if (pattern.charAt(0) < UNSET && pattern[0] !== text[0]) return false;
  if (isExact(pattern)) return false;
  // `*.ext` is the commonest by far.
  if (pattern[0] === STAR && isExact(pattern.slice(1))) return text.endsWith(pattern.slice(1));
  return matchRuns(
    pattern.length,
    text.length,
    (at) => ANY_RUN.has(pattern.charAt(at)),
    (at, item) => advance(pattern, at, text.charAt(item)),
  );
}

/** Matches a path, component by component. */
export function pathMatches(pattern: readonly string[], path: readonly string[]): boolean {
  return matchRuns(
    pattern.length,
    path.length,
    (at) => pattern[at] === DEEP,
    (at, item) => Number(globMatches(pattern[at] ?? "", path[item] ?? "")),
  );
}
