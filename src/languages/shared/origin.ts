/** Where a piece of code stands: on the command line, or in text or a file that the command line runs. */

import { firstFrom } from "../../model/sorted.js";
import { plain, type Source } from "../../model/value.js";
import type { Span } from "../../model/verdict.js";

export interface Frame {
  code: string;
  /** The command that runs this code. The command line itself has none. */
  caller?: Origin;
  /** The file that holds the code, and the line on which it starts. */
  file?: { path: string; line: number };
  /**
   * The code belongs to a script that was on disk before the command. Such scripts are full of values that cannot
   * be known and branches that are not taken, so only what is certain in them is reported.
   */
  established: boolean;
  /** What filled the holes in the code. */
  sources: readonly Source[];
}

export type Placement = Partial<Pick<Frame, "file" | "established">>;

export interface Origin {
  frame: Frame;
  range: Span;
}

export interface Location {
  /** In the command line. */
  span: Span;
  text: string;
  file?: string;
  line?: number;
}

function textOf({ frame, range }: Origin): string {
  return frame.code.slice(range.start, range.end);
}

/** How far from where it would stand unquoted a piece of code is sought in its caller. */
const SLACK = 2048;

/** Code inside a quoted string is found again in its caller where it is spelt the same there. */
function spanOf(origin: Origin): Span {
  const { caller, file } = origin.frame;
  if (!caller) return origin.range;
  const outer = locate(caller).span;
  const text = textOf(origin);
  if (file || !text) return outer;
  let top = caller.frame;
  while (top.caller) top = top.caller.frame;
  const from = outer.start + Math.max(0, origin.range.start - SLACK);
  const found = top.code.slice(from, outer.start + origin.range.end + SLACK).indexOf(text);
  const span = { start: from + found, end: from + found + text.length };
  // The body of a here-document lies after its command.
  return found >= 0 && (span.end <= outer.end || textOf(caller).includes("<<")) ? span : outer;
}

const breaks = new WeakMap<object, { code: string; offsets: number[] }>();

function lineOf(file: NonNullable<Frame["file"]>, code: string, offset: number): number {
  let known = breaks.get(file);
  if (known?.code !== code) {
    known = { code, offsets: [] };
    for (let at = code.indexOf("\n"); at >= 0; at = code.indexOf("\n", at + 1)) known.offsets.push(at);
    breaks.set(file, known);
  }
  return file.line + firstFrom(known.offsets, offset);
}

/** One command can have thousands of effects, and be the caller of thousands of commands. */
const located = new WeakMap<Origin, Location>();

export function locate(origin: Origin): Location {
  let location = located.get(origin);
  if (!location) {
    location = { span: spanOf(origin), text: plain(textOf(origin)) };
    let at: Origin | undefined = origin;
    while (at && !at.frame.file) at = at.frame.caller;
    if (at?.frame.file) {
      location.file = at.frame.file.path;
      location.line = lineOf(at.frame.file, at.frame.code, at.range.start);
    }
    located.set(origin, location);
  }
  return location;
}

export function lineBreaks(text: string): number {
  return text.split("\n").length - 1;
}
