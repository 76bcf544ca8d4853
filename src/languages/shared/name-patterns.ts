/** The file names that a regular expression picks out of a list, for the expressions simple enough to be globs. */
import { markGlobs, STAR } from "../../model/value.js";

const MAX_ALTERNATIVES = 16;

function alternatives(pattern: string): string[] {
  const [, before, inner, after] = /^([^()|]*)\(([^()]*)\)([^()|]*)$/.exec(pattern) ?? [];
  return inner === undefined ? pattern.split("|") : inner.split("|").map((each) => before + each + after);
}

/** One glob for each alternative, or `undefined` if some alternative says too little about the name. */
export function namesMatching(pattern: string): string[] | undefined {
  const names: string[] = [];
  for (const each of alternatives(pattern.replace(/\\([(|)])/g, "$1"))) {
    const [, open, name] = /^(?:\^|\.\*\/|\/|(\.\*))?((?:[\w~-]|\\?\.|\[\w+\])+)\/?(?:\$|\.\*)?$/.exec(each) ?? [];
    if (!name || names.length >= MAX_ALTERNATIVES) return undefined;
    const isEnding = open !== undefined || /^(\\?\.[a-z]{1,5}(\[\w+\])?|~)$/.test(name);
    names.push((isEnding ? STAR : "") + markGlobs(name.replaceAll("\\", "")));
  }
  // A bare word may be any part of any name. Only one that tools generate is taken for the whole name.
  return names.every((name) => /^([\uFDD3.]|__|node_modules$)/.test(name)) ? names : undefined;
}
