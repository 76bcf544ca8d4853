// Fitting text that is already escaped into a number of columns.
import { stripVTControlCharacters } from "node:util";
import { columns } from "../../platform/columns.js";

/** The longest start of `text` that fits. It is never empty, so that a caller who cuts it off makes progress. */
function head(text: string, width: number): string {
  let used = 0;
  let length = 0;
  for (const character of text) {
    used += character < "\x7f" ? 1 : columns(character);
    if (used > width && length > 0) break;
    length += character.length;
  }
  return text.slice(0, length);
}

export function clip(text: string, width: number): string {
  return head(text, width) === text ? text : `${head(text, width - 1)}…`;
}

/** The end of `text`, for a field that is being typed in. */
export function clipStart(text: string, width: number): string {
  const reversed = (part: string) => [...part].reverse().join("");
  return reversed(clip(reversed(text), width));
}

/** For a path, whose two ends say the most. */
export function clipMiddle(text: string, width: number): string {
  if (columns(text) <= width) return text;
  const start = head(text, Math.floor(width / 3));
  return start + clipStart(text, width - columns(start));
}

/** Breaks at spaces where it can. Every line keeps the indent of the first. */
export function wrap(text: string, width: number): string[] {
  const indent = /^ {0,2}/.exec(text)?.[0] ?? "";
  const lines: string[] = [];
  for (let rest = text.trim(); rest !== ""; ) {
    const fits = head(rest, width - indent.length);
    const space = fits.length === rest.length || rest[fits.length] === " " ? -1 : fits.lastIndexOf(" ");
    const line = space > fits.length / 2 ? fits.slice(0, space) : fits;
    lines.push(indent + line);
    rest = rest.slice(line.length).trimStart();
  }
  return lines;
}

/** Breaks at the edge, as the terminal would, and drops no blank. */
export function rows(line: string, width: number): string[] {
  if (columns(stripVTControlCharacters(line)) <= width) return [line];
  const found: string[] = [];
  for (let rest = stripVTControlCharacters(line); rest !== ""; ) {
    const row = head(rest, width);
    found.push(row);
    rest = rest.slice(row.length);
  }
  return found;
}

/** Fills lines with items that must not be broken. */
export function flow(items: string[], width: number): string[][] {
  const lines: string[][] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last && columns([...last, item].join("  ")) <= width) last.push(item);
    else lines.push([item]);
  }
  return lines;
}
