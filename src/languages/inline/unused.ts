/** A file defines more than it runs. */

import { blockEnd } from "../shared/blocks.js";
import type { Outline } from "./outline.js";

/** The second form is R's. */
const DEFINITION =
  /^[ \t]*(?:(?:(?:public|private|protected|static|final|local) )*(?:def|sub|function) (?:\w+[.:])?(\w+)|(\w+) *<- *function\b)/gm;
/** These run without being named. */
const IMPLICIT = ["initialize", "__construct"];

/** The outline without the functions that no running code names. */
export function withoutUnused({ text, literals }: Outline): Outline {
  const bodies = new Map<string, string[]>();
  const extents: { name: string; start: number; end: number }[] = [];
  for (const { 0: head, 1: declared, 2: assigned = "", index: start } of text.matchAll(DEFINITION)) {
    if (start < (extents.at(-1)?.end ?? 0)) continue;
    const name = declared ?? assigned;
    const end = blockEnd(text, start);
    extents.push({ name, start, end });
    if (!bodies.get(name)?.push(text.slice(start + head.length, end)))
      bodies.set(name, [text.slice(start + head.length, end)]);
  }
  const without = (unused: typeof extents) => {
    let kept = "";
    for (const { start, end } of unused)
      kept += text.slice(kept.length, start) + text.slice(start, end).replace(/[^\n]/g, " ");
    return kept + text.slice(kept.length);
  };
  const namesIn = (code: string) => code.match(/(?<![\w$@])\w+/g) ?? [];
  const used = new Set([...IMPLICIT, ...namesIn(without(extents))]);
  for (const name of used) for (const each of (bodies.get(name) ?? []).flatMap(namesIn)) used.add(each);
  const kept = without(extents.filter(({ name }) => !used.has(name)));
  return { text: kept, literals: new Map([...literals].filter(([start]) => kept[start] === "'")) };
}
