import { setTimeout as sleep } from "node:timers/promises";
import type { Command } from "commander";
import { colorsFor } from "../../platform/colors.js";
import { escapeText } from "../../platform/display.js";
import { matchesFilter } from "../../reports/filter.js";
import { BACKLOG_BYTES, findBacklog, LogTail } from "../../reports/follow.js";
import { filesSince, newest, recordsMatching } from "../../reports/period.js";
import { LineTally, type StoredRecord } from "../../reports/read.js";
import { positiveCount } from "../io/options.js";
import { tell } from "../io/output.js";
import {
  type AuditOptions,
  asLine,
  logFile,
  printAll,
  tellGap,
  tellSkipped,
  withRecordFilters,
} from "./audit-shared.js";

const POLL_MS = 200;
const DEFAULT_BACKLOG = 10;

/** Where the log itself has too few earlier records, its archives give the rest. */
function openTail(file: string, options: AuditOptions): { tail: LogTail; archived: StoredRecord[] } {
  let lacking = options.last ?? (options.since === undefined ? DEFAULT_BACKLOG : Number.POSITIVE_INFINITY);
  const files = filesSince(file, options.since);
  const tail = new LogTail(file, (log) => {
    const { start, found, cut } = findBacklog(log, options, lacking);
    if (cut) tell(`safe-exec: Searched only the last ${BACKLOG_BYTES >> 20} MiB. --since reaches further back.`);
    lacking = cut ? 0 : lacking - found;
    return start;
  });
  const damaged = new LineTally();
  const archived = newest(lacking, files.slice(0, -1), (archive) => recordsMatching([archive], options, damaged));
  if (archived.length < lacking) tellGap(files);
  tellSkipped(damaged);
  return { tail, archived };
}

async function* rows(options: AuditOptions): AsyncGenerator<string> {
  const file = logFile();
  const name = escapeText(file);
  const notes = {
    missing: `There is no log at ${name}. Waiting for one.`,
    restarted: "The log was replaced or cut short. Following it from its start.",
    damaged: "Skipped a half-written or damaged line.",
  };
  const colors = colorsFor("stdout");
  if (process.stderr.isTTY) tell(colorsFor("stderr").dim(`Following ${name}. Ctrl-C stops.`));
  const { tail, archived } = openTail(file, options);
  for (const record of archived) yield asLine(record, options, colors);
  for (;;) {
    const isLastLook = options.until !== undefined && Date.now() >= options.until;
    for (const change of tail.changes()) {
      if (change.kind !== "record") tell(`safe-exec: ${notes[change.kind]}`);
      else if (matchesFilter(change.record, options)) {
        yield asLine(change.record, options, colors);
      }
    }
    if (isLastLook) return;
    await sleep(POLL_MS);
  }
}

export function auditFollow(command: Command): void {
  withRecordFilters(command)
    .description("print records as they are logged, until Ctrl-C or --until")
    .option("-n, --last <count>", `start with this many earlier records (default: ${DEFAULT_BACKLOG})`, positiveCount)
    .option("--json", "print JSON Lines")
    .action(() => printAll(rows(command.opts())));
}
