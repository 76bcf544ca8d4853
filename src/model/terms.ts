// What a rating depends on besides the command. It is kept with a request, so that an approver's rating agrees.
import type { Finding, Span } from "./verdict.js";

/** A finding that a check makes and `assess` cannot. It is taken as it stands: `levels` does not move it. */
export interface Added extends Omit<Finding, "span" | "text"> {
  /** By default, the whole command. */
  span?: Span;
  /** With `deny`, the refusal is logged as a `violation`. */
  violation?: { skill: string; capability: string };
}

export interface Terms {
  /** Where the agent was started. A call may run elsewhere, which does not make that place its project. */
  project?: string;
  added?: Added[];
  /** The requester asks to run outside confinement, which only a person can allow. */
  unconfined?: boolean;
  /** For a call from inside a script or build: the directory in which that was started. */
  nestedIn?: string;
  /** Input that was captured whole is all there is to know about it, and may lower the level. */
  trustInput?: boolean;
  /** Temporary trees that the requester's session made, and may delete. */
  ownTrees?: string[];
}

const UNCONFINED: Added = {
  rule: "guard.unconfined",
  risk: "high",
  reason: "Asks to run outside confinement, with access to every file and credential of this account.",
};

export function addedFindings({ added = [], unconfined }: Terms = {}): Added[] {
  return unconfined ? [UNCONFINED, ...added] : added;
}

export function projectOf({ cwd, terms }: { cwd: string; terms?: Terms }): string {
  return terms?.project ?? cwd;
}

export function adding(terms: Terms | undefined, added: readonly Added[]): Terms | undefined {
  return added.length > 0 ? { ...terms, added: [...(terms?.added ?? []), ...added] } : terms;
}
