// The newest part of the log as one row per command, for the timeline and the chart.

import * as v from "valibot";
import { masked } from "../../core/secrets/index.js";
import { RISKS } from "../../model/risk.js";
import { escapeText } from "../../platform/display.js";
import { LogTail, startOfLast } from "../../reports/follow.js";
import type { StoredRecord } from "../../reports/read.js";
import { ANSWERS, fateOf } from "../../reports/stats.js";
import { shortened } from "./cards.js";
import { type Activity, type Levels, MAX_ROWS_SHOWN, type Row, STATUS_FILTERS } from "./protocol.js";

const WINDOW_BYTES = 32 * 1024 * 1024;
const MAX_ROWS = 100_000;
const MAX_SESSIONS = 50;

/** Later records about a request change its row. */
const isSequel = (event: string) => ANSWERS.has(event) || event === "completed" || event === "approval_requested";

const DETAILS = {
  cwd: "Directory",
  rules: "Rules",
  context: "They said",
  reason: "Reason",
  skill: "Skill",
  mode: "Mode",
  decidedBy: "Decided by",
  enabled: "Guard enabled",
  requestId: "Request",
};

const whole = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const Query = v.strictObject({
  from: whole(0, 1e12),
  /** The seconds that each bar covers. */
  step: whole(1, 1e9),
  bars: whole(1, 100),
  limit: whole(1, MAX_ROWS_SHOWN),
  levels: v.optional(v.array(v.picklist(RISKS))),
  status: v.optional(v.picklist(STATUS_FILTERS)),
  session: v.optional(v.string()),
  text: v.optional(v.string()),
});

function textOf(value: unknown): string {
  return Array.isArray(value) ? value.join(", ") : String(value ?? "");
}

function detailsOf(record: StoredRecord): Row["details"] {
  const details: Row["details"] = {};
  for (const [field, label] of Object.entries(DETAILS)) {
    if (record[field] !== undefined) details[label] = textOf(record[field]);
  }
  return details;
}

const noLevels = (): Levels => ({ low: 0, medium: 0, high: 0, critical: 0 });

export class Timeline {
  private rows: Row[] = [];
  private readonly byRequest = new Map<unknown, Row>();
  private tail: LogTail | undefined;
  private partial = false;
  private damagedLines = 0;
  private serial = 0;

  constructor(private readonly file: string) {}

  close(): void {
    this.tail?.close();
    this.tail = undefined;
  }

  select({ from, step, limit, levels, status, session, text, ...query }: v.InferOutput<typeof Query>): Activity {
    this.catchUp();
    const wanted = text?.trim().toLowerCase();
    const mentions = (row: Row, word: string) =>
      [row.command, ...Object.values(row.details)].some((each) => each.toLowerCase().includes(word));
    const found: Row[] = [];
    const bars = Array.from({ length: query.bars }, noLevels);
    const totals = noLevels();
    const sessions = new Map<string, Activity["sessions"][number]>();

    for (const row of this.rows.toReversed()) {
      if (row.at < from || (wanted && !mentions(row, wanted))) continue;
      if (status && !(status === "held" ? row.held : row.status === status)) continue;
      const inSession = session === undefined || row.session === session;
      if (inSession && row.isCommand && row.risk) totals[row.risk]++;
      if (levels && !(row.risk && levels.includes(row.risk))) continue;

      const tally = sessions.get(row.session) ?? { name: row.session, count: 0, held: 0, lastAt: row.at };
      sessions.set(row.session, tally);
      tally.count++;
      tally.held += Number(row.held);
      if (!inSession) continue;
      found.push(row);
      const bar = bars[Math.min(bars.length - 1, Math.floor((row.at - from) / step))];
      if (bar && row.isCommand && row.risk) bar[row.risk]++;
    }

    const oldest = this.rows[0]?.at ?? Date.now() / 1000;
    return {
      // A log may hold records that were written without masking.
      rows: found.slice(0, limit).map((row) => masked(row)),
      matches: found.length,
      bars,
      levels: totals,
      sessions: [...sessions.values()].filter(({ name }, index) => index < MAX_SESSIONS || name === session),
      readSince: this.partial && oldest > from ? oldest : undefined,
      damagedLines: this.damagedLines,
    };
  }

  private catchUp(): void {
    let allowance = this.tail ? MAX_ROWS : Number.POSITIVE_INFINITY;
    this.tail ??= this.startAfresh();
    for (const change of this.tail.changes()) {
      if (change.kind === "record") this.add(change.record);
      if (change.kind === "damaged") this.damagedLines++;
      // After a rewrite, or this much news, the end of the log is all that is worth reading.
      if (change.kind === "restarted" || --allowance < 0) {
        this.close();
        break;
      }
    }
    if (!this.tail) this.catchUp();
  }

  private startAfresh(): LogTail {
    this.rows = [];
    this.byRequest.clear();
    this.partial = false;
    this.damagedLines = 0;
    return new LogTail(this.file, (log) => {
      this.partial = log.size > WINDOW_BYTES;
      return startOfLast(log, WINDOW_BYTES);
    });
  }

  private add(record: StoredRecord): void {
    const { event, requestId, exitCode } = record;
    const earlier = isSequel(event) && this.byRequest.get(requestId);
    if (earlier) {
      earlier.status = ANSWERS.get(event) ?? earlier.status;
      if (typeof exitCode === "number") earlier.exitCode = exitCode;
      const { Reason, ...details } = detailsOf(record);
      Object.assign(earlier.details, details, event === "rejected" && Reason && { "Rejected because": Reason });
      return;
    }
    const at = Date.parse(record.timestamp) / 1000;
    // Whatever completes has had a record of its own.
    if (Number.isNaN(at) || event === "completed") return;

    const held = event === "approval_requested";
    const row: Row = {
      key: this.serial++,
      at,
      status: held ? "held" : textOf(ANSWERS.get(event) ?? event),
      held,
      isCommand: fateOf(record) !== undefined,
      risk: RISKS.find((risk) => risk === record.risk),
      command: textOf(record.command),
      session: escapeText(shortened([record.agent, record.session].map(textOf).filter(Boolean).join(" · "))),
      details: detailsOf(record),
    };
    if (requestId && isSequel(event)) this.byRequest.set(requestId, row);
    if (this.rows.push(row) < MAX_ROWS * 1.2) return;
    for (const { details } of this.rows.splice(0, this.rows.length - MAX_ROWS)) this.byRequest.delete(details.Request);
    this.partial = true;
  }
}
