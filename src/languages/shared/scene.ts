/** What one rating has in common across all its processes: what has been found, and the files as they are left. */

import type { Catalog } from "../../catalogue/programs.js";
import { type Cause, type Doubt, UNKNOWN_CODE } from "../../model/doubt.js";
import type { Budget } from "../../model/limits.js";
import { FRUGAL_STEPS, LimitReached, MAX_DEPTH, MAX_STEPS } from "../../model/limits.js";
import type { Source } from "../../model/value.js";
import { isWithin } from "../../paths/files.js";
import type { Target, Targets } from "../../paths/targets.js";
import type { Description, Effect, Invocation } from "./effects.js";
import type { Origin } from "./origin.js";

/** Nearly every script of a project has these somewhere, so there they only say that part of it was not read. */
const USUAL_IN_SCRIPTS: readonly Cause[] = ["syntax", "code", "program", "subcommand"];

/** A package manager puts these into a project once that has been downloaded. */
const INSTALLED_LATER = /\/(node_modules\/\.bin|\.?v?env\/bin)\/[^/]+$/;

export class Scene implements Description {
  readonly invocations: Invocation[] = [];
  readonly effects: Effect[] = [];
  readonly scripts = new Map<string, string>();
  readonly executed = new Set<string>();
  /** Things that the command has moved, with where they are now. Moved content keeps its class. */
  readonly moves: { to: string; from: Target }[] = [];
  /** The directories that a downloaded archive or a clone has filled. */
  readonly unpacked: { directory: string; sources: readonly Source[] }[] = [];
  /** The program being described. */
  invocation: Invocation | undefined;
  /** The variables that the command line sets. */
  readonly assigned = new Set<string>();
  /** How many undecided conditions lie around the current command. */
  uncertainty = 0;
  /** How many pipelines and background jobs do. */
  forks = 0;
  /** How many loops do whose number of turns is not known. */
  loops = 0;
  /** The functions and scripts being followed, innermost last. */
  readonly stack: { callee: object | string; uncertainty: number; forks: number }[] = [];
  readonly followed = new Set<object | string>();
  private depth = 0;
  private names = 0;

  constructor(
    readonly targets: Targets,
    readonly catalog: Catalog,
    readonly budget: Budget,
    readonly thorough = false,
  ) {}

  get isFrugal(): boolean {
    return this.budget.steps > FRUGAL_STEPS;
  }

  /** A script on disk stops adding effects here, so that its length alone cannot make it reach the limit on work. */
  get isSpent(): boolean {
    return this.budget.steps > MAX_STEPS / 2;
  }

  deeper<T>(body: () => T): T {
    if (++this.depth > MAX_DEPTH) throw new LimitReached("depth");
    const result = body();
    this.depth--;
    return result;
  }

  /** Follows code under one more condition, fork or loop. */
  under<T>(count: "uncertainty" | "forks" | "loops", body: () => T): T {
    this[count]++;
    const result = body();
    this[count]--;
    return result;
  }

  /** Records a doubt. Code that cannot be read is one thing if it was downloaded or decoded, and another if not. */
  doubt(origin: Origin, doubt: Doubt, sources: readonly Source[] = []): void {
    const base = { origin, invocation: this.invocation, remote: false };
    const supplied =
      sources.find((source) => source.supplies === "downloaded") ?? sources.find((source) => source.supplies);
    const cause = origin.frame.established && USUAL_IN_SCRIPTS.includes(doubt.cause) ? "unread-script" : doubt.cause;
    this.effects.push(
      supplied
        ? { ...base, kind: "run", detail: supplied.supplies }
        : { ...base, kind: "opaque", detail: cause, doubt },
    );
  }

  /** Reports a file that is run if only such a download can have brought it. */
  doubtUnpacked(origin: Origin, path: string): void {
    const archive = this.unpacked.find(({ directory }) => isWithin(path, directory));
    if (!archive || this.targets.files.kind(path) || INSTALLED_LATER.test(path.slice(archive.directory.length))) return;
    this.doubt(origin, UNKNOWN_CODE, archive.sources);
  }

  /** A number that no earlier call gave, for made-up file names. */
  serial(): number {
    return ++this.names;
  }
}
