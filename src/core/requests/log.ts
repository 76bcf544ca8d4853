import { otherShell } from "../../model/action.js";
import { type GuardError, isGuardError } from "../../platform/errors.js";
import { appendRecord } from "../log/append.js";
import type { AuditEntry } from "../log/record.js";
import type { Settings } from "../settings/load.js";
import type { Request } from "./records.js";

export function ruleIds(findings: readonly { rule: string }[]): string[] {
  return [...new Set(findings.map(({ rule }) => rule))];
}

/** The fields that every record about a request carries. */
export function aboutRequest({ id, command, action, risk, cwd, findings }: Request): Partial<AuditEntry> {
  return { requestId: id, command, shell: otherShell(action), risk, cwd, rules: findings && ruleIds(findings) };
}

/** For an event that must go ahead, or has happened, whether or not it can be logged. Returns the failure. */
export function tryToLog(settings: Settings, entry: AuditEntry): GuardError | undefined {
  try {
    appendRecord(settings.locations.log, entry);
    return undefined;
  } catch (error) {
    if (isGuardError(error)) return error;
    throw error;
  }
}
