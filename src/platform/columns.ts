// Fitting text that is already escaped into the columns of a terminal.
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

/** wrap-ansi slows down with the square of a text's length, and a requester chooses that. */
const LONGEST = 2000;

const measured = new Map<string, number>();

function characterWidth(character: string): number {
  if (character < "\x7f") return 1;
  const width = measured.get(character) ?? stringWidth(character);
  measured.set(character, width);
  return width;
}

/** By the character, since string-width takes long to find the clusters of a long text. */
export function columns(text: string): number {
  return [...text].reduce((sum, character) => sum + characterWidth(character), 0);
}

/** The longest start of `text` that fits. It is never empty, so that a caller who cuts it off makes progress. */
export function head(text: string, width: number): string {
  let used = 0;
  let length = 0;
  for (const character of text) {
    used += characterWidth(character);
    if (used > width && length > 0) break;
    length += character.length;
  }
  return text.slice(0, length);
}

/** For prose. Every line keeps the indent of the first. */
export function wrap(text: string, width: number): string[] {
  const indent = /^ {0,2}/.exec(text)?.[0] ?? "";
  const lines = rows(text.trim(), LONGEST).flatMap((part) =>
    wrapAnsi(part, width - indent.length, { hard: true }).split("\n"),
  );
  return lines.filter(Boolean).map((line) => indent + line);
}

/**
 * For code, whose characters wrap-ansi would normalise. The rows join up to the line. A blank between two rows starts
 * the second, where it can be seen, and only a word that is longer than a row is split.
 */
export function rows(line: string, width: number): string[] {
  const found: string[] = [];
  let rest = line;
  do {
    const fits = head(rest, width);
    const blank = fits === rest ? -1 : rest.slice(0, fits.length + 1).search(/(?<! ) +[^ ]*$/);
    const row = blank > 0 ? fits.slice(0, blank) : fits;
    found.push(row);
    rest = rest.slice(row.length);
  } while (rest !== "");
  return found;
}
