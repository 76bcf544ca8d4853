export const UNCERTAINTIES = ["command", "code", "target"] as const;
export const HARMS = ["none", "files", "repository", "remote"] as const;
export const MOOT_CASES = ["missing", "clean", "own-processes"] as const;
export const RAISERS = ["session", "skills", "reviewer", "gate", "host"] as const;

/** What a rule says about its findings, and each of them carries. Code asks these, and never looks at a rule's id. */
export interface RuleProperties {
  /** It is held even in agent mode. */
  requireApproval?: boolean;
  /** It weakens the guard, so it is never asked about in a host's own prompt. */
  queueOnly?: boolean;
  /** Settings cannot lower it. */
  fixed?: boolean;
  /** What the guard could not see, and may be anything next time: which command it is, what it runs, or what it hits. */
  uncertain?: (typeof UNCERTAINTIES)[number];
  /** Where all that it changes lies: nowhere, in the named files, in the local git repository, or on another system. */
  harm?: (typeof HARMS)[number];
  /** A running script may do it unasked in its workspace and in temporary folders. */
  usualInScripts?: boolean;
  /** It does not count in a tree that the command or its session made. */
  tidying?: boolean;
  /** What an agent's session may find to be so, and then nothing is lost. */
  mootIf?: (typeof MOOT_CASES)[number];
  /** The part of the guard that reports it, from more than the command says. */
  raisedBy?: (typeof RAISERS)[number];
}

const PROPERTIES = [
  "requireApproval",
  "queueOnly",
  "fixed",
  "uncertain",
  "harm",
  "usualInScripts",
  "tidying",
  "mootIf",
  "raisedBy",
] as const;

export function propertiesOf(rule: RuleProperties = {}): RuleProperties {
  return Object.fromEntries(PROPERTIES.filter((key) => rule[key]).map((key) => [key, rule[key]]));
}
