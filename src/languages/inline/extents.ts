/** Cuts an outline into expressions and statements, by its brackets alone. */

export type Extent = [start: number, end: number];

/** No expression is followed further than this. */
const MAX_EXPRESSION = 8192;

/** The comma-separated expressions from `start` up to the bracket that closes them, or the end of the statement. */
export function expressionsFrom(text: string, start: number, bracketed: boolean): Extent[] {
  return split(text, [start, endOf(text, start, bracketed ? "" : ";\n")], /,/y).filter((extent) =>
    text.slice(...extent).trim(),
  );
}

/** The index of the bracket that closes what `start` lies in, or of the first of `stops` outside any bracket. */
export function endOf(text: string, start: number, stops = ""): number {
  let depth = 0;
  let at = start;
  for (const limit = Math.min(text.length, start + MAX_EXPRESSION); at < limit; at++) {
    const character = text.charAt(at);
    if ("([{".includes(character)) depth++;
    else if (")]}".includes(character) ? depth-- === 0 : depth === 0 && stops.includes(character)) break;
  }
  return at;
}

/** The parts between the matches of a sticky pattern that lie outside any bracket. */
export function split(text: string, [start, end]: Extent, separator: RegExp): Extent[] {
  const parts: Extent[] = [];
  let from = start;
  for (let at = start; at < end; at++) {
    separator.lastIndex = at;
    if ("([{".includes(text.charAt(at))) at = endOf(text, at + 1);
    else if (separator.test(text)) {
      parts.push([from, at]);
      from = separator.lastIndex;
      at = from - 1;
    }
  }
  return [...parts, [Math.min(from, end), end]];
}

/** The expression whose member is named after `end`: `Path(x).parent` in `Path(x).parent.unlink()`. */
export function receiverBefore(text: string, end: number): Extent {
  let depth = 0;
  let at = end;
  for (const limit = Math.max(0, end - MAX_EXPRESSION); at > limit; at--) {
    const character = text.charAt(at - 1);
    if (character === "'") at = Math.max(0, text.lastIndexOf("'", at - 2)) + 1;
    else if (")]".includes(character)) depth++;
    else if ("([".includes(character) ? depth-- === 0 : depth === 0 && !/[\w$.]/.test(character)) break;
  }
  return [at, end];
}

export function statementsOf(text: string): Extent[] {
  const statements: Extent[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of `${text}\n`.matchAll(/[()[\];]|\n(?!\s{0,80}\.)/g)) {
    if ("([".includes(token)) depth++;
    else if (")]".includes(token)) depth = Math.max(0, depth - 1);
    else if (depth === 0 || index === text.length) {
      statements.push([start + Math.max(0, text.slice(start, index).search(/\S/)), index]);
      start = index + 1;
    }
  }
  return statements;
}
