import { createInterface } from "node:readline";
import { stripVTControlCharacters } from "node:util";
import { columns, rows } from "../../platform/columns.js";
import { counted } from "../../platform/display.js";
import { stream } from "./output.js";

/** Asks questions on stderr. Close it before a command takes over stdin. */
export class Prompt {
  // The terminal stays in its ordinary mode, so Ctrl-C and line editing are its own.
  private readonly reader = createInterface({ input: process.stdin, terminal: false });
  private readonly lines = this.reader[Symbol.asyncIterator]();

  /** The answer in lower case; empty if the input ends, or once `isMoot` says that nobody need answer. */
  async ask(question: string, isMoot: () => boolean): Promise<string> {
    stream("stderr").write(question);
    const timer = setInterval(() => isMoot() && this.close(), 250);
    const { value, done } = await this.lines.next();
    clearInterval(timer);
    if (done || !process.stdin.isTTY) stream("stderr").write("\n");
    return done ? "" : value.trim().toLowerCase();
  }

  /** Prints `text`. If `vital`, a part of it, is taller than the window, it stops after each windowful. */
  async show(text: string, vital: string, isMoot: () => boolean): Promise<void> {
    const { columns: width, rows: height } = process.stderr;
    const rowsOf = (part: string) =>
      part.split("\n").flatMap((line) => (columns(line) > width ? rows(stripVTControlCharacters(line), width) : line));
    const left = width && height > 2 && rowsOf(vital).length >= height ? rowsOf(text) : [text];
    const page = left.length > 1 ? height - 1 : 1;
    for (;;) {
      stream("stderr").write(`${left.splice(0, page).join("\n")}\n`);
      if (left.length === 0) return;
      await this.ask(`-- ${counted(left.length, "more line")}: Enter shows more -- `, isMoot);
    }
  }

  close(): void {
    this.reader.close();
  }
}
