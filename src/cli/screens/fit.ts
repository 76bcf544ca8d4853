import { columns, rows, wrap } from "../../platform/columns.js";

/** Where the values of `fields` start. */
const GUTTER = 13;
const FIELD = /^ {2}(?:[A-Z][\w ]+: +| {9}[| ] )$/;
const PROSE = /^ {2}(?:Reason|Safer|Impact|Undo|Secrets|Asked|Repeat| {11})/;

function fitLine(line: string, width: number): string[] {
  if (columns(line) <= width) return [line];
  const [label, value] = [line.slice(0, GUTTER), line.slice(GUTTER)];
  if (!FIELD.test(label)) return line.startsWith(" ") ? [line] : wrap(line, width);
  const [fit, sign] = PROSE.test(label) ? [wrap, "  "] : [rows, "+ "];
  return fit(value, width - GUTTER).map((row, index) => (index === 0 ? label : sign.padStart(GUTTER)) + row);
}

/** Breaks a screen's long lines between words. A pipe has no width, and gets them whole. */
export function fitted(screen: string, width = 0): string {
  if (width < 2 * GUTTER) return screen;
  return screen
    .split("\n")
    .flatMap((line) => fitLine(line, width))
    .join("\n");
}
