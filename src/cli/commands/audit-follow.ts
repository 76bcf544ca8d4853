import { setTimeout as sleep } from "node:timers/promises";
import type { Command } from "commander";
import { colorsFor } from "../../platform/colors.js";
import { escapeText } from "../../platform/display.js";
import { matchesFilter } from "../../reports/filter.js";
import { BACKLOG_BYTES, findBacklog, LogTail } from "../../reports/follow.js";
import { positiveCount } from "../io/options.js";
import { tell } from "../io/output.js";
import { type AuditOptions, asLine, logFile, printAll, withRecordFilters } from "./audit-shared.js";

const POLL_MS = 200;
const DEFAULT_BACKLOG = 10;

function openTail(file: string, options: AuditOptions): LogTail {
  const count = options.last ?? (options.since === undefined ? DEFAULT_BACKLOG : Number.POSITIVE_INFINITY);
  return new LogTail(file, (log) => {
    const { start, cut } = findBacklog(log, options, count);
    if (cut) tell(`safe-exec: Searched only the last ${BACKLOG_BYTES >> 20} MiB. --since reaches further back.`);
    return start;
  });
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
  const tail = openTail(file, options);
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
