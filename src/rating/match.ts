/** The match stage: every rule against every invocation and effect. Order never matters. */

import { compiled } from "#packs/compiled";
import { type EffectIndex, indexByEffect } from "../catalogue/filed.js";
import type { EffectCondition, NamedRule } from "../catalogue/schema.js";
import type { Description, Effect, Invocation } from "../languages/shared/effects.js";
import { type Location, locate } from "../languages/shared/origin.js";
import { anyHolds, applies, hasClass } from "../languages/shared/specs/conditions.js";
import { selects } from "../languages/tool-calls/select.js";
import type { Doubt } from "../model/doubt.js";
import { list } from "../model/list.js";
import { userRegExp } from "../model/regexp.js";
import { plain } from "../model/value.js";

export interface Match {
  rule: NamedRule;
  location: Location;
  /** It may hold marks. */
  target?: string;
  /** The glob that `target` is one match of. */
  glob?: string;
  invocation?: Invocation;
  doubt?: Doubt;
}

function fits(condition: EffectCondition, effect: Effect): boolean {
  const classes = effect.target?.classes;
  const says = (pattern: string) => userRegExp(pattern).test(plain(effect.detail ?? ""));
  return (
    (!condition.language || list(condition.language).some((language) => language === effect.language)) &&
    (!condition.path || hasClass(classes, condition.path)) &&
    !hasClass(classes, condition.notPath) &&
    (condition.recursive === undefined || condition.recursive === Boolean(effect.recursive)) &&
    (!condition.reaches || list(condition.reaches).some((place) => effect.source?.reaches.has(place))) &&
    (!condition.credential || Boolean(effect.credential)) &&
    (!condition.detail || says(condition.detail)) &&
    !(condition.notDetail && says(condition.notDetail))
  );
}

/** Another machine's files and repositories are remote. */
function placed(rule: NamedRule, isRemote: boolean): NamedRule {
  return isRemote && rule.harm !== "none" ? { ...rule, harm: "remote" } : rule;
}

function* matchEffects(effects: readonly Effect[], index: EffectIndex): Generator<Match> {
  for (const effect of effects) {
    for (const { rule, condition } of index.get(effect.kind) ?? []) {
      if (!fits(condition, effect)) continue;
      const target =
        effect.target?.path ?? (effect.kind === "assign" || effect.kind === "expand" ? effect.detail : undefined);
      yield {
        rule: placed(rule, Boolean(effect.remote || effect.target?.classes.has("remote"))),
        location: locate(effect.origin),
        target,
        glob: effect.target?.glob,
        invocation: effect.invocation,
        doubt: effect.doubt,
      };
    }
  }
}

function* matchInvocations(invocations: readonly Invocation[], ofSettings: boolean): Generator<Match> {
  for (const invocation of invocations) {
    for (const { rules, subject, custom = false } of invocation.checks) {
      if (custom !== ofSettings) continue;
      for (const rule of rules) {
        // MEDIUM is about the state of a system, and a container that is thrown away has none worth asking about.
        if (rule.risk === "medium" && invocation.machine?.kind === "disposable") continue;
        if (applies(rule, subject) && !anyHolds(compiled.inert, subject)) {
          yield { rule: placed(rule, Boolean(invocation.machine)), location: locate(invocation.origin), invocation };
        }
      }
    }
  }
}

/** A `pattern` is tried on the command as it was written, and on each program's words after expansion. */
function* matchPatterns(
  command: string,
  invocations: readonly Invocation[],
  rules: readonly NamedRule[],
): Generator<Match> {
  for (const rule of rules) {
    if (!rule.pattern) continue;
    const pattern = userRegExp(rule.pattern);
    const found = pattern.exec(command);
    if (found)
      yield { rule, location: { span: { start: found.index, end: found.index + found[0].length }, text: found[0] } };
    for (const invocation of found ? [] : invocations) {
      const text = plain(invocation.words.map((word) => word.text).join(" "));
      if (pattern.test(text)) yield { rule, location: locate(invocation.origin), invocation };
    }
  }
}

function* matchToolCalls(effects: readonly Effect[], rules: readonly NamedRule[]): Generator<Match> {
  for (const { call, origin, invocation } of effects) {
    for (const rule of call ? rules : []) {
      const isAboutTools = rule.server ?? rule.tool ?? rule.arguments;
      if (call && isAboutTools && selects(rule, call, true)) yield { rule, location: locate(origin), invocation };
    }
  }
}

/** Matches arrive one by one, so that those found before a deadline are kept. */
export function* matchBuiltIn({
  effects,
  invocations,
}: Pick<Description, "effects" | "invocations">): Generator<Match> {
  if (effects.length > 0) yield* matchEffects(effects, compiled.effectIndex);
  yield* matchInvocations(invocations, false);
}

export function* matchCustom(command: string, description: Description, rules: readonly NamedRule[]): Generator<Match> {
  yield* matchEffects(description.effects, indexByEffect(rules));
  yield* matchInvocations(description.invocations, true);
  yield* matchToolCalls(description.effects, rules);
  yield* matchPatterns(command, description.invocations, rules);
}
