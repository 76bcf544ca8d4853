// The rules that need the session's record. They are listed with the packs' rules, and `levels` moves them too.

import type { NamedRule } from "../../catalogue/compile.js";
import type { Policy } from "../../catalogue/policy.js";
import { levelOf } from "../../catalogue/policy.js";
import type { Added } from "../../model/terms.js";

export const DOWNLOADED: NamedRule = {
  id: "session.downloaded",
  risk: "high",
  reason: "Runs a file that this session downloaded.",
  safer: "Show the user where the file came from and what it does.",
};

export const SEND: NamedRule = {
  id: "session.send",
  risk: "high",
  reason: "Sends data out after this session read or copied credentials.",
};

export const REJECTED: NamedRule = {
  id: "session.rejected",
  risk: "high",
  deny: true,
  reason: "Reaches by another route for what the user has just refused.",
};

export const SESSION_RULES = [DOWNLOADED, SEND, REJECTED];

/** A finding of one of these rules, at the level that the settings give it. */
export function findingOf(rule: NamedRule, policy: Policy, about: Pick<Added, "reason" | "target">): Added {
  const level = levelOf(rule, policy);
  const weight = level === "deny" ? { risk: rule.risk, deny: true as const } : { risk: level };
  return { rule: rule.id, ...weight, safer: rule.safer, ...about };
}
