// The whole window: a heading, the request, and what the keys do.
import { inRiskColor } from "../../platform/colors.js";
import { columns, wrap } from "../../platform/columns.js";
import { escapeText } from "../../platform/display.js";
import { duration, when } from "../../platform/time.js";
import type { Facts } from "../service/facts.js";
import { briefCard, type Card, fullCard, type Look } from "./card.js";
import type { Dialog } from "./dialog.js";
import { Reading } from "./reading.js";
import type { Size } from "./screen.js";
import { clip, clipMiddle, clipStart, flow } from "./text.js";

const SMALLEST: Size = { width: 40, height: 12 };
const MOST_NOTICE_LINES = 3;

export interface View {
  pending: Facts[];
  current?: Facts;
  /** Set while the request is shown in full: the first line in sight. */
  scroll?: number;
  dialog?: Dialog;
  /** What has just happened, a sentence to a line. */
  notice?: string[];
  problems: string[];
  /** A key pressed now would count. */
  settled: boolean;
}

export function isTooSmall({ width, height }: Size): boolean {
  return width < SMALLEST.width || height < SMALLEST.height;
}

function timeLeft(expiresAt: number): string {
  const seconds = Math.max(0, Math.ceil(expiresAt - Date.now() / 1000));
  if (seconds >= 7200) return `${duration(seconds)} left`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} left`;
}

export class Frame {
  /** How many lines of the request are in sight, and how far the full view can scroll. */
  page = 1;
  lastScroll = 0;
  readonly reading = new Reading();
  private laidOut?: Card & { facts: Facts; shape: string };
  private width = 0;

  constructor(private readonly look: Look) {}

  /** The scroll position that shows the next part of the command that has not been in sight. */
  unread(facts: Facts): number {
    return this.reading.nextLine(fullCard(facts, this.width, this.look));
  }

  /** Exactly one line for each row of the window. */
  render(view: View, size: Size): string[] {
    const { width, height } = size;
    this.width = width;
    const fill = (lines: string[], count: number) => Array.from({ length: count }, (_, row) => lines[row] ?? "");
    if (isTooSmall(size)) {
      const text = `${view.pending.length} pending. The review needs ${SMALLEST.width}x${SMALLEST.height}: enlarge the window.`;
      return fill(wrap(text, width), height);
    }
    const heading = this.heading(view, width);
    const controls = () => (view.dialog ? this.question(view.dialog, width) : this.keys(view, width));
    const reserved = controls().length;
    // The request keeps half of a small window, whatever else there is to say.
    const room = Math.max(0, Math.floor(height / 2) - heading.length - reserved);
    const notices = this.notices(view, width).slice(0, Math.max(view.dialog ? 0 : 1, room));
    this.page = Math.max(1, height - heading.length - notices.length - 1 - reserved);
    const body = this.body(view, width);
    const position = this.position(view);
    // What the keys do depends on what the body has just shown. They take the same lines either way.
    return fill([...heading, ...fill(body, this.page), ...notices, this.rule(position, width), ...controls()], height);
  }

  private position({ current, scroll }: View): string {
    if (scroll !== undefined) return scroll < this.lastScroll ? "more below" : "end";
    return current && this.laidOut?.isCut ? "d shows the rest" : "";
  }

  private rule(text: string, width: number): string {
    const label = text && clip(` ${text} `, width - 4);
    return this.look.colors.dim(`${"─".repeat(width - columns(label) - 2)}${label}──`);
  }

  private heading({ current, pending }: View, width: number): string[] {
    const { colors } = this.look;
    if (!current) return [colors.bold("safe-exec review"), this.rule("", width)];
    const level = current.risk.toUpperCase();
    const place =
      pending.length > 1 ? `${pending.findIndex(({ id }) => id === current.id) + 1} of ${pending.length}   ` : "";
    const right = place + timeLeft(current.expiresAt);
    const room = width - level.length - right.length - 2;
    const who = clip(`from ${escapeText(current.asker ?? "a shell or an unnamed agent")}`, room - 1);
    return [
      `${inRiskColor(colors, current.risk)}  ${who}${" ".repeat(room - columns(who))}${colors.bold(right)}`,
      this.rule(current.id, width),
    ];
  }

  private body({ current: facts, scroll }: View, width: number): string[] {
    if (!facts) return ["", ...wrap("Nothing is waiting. Leave this open: it rings when a request arrives.", width)];
    // Laying out a very long command takes too long to repeat for every tick of the clock.
    const shape = [width, scroll === undefined && this.page, facts.lastRunAt && when(facts.lastRunAt)].join();
    if (this.laidOut?.facts !== facts || this.laidOut.shape !== shape) {
      const card =
        scroll === undefined
          ? briefCard(facts, { width, height: this.page }, this.look)
          : fullCard(facts, width, this.look);
      this.laidOut = { facts, shape, ...card };
    }
    const { lines } = this.laidOut;
    this.lastScroll = Math.max(0, lines.length - this.page);
    const top = Math.min(scroll ?? 0, this.lastScroll);
    this.reading.note(facts, this.laidOut, top, this.page);
    return lines.slice(top, top + this.page);
  }

  private notices({ notice = [], problems: [problem, ...others] }: View, width: number): string[] {
    const { colors } = this.look;
    const lines = (text = "") => wrap(escapeText(text), width).slice(0, MOST_NOTICE_LINES);
    const trouble = problem && `Problem${others.length > 0 ? ` (1 of ${others.length + 1})` : ""}: ${problem}`;
    return [...notice.flatMap((text) => lines(text)), ...lines(trouble).map(colors.yellow)];
  }

  private question({ lines, prompt, typed }: Dialog, width: number): string[] {
    const text = lines.flatMap((line) => wrap(clipMiddle(escapeText(line), width * 2.5), width).slice(0, 3));
    if (prompt === undefined) return text;
    return [
      ...text,
      `${this.look.colors.bold(prompt)} ${clipStart(`${escapeText(typed)}_`, width - prompt.length - 2)}`,
    ];
  }

  private keys({ current, pending, scroll, settled }: View, width: number): string[] {
    const { colors } = this.look;
    const approvable = current && !current.obstacle && !current.mustReveal;
    const isUnread = approvable && !this.reading.isComplete(current);
    const offered = [
      approvable && (isUnread ? "Ctrl-Y read on" : "Ctrl-Y approve"),
      current && "Ctrl-N reject",
      approvable && current.always.length > 0 && "a always",
      current && (scroll === undefined ? "d details" : "d back"),
      current?.secrets && (current.secrets === "masked" ? "Ctrl-R show masked secrets" : "Ctrl-R mask secrets"),
      scroll !== undefined && "↑↓ scroll",
      pending.length > 1 && "←→ next",
      "q quit",
    ].filter((item) => typeof item === "string");
    const waiting = current && !settled;
    const paint = (item: string) => (waiting ? colors.dim(item) : item.replace(/^\S+/, (key) => colors.bold(key)));
    const keys = flow(offered, width).map((line) => line.map(paint).join("  "));
    if (!current) return keys;
    const blind = current.mustReveal && `${current.mustReveal} Show the secrets to approve it.`;
    const outlook = wrap(current.obstacle ? "It cannot be approved." : blind || current.consequence, width);
    const instead = waiting ? "Keys are off for a second." : isUnread && "Approving needs the rest to be shown.";
    // All take the same lines, so that the request does not move when the keys come on.
    return [...(instead ? outlook.map((_, row) => (row === 0 ? instead : "")) : outlook), ...keys];
  }
}
