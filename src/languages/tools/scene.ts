/** The state of the describe stage: what has been found so far, and the files as the command has left them. */

import type { Catalog } from "../../catalogue/programs.js";
import { type Cause, type Doubt, UNKNOWN_CODE } from "../../model/doubt.js";
import type { Source } from "../../model/value.js";
import { isWithin } from "../../paths/files.js";
import type { Target, Targets, Vantage } from "../../paths/targets.js";
import type { Origin } from "../bash/origin.js";
import type { Shell } from "../bash/shell.js";
import { cwd } from "../bash/variables.js";
import type { Description, Effect, Invocation } from "./effects.js";

/** Nearly every script of a project has these somewhere, so there they only say that part of it was not read. */
const USUAL_IN_SCRIPTS: readonly Cause[] = ["syntax", "code", "program", "subcommand"];

export type EffectFields = Omit<Effect, "origin" | "invocation" | "remote">;

export function vantage(shell: Shell): Vantage {
  return { cwd: cwd(shell), machine: shell.machine, established: shell.origin.frame.established };
}

export class Scene implements Description {
  readonly invocations: Invocation[] = [];
  readonly effects: Effect[] = [];
  readonly scripts = new Map<string, string>();
  readonly executed = new Set<string>();
  /** Things that the command has moved, with where they are now. Moved content keeps its class. */
  readonly moves: { to: string; from: Target }[] = [];
  /** The directories that downloaded archives were unpacked into. */
  readonly unpacked: { directory: string; sources: readonly Source[] }[] = [];
  /** The program being described. */
  invocation: Invocation | undefined;
  private names = 0;

  constructor(
    readonly targets: Targets,
    readonly catalog: Catalog,
    readonly thorough = false,
  ) {}

  add(shell: Shell, fields: EffectFields): void {
    const remote = fields.target ? fields.target.classes.has("remote") : shell.machine !== undefined;
    this.effects.push(Object.assign({ origin: shell.origin, invocation: this.invocation, remote }, fields));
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

  /** Reports a file that is run if only a downloaded archive can have brought it. */
  doubtUnpacked(origin: Origin, path: string): void {
    const archive = this.unpacked.find(({ directory }) => isWithin(path, directory));
    if (archive && !this.targets.files.kind(path)) this.doubt(origin, UNKNOWN_CODE, archive.sources);
  }

  /** A number that no earlier call gave, for made-up file names. */
  serial(): number {
    return ++this.names;
  }
}
