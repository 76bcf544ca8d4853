/** The string operators of `${name...}`, on known text. Where text or pattern has holes, so has the result. */

import { globMatches } from "../../../model/glob.js";
import { hasHoles, isExact, UNKNOWN } from "../../../model/value.js";
import { singleQuoted } from "../../../platform/quote.js";

/** Operators try a pattern at every cut of the text, so they are worked out for short text only. */
const MAX_SEARCHED = 512;

function remove(text: string, operator: string, pattern: string): string {
  const cuts = Array.from({ length: text.length + 1 }, (_, i) => i);
  if (operator === "##" || operator === "%") cuts.reverse();
  const front = operator.startsWith("#");
  const cut = cuts.find((at) => globMatches(pattern, front ? text.slice(0, at) : text.slice(at)));
  if (cut === undefined) return text;
  return front ? text.slice(cut) : text.slice(0, cut);
}

function replace(text: string, operator: string, pattern: string, replacement: string): string {
  if (operator === "/#" || operator === "/%") {
    const rest = remove(text, operator === "/#" ? "##" : "%%", pattern);
    if (rest === text && !globMatches(pattern, "")) return text;
    return operator === "/#" ? replacement + rest : rest + replacement;
  }
  if (!pattern) return text;
  if (isExact(pattern)) return text[operator === "//" ? "replaceAll" : "replace"](pattern, () => replacement);
  if (text.length > MAX_SEARCHED / 4) return UNKNOWN;
  if (!text) return globMatches(pattern, "") ? replacement : "";
  let result = "";
  for (let start = 0; start < text.length; ) {
    let end = text.length;
    while (end > start && !globMatches(pattern, text.slice(start, end))) end--;
    if (end === start) {
      result += text[start++];
      continue;
    }
    result += replacement;
    if (operator === "/") return result + text.slice(end);
    start = end;
  }
  return result;
}

function changeCase(text: string, operator: string, pattern: string): string {
  return text.replace(operator.length === 2 ? /./gs : /^./s, (character) => {
    if (pattern && !globMatches(pattern, character)) return character;
    return operator.startsWith("^") ? character.toUpperCase() : character.toLowerCase();
  });
}

const TRANSFORMS: Record<string, (text: string) => string> = {
  U: (text) => text.toUpperCase(),
  u: (text) => changeCase(text, "^", ""),
  L: (text) => text.toLowerCase(),
  Q: singleQuoted,
};

export function applyOperator(text: string, operator: string, [pattern = "", replacement = ""]: string[]): string {
  if (hasHoles(pattern) || text.length > MAX_SEARCHED || pattern.length > MAX_SEARCHED) return UNKNOWN;
  if (operator === "@") return TRANSFORMS[pattern]?.(text) ?? UNKNOWN;
  if (/^[#%]/.test(operator)) {
    const result = remove(text, operator, pattern);
    // What was cut from an unknown text is unknown, even if nothing seems to be left of it.
    return hasHoles(text) && !hasHoles(result) ? UNKNOWN : result;
  }
  if (operator.startsWith("/")) return replace(text, operator, pattern, replacement);
  if (/^[,^]/.test(operator)) return changeCase(text, operator, pattern);
  return UNKNOWN;
}

/** `${name:offset:length}`, for characters and for array items alike. */
export function slice<T>(items: readonly T[], offset: number, length: number | undefined): T[] {
  const start = offset < 0 ? items.length + offset : offset;
  if (start < 0) return [];
  return items.slice(start, length === undefined ? undefined : length < 0 ? length : start + length);
}
