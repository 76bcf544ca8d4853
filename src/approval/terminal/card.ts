// One request, laid out for a window: in brief, with the most telling lines kept, or in full.

import type { Finding } from "../../model/verdict.js";
import { type Colors, inRiskColor } from "../../platform/colors.js";
import { columns, wrap } from "../../platform/columns.js";
import { counted, escapeText } from "../../platform/display.js";
import { shortenHome } from "../../platform/home.js";
import type { Facts } from "../service/facts.js";
import { type Sheet, sheetOf } from "../service/sheet.js";
import { Excerpt } from "./excerpt.js";
import type { Size } from "./screen.js";
import { clip, clipMiddle } from "./text.js";

export interface Look {
  colors: Colors;
  home: string;
}

export interface Card {
  lines: string[];
  /** Some lines are left out. */
  isCut: boolean;
  /** None of the command or its input is left out. */
  isWhole: boolean;
  /** In a full card: the first line of the command, and for each line from there on, its place in what would run. */
  code?: { from: number; offsets: number[] };
}

const LABEL_WIDTH = 10;
/** The sheet's rows, but for those that the frame has elsewhere or that are laid out here under another name. */
type Label =
  | Exclude<
      keyof Sheet,
      "Command" | "Arguments" | "Asked" | "Expires" | "Expired" | "Changed" | "Secrets" | "Reason" | "Directory"
    >
  | "Why"
  | "Safer"
  | "Where";
type Part = Label | "command" | "gap";

/** Lines are handed out in this order, each part growing to the given number, until the window is full. */
// biome-ignore format: a round to a line
const SHARES: [Part, number][] = [
  ["command", 2], ["Blocked", 1], ["Why", 2], ["Impact", 1], ["Undo", 1], ["Tool", 1],
  ["command", 4], ["Why", 3], ["Where", 1], ["Shell", 1], ["Input", 1], ["Repeat", 1], ["Rejected", 2], ["They say", 1], ["Blocked", 3],
  ["Impact", 3], ["command", 7], ["Why", 6], ["Undo", 2], ["Input", 3], ["gap", 1],
  ["Impact", 6], ["They say", 2], ["Why", 12], ["Safer", 2], ["command", 12], ["Impact", 20], ["Input", 8],
  ["They say", 4], ["Safer", 4], ["Undo", 4], ["Why", Infinity], ["command", Infinity],
];

/** What a finding is about, and the line of a script that it comes from. */
function evidence({ target, file, line, text }: Finding, home: string): string[] {
  const source = file && `in ${shortenHome(file, home)}${line ? `:${line}` : ""}: ${text}`;
  return [target && shortenHome(target, home), source].flatMap((item) => (item ? escapeText(item) : []));
}

/** A paragraph for each reason, however many findings give it. */
function why({ findings, risk }: Facts, width: number, home: string, whole: boolean): string[] {
  const groups = new Map<string, Set<string>>();
  for (const finding of findings) {
    const level = finding.risk === risk ? "" : `${finding.risk.toUpperCase()}: `;
    const title = `${level}${finding.reason}${whole ? ` (${finding.rule})` : ""}`;
    const items = groups.get(title) ?? new Set();
    for (const item of evidence(finding, home)) items.add(item);
    groups.set(title, items);
  }
  return [...groups].flatMap(([title, [...items]]) => {
    const reason = wrap(escapeText(title), width);
    if (whole) return [...reason, ...items.flatMap((item) => wrap(`  ${item}`, width))];
    const more = items.length > 2 ? ` and ${items.length - 2} more` : "";
    const shown = items.slice(0, 2).map((item, index) => {
      const tail = index === 1 ? more : "";
      return `  ${clipMiddle(item.replace(/ +/g, " "), width - 2 - tail.length)}${tail}`;
    });
    return [...reason, ...shown];
  });
}

function inputOf({ input }: Facts, width: number, { colors }: Look): Excerpt | undefined {
  return input?.text ? new Excerpt(input.text, [], width, { marks: String, aside: colors.cyan }, "|") : undefined;
}

