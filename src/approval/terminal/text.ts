// Fitting text that is already escaped into a number of columns.
import { columns, head } from "../../platform/columns.js";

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
