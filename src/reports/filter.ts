import { parseDuration } from "../platform/time.js";
import type { StoredRecord } from "./read.js";

export interface AuditFilter {
  /** Milliseconds since the epoch, inclusive. */
  since?: number;
  /** Exclusive. */
  until?: number;
  level?: string[];
  event?: string[];
  /** An id, or its start or end. */
  request?: string;
}

const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/;

/** An age such as `2h`, or an ISO 8601 time. Without a zone it is UTC, as in the log. */
export function parseTime(text: string, now: number): number | undefined {
  const age = parseDuration(text);
  if (age !== undefined) return now - age * 1000;
  const [, date, time = "00:00", zone = "Z"] = ISO_TIME.exec(text) ?? [];
  const parsed = date ? Date.parse(`${date}T${time}${zone}`) : Number.NaN;
  // Date.parse takes the 30th of February for a day in March.
  return !Number.isNaN(parsed) && new Date(date ?? "").toISOString().startsWith(date ?? "") ? parsed : undefined;
}

export function matchesFilter(record: StoredRecord, { since, until, level, event, request }: AuditFilter): boolean {
  const id = typeof record.requestId === "string" ? record.requestId : "";
  return (
    (!event || event.includes(record.event)) &&
    (!level || level.some((risk) => risk === record.risk)) &&
    (!request || id.startsWith(request) || id.endsWith(request)) &&
    (since === undefined || Date.parse(record.timestamp) >= since) &&
    (until === undefined || Date.parse(record.timestamp) < until)
  );
}
