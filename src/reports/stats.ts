/** Sums up a log in one pass, in memory that does not grow with it. */
import { ORIGINAL_APPROVAL, ORIGINAL_RULE } from "../model/original.js";
import { type AuditFilter, matchesFilter } from "./filter.js";
import type { StoredRecord } from "./read.js";

/** Holds that are still without an answer when this many newer ones are open will not get one. */
const MAX_OPEN_HOLDS = 50_000;

type Answer = "approved" | "rejected" | "expired";

/** The events that end a hold. The first one counts. */
export const ANSWERS = new Map<string, Answer>([
  ["approved", "approved"],
  [ORIGINAL_APPROVAL, "approved"],
  ["rejected", "rejected"],
  ["expired", "expired"],
]);

export interface HoldFigures extends Record<Answer, number> {
  held: number;
  /** Pending, or ended without a record. */
  unanswered: number;
  /** Approvals as a share of approvals and rejections. */
  approvalRate: number | null;
  /** From the hold to an approval or rejection. */
  secondsToDecide: { median: number; p90: number } | null;
}

export interface Stats {
  first: string | null;
  last: string | null;
  commands: Record<"total" | "allowed" | "held" | "denied" | "bypassed", number>;
  holds: HoldFigures;
  /** The holds that were put into a host's own prompt, and how many of those then ran. */
  inHost: { asked: number; ran: number };
  /** Most holds first. A hold counts for each rule that it matched. */
  rules: (HoldFigures & { rule: string })[];
}

class Tally {
  readonly counts = { held: 0, approved: 0, rejected: 0, expired: 0 };
  /** How often each wait occurred, to three digits. */
  private readonly waits = new Map<number, number>();

  answer(answer: Answer, seconds: number): void {
    this.counts[answer]++;
    if (answer === "expired" || !(seconds >= 0)) return;
    const rounded = Number(seconds.toPrecision(3));
    this.waits.set(rounded, (this.waits.get(rounded) ?? 0) + 1);
  }

  private percentile(share: number): number {
    const sorted = [...this.waits].sort(([a], [b]) => a - b);
    let rank = Math.ceil(share * sorted.reduce((sum, [, count]) => sum + count, 0));
    for (const [seconds, count] of sorted) {
      rank -= count;
      if (rank <= 0) return seconds;
    }
    return 0;
  }

  figures(): HoldFigures {
    const { held, approved, rejected, expired } = this.counts;
    return {
      ...this.counts,
      unanswered: held - approved - rejected - expired,
      approvalRate: approved + rejected ? approved / (approved + rejected) : null,
      secondsToDecide: this.waits.size ? { median: this.percentile(0.5), p90: this.percentile(0.9) } : null,
    };
  }
}

function rulesOf({ rules, reason }: StoredRecord): string[] {
  if (Array.isArray(rules)) return [...new Set(rules.map(String))];
  return [`${ORIGINAL_RULE}${typeof reason === "string" ? reason : "no reason"}`];
}

/** A command that was held or let through, and then could not start. It has had its own record. */
function didNotStart({ requestId, risk, cwd }: StoredRecord): boolean {
  return requestId ? risk !== undefined : risk === undefined && cwd !== undefined;
}

/** What became of a command, for the one record that stands for it. Asking again for a request is no new command. */
export function fateOf(record: StoredRecord): Exclude<keyof Stats["commands"], "total"> | undefined {
  const { event, repeat } = record;
  if (repeat) return undefined;
  if (event === "approval_requested") return "held";
  if (event === "violation" || (event === "denied" && !didNotStart(record))) return "denied";
  return event === "allowed" || event === "bypassed" ? event : undefined;
}

/** A question in a host's prompt is no request, and goes by its call. */
function holdKey({ askIn, requestId, session, callId }: StoredRecord): unknown {
  return askIn ? `${session} ${callId}` : requestId;
}

/** A host reports a yes only after the run, with the time that it took to give, and never says when it got a no. */
function secondsToAnswer({ askIn, age, timestamp }: StoredRecord, heldAt: number): number {
  return askIn ? Number(age) : (Date.parse(timestamp) - heldAt) / 1000;
}

/** The filter selects commands. The answer to a selected hold counts whenever it came. */
export function summarise(records: Iterable<StoredRecord>, filter: AuditFilter): Stats {
  const commands = { total: 0, allowed: 0, held: 0, denied: 0, bypassed: 0 };
  const inHost = { asked: 0, ran: 0 };
  const all = new Tally();
  const byRule = new Map<string, Tally>();
  const open = new Map<unknown, { at: number; tallies: Tally[] }>();
  const tallyFor = (rule: string) => {
    const tally = byRule.get(rule) ?? new Tally();
    byRule.set(rule, tally);
    return tally;
  };
  let first: string | null = null;
  let last: string | null = null;

  for (const record of records) {
    const answer = ANSWERS.get(record.event);
    const hold = answer && open.get(holdKey(record));
    if (answer && hold) {
      open.delete(holdKey(record));
      if (record.askIn && answer === "approved") inHost.ran++;
      for (const tally of hold.tallies) tally.answer(answer, secondsToAnswer(record, hold.at));
    }

    const fate = fateOf(record);
    if (!fate || !matchesFilter(record, filter)) continue;
    commands.total++;
    commands[fate]++;
    first ??= record.timestamp;
    last = record.timestamp;
    if (fate !== "held") continue;
    const tallies = [all, ...rulesOf(record).map(tallyFor)];
    for (const tally of tallies) tally.counts.held++;
    if (record.askIn) inHost.asked++;
    open.set(holdKey(record), { at: Date.parse(record.timestamp), tallies });
    if (open.size > MAX_OPEN_HOLDS) open.delete(open.keys().next().value);
  }

  const rules = [...byRule]
    .map(([rule, tally]) => ({ rule, ...tally.figures() }))
    .sort((a, b) => b.held - a.held || a.rule.localeCompare(b.rule));
  return { first, last, commands, holds: all.figures(), inHost, rules };
}
