/** The decide stage: gives each match its level under the settings, and the command its fate. */

import type { Policy } from "../catalogue/policy.js";
import { levelOf } from "../catalogue/policy.js";
import { propertiesOf } from "../model/properties.js";
import { highest, rank } from "../model/risk.js";
import { plain } from "../model/value.js";
import type { Finding, Verdict } from "../model/verdict.js";
import type { Match } from "./match.js";

/** A loop can match one rule thousands of times. The highest findings are kept. */
const MAX_FINDINGS = 50;
const MAX_TEXT = 2000;

function findingOf({ rule, location, target, doubt }: Match, policy: Policy): Finding {
  const isStrict = policy.strict || policy.project?.strict;
  const level = rule.strictOnly && !isStrict ? "low" : levelOf(rule, policy);
  return {
    rule: rule.id,
    risk: level === "deny" ? highest([rule.risk, "high"]) : level,
    // Such a rule covers many causes, so its findings name theirs.
    reason: rule.strictOnly && doubt ? `${plain(doubt.detail).slice(0, MAX_TEXT)} ${rule.reason}` : rule.reason,
    ...(rule.safer && { safer: rule.safer }),
    ...propertiesOf(rule),
    ...location,
    text: location.text.length > MAX_TEXT ? `${location.text.slice(0, MAX_TEXT)}…` : location.text,
    ...(target && { target }),
    ...(level === "deny" && { deny: true as const }),
  };
}

export function decide(
  matches: readonly Match[],
  policy: Policy,
): Pick<Verdict, "risk" | "decision" | "findings" | "mode"> {
  const distinct = new Map<string, Finding>();
  const catastrophes = new Set<string>();
  let insists = false;
  for (const match of matches) {
    const { span, file, line } = match.location;
    const place = (target: string | undefined) => [span.start, span.end, file, line, target].join("\0");
    const key = (target: string | undefined) => [match.rule.id, match.rule.risk, place(target)].join("\0");
    if (distinct.has(key(match.target))) continue;
    const finding = findingOf(match, policy);
    if (!finding.deny && policy.excuses?.(finding)) continue;
    insists ||= Boolean(match.rule.requireApproval) && finding.risk !== "low";
    // A glob comes before its matches, and a match that adds nothing to what is said of the glob is left out.
    const isCovered = match.glob && (distinct.has(key(match.glob)) || catastrophes.has(place(match.glob)));
    if (isCovered && !finding.deny) continue;
    distinct.set(key(match.target), finding);
    if (finding.risk === "critical") catastrophes.add(place(match.target));
  }
  const weight = (finding: Finding) => rank(finding.risk) + (finding.deny ? 10 : 0);
  const all = [...distinct.values()].sort((a, b) => weight(b) - weight(a) || a.span.start - b.span.start);
  const findings = all.slice(0, MAX_FINDINGS);
  const risk = highest(all.map((finding) => finding.risk));

  if (all[0]?.deny) return { risk, decision: "deny", findings };
  if (risk === "low") return { risk, decision: "run", findings };
  if (risk === "medium" && policy.agentMode && !insists) return { risk, decision: "run", findings, mode: "agent_auto" };
  return { risk, decision: "hold", findings };
}
