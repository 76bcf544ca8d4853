// The stored form of terms. A harmless call stores none, and is spared building it.
import * as v from "valibot";
import { RISKS } from "../../model/risk.js";

const Text = v.optional(v.string());

/** A finding that `assess` cannot make. It is taken as it stands: `levels` does not move it. */
export const Added = v.object({
  rule: v.string(),
  risk: v.picklist(RISKS),
  reason: v.string(),
  safer: Text,
  target: Text,
  /** By default, the whole command. */
  span: v.optional(v.object({ start: v.number(), end: v.number() })),
  deny: v.optional(v.literal(true)),
  /** With `deny`, the refusal is logged as a `violation`. */
  violation: v.optional(v.object({ skill: v.string(), capability: v.string() })),
});
export type Added = v.InferOutput<typeof Added>;

export const Terms = v.object({
  /** Where the agent was started. A call may run elsewhere, which does not make that place its project. */
  project: Text,
  /** The command only stands for a call of a host's file tool. */
  fileTool: v.optional(v.boolean()),
  added: v.optional(v.array(Added)),
  /** The requester asks to run outside confinement, which only a person can allow. */
  unconfined: v.optional(v.boolean()),
  /** For a call from inside a script or build: the directory in which that was started. */
  nestedIn: Text,
  /** Input that was captured whole is all there is to know about it, and may lower the level. */
  trustInput: v.optional(v.boolean()),
  /** Temporary trees that the requester's session made, and may delete. */
  ownTrees: v.optional(v.array(v.string())),
});
export type Terms = v.InferOutput<typeof Terms>;
