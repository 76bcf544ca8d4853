/** The rules that a check reports, because the command alone does not show them. */
import { compiled } from "#packs/compiled";
import { propertiesOf, type RuleProperties } from "../model/properties.js";
import type { Added } from "../model/terms.js";
import { levelOf, type Policy } from "./policy.js";
import type { NamedRule } from "./schema.js";

function raisedRule(id: string): NamedRule | undefined {
  return compiled.raisedRules.find((rule) => rule.id === id);
}

/** A finding of the rule `id`, at the level that the settings give it. `particulars` replace what the rule says. */
export function raise(
  id: string,
  policy: Policy,
  particulars: Partial<Pick<Added, "risk" | "reason" | "safer" | "target"> & { deny: boolean }> = {},
): Added {
  const general = raisedRule(id);
  if (!general) throw new Error(`no pack has the rule ${id}`);
  const rule = { ...general, ...particulars };
  const level = levelOf(rule, policy);
  const weight = level === "deny" ? { risk: rule.risk, deny: true as const } : { risk: level };
  return { rule: id, ...weight, safer: rule.safer, reason: rule.reason, target: rule.target };
}

/** Properties are not stored, so a request that an earlier version made gets them too. */
export function raisedProperties(id: string): RuleProperties {
  return propertiesOf(raisedRule(id));
}
