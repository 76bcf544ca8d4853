import type { EffectSummary, Verdict } from "../../model/verdict.js";

export type PathEffect = EffectSummary & { path: string };

/** A verdict's effects of these kinds on this machine's files, in order. */
export function onFiles({ effects }: Verdict, ...kinds: EffectSummary["kind"][]): PathEffect[] {
  return effects.filter(
    (effect): effect is PathEffect => effect.path !== undefined && !effect.remote && kinds.includes(effect.kind),
  );
}

export function isOneOf({ classes = [] }: EffectSummary, ...names: string[]): boolean {
  return names.some((name) => classes.includes(name));
}