function sections(facts: Facts, width: number, look: Look, whole: boolean): Record<Label, string[]> {
  const { home } = look;
  const prose = (...texts: (string | false | undefined)[]) =>
    texts.flatMap((text) => (text ? wrap(escapeText(text), width) : []));
  const sheet = sheetOf(facts);
  const where = shortenHome(sheet.Directory ?? "", home);
  return {
    Tool: prose(facts.tool && "A call of a tool, not a shell command."),
    Blocked: prose(sheet.Blocked),
    Why: why(facts, width, home, whole),
    Impact: prose(...(sheet.Impact?.split("\n") ?? [])),
    Undo: prose(sheet.Undo),
    Safer: prose(facts.findings[0]?.safer),
    Where: whole ? prose(where) : [clipMiddle(escapeText(where), width)],
    "They say": prose(sheet["They say"]),
    Input: [...prose(facts.input?.extent), ...(inputOf(facts, width, look)?.all() ?? [])],
    Shell: prose(sheet.Shell),
    Repeat: prose(sheet.Repeat),
    Rejected: prose(sheet.Rejected),
  };
}

const labelsOf = (parts: Record<Label, string[]>) => Object.keys(parts) as Label[];

function labelled(label: Label, lines: string[], { colors }: Look): string[] {
  const stress = label === "Blocked" || label === "Impact" || label === "Repeat" ? colors.bold : String;
  return lines.map(
    (line, index) => colors.cyan((index === 0 ? label : "").padEnd(LABEL_WIDTH)) + (index === 0 ? stress(line) : line),
  );
}

/** The first `count` lines, with a note of what is left out. */
function shorten(lines: string[], count: number, width: number): string[] {
  if (count === 0 || lines.length <= count) return lines.slice(0, count);
  const note = ` [+${counted(lines.length - count, "line")}]`;
  return [...lines.slice(0, count - 1), clip(lines[count - 1] ?? "", width - columns(note)) + note];
}

function excerptOf({ command, findings, risk }: Facts, width: number, { colors }: Look): Excerpt {
  const spans = new Map(findings.map(({ span }) => [`${span.start} ${span.end}`, span]));
  return new Excerpt(command, [...spans.values()], width, {
    marks: (text) => inRiskColor(colors, risk, text),
    aside: colors.cyan,
  });
}

/** At most `height` lines. */
export function briefCard(facts: Facts, { width, height }: Size, look: Look): Card {
  const excerpt = excerptOf(facts, width, look);
  const parts = sections(facts, width - LABEL_WIDTH, look, false);
  const wanted = (part: Part) => (part === "gap" ? 1 : part === "command" ? commandHeight : parts[part].length);
  const commandHeight = excerpt.all().length;
  const given = new Map<Part, number>();
  let spare = height;
  for (const [part, most] of SHARES) {
    const had = given.get(part) ?? 0;
    const more = Math.max(0, Math.min(spare, Math.min(most, wanted(part)) - had));
    given.set(part, had + more);
    spare -= more;
  }
  const lines = [
    ...excerpt.within(given.get("command") ?? 0),
    ...(given.get("gap") ? [""] : []),
    ...labelsOf(parts).flatMap((label) =>
      labelled(label, shorten(parts[label], given.get(label) ?? 0, width - LABEL_WIDTH), look),
    ),
  ];
  const fits = (part: Part) => part === "gap" || (given.get(part) ?? 0) >= wanted(part);
  return { lines, isCut: !SHARES.every(([part]) => fits(part)), isWhole: fits("command") && fits("Input") };
}

/** Everything, for scrolling through. What the requester can make long comes last. */
export function fullCard(facts: Facts, width: number, look: Look): Card {
  const parts = sections(facts, width - LABEL_WIDTH, look, true);
  const draw = (label: Label) => labelled(label, parts[label], look);
  const before = [
    ...labelsOf(parts)
      .filter((label) => label !== "Input" && label !== "They say")
      .flatMap(draw),
    "",
  ];
  const command = excerptOf(facts, width, look);
  const piped = inputOf(facts, width - LABEL_WIDTH, look)?.offsets() ?? [];
  const end = facts.command.length;
  const extent = parts.Input.slice(piped.length).map(() => end);
  const offsets = [...command.offsets(), ...extent, ...piped.map((offset) => end + 1 + offset)];
  return {
    lines: [...before, ...command.all(), ...draw("Input"), "", ...draw("They say")],
    isCut: false,
    isWhole: false,
    code: { from: before.length, offsets },
  };
}
