import { globMatches } from "../../model/glob.js";
import { DEEP, hasHoles, plain, STAR } from "../../model/value.js";

/** Whether one marked path, or something that it selects, is the other or lies inside it. An unknown part matches nothing. */
export function pathsOverlap(a: string, b: string): boolean {
  const names = (path: string) => path.split("/").filter(Boolean);
  return namesOverlap(names(a), names(b));
}

function namesOverlap([a, ...as]: string[], [b, ...bs]: string[]): boolean {
  if (a === undefined || b === undefined) return true;
  if (a === DEEP) return selects(as, [b, ...bs]);
  if (b === DEEP) return selects(bs, [a, ...as]);
  return fit(a, b) && namesOverlap(as, bs);
}

/** A search at any depth takes what has the name that it looks for. */
function selects(sought: string[], names: string[]): boolean {
  const name = sought.at(-1) ?? STAR;
  return names.some((other) => other !== DEEP && fit(name, other));
}

function fit(a: string, b: string): boolean {
  return !hasHoles(a + b) && (plain(a) === plain(b) || globMatches(a, plain(b)) || globMatches(b, plain(a)));
}
