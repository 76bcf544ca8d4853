import type { Language } from "../../catalogue/schema.js";
import type { Source, Value } from "../../model/value.js";
import type { Shell } from "../bash/shell.js";
import type { Arguments } from "./arguments.js";
import type { Scene } from "./scene.js";

/** One program being described. */
export interface Call {
  scene: Scene;
  shell: Shell;
  program: string;
  args: Arguments;
  /** Stands for the program's own output in the values that it goes into. */
  source: Source;
}

/** Describes a program whose syntax is too irregular for data. Returns what it prints, if that is known. */
export type Reader = (call: Call) => Value | undefined;

/** What a reader of another language may do with the code that it finds. */
export interface CodeContext {
  scene: Scene;
  shell: Shell;
  language: Language;
  /** Makes what follows count as standing at this place in the code. */
  at(start: number, end: number): void;
  run(language: Language, code: Value): void;
  runFile(language: Language, path: string): void;
}
