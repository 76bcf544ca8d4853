// A command with its offending spans underlined. When it does not fit, the spans are the last thing to go.
import type { Span } from "../../model/verdict.js";
import { columns } from "../../platform/columns.js";
import { counted, escapeCode, shownInCode } from "../../platform/display.js";

/** Blanks that could push text aside, or one character. */
const PIECE = / {17,}|./gsu;

interface Row {
  /** The line of the command, from 1. */
  line: number;
  /** It goes on from the row above. */
  wrapped: boolean;
  /** Where it starts in the command. */
  start: number;
  text: string;
  /** `^` under each column that lies in a span. */
  marks: string;
}

export interface Styles {
  marks(text: string): string;
  aside(text: string): string;
}

function visible(piece: string, index: number, command: string): string {
  return piece.startsWith("  ") ? `‹${counted(piece.length, "blank")}›` : shownInCode(piece, index, command);
}

function rowsOf(command: string, spans: Span[], width: number): Row[] {
  const marked = new Uint8Array(command.length);
  for (const { start, end } of spans) marked.fill(1, start, Math.max(end, start + 1));
  // A span that would be cut by the edge starts a new row, unless half a row of it fits.
  const needs = new Map(spans.map(({ start, end }) => [start, Math.min(end - start, width / 2)]));
  // So does a word, together with the blank before it, which would not be seen at the end of a row.
  for (const { 0: word, index } of command.matchAll(/ [^ \n]+/g)) {
    const size = word.length > width ? width + 1 : columns(escapeCode(word));
    needs.set(index, Math.max(size > width ? 0 : size, (needs.get(index + 1) ?? 0) + 1));
    needs.delete(index + 1);
  }
  let row: Row = { line: 1, wrapped: false, start: 0, text: "", marks: "" };
  const rows = [row];
  const begin = (line: number, start: number) => {
    row = { line, wrapped: line === row.line, start, text: "", marks: "" };
    rows.push(row);
  };
  for (const { 0: piece, index } of command.replace(/\n$/, "").matchAll(PIECE)) {
    if (piece === "\n") {
      begin(row.line + 1, index + 1);
      continue;
    }
    const text = visible(piece, index, command);
    const size = piece < "\x7f" ? text.length : columns(text);
    if (row.marks.length + Math.max(size, needs.get(index) ?? 0) > width) begin(row.line, index);
    row.text += text;
    row.marks += (marked[index] ? "^" : " ").repeat(size);
  }
  return rows;
}

export class Excerpt {
  private readonly rows: Row[];
  private readonly gutter: number;
  private readonly numbered: boolean;

  /** `spans` come in order of importance. `sign` starts a text of one line. */
  constructor(
    command: string,
    private readonly spans: Span[],
    width: number,
    private readonly styles: Styles,
    private readonly sign = "$",
  ) {
    const lines = command.replace(/\n$/, "").split("\n").length;
    this.numbered = lines > 1;
    this.gutter = String(lines).length + 1;
    this.rows = rowsOf(command, spans, width - this.gutter - 2);
  }

  all(): string[] {
    return this.draw(this.rows.map((_, index) => index));
  }

  /** For each line of `all()`, where in the command its row starts. */
  offsets(): number[] {
    return this.rows.flatMap(({ start }, index) => this.drawRow(index).map(() => start));
  }

  /** At most `height` lines, or else the bare row on which the first span starts. */
  within(height: number): string[] {
    if (this.rows.length <= height && this.all().length <= height) return this.all();
    const [first = 0, ...others] = this.candidates(height);
    let chosen = [first];
    if (this.draw(chosen).length > height) return this.drawRow(first).slice(0, Math.max(1, height));
    for (const index of others) {
      const more = [...chosen, index].sort((a, b) => a - b);
      if (this.draw(more).length <= height) chosen = more;
    }
    return this.draw(chosen);
  }

  /** Rows by importance: both ends of the first span, the other spans, the command's ends, then their neighbours. */
  private candidates(height: number): number[] {
    const rowAt = (offset: number) => this.rows.findLastIndex(({ start }) => start <= offset);
    const spans = this.spans.slice(0, height);
    const starts = spans.map(({ start }) => rowAt(start));
    const ends = spans.map(({ start, end }) => rowAt(Math.max(start, end - 1)));
    const anchors = [...starts.slice(0, 1), ...ends.slice(0, 1), ...starts, ...ends, 0, this.rows.length - 1];
    const near = Array.from({ length: height }, (_, by) => anchors.flatMap((index) => [index + by, index - by]));
    return [...new Set(near.flat())].filter((index) => this.rows[index]);
  }

  /** Every row of the command has a sign in the gutter and no other line does, so it cannot imitate one. */
  private drawRow(index: number): string[] {
    const { line, wrapped, text, marks } = this.rows[index] as Row;
    const sign = wrapped ? "+" : this.numbered ? String(line) : this.sign;
    const shown = `${this.styles.aside(sign.padStart(this.gutter))} ${text}`;
    const from = marks.indexOf("^");
    return from < 0 ? [shown] : [shown, " ".repeat(this.gutter + 1 + from) + this.styles.marks(marks.trim())];
  }

  private draw(chosen: number[]): string[] {
    const gap = (size: number) =>
      size > 0 ? [this.styles.aside(`${" ".repeat(this.gutter + 1)}… ${counted(size, "row")} not shown`)] : [];
    return [
      ...chosen.flatMap((index, place) => [...gap(index - (chosen[place - 1] ?? -1) - 1), ...this.drawRow(index)]),
      ...gap(this.rows.length - 1 - (chosen.at(-1) ?? 0)),
    ];
  }
}
