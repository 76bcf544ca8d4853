import { toExplain } from "../../approval/service/sheet.js";
import { fields } from "../../core/requests/notice.js";
import type { Finding, Span } from "../../model/verdict.js";
import { type Colors, inRiskColor } from "../../platform/colors.js";
import { columns } from "../../platform/columns.js";
import { escapeText } from "../../platform/display.js";

/** How much of a long line is shown before a span, and how much from its start. */
const BEFORE = 24;
const WIDTH = 76;

/** The line on which a span starts, and the marks to print under it. */
export function underline(command: string, { start, end }: Span): [line: string, marks: string] {
  const lineStart = start === 0 ? 0 : command.lastIndexOf("\n", start - 1) + 1;
  const newline = command.indexOf("\n", start);
  const lineEnd = newline < 0 ? command.length : newline;
  const from = Math.min(end, lineEnd) - lineStart <= WIDTH ? lineStart : Math.max(lineStart, start - BEFORE);
  const to = Math.min(lineEnd, from + WIDTH);
  const before = (from > lineStart ? "…" : "") + escapeText(command.slice(from, start));
  const marked = escapeText(command.slice(start, Math.min(end, to)));
  const after = escapeText(command.slice(Math.min(end, to), to)) + (to < lineEnd ? "…" : "");
  return [before + marked + after, " ".repeat(columns(before)) + "^".repeat(Math.max(1, columns(marked)))];
}

function explainFinding(command: string, finding: Finding, colors: Colors): string {
  const { risk, rule, reason, safer, target, file, line, text } = finding;
  const [shown, marks] = underline(command, finding.span);
  const details = fields([
    ["In", file && `${file}${line ? `:${line}` : ""}: ${text.split("\n")[0]?.slice(0, 200)}`],
    ["Rule", `${rule} (${risk.toUpperCase()})`],
    ["Reason", reason],
    ["Target", target?.slice(0, 500)],
    ["Safer", safer],
  ]);
  return `  ${shown}\n  ${inRiskColor(colors, risk, marks)}\n${details}`;
}

/** A paragraph for each finding, highest first. */
export function explain(command: string, all: Finding[], colors: Colors): string[] {
  const { findings, moreFindings } = toExplain(all);
  const paragraphs = findings.map((finding) => explainFinding(command, finding, colors));
  return moreFindings ? [...paragraphs, `  ${moreFindings}`] : paragraphs;
}
