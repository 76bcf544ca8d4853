// The output of a command that the review runs itself.
import { StringDecoder } from "node:string_decoder";
import { escapeText } from "../../platform/display.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the purpose
const COLOUR = /\x1b\[[\d;]*[mK]/g;

/** Passes output on as text, so that it cannot set the terminal up to disguise the next request. */
export class Transcript {
  private readonly decoders = { stdout: new StringDecoder(), stderr: new StringDecoder() };
  private atLineStart = true;

  constructor(private readonly write: (text: string) => void) {}

  add(stream: "stdout" | "stderr", chunk: Buffer): void {
    const text = this.decoders[stream].write(chunk).replace(COLOUR, "");
    if (text === "") return;
    this.write(text.replace(/[^\n\r\t]+/g, escapeText));
    this.atLineStart = text.endsWith("\n");
  }

  /** The review's own words, which are already escaped, on a line of their own. */
  remark(text: string): void {
    this.write(`${this.atLineStart ? "" : "\n"}${text}\n`);
    this.atLineStart = true;
  }
}
