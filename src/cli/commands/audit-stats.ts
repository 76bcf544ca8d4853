import type { Command } from "commander";
import { readSettings } from "../../core/settings/load.js";
import { type Colors, colorsFor } from "../../platform/colors.js";
import { counted, escapeText, toJson } from "../../platform/display.js";
import { duration } from "../../platform/time.js";
import { type Advice, adviceOn } from "../../reports/advice.js";
import { filesSince, recordsMatching, recordsSince } from "../../reports/period.js";
import { LineTally, openForReading } from "../../reports/read.js";
import { type HoldFigures, type Stats, summarise } from "../../reports/stats.js";
import { usageError } from "../io/arguments.js";
import { print, tell } from "../io/output.js";
import { place } from "../io/session.js";
import { type AuditOptions, tellGap, tellSkipped, withCommandFilters } from "./audit-shared.js";

const number = (count: number) => count.toLocaleString("en-US");

/** Only all is 100%, and only none is 0%. */
function percent(share: number | null): string {
  if (share === null) return "-";
  if (share > 0 && share < 0.01) return "<1%";
  return `${share === 1 ? 100 : Math.min(99, Math.round(share * 100))}%`;
}

function parts(counts: Record<string, number>): string {
  return Object.entries(counts)
    .flatMap(([name, count]) => (count ? `${number(count)} ${name}` : []))
    .join(", ");
}

function overview({ first, last, commands: { total, ...fates }, holds, inHost }: Stats, colors: Colors): string {
  const { held, approvalRate, secondsToDecide: wait, ...answers } = holds;
  const days = [...new Set([first, last].map((time) => escapeText(time?.slice(0, 10) ?? "")))].join(" to ");
  const lines = [
    colors.bold(`${counted(total, "command")}, ${days}`),
    `  Commands        ${parts(fates)}`,
    held > 0 && `  Holds           ${percent(held / total)} of commands: ${parts(answers)}`,
    inHost.asked > 0 &&
      `  In the host     ${number(inHost.asked)} of them asked in its own prompt, ${number(inHost.ran)} then ran`,
    approvalRate !== null && `  Approval rate   ${percent(approvalRate)} of those that were approved or rejected`,
    wait && `  Time to decide  median ${duration(wait.median)}, nine in ten within ${duration(wait.p90)}`,
  ];
  return lines.filter(Boolean).join("\n");
}

const COLUMNS: Record<string, (figures: HoldFigures) => string> = {
  Held: ({ held }) => number(held),
  Approved: ({ approved }) => number(approved),
  Rejected: ({ rejected }) => number(rejected),
  Expired: ({ expired }) => number(expired),
  Rate: ({ approvalRate }) => percent(approvalRate),
  Median: ({ secondsToDecide }) => (secondsToDecide ? duration(secondsToDecide.median) : "-"),
};

/** The rule comes last, so that a long or double-width name cannot push the figures out of line. */
function table({ rules }: Stats, colors: Colors): string {
  const columns = Object.entries(COLUMNS).map(([title, cell]) => {
    const cells = [title, ...rules.map(cell)];
    const width = cells.reduce((widest, text) => Math.max(widest, text.length), 0);
    return cells.map((text) => text.padStart(width));
  });
  return ["Rule", ...rules.map(({ rule }) => escapeText(rule))]
    .map((name, row) => [...columns.map((cells) => cells[row]), name].join("  "))
    .map((line, row) => (row === 0 ? colors.bold(line) : line))
    .join("\n");
}

function paragraph({ rule, approved, advice }: Advice, colors: Colors): string {
  const heading = `${escapeText(rule)} was approved ${counted(approved, "time")} and never rejected.`;
  return [colors.yellow(heading), ...advice.map(escapeText)].join("\n  ");
}

function showStats(options: AuditOptions): void {
  if (options.event || options.request || options.last) {
    throw usageError("audit stats selects only by --since, --until and --level.");
  }
  const { locations, policy } = readSettings(process.env, place().cwd).settings;
  const log = openForReading(locations.log);
  const damaged = new LineTally();
  const { since } = options;
  const files = filesSince(locations.log, since);
  const records =
    since === undefined ? recordsMatching(files, {}, damaged, locations.log) : recordsSince(files, since, damaged);
  const stats = summarise(records, options);
  const alwaysApproved = adviceOn(stats, policy);
  const colors = colorsFor("stdout");

  if (options.json) print(toJson({ ...stats, alwaysApproved, damagedLines: damaged.count }));
  else if (!log) tell(`Nothing has been logged yet in ${escapeText(locations.log)}.`);
  else if (!stats.commands.total) tell("No command matches.");
  else {
    const details = [table(stats, colors), ...alwaysApproved.map((each) => paragraph(each, colors))];
    print([overview(stats, colors), ...(stats.rules.length ? details : [])].join("\n\n"));
  }
  tellGap(files);
  tellSkipped(damaged);
}

export function auditStats(command: Command): void {
  withCommandFilters(command)
    .description("sum up the holds by rule, and point out rules that you always approve")
    .option("--json", "print the figures as JSON")
    .action(showStats);
}
