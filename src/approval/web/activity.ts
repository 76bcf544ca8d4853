// The newest part of the log as one row per command, for the timeline and the chart.

import * as v from "valibot";
import { masked } from "../../core/secrets/index.js";
import { RISKS } from "../../model/risk.js";
import { escapeText } from "../../platform/display.js";
import { logChain } from "../../reports/archive.js";
import { type LogChange, LogTail, startOfLast } from "../../reports/follow.js";
import type { StoredRecord } from "../../reports/read.js";
import { ANSWERS, fateOf } from "../../reports/stats.js";
import { shortened } from "./cards.js";
import { type Activity, type Levels, MAX_ROWS_SHOWN, type Row, STATUS_FILTERS } from "./protocol.js";
import { whole } from "./replies.js";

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

export const Query = v.strictObject({
  /** Where the first bar begins. The period may begin later, at `since`. */
  from: whole(0, 1e12),
  since: v.optional(whole(0, 1e12)),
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

function hasOutcome(row: Row, outcome: (typeof STATUS_FILTERS)[number]): boolean {
  if (outcome === "held") return row.held;
  return outcome === "failed" ? Boolean(row.exitCode) : row.status === outcome;
}

/** What the record of a call that was never held has in common with the record of its end. */
const callOf = ({ callId, session, cwd, command }: StoredRecord) => JSON.stringify([callId, session, cwd, command]);

const noLevels = (): Levels => ({ low: 0, medium: 0, high: 0, critical: 0 });

export class Timeline {
  private rows: Row[] = [];
  private readonly byRequest = new Map<unknown, Row>();
  /** Calls whose end has not been logged, the newest last. */
  private readonly running = new Map<string, Row[]>();
  private tail: LogTail | undefined;
  private partial = false;
  private damagedLines = 0;
  private serial = 0;

  constructor(private readonly file: string) {}

  close(): void {
    this.tail?.close();
    this.tail = undefined;
  }

  select({
    from,
    since = from,
    step,
    limit,
    levels,
    status,
    session,
    text,
    ...query
  }: v.InferOutput<typeof Query>): Activity {
    this.catchUp();
    const wanted = text?.trim().toLowerCase();
    const mentions = (row: Row, word: string) =>
      [row.command, row.session, row.agent, ...Object.values(row.details)].some((each) =>
        each.toLowerCase().includes(word),
      );
    const found: Row[] = [];
    const bars = Array.from({ length: query.bars }, noLevels);
    const totals = noLevels();
    const sessions = new Map<string, Activity["sessions"][number]>();

    for (const row of this.rows.toReversed()) {
      if (row.at < since || (wanted && !mentions(row, wanted))) continue;
      if (status && !hasOutcome(row, status)) continue;
      const inSession = session === undefined || row.session === session;
      if (inSession && row.isCommand && row.risk) totals[row.risk]++;
      if (levels && !(row.risk && levels.includes(row.risk))) continue;

      const tally = sessions.get(row.session) ?? {
        name: row.session,
        agent: row.agent,
        count: 0,
        held: 0,
        lastAt: row.at,
      };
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
      readSince: this.partial && oldest > since ? oldest : undefined,
      damagedLines: this.damagedLines,
    };
  }

  private catchUp(): void {
    let allowance = this.tail ? MAX_ROWS : Number.POSITIVE_INFINITY;
    this.tail ??= this.startAfresh();
    for (const change of this.tail.changes()) {
      this.note(change);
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
    this.running.clear();
    this.partial = false;
    this.damagedLines = 0;
    // The window reaches from the end of the log back into its archives.
    let room = WINDOW_BYTES;
    const open = (file: string) =>
      new LogTail(file, (log) => {
        const start = startOfLast(log, room);
        room -= log.size;
        return start;
      });
    const archives = logChain(this.file).slice(0, -1);
    const tail = open(this.file);
    const earlier: LogTail[] = [];
    for (const archive of archives.toReversed()) if (room >= 0) earlier.unshift(open(archive));
    this.partial = room < 0;
    for (const each of earlier) {
      for (const change of each.changes()) this.note(change);
      each.close();
    }
    return tail;
  }

  private note(change: LogChange): void {
    if (change.kind === "record") this.add(change.record);
    if (change.kind === "damaged") this.damagedLines++;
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
    if (event === "completed") this.complete(record);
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
      session: escapeText(shortened(textOf(record.session))),
      agent: shortened(textOf(record.agent)),
      details: detailsOf(record),
    };
    if (requestId && isSequel(event)) this.byRequest.set(requestId, row);
    if (event === "allowed" || event === "bypassed") {
      const call = callOf(record);
      if (!this.running.get(call)?.push(row)) this.running.set(call, [row]);
    }
    if (this.rows.push(row) < MAX_ROWS * 1.2) return;
    for (const { details } of this.rows.splice(0, this.rows.length - MAX_ROWS)) this.byRequest.delete(details.Request);
    this.running.clear();
    this.partial = true;
  }

  private complete(record: StoredRecord): void {
    const call = callOf(record);
    const rows = this.running.get(call);
    const row = rows?.pop();
    if (row && typeof record.exitCode === "number") row.exitCode = record.exitCode;
    if (rows?.length === 0) this.running.delete(call);
  }
}
