/** Every rule in force, with where it comes from. It loads the full packs, so it is off the hot path. */
import { packs } from "#packs/full";
import type { Policy } from "./policy.js";
import { customRules, layersOf, levelKeys, levelOf } from "./policy.js";
import type { Level, NamedRule } from "./schema.js";

export interface CatalogueEntry {
  rule: NamedRule;
  /** `floor`, `user`, `project`, or the name of a built-in pack. */
  source: string;
  builtIn: boolean;
  /** The rule's level after `levels` is applied. */
  level: Level;
}

export function catalogue(policy: Policy): CatalogueEntry[] {
  const entries = (rules: NamedRule[], source: string, builtIn: boolean) =>
    rules.map((rule) => ({ rule, source, builtIn, level: levelOf(rule, policy) }));
  return [
    // The build refuses a built-in rule without an id and a reason.
    ...packs.flatMap((pack) => entries((pack.rules ?? []) as NamedRule[], pack.name, true)),
    ...layersOf(policy).flatMap((layer) => entries(customRules(layer), layer[1], false)),
  ];
}

/** The keys of `levels` that name no rule, and so change nothing. */
export function strayLevels(policy: Policy, ids: string[]): string[] {
  const known = new Set(ids.flatMap(levelKeys));
  return [...new Set(layersOf(policy).flatMap(([{ levels = {} }]) => Object.keys(levels)))].filter(
    (key) => !known.has(key),
  );
}
