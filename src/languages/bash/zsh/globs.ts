/** zsh's globs, put as the plain ones that paths are judged by. Where those cannot say the same, they match more. */

import { ANY_CHARACTER, BRACKET, DEEP, hasGlobs, hasHoles, STAR, type Value, value } from "../../../model/value.js";
import { runCode } from "../../shared/code.js";
import { scalar } from "../../shared/scope.js";
import type { Shell } from "../../shared/shell.js";
import type { Part, Word } from "../syntax/tree.js";
import { modify } from "./modifiers.js";
import { isOn } from "./options.js";
import { closerOf } from "./scanner.js";

const startOf = (part: Part | undefined): string => {
  const first = part?.kind === "group" ? part.choices[0]?.[0] : undefined;
  return first?.kind === "bare" ? first.text : "";
};

/** Parts a word into its pattern and the qualifiers at its end. */
export function splitQualifiers(shell: Shell, word: Word): { pattern: Word; qualifiers?: Word } {
  const last = word.at(-1);
  const [only, ...others] = last?.kind === "group" && word.length > 1 ? last.choices : [];
  const isBare =
    isOn(shell, "bareglobqual") && !startOf(last).startsWith("#") && !only?.some(({ kind }) => kind === "group");
  const before = word.at(-2);
  const isKsh = isOn(shell, "kshglob") && before?.kind === "bare" && /[!@+?]$/.test(before.text);
  if (!only || others.length > 0 || isKsh || !(isBare || startOf(last).startsWith("#q"))) return { pattern: word };
  return { pattern: word.slice(0, -1), qualifiers: only };
}

/** Marks `**` and, under EXTENDED_GLOB, widens `^a`, `a~b` and `a#` to what they may match. */
export function widen(shell: Shell, word: Word): Word {
  const isExtended = isOn(shell, "extendedglob");
  const widened: Word = [];
  let isPattern = false;
  let isNegated = false;
  for (const [i, part] of word.entries()) {
    if (part.kind !== "bare") {
      isPattern ||= part.kind === "group";
      // `(#i)` and its kin are flags, not text.
      if (!isNegated && !startOf(part).startsWith("#")) widened.push(part);
      continue;
    }
    let text: string = isNegated ? part.text.replace(/^[^/]*/, "") : part.text;
    isNegated &&= text === "";
    if (isOn(shell, "globstarshort")) text = text.replace(/(^|\/)\*{2,3}(?![/*])/g, "$1**/*");
    text = text.replace(/(?<=^|\/)\*{2,3}\//g, `${DEEP}/`);
    if (isOn(shell, "kshglob") && word[i + 1]?.kind === "group") {
      isNegated = /[!?*+]$/.test(text);
      text = text.replace(/[!?*+]$/, "*").replace(/@$/, "");
    }
    const wildcard = isPattern ? 0 : text.search(/[*?[^]/);
    const exclusion = isExtended && wildcard >= 0 ? text.indexOf("~", wildcard) : -1;
    isPattern ||= wildcard >= 0;
    if (exclusion >= 0) text = text.slice(0, exclusion);
    if (isExtended) {
      isNegated ||= /(?<!\[)\^[^/]*$/.test(text);
      // `(*/)#` is the long way to write `**/`.
      const repeated = text.startsWith("#") && widened.at(-1)?.kind === "group" ? widened.pop() : undefined;
      const isDeep =
        repeated?.kind === "group" &&
        repeated.choices.flat().some((each) => each.kind === "bare" && each.text.includes("/"));
      text = text.replace(/^##?/, isDeep ? `${DEEP}/` : "*").replace(/(?<!\[)\^[^/]*|(?:\[[^\][]*\]|[^/])##?/g, "*");
    }
    widened.push({ kind: "bare", text });
    if (exclusion >= 0) break;
  }
  return widened;
}

export interface Qualifiers {
  /** `D`: names that start with a dot match too. */
  dots: boolean;
  /** `N`: without a match, the word vanishes. */
  mayVanish: boolean;
  /** From `e` and `+`: it runs for each match. */
  code: string[];
  /** From `P`: words that go before each match. */
  prefixes: string[];
  modifiers: string;
}

export function readQualifiers(shell: Shell, text: string): Qualifiers {
  const read: Qualifiers = {
    dots: isOn(shell, "globdots"),
    mayVanish: isOn(shell, "nullglob"),
    code: [],
    prefixes: [],
    modifiers: "",
  };
  for (let at = text.startsWith("#q") ? 2 : 0; at < text.length; ) {
    const letter = text.charAt(at++);
    const take = (pattern: RegExp) => {
      const [found = ""] = pattern.exec(text.slice(at, at + 256)) ?? [];
      at += found.length;
      return found;
    };
    if (letter === ":") return { ...read, modifiers: text.slice(at - 1) };
    if (letter === "D") read.dots = true;
    else if (letter === "N") read.mayVanish = true;
    else if (letter === "+") read.code.push(take(/^\w*/));
    else if ("oO".includes(letter)) take(/^[^e+]/);
    else if ("amcLldY".includes(letter)) take(/^[MwhmsdkKgGtTpP]?[-+]?\d*/);
    else if (letter === "[") take(/^[^\]]*\]/);
    else if ("ePugf".includes(letter) && !(letter !== "e" && take(/^[-+=]?[\d?]+/))) {
      const found = text.indexOf(closerOf(text.charAt(at)), at + 1);
      const end = found < 0 ? text.length : found;
      if (letter === "e") read.code.push(text.slice(at + 1, end));
      if (letter === "P") read.prefixes.push(text.slice(at + 1, end));
      at = end + 1;
    }
  }
  return read;
}

/** Runs a qualifier's code, which may put other words in the match's place. */
function filtered(shell: Shell, match: Value, code: Value): readonly Value[] {
  shell.scope.set("REPLY", scalar(match));
  shell.scope.set("reply", [{ items: [] }]);
  shell.scene.under("loops", () => runCode(shell, "zsh", code));
  const replies = shell.scope.get("reply").flatMap(({ items }) => items);
  return replies.length ? replies : shell.scope.get("REPLY").flatMap(({ items }) => items);
}

/** The words that a glob becomes. */
export function qualify(shell: Shell, glob: Value, qualifiers: Qualifiers, sources: Value["sources"]): Value[] {
  let matches: readonly Value[] = [glob];
  const hidden = glob.text.replace(new RegExp(`(^|/)(?=[${STAR}${ANY_CHARACTER}${BRACKET}][^/]*/?$)`), "$1.");
  if (qualifiers.dots && hasGlobs(glob.text) && hidden !== glob.text) matches = [glob, value(hidden, glob.sources)];
  for (const code of qualifiers.code)
    matches = matches.flatMap((match) => filtered(shell, match, value(code, sources)));
  const prefixes = qualifiers.prefixes.map((text) => value(text));
  return matches.flatMap((match) => [
    ...prefixes,
    value(modify(shell, match.text, qualifiers.modifiers), match.sources),
  ]);
}

export function matchesNothing(shell: Shell, { text }: Value): boolean {
  const path = hasHoles(text) ? undefined : shell.resolve(text);
  return path === undefined || shell.files.deepMatches(path).length === 0;
}
