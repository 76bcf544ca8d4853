import type { Risk } from "../../model/risk.js";

export const AUDIT_EVENTS = [
  "allowed",
  "approval_requested",
  "approved",
  "rejected",
  "expired",
  "denied",
  "executed",
  "completed",
  "bypassed",
  "toggle",
  "remembered",
  "revoked",
  "undone",
  "pinned",
  "violation",
  "archived",
  "notify_failed",
  "checkpoint_failed",
  "tested",
] as const;

export type AuditEvent = (typeof AUDIT_EVENTS)[number];

/** What happened. Values are flat, so that a line of the log can be searched with grep. */
export interface AuditEntry {
  event: AuditEvent;
  requestId?: string;
  command?: string;
  risk?: Risk;
  cwd?: string;
  /** The ids of the rules that matched. */
  rules?: readonly string[];
  mode?: "agent_auto" | "user_approved";
  reason?: string;
  /** The requester's own reason. */
  context?: string;
  decidedBy?: string;
  exitCode?: number;
  enabled?: boolean;
  [field: string]: string | number | boolean | readonly string[] | undefined;
}

/** The last fields of a record: `hash` is the SHA-256 of the log's bytes from offset `from` up to `to`. */
export interface Seal {
  from: number;
  to: number;
  hash: string;
}
