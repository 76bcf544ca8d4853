// Standing approvals: a person's yes to one command, or to one rule, in one workspace.

import { appendRecord } from "../../core/log/append.js";
import type { AuditEntry } from "../../core/log/record.js";
import {
  deleteStanding,
  objectionToAction,
  type Standing,
  saveStanding,
  workspaceOf,
} from "../../core/permits/standing.js";
import { tryToLog } from "../../core/requests/log.js";
import { now } from "../../core/requests/records.js";
import { maskCommand } from "../../core/secrets/index.js";
import { DEFAULTS } from "../../core/settings/defaults.js";
import type { Settings } from "../../core/settings/load.js";
import { findingKey, objectionTo } from "../../model/permit.js";
import { commandDigest, sha256 } from "../../model/sameness.js";
import type { Finding, Verdict } from "../../model/verdict.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import type { UndoOutlook } from "../../recovery/impact/types.js";
import type { Review } from "./review.js";
import { asksToDisable } from "./toggle.js";

export { readStanding, type Standing } from "../../core/permits/standing.js";
export type Scope = Standing["kind"];

const MAX_COMMAND_LENGTH = 2000;

function counting({ findings }: Verdict): Finding[] {
  return findings.filter(({ risk }) => risk !== "low");
}

function objection({ subject, verdict }: Review): string | undefined {
  const findings = counting(verdict);
  if (findings.length === 0 && !asksToDisable(subject.command)) return "No rule holds this command any more.";
  return objectionToAction(subject, verdict) ?? findings.map(objectionTo).find(Boolean);
}

function daysOf({ features }: Settings): number {
  return features.alwaysDays ?? DEFAULTS.alwaysDays;
}

/** `sentence` says what would be remembered, or why nothing can be. `rule` mutes the rule of the first finding. */
export function canRemember(review: Review, kind: Scope, settings: Settings): { ok: boolean; sentence: string } {
  const why = objection(review);
  if (why) return { ok: false, sentence: why };
  const { subject, verdict } = review;
  const what =
    kind === "command"
      ? `This exact ${subject.kind === "tool" ? "tool call" : "command"} will run unasked in ${subject.cwd}`
      : `The rule ${verdict.findings[0]?.rule} will hold nothing in ${workspaceOf(subject, verdict)}`;
  const days = daysOf(settings);
  return { ok: true, sentence: `${what} for ${days} ${days === 1 ? "day" : "days"}.` };
}

/** What a person is told about one. It is not escaped. */
export function standingSheet(entry: Standing): { title: string; rows: Record<string, string> } {
  const { command, workspace, by } = entry;
  return entry.kind === "rule"
    ? { title: `rule ${entry.rule}`, rows: { "Muted on": command, Workspace: workspace, By: by } }
    : { title: "exact command", rows: { Command: command, Directory: entry.cwd, By: by } };
}

function aboutStanding(entry: Standing): Partial<AuditEntry> {
  const { id, kind, command, workspace, requestId } = entry;
  return { always: [id], kind, command, workspace, requestId, rules: kind === "rule" ? [entry.rule] : undefined };
}

/** The caller has made sure that a person wants it. Nothing is stored unless it has been logged. */
export function remember(review: Review, kind: Scope, settings: Settings, by: string, undo?: UndoOutlook): Standing {
  const why = objection(review);
  if (why) throw new GuardError(EXIT.refused, `This cannot be remembered. ${why}`, "Approve it without --always.");
  const { subject, verdict } = review;
  const workspace = workspaceOf(subject, verdict);
  const findings = counting(verdict);
  const covers =
    kind === "command"
      ? { kind, cwd: subject.cwd, digest: commandDigest(subject, verdict), findings: findings.map(findingKey) }
      : { kind, rule: findings[0]?.rule ?? "" };
  const createdAt = Math.floor(now());
  const entry: Standing = {
    version: 1,
    id: `alw_${sha256(JSON.stringify([workspace, covers])).slice(0, 10)}`,
    ...covers,
    workspace,
    command: maskCommand(subject.command).slice(0, MAX_COMMAND_LENGTH),
    by,
    requestId: review.entry.request.id,
    undo: kind === "command" && undo?.possible !== "no" ? undo?.omits : undefined,
    createdAt,
    expiresAt: Math.ceil(now() + daysOf(settings) * 86_400),
  };
  const about = { ...aboutStanding(entry), risk: verdict.risk, expiresAt: entry.expiresAt };
  appendRecord(settings.locations.log, { event: "remembered", ...about, decidedBy: by });
  saveStanding(settings, entry);
  return entry;
}

/** Anyone may revoke. It goes ahead even if it cannot be logged, and then returns that failure. */
export function revoke(settings: Settings, entry: Standing, by: string): Error | undefined {
  deleteStanding(settings, entry);
  return tryToLog(settings, { event: "revoked", ...aboutStanding(entry), decidedBy: by });
}
