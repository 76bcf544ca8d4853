import type { Source, Value } from "../../model/value.js";
import type { Shell } from "./shell.js";
import type { Arguments } from "./specs/arguments.js";

/** One program being described. */
export interface Call {
  shell: Shell;
  program: string;
  args: Arguments;
  /** Stands for the program's own output in the values that it goes into. */
  source: Source;
}

/** Describes a program whose syntax is too irregular for data. Returns what it prints, if that is known. */
export type Reader = (call: Call) => Value | undefined;
