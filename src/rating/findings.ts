/** Gives each match its level under the settings. */

import type { Policy } from "../catalogue/policy.js";
import { isStrict, levelOf } from "../catalogue/policy.js";
import { objectionTo } from "../model/permit.js";
import { propertiesOf } from "../model/properties.js";
import { highest, rank } from "../model/risk.js";
import { hasHoles, plain } from "../model/value.js";
import type { Finding, Verdict } from "../model/verdict.js";
import type { Match } from "./match.js";

/** A loop can match one rule thousands of times. The highest findings are kept, and one of every other kind. */
export const MAX_FINDINGS = 50;
const MAX_TEXT = 2000;

function findingOf({ rule, location, target, doubt }: Match, policy: Policy): Finding {
  const level = rule.strictOnly && !isStrict(policy) ? "low" : levelOf(rule, policy);
  return {
    rule: rule.id,
    risk: level === "deny" ? highest([rule.risk, "high"]) : level,
    // Such a rule covers many causes, so its findings name theirs.
    reason: rule.strictOnly && doubt ? `${plain(doubt.detail).slice(0, MAX_TEXT)} ${rule.reason}` : rule.reason,
    ...(rule.safer && { safer: rule.safer }),
    ...propertiesOf(rule),
    ...location,
    text: location.text.length > MAX_TEXT ? `${location.text.slice(0, MAX_TEXT)}…` : location.text,
    ...(target && { target: plain(target) }),
    ...(target && hasHoles(target) && { precision: "unknown" as const }),
    ...(level === "deny" && { deny: true as const }),
  };
}

export function byWeight(a: Finding, b: Finding): number {
  return Number(b.deny ?? 0) - Number(a.deny ?? 0) || rank(b.risk) - rank(a.risk);
}

/** Findings of one kind bear on a decision alike, so dropping the rest of a kind cannot change it. */
function kindOf(finding: Finding): string {
  return [finding.rule, finding.risk, objectionTo(finding)].join(" ");
}

export function findingsOf(matches: readonly Match[], policy: Policy): Pick<Verdict, "risk" | "findings"> {
  const distinct = new Map<string, Finding>();
  const catastrophes = new Set<string>();
  for (const match of matches) {
    const { span, file, line } = match.location;
    const place = (target: string | undefined) => [span.start, span.end, file, line, plain(target ?? "")].join("\0");
    const key = (target: string | undefined) => [match.rule.id, match.rule.risk, place(target)].join("\0");
    if (distinct.has(key(match.target))) continue;
    const finding = findingOf(match, policy);
    if (!finding.deny && policy.excuses?.(finding)) continue;
    // A glob comes before its matches, and a match that adds nothing to what is said of the glob is left out.
    const isCovered = match.glob && (distinct.has(key(match.glob)) || catastrophes.has(place(match.glob)));
    if (isCovered && !finding.deny) continue;
    distinct.set(key(match.target), finding);
    if (finding.risk === "critical") catastrophes.add(place(match.target));
  }
  const all = [...distinct.values()].sort((a, b) => byWeight(a, b) || a.span.start - b.span.start);
  const kinds = new Set<string>();
  const findings = all.filter((finding, index) => {
    const isNew = !kinds.has(kindOf(finding));
    kinds.add(kindOf(finding));
    return isNew || index < MAX_FINDINGS;
  });
  return { risk: highest(findings.map((finding) => finding.risk)), findings };
}
