import { otherShell } from "../../model/action.js";
import type { Verdict } from "../../model/verdict.js";
import type { AuditEntry } from "../log/record.js";
import type { Caller } from "../permits/types.js";
import { ruleIds } from "../requests/log.js";

/** The fields that say who asked for what. */
export function aboutCall(call: Caller): Partial<AuditEntry> {
  const { command, cwd, callId } = call;
  const { reason, ...who } = call.requester;
  const tool = call.kind === "file" || call.kind === "tool" ? { action: call.kind, tool: call.tool } : undefined;
  return { command, shell: otherShell(call), ...tool, cwd, ...who, callId, context: reason };
}

export function aboutVerdict({ risk, findings }: Verdict): Partial<AuditEntry> {
  return { risk, rules: findings.length > 0 ? ruleIds(findings) : undefined };
}
