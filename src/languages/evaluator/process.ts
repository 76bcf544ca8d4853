/** What the evaluator needs from a language, and what the library's functions need from the evaluator. */

import type { Language } from "../../catalogue/schema.js";
import type { Shell } from "../shared/shell.js";
import type { Closure, Given, Thing } from "./things.js";
import type { Parsed } from "./tree.js";
import type { Journal } from "./variables.js";

export interface Place {
  /** The file, unless the code is inline. */
  path: string | undefined;
  isEntry: boolean;
}

export interface Dialect {
  language: Language;
  parse(text: string, path?: string): Parsed;
  /** The variables that a module starts with. `exports` gives what importing it yields, if not those variables. */
  start(process: Process, place: Place): { variables: Record<string, Thing>; exports?(): Thing };
  /** The module that a name stands for in the file `from`: a local one, or a library. */
  import(process: Process, name: string, from: string | undefined): Thing;
  /** As in Python: a method's first parameter is its object, and an empty list is false. */
  isPython: boolean;
}

/** One program that is being followed. */
export interface Process {
  readonly shell: Shell;
  readonly dialect: Dialect;
  readonly journal: Journal<Thing>;
  /** The file that was started, unless the code is inline. */
  readonly entry: string | undefined;
  /** Where local modules are sought, beside the usual places. */
  readonly searchPath: string[];
  /** What happens once the entry file has run to its end. */
  readonly atEnd: (() => void)[];
  /** Whether an error here would be caught. */
  readonly catches: boolean;
  call(callee: Thing, given: Given): Thing;
  /** Follows code that may not run at all. */
  maybe(body: () => Thing): Thing;
  /** The items that a loop takes one by one. Late in a long script, they are taken all at once. */
  turns(items: Thing[]): Thing[];
  /** Counts work that takes more than a step. */
  spend(steps: number): void;
  wasCalled(closure: Closure): boolean;
  truth(thing: Thing): boolean | undefined;
  member(of: Thing, key: Thing): Thing;
  /** Runs a local file as a module, once. */
  load(path: string): Thing;
  /** A name that is not known is a doubt. */
  import(module: Thing, from: string | undefined): Thing;
  exit(): void;
}
