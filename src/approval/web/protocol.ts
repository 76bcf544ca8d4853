// What the server and the page say to each other. The server has escaped every string, so text of several lines
// travels as a list of lines. Times are Unix seconds.

import type { Risk } from "../../model/risk.js";
import type { Finding } from "../../model/verdict.js";
import type { Facts } from "../service/facts.js";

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

export interface Live {
  queue: { cards: Card[]; problems: string[] };
  /** Newest first. */
  receipts: Receipt[];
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
  session: string;
  exitCode?: number;
  details: Record<string, string>;
}

export type Levels = Record<Risk, number>;

export const STATUS_FILTERS = ["held", "approved", "rejected", "expired", "denied", "allowed", "bypassed"] as const;
export const MAX_ROWS_SHOWN = 1000;

export interface Activity {
  /** Newest first. */
  rows: Row[];
  matches: number;
  bars: Levels[];
  /** Whatever levels are selected. */
  levels: Levels;
  /** Whatever session is selected. The most recently active come first. */
  sessions: { name: string; count: number; held: number; lastAt: number }[];
  /** Set if the period reaches back beyond the part of the log that is read. */
  readSince?: number;
  /** Lines that are no record, in the part of the log that is read. */
  damagedLines: number;
}
