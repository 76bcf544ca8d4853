/** Lists under keys. The built-in ones stay text until a key is asked for, so that a call parses only what it needs. */
import { list } from "../model/list.js";
import type { EffectCondition, NamedRule } from "./schema.js";

export interface Filed<T> {
  get(key: string): readonly T[] | undefined;
  keys(): Iterable<string>;
}

export function file<T>(index: Map<string, T[]>, key: string, entry: T): void {
  index.set(key, [...(index.get(key) ?? []), entry]);
}

/** Spreads the names of programs over some dozens of keys. */
export const indexKey = (name: string): string => String((name.charCodeAt(0) + 7 * name.length) % 64);

export type EffectIndex = Filed<{ rule: NamedRule; condition: EffectCondition }>;

export function indexByEffect(rules: readonly NamedRule[]): EffectIndex {
  const index = new Map<string, { rule: NamedRule; condition: EffectCondition }[]>();
  for (const rule of rules) {
    for (const condition of list(rule.effect))
      for (const kind of list(condition.is)) file(index, kind, { rule, condition });
  }
  return index;
}
