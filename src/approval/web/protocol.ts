// What the server and the page say to each other. The server has escaped every string, so text of several lines
// travels as a list of lines. Times are Unix seconds.

import type { Risk } from "../../model/risk.js";
import type { Finding } from "../../model/verdict.js";
import type { Difference, Differences } from "../../recovery/restore/show.js";
import type { Stats } from "../../reports/stats.js";
import type { Facts } from "../service/facts.js";
import type { Section } from "../service/plan-sheet.js";

/** A stretch of a command. `hidden` stands for characters that would not show as themselves. */
export interface Piece {
  text: string;
  offending: boolean;
  hidden: boolean;
}

export interface Card extends Omit<Facts, "command" | "findings" | "input"> {
  headline: string;
  lines: Piece[][];
  /** `text` is the part of the command or script that matched. */
  findings: Finding[];
  moreFindings?: string;
  input?: { extent: string; lines?: string[] };
}

/** What became of a request that the page has shown. */
export interface Receipt {
  id: string;
  risk: Risk;
  headline: string;
  state: "approved" | "running" | "finished" | "failed" | "rejected" | "expired";
  report: string[];
  /** The end of the output, if the server ran the command. */
  output?: { lines: string[]; cut: boolean };
  exitCode?: number;
}

/** An expired request that may still be approved. */
export type Late = Pick<Card, "id" | "risk" | "headline" | "asker" | "expiresAt">;

export interface Live {
  queue: { cards: Card[]; problems: string[] };
  /** Newest first. */
  receipts: Receipt[];
  /** Newest first. */
  late: Late[];
  /** Changes when the log does. */
  logVersion: string;
}

/** One line of `/api/live`: the parts that have changed, and the server's clock. */
export type Update = Partial<Live> & { now: number };

export const HEARTBEAT_MS = 5000;
export const MAX_REASON = 1000;

export interface Failure {
  message: string;
}

/** A command with all that became of it, or an event such as `toggle`. */
export interface Row {
  key: number;
  at: number;
  /** The last event, or `held`. */
  status: string;
  held: boolean;
  /** It counts as a command in `audit stats`, and so in the chart. */
  isCommand: boolean;
  risk?: Risk;
  command: string;
  /** Empty if it has none. */
  session: string;
  agent: string;
  exitCode?: number;
  details: Record<string, string>;
}

export type Levels = Record<Risk, number>;

export const STATUS_FILTERS = [
  "held",
  "approved",
  "rejected",
  "expired",
  "denied",
  "allowed",
  "bypassed",
  "failed",
] as const;
export const MAX_ROWS_SHOWN = 1000;

export interface Activity {
  /** Newest first. */
  rows: Row[];
  matches: number;
  bars: Levels[];
  /** Whatever levels are selected. */
  levels: Levels;
  /** Whatever session is selected. The most recently active come first. */
  sessions: { name: string; agent: string; count: number; held: number; lastAt: number }[];
  /** Set if the period reaches back beyond the part of the log that is read. */
  readSince?: number;
  /** Lines that are no record, in the part of the log that is read. */
  damagedLines: number;
}

/** What a worker does for the server. Each is a route. */
export const JOB_NAMES = ["digest", "steps", "step", "plan", "restore"] as const;
export type JobName = (typeof JOB_NAMES)[number];

/** Labels with their values. A row without a value is not shown. */
export type Rows = Record<string, string | false | undefined>;

/** It has either `text` or `code`. `request`, `step` and `isStanding` say where on the page to act on it. */
export interface DigestRow {
  at: number;
  risk?: Risk;
  change?: string;
  text?: string;
  code?: string;
  note?: string;
  /** A command, for what the page cannot do. */
  remedy?: string;
  request?: string;
  step?: string;
  isStanding?: boolean;
}

export interface DigestPart {
  name: string;
  title: string;
  count: number;
  rows: DigestRow[];
}

export interface DigestPage {
  since: number;
  /** A warning, or empty if the guard is on. */
  guard: string;
  commands: Stats["commands"];
  sessions: string[];
  parts: DigestPart[];
  damagedLines: number;
  problems: string[];
}

export interface StepRow {
  id: string;
  at: number;
  session?: string;
  headline: string;
  summary: string;
  undone: boolean;
}

export interface StepList {
  /** Newest first. */
  rows: StepRow[];
  matches: number;
  /** Of the whole history. */
  sessions: string[];
  problems: string[];
}

/** Each line travels split at its tabs, which would otherwise be spelt out. */
export type FileDiff = Omit<Difference, "lines"> & { lines: string[][] };

export interface StepPage extends Omit<Differences, "differences"> {
  sheet: Rows;
  /** A stretch of the `total`. */
  files: FileDiff[];
}

export type Target = { id: string } | { session: string };

/** `more` counts the lines that are left out. */
export type ShownSection = Section & { more: number };

export interface Way {
  sections: ShownSection[];
  writes: boolean;
}

export interface PlanPage {
  /** A restore must quote the one that was on the screen. */
  seal: string;
  /** Set for a single step. */
  sheet?: Rows;
  careful: Way;
  /** Set if there may be newer work. */
  forced?: Way;
}

export interface Restored {
  extent: "all" | "part" | "none";
  sections: ShownSection[];
  /** The restore's own step. */
  keptAs?: string;
}

export interface StandingList {
  entries: { id: string; expiresAt: number; title: string; rows: Rows }[];
  problems: string[];
}
