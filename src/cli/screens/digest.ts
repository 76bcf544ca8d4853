// The digest on one screen. Each part has a heading with the command to act on it, and as many rows as there is room for.
import { type Colors, inRiskColor } from "../../platform/colors.js";
import { columns, head } from "../../platform/columns.js";
import { counted, escapeText } from "../../platform/display.js";
import { quoteWords } from "../../platform/quote.js";
import { duration } from "../../platform/time.js";
import type { Digest } from "../../reports/digest.js";
import {
  failureNote,
  fileNote,
  GUARD_STATES,
  notes,
  refusalNote,
  settingNote,
  TITLES,
  times,
  weakeningText,
  yesNote,
} from "../../reports/digest-words.js";
import type { Group } from "../../reports/groups.js";

export interface Page {
  width: number;
  height: number;
  /** Paths below these two are shortened. */
  cwd: string;
  home: string;
  colors: Colors;
}

/** `text` is cut to leave room for `lead` and `note`. A command in `note` is never cut. */
interface Row {
  lead: string;
  text: string;
  note?: string;
  risk?: Group["risk"];
}

interface Part {
  title: string;
  action: string;
  count: number;
  row(index: number): Row;
}

/** Every command takes the end of an id. */
const ID_LENGTH = 8;
const SESSION_LENGTH = 12;
const LEAST_TEXT = 20;

const number = (count: number) => count.toLocaleString("en-US");
const short = (id = "") => id.slice(-ID_LENGTH).padEnd(ID_LENGTH);
const localTime = (at: number) => new Date(at).toLocaleString("sv-SE").slice(0, -3);

/** The time of day for the last 24 hours, and the date before that. */
const clock = (at: number) => (Date.now() - at < 86_400_000 ? localTime(at).slice(-5) : localTime(at).slice(5, 10));

function nearby(path: string, { cwd, home }: Page): string {
  if (path.startsWith(`${cwd}/`)) return path.slice(cwd.length + 1);
  return path.startsWith(`${home}/`) ? `~${path.slice(home.length)}` : path;
}

function commandRow({ at, risk, command = "", count }: Group, id: string | undefined, note?: string | false): Row {
  return { lead: `${clock(at)}  ${short(id)}`, risk, text: command, note: notes(note, times(count)) };
}

function partsOf(digest: Digest, page: Page): Part[] {
  const { since, files } = digest;
  const part = <T>(title: string, action: string, entries: T[], row: (entry: T) => Row): Part => ({
    title,
    action,
    count: entries.length,
    row: (index) => row(entries[index] as T),
  });
  // Rounded down, which a command that only reads can afford.
  const from = `--since ${new Date(since).toISOString().slice(0, 16)}`;
  const [whose, ...others] = new Set(files.entries.flatMap((each) => each.session ?? []));
  const isOne = whose !== undefined && others.length === 0;
  const all = isOne ? `undo --session ${quoteWords([whose.slice(-SESSION_LENGTH)])}` : `undo log ${from}`;
  const steps = new Set(files.steps);
  const stepOf = ({ step = "" }: Group) => (steps.has(step) ? step : undefined);
  const undoing = (entries: Group[]) => (entries.some(stepOf) ? "safe-exec undo ID" : "");

  return [
    part(TITLES.waiting, "safe-exec approve ID", digest.waiting, (each) =>
      commandRow(each, each.requestId, `${duration((each.expiresAt - Date.now()) / 1000)} left`),
    ),
    part(TITLES.weakened, "", digest.weakened, (each) => ({
      lead: clock(each.at),
      text: weakeningText(each, (path) => nearby(path, page)),
      note: each.step ? each.action?.replace(each.step, short(each.step)) : each.action,
    })),
    part(TITLES.expired, "safe-exec approve ID --late", digest.expired, (each) =>
      commandRow(each, each.requestId, !each.mayBeLate && "too late"),
    ),
    part(TITLES.refused, "safe-exec audit --event denied,violation,rejected", digest.refused, (each) =>
      commandRow(each, each.requestId, refusalNote(each)),
    ),
    part(TITLES.wouldHaveAsked, `to quieten, under "levels":`, digest.wouldHaveAsked, (each) => ({
      lead: `${number(each.count)}×`.padStart(5),
      text: each.command ?? "",
      note: settingNote(each),
    })),
    part(TITLES.ranOnYes, undoing(digest.ranOnYes), digest.ranOnYes, (each) =>
      commandRow(each, stepOf(each), yesNote(each)),
    ),
    part(TITLES.failed, undoing(digest.failed), digest.failed, (each) => ({
      lead: `${clock(each.at)}  ${short(stepOf(each))}`,
      text: each.command ?? "",
      note: notes(failureNote(each), times(each.count)),
    })),
    part(TITLES.files, `safe-exec undo ID, or ${all}`, files.entries, (each) => ({
      lead: `${clock(each.at)}  ${short(each.step)}  ${each.kind}`,
      text: nearby(each.path, page),
      note: fileNote(each),
    })),
  ].filter(({ count }) => count > 0);
}

