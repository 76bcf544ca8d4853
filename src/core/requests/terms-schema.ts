// The stored form of terms. A harmless call stores none, and is spared building it.
import * as v from "valibot";
import { RISKS } from "../../model/risk.js";

const Text = v.optional(v.string());

const Added = v.object({
  rule: v.string(),
  risk: v.picklist(RISKS),
  reason: v.string(),
  safer: Text,
  target: Text,
  span: v.optional(v.object({ start: v.number(), end: v.number() })),
  deny: v.optional(v.literal(true)),
  violation: v.optional(v.object({ skill: v.string(), capability: v.string() })),
});

export const Terms = v.object({
  project: Text,
  added: v.optional(v.array(Added)),
  unconfined: v.optional(v.boolean()),
  nestedIn: Text,
  trustInput: v.optional(v.boolean()),
  ownTrees: v.optional(v.array(v.string())),
});
