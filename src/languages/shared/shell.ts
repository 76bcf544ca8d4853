/** One process that is being followed. Code in any language runs in one, and reports through it what it does. */

import type { Language } from "../../catalogue/schema.js";
import type { Doubt } from "../../model/doubt.js";
import { spend } from "../../model/limits.js";
import type { Source, Value } from "../../model/value.js";
import { NAME, UNKNOWN } from "../../model/value.js";
import type { Files } from "../../paths/files.js";
import type { Machine, Targets, Vantage } from "../../paths/targets.js";
import type { Effect } from "./effects.js";
import type { Origin } from "./origin.js";
import type { Scene } from "./scene.js";
import type { Possible } from "./scope.js";
import { CWD, OPEN, Scope } from "./scope.js";

/** The home directory on another machine, whose owner is not known. */
export const REMOTE_HOME = "/home/remote-user";

export interface Outcome {
  /** Absent when it cannot be known. */
  succeeds?: boolean;
  /** The commands that follow are skipped. */
  leaves?: "shell" | "function" | "loop" | "iteration";
  /** They may be skipped, to the end of the loop or further. */
  mayLeave?: "loop" | "function";
  /** It tests for a file that is on disk, and ends this way only if the file has gone. */
  misses?: { path: string; onSuccess: boolean };
  /** A `cd` that may fail leaves the shell here. */
  staysIn?: Possible;
}

export const SUCCESS: Outcome = { succeeds: true };

/** Collects what commands print. */
export interface Capture {
  chunks: Value[];
  /** The scene's `uncertainty` when collecting began. What is printed under more of it may not be printed at all. */
  uncertainty: number;
}

/** What the reader of a language is handed. It is the only way from one language into another. */
export interface CodeContext {
  shell: Shell;
  language: Language;
  /** Makes what follows count as standing at this place in the code. */
  at(start: number, end: number): void;
  /** Reads nested code, which runs in a process of its own. */
  read(language: Language, code: Value): void;
  readFile(language: Language, path: string): void;
}

export interface LanguageEntry {
  /**
   * Code for a `shell` is read even if its start is not known. `data` is statements for a server, and starts nothing
   * on this machine. A `program` in a file is read whole or not at all, and not if it belongs to an installed package.
   */
  kind: "shell" | "data" | "program";
  /** The file that runs when the interpreter is given this path, which may be a folder or lack its extension. */
  entryAt?(shell: Shell, path: string): string | undefined;
  /** Gives the reader. It is called only once code in the language turns up. */
  load(): (context: CodeContext, code: Value) => Outcome | undefined;
}

/** All that can be run: code in each language, and commands whose words are expanded already. */
export interface Readers {
  languages: Record<Language, LanguageEntry>;
  command(shell: Shell, words: Value[]): Outcome;
}

export class Shell {
  /** What runs when the process or the subshell ends, such as a trap. */
  atExit: (() => void)[] = [];

  constructor(
    readonly scene: Scene,
    readonly readers: Readers,
    readonly scope: Scope,
    readonly machine: Machine | undefined,
    /** The command being followed. */
    public origin: Origin,
    public stdin: Value,
    public stdout: Capture | "screen",
  ) {}

  get targets(): Targets {
    return this.scene.targets;
  }

  get files(): Files {
    return this.scene.targets.files;
  }

  get cwd(): string {
    return this.scope.text(CWD) ?? UNKNOWN;
  }

  get home(): string {
    return this.scope.text("HOME") ?? UNKNOWN;
  }

  get established(): boolean {
    return this.origin.frame.established;
  }

  get vantage(): Vantage {
    return { cwd: this.cwd, machine: this.machine, established: this.established };
  }

  /** The file on this machine that a word names, with links followed. */
  resolve(word: string): string | undefined {
    const local = this.targets.local(word, this.vantage);
    return local === undefined ? undefined : this.files.resolve(local, true);
  }

  add(fields: Omit<Effect, "origin" | "invocation" | "remote">): void {
    const { effects, invocation } = this.scene;
    const remote = fields.target ? fields.target.classes.has("remote") : this.machine !== undefined;
    effects.push(Object.assign({ origin: this.origin, invocation, remote }, fields));
  }

  doubt(doubt: Doubt, sources?: readonly Source[]): void {
    this.scene.doubt(this.origin, doubt, sources);
  }

  spend(steps?: number): void {
    spend(this.scene.budget, steps);
  }

  /** Runs a builtin or a program. Functions are not looked up. */
  invoke(words: Value[]): Outcome {
    return this.scene.deeper(() => this.readers.command(this, words));
  }

  /** The same, in a way that leaves this shell as it was. */
  start(words: Value[]): Outcome {
    return this.subshell(() => this.invoke(words));
  }

  /** Follows code whose changes to the shell do not last. */
  subshell(body: () => Outcome): Outcome {
    const { origin, stdin, atExit } = this;
    const mark = this.scope.mark();
    this.atExit = [];
    const { succeeds } = body();
    for (const handler of this.atExit) handler();
    this.scope.undo(mark);
    Object.assign(this, { origin, stdin, atExit });
    return { succeeds };
  }

  /** A new process, here or on another machine. */
  spawn(machine?: Machine): Shell {
    const scope = machine ? new Scope(() => undefined) : this.scope.child();
    if (machine) {
      scope.setText("HOME", REMOTE_HOME);
      scope.export("HOME");
      scope.setText(CWD, machine.kind === "remote" ? REMOTE_HOME : `/${NAME}/${NAME}`);
      scope.setText(OPEN, "yes");
    }
    return new Shell(this.scene, this.readers, scope, machine ?? this.machine, this.origin, this.stdin, this.stdout);
  }
}
