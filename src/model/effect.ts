/** The kinds of thing that an action can do, in whatever language it is written. */
export const EFFECTS = [
  "delete",
  "erase",
  "write",
  "append",
  "create",
  "permit",
  "move",
  "read",
  "send",
  "fetch",
  "run",
  "assign",
  "expand",
  "statement",
  "opaque",
] as const;

export type EffectKind = (typeof EFFECTS)[number];
