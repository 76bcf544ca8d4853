/** What a file tool's input does to one file. The input is the file's text, lines marked `-` and `+`, or a patch. */
import type { Replacement } from "../shared/planted.js";

const SECTION = /^[ \t]*\*\*\*[ \t]*(?:Add|Update|Delete)[ \t]+File:(.*)$/m;

export const isPatch = (input: string): boolean => /^\s*(?:.*\n)?\s*\*\*\*\s*Begin Patch/.test(input);

/** A patch names its files as the model wrote them, so a section counts for each path that ends that way. */
function sectionsFor(patch: string, path: string): string {
  const parts = patch.split(SECTION);
  const isAbout = (name = "") => `/${path}`.endsWith(`/${name.trim().replace(/^(?:~?\/|\.\.?\/)+/, "")}`);
  const own = parts.filter((_, at) => at > 0 && at % 2 === 0 && isAbout(parts[at - 1]));
  return own.length > 0 ? own.join("\n") : patch;
}

export function replacementsIn(input: string, path: string): Replacement[] {
  const marked = isPatch(input) ? sectionsFor(input, path) : input;
  const unmark = (lines: string) => lines.replace(/\n$/, "").replace(/(^|\n)[-+]/g, "$1");
  return [...`${marked}\n`.matchAll(/(?<=^|\n)(?=[-+])((?:-[^\n]*\n)*)((?:\+[^\n]*\n)*)/g)].map(
    ([, from = "", to = ""]) => ({ from: unmark(from), to: unmark(to) }),
  );
}