/** One row each in turn, the more urgent first, until the room is used up. */
function share(parts: Part[], room: number): number[] {
  const shares = parts.map(() => 0);
  for (let round = 0, left = room; left > 0 && parts.some(({ count }) => count > round); round++) {
    parts.forEach(({ count }, index) => {
      if (count > round && left-- > 0) shares[index] = round + 1;
    });
  }
  return shares;
}

const cut = (text: string, width: number) => (head(text, width) === text ? text : `${head(text, width - 1)}…`);

function spread(left: string, right: string, width: number): string {
  return right ? " ".repeat(Math.max(2, width - columns(left) - columns(right))) : "";
}

function line({ risk, ...row }: Row, { width, colors }: Page): string {
  const [lead, note] = [`  ${escapeText(row.lead)}  `, escapeText(row.note ?? "")];
  const level = risk ? `${risk.toUpperCase().padEnd(8)}  ` : "";
  const room = width - columns(lead + level) - (note ? columns(note) + 2 : 0);
  const text = cut(escapeText(row.text), Math.max(room, LEAST_TEXT));
  const painted = risk ? inRiskColor(colors, risk, level) : "";
  return lead + painted + text + spread(lead + level + text, note, width) + colors.dim(note);
}

function summary({ since, session, sessions, commands, guard }: Digest, { colors, width }: Page): string[] {
  const { total, ...fates } = commands;
  const whose = session === undefined ? "" : ` in session ${escapeText(session)}`;
  const several = session === undefined && sessions.length > 1 ? ` in ${counted(sessions.length, "session")}` : "";
  const state = GUARD_STATES[guard];
  return [
    colors.bold(cut(`${counted(total, "command")} since ${localTime(since)}${whose}${several}`, width)),
    notes(...Object.entries(fates).map(([fate, count]) => count > 0 && `${number(count)} ${fate}`)),
    state && colors.yellow(state),
  ].filter(Boolean);
}

export function digestScreen(digest: Digest, page: Page): string {
  const { colors, width, height } = page;
  const top = summary(digest, page);
  const parts = partsOf(digest, page);
  if (parts.length === 0) return [...top, "Nothing needs you."].join("\n");

  const room = height - top.length - parts.length;
  const rows = parts.reduce((sum, { count }) => sum + count, 0);
  const isAiry = room - parts.length >= Math.min(rows, 3 * parts.length);
  const shares = share(parts, Math.max(parts.length, isAiry ? room - parts.length : room));
  const body = parts.flatMap(({ title, action, count, row }, index) => {
    const shown = shares[index] ?? 0;
    const heading = `${title} (${shown < count ? `${shown} of ` : ""}${number(count)})`;
    const how = escapeText(action);
    return [
      ...(isAiry ? [""] : []),
      colors.bold(heading) + spread(heading, how, width) + colors.cyan(how),
      ...Array.from({ length: shown }, (_, at) => line(row(at), page)),
    ];
  });
  return [...top, ...body].join("\n");
}
