// The options and the row format that the audit commands have in common.

import { pipeline } from "node:stream/promises";
import { type Command, InvalidArgumentError } from "commander";
import { logEndOfPause } from "../../core/gate/resume.js";
import { AUDIT_EVENTS } from "../../core/log/record.js";
import { readSettings } from "../../core/settings/load.js";
import { ORIGINAL_EVENTS } from "../../model/original.js";
import { RISKS } from "../../model/risk.js";
import { type Colors, inRiskColor } from "../../platform/colors.js";
import { counted, escapeText, toJson } from "../../platform/display.js";
import { errorCode } from "../../platform/errors.js";
import { type AuditFilter, parseTime } from "../../reports/filter.js";
import { gapIn } from "../../reports/period.js";
import { type LineTally, type StoredRecord, withoutSecrets } from "../../reports/read.js";
import { someOf } from "../io/options.js";
import { stream, tell } from "../io/output.js";
import { place } from "../io/session.js";

const EVENT_COLORS = new Map<string, "yellow" | "green" | "red" | "cyan">([
  ["approval_requested", "yellow"],
  ["approved", "green"],
  ["rejected", "red"],
  ["denied", "red"],
  ["violation", "red"],
  ["bypassed", "cyan"],
  ["toggle", "cyan"],
]);

export interface AuditOptions extends AuditFilter {
  last?: number;
  json?: boolean;
}

/** Broken settings must not keep anyone from the log, and it must not end with a pause that is over. */
export function logFile(): string {
  const { settings } = readSettings(process.env, place().cwd);
  logEndOfPause(settings);
  return settings.locations.log;
}

export function time(text: string): number {
  const parsed = parseTime(text, Date.now());
  if (parsed !== undefined) return parsed;
  throw new InvalidArgumentError("Give an age such as 30m, 2h or 7d, or a time such as 2026-03-01T14:00.");
}

/** An unset variable in a script must not select every record. */
function requestId(text: string): string {
  if (text) return text;
  throw new InvalidArgumentError("Give the start or end of an id.");
}

export function withCommandFilters(command: Command): Command {
  return command
    .option("--since <time>", "an age (30m, 2h, 7d) or an ISO 8601 time, in UTC unless it has a zone", time)
    .option("--until <time>", "only records before this time", time)
    .option("--level <levels>", "only these levels, separated by commas", someOf(RISKS));
}

export function withRecordFilters(command: Command): Command {
  return withCommandFilters(command)
    .option("--event <events>", "only these events, separated by commas", someOf([...AUDIT_EVENTS, ...ORIGINAL_EVENTS]))
    .option("--request <id>", "only this request; the start or end of its id will do", requestId);
}

export function namedLines({ count, first }: Pick<LineTally, "count" | "first">): string {
  const more = count > first.length ? ` and ${count - first.length} more` : "";
  return `${count === 1 ? "line" : "lines"} ${first.join(", ")}${more}`;
}

export function tellSkipped(damaged: Pick<LineTally, "count" | "first">): void {
  const lines = damaged.first.length > 0 ? namedLines(damaged) : counted(damaged.count, "line");
  if (damaged.count) tell(`safe-exec: Skipped what is half-written or damaged: ${lines}.`);
}

export function tellGap(files: string[]): void {
  const gap = gapIn(files);
  if (gap) tell(`safe-exec: ${escapeText(gap)}`);
}

/** Prints no faster than the reader reads, and stops when it leaves. */
export async function printAll(lines: Iterable<string> | AsyncIterable<string>): Promise<void> {
  await pipeline(lines, stream("stdout"), { end: false }).catch((error) => {
    if (errorCode(error) !== "EPIPE") throw error;
  });
}

export function asLine(stored: StoredRecord, { json }: AuditOptions, colors: Colors): string {
  const record = withoutSecrets(stored);
  return `${json ? toJson(record) : asRow(record, colors)}\n`;
}

function asRow(record: StoredRecord, colors: Colors): string {
  const text = (field: string) => (typeof record[field] === "string" ? escapeText(record[field].trimEnd()) : "");
  const notes = [
    text("agent"),
    text("mode"),
    typeof record.exitCode === "number" && `exit ${record.exitCode}`,
    typeof record.enabled === "boolean" && (record.enabled ? "enabled" : "disabled"),
    text("until") && `until ${text("until").replace(/\.\d+Z$/, "Z")}`,
    text("endedAt") && `since ${text("endedAt").replace(/\.\d+Z$/, "Z")}`,
    record.ground === "observing" && "would have asked",
    text("skill") && `skill ${text("skill")}`,
    text("capability"),
    text("host") && `removed from ${text("host")}`,
    text("archive"),
    record.event === "rejected" && text("reason"),
  ].filter(Boolean);
  const risk = RISKS.find((each) => each === record.risk);
  const level = text("risk").toUpperCase().padEnd(8);
  const cells = [
    colors.dim(text("timestamp").replace(/\.\d+Z$/, "Z")),
    colors[EVENT_COLORS.get(record.event) ?? "reset"](text("event").padEnd(18)),
    risk ? inRiskColor(colors, risk, level) : level,
    text("requestId") && colors.dim(text("requestId")),
    notes.length ? `(${notes.join(", ")})` : "",
    text("command"),
  ];
  return cells.filter(Boolean).join("  ").trimEnd();
}
