/** What the parts of the resolver share, and what the resolver needs from the stage that knows about programs. */
import type { Doubt } from "../../model/doubt.js";
import type { Budget } from "../../model/limits.js";
import type { Source, Value } from "../../model/value.js";
import type { Frame, Origin } from "./origin.js";
import type { Possible, Scope } from "./scope.js";
import type { Node } from "./syntax.js";

/** Another host or a container. Its files are not the local ones, apart from the mounts. */
export interface Machine {
  kind: "remote" | "container" | "disposable";
  mounts: { inside: string; outside: string }[];
}

export interface Outcome {
  /** Absent when it cannot be known. */
  succeeds?: boolean;
  /** The commands that follow are skipped. */
  leaves?: "shell" | "function" | "loop" | "iteration";
  /** They may be skipped, to the end of the loop or further. */
  mayLeave?: "loop" | "function";
  /** A `cd` that may fail leaves the shell here. */
  staysIn?: Possible;
}

/** Programs and files. Paths are as the command gave them, relative to the shell's directory. */
export interface World {
  /** Starts a program: its name and arguments. */
  run(shell: Shell, words: Value[]): Outcome;
  /** Runs a file in this shell. */
  source(shell: Shell, path: Value): Outcome;
  /** Runs code in this shell. */
  evaluate(shell: Shell, code: Value): Outcome;
  read(shell: Shell, path: Value): Value;
  write(shell: Shell, path: Value, content: Value, append: boolean): void;
  /** The name under which a process substitution offers its content. */
  offer(content: Value): Value;
  /** The same value with its text filled in, if it stands for a small file that is not a secret. */
  load(content: Value): Value;
  kind(shell: Shell, path: string): "file" | "directory" | "missing" | undefined;
  realPath(shell: Shell, path: string): string;
  assign(shell: Shell, name: string): void;
  /** Stands for a variable that the command line has not set, and tells where its value ends up. */
  inherited(shell: Shell, name: string): Source | undefined;
  doubt(origin: Origin, doubt: Doubt, sources?: readonly Source[]): void;
}

/** Collects what commands print. */
export interface Capture {
  chunks: Value[];
  /** The shell's `uncertainty` when collecting began. What is printed under more of it may not be printed at all. */
  uncertainty: number;
}

/** What one rating has in common across all the shells that it follows. */
export interface Run {
  world: World;
  budget: Budget;
  depth: number;
  /** How many undecided conditions lie around the current command. */
  uncertainty: number;
  /** How many pipelines and background jobs do. */
  forks: number;
  /** How many loops do whose number of turns is not known. */
  loops: number;
  /** The functions and scripts being followed, innermost last. */
  stack: { callee: object | string; uncertainty: number; forks: number }[];
  followed: Set<object | string>;
}

export interface Shell {
  readonly run: Run;
  readonly scope: Scope;
  readonly machine: Machine | undefined;
  /** The command being resolved. */
  origin: Origin;
  stdin: Value;
  stdout: Capture | "screen";
  /** For each function being followed, the values that its `local`s hide. */
  readonly locals: Map<string, Possible>[];
  /** Trap handlers, which are rated when the shell ends. */
  traps: { code: Value; origin: Origin }[];

  execute(node: Node, frame?: Frame): Outcome;
  /** Parses and follows code in this shell. */
  interpret(code: Value, options?: Partial<Pick<Frame, "file" | "established">>): Outcome;
  /** Runs one command whose words are expanded already. Functions are not looked up. */
  invoke(words: Value[]): Outcome;
  /** Follows code whose changes to the shell do not last. */
  subshell(body: () => Outcome): Outcome;
  /** A new process, here or on another machine. */
  spawn(machine?: Machine): Shell;
}
