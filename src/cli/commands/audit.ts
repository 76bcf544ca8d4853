import type { Command } from "commander";
import { colorsFor } from "../../platform/colors.js";
import { escapeText } from "../../platform/display.js";
import { matchesFilter } from "../../reports/filter.js";
import { LineTally, openForReading, readRecords } from "../../reports/read.js";
import { usageError } from "../io/arguments.js";
import { positiveCount } from "../io/options.js";
import { tell } from "../io/output.js";
import { auditArchive } from "./audit-archive.js";
import { auditDigest } from "./audit-digest.js";
import { auditFollow } from "./audit-follow.js";
import { type AuditOptions, asLine, logFile, printAll, tellSkipped, withRecordFilters } from "./audit-shared.js";
import { auditStats } from "./audit-stats.js";
import { auditVerify } from "./audit-verify.js";

function lastOf<T>(items: Iterable<T>, count: number): T[] {
  const kept: T[] = [];
  for (const item of items) if (kept.push(item) >= 2 * count) kept.splice(0, count);
  return kept.slice(-count);
}

async function showRecords(options: AuditOptions): Promise<void> {
  const file = logFile();
  const log = openForReading(file);
  if (!log) return tell(`Nothing has been logged yet in ${escapeText(file)}.`);

  const damaged = new LineTally();
  const records = readRecords(log, damaged, (record) => matchesFilter(record, options));
  const colors = colorsFor("stdout");
  let shown = 0;
  function* rows() {
    for (const record of options.last ? lastOf(records, options.last) : records) {
      shown++;
      yield asLine(record, options, colors);
    }
  }
  await printAll(rows());
  if (!shown && !options.json) tell("No record matches.");
  tellSkipped(damaged);
}

/** An option in front of a subcommand is that subcommand's, and must not be passed over in silence. */
function handDown(audit: Command, next: Command): void {
  for (const [name, value] of Object.entries(audit.opts())) {
    const isKnown = next.options.some((option) => option.attributeName() === name);
    if (!isKnown) throw usageError(`audit ${next.name()} takes no --${name}.`);
    next.setOptionValue(name, value);
  }
}

export function audit(command: Command): void {
  withRecordFilters(command)
    .description("read the audit log, oldest record first")
    .option("-n, --last <count>", "only the newest records that match", positiveCount)
    .option("--json", "print JSON Lines")
    .hook("preSubcommand", handDown)
    .action(showRecords);
  auditArchive(command.command("archive"));
  auditDigest(command.command("digest"));
  auditFollow(command.command("follow"));
  auditStats(command.command("stats"));
  auditVerify(command.command("verify"));
}
