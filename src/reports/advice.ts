/** What to do about a rule whose holds are only ever approved. */

import type { Policy } from "../catalogue/policy.js";
import { type CatalogueEntry, catalogue } from "../catalogue/rules.js";
import { ORIGINAL_RULE } from "../model/original.js";
import type { Stats } from "./stats.js";

/** Fewer approvals than this are no habit yet. */
const HABIT = 5;

export interface Advice {
  rule: string;
  approved: number;
  /** Sentences for the person. */
  advice: string[];
}

function whatToDo(id: string, entry: CatalogueEntry | undefined, isOnFloor: boolean): string[] {
  if (id.startsWith(ORIGINAL_RULE)) return ["safe-exec 0.3 held these. `safe-exec check` shows how they rate today."];
  if (!entry) return ["It is not among the rules in force here, so `safe-exec rules` has nothing to change."];
  if (entry.level === "critical") return ["It is CRITICAL, so keep it. Find out why an agent needs this so often."];
  if (entry.rule.uncertain) {
    return ["What these commands do cannot be known beforehand, so keep it.", "Ask the agent for plainer commands."];
  }
  return [
    "To mute it in one workspace:  safe-exec approve --always=rule ID",
    entry.source === "project"
      ? "To drop it for the project:   remove it from .safe-exec.json"
      : `To lower it in the ${isOnFloor ? "floor:   " : "settings:"}  "levels": { ${JSON.stringify(id)}: "low" }`,
  ];
}

/** Leaves out the rules that no longer hold anything, and those whose holds are mostly left to expire. */
export function adviceOn({ rules }: Stats, policy: Policy): Advice[] {
  const entries = new Map(catalogue(policy).map((entry) => [entry.rule.id, entry]));
  return rules
    .filter(({ approved, rejected, expired }) => approved >= Math.max(HABIT, expired) && rejected === 0)
    .filter(({ rule }) => !["low", "deny"].includes(entries.get(rule)?.level ?? ""))
    .map(({ rule, approved }) => ({
      rule,
      approved,
      advice: whatToDo(rule, entries.get(rule), policy.user !== undefined),
    }));
}

/** Gives the entry of `levels` that stops a rule from asking. The user's settings cannot lower a project's rule or a fixed one, nor any above a floor. */
export function quieteners(policy: Policy): (rule: string) => string | undefined {
  const own = new Set(
    catalogue(policy).flatMap(({ rule, source }) => (source === "project" || rule.fixed ? [] : rule.id)),
  );
  return (rule) => (own.has(rule) && !policy.user ? `${JSON.stringify(rule)}: "low"` : undefined);
}
