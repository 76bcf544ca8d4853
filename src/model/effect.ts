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
  "call",
  "opaque",
] as const;

/** The `detail` of a `call` of a tool, the gravest last. `run`: it does what its arguments were read to do, and no more. */
export const ACTS = ["run", "read", "change", "send", "reveal", "pay", "irreversible", "delete"] as const;

export type Act = (typeof ACTS)[number];
export type EffectKind = (typeof EFFECTS)[number];
