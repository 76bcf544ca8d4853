import type { Command } from "commander";
import { colorsFor } from "../../platform/colors.js";
import { escapeText } from "../../platform/display.js";
import { filesSince, newest, recordsMatching } from "../../reports/period.js";
import { LineTally, openForReading } from "../../reports/read.js";
import { usageError } from "../io/arguments.js";
import { positiveCount } from "../io/options.js";
import { tell } from "../io/output.js";
import { auditArchive } from "./audit-archive.js";
import { auditDigest } from "./audit-digest.js";
import { auditFollow } from "./audit-follow.js";
import {
  type AuditOptions,
  asLine,
  logFile,
  printAll,
  tellGap,
  tellSkipped,
  withRecordFilters,
} from "./audit-shared.js";
import { auditStats } from "./audit-stats.js";
import { auditVerify } from "./audit-verify.js";

async function showRecords(options: AuditOptions): Promise<void> {
  const file = logFile();
  if (!openForReading(file)) return tell(`Nothing has been logged yet in ${escapeText(file)}.`);

  const damaged = new LineTally();
  const files = filesSince(file, options.since);
  const read = (some: string[]) => recordsMatching(some, options, damaged, file);
  const colors = colorsFor("stdout");
  let shown = 0;
  function* rows() {
    for (const record of options.last ? newest(options.last, files, (each) => read([each])) : read(files)) {
      shown++;
      yield asLine(record, options, colors);
    }
  }
  await printAll(rows());
  if (!shown && !options.json) tell("No record matches.");
  if (shown !== options.last) tellGap(files);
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
