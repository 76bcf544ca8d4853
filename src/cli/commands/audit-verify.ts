import { readFileSync } from "node:fs";
import { type Command, InvalidArgumentError } from "commander";
import { counted, escapeText, toJson } from "../../platform/display.js";
import { causeOf, EXIT, GuardError } from "../../platform/errors.js";
import { archiveMatching, type EarlierLog, earlierLogs } from "../../reports/archive.js";
import {
  type Checkpoint,
  type CheckpointOutcome,
  compareCheckpoint,
  findCheckpoint,
  takeCheckpoint,
} from "../../reports/checkpoint.js";
import type { Fault } from "../../reports/diagnose.js";
import { type Log, NO_LOG, openForReading } from "../../reports/read.js";
import { type Verification, verifyLog } from "../../reports/verify.js";
import { print, tell } from "../io/output.js";
import { logFile, namedLines } from "./audit-shared.js";

interface Options {
  checkpoint?: boolean;
  against?: Checkpoint;
  json?: boolean;
}

const OUTCOMES: Record<CheckpointOutcome, string> = {
  matches: "The log still starts with all that the checkpoint covered.",
  truncated: "The log is shorter than at the checkpoint: it was truncated or lost records.",
  rewritten: "The log differs from the checkpoint: what it covered was rewritten.",
};

const ARCHIVE_STATES: Record<EarlierLog["outcome"], string> = {
  matches: "is as it was archived",
  truncated: "was cut short after it was archived",
  rewritten: "was changed after it was archived",
  absent: "is no longer there",
};

function checkpointFrom(argument: string): Checkpoint {
  let checkpoint: Checkpoint | undefined;
  try {
    checkpoint = findCheckpoint(argument) ?? findCheckpoint(readFileSync(argument, "utf8"));
  } catch (error) {
    throw new InvalidArgumentError(`It is neither a checkpoint nor a readable file (${causeOf(error)}).`);
  }
  if (!checkpoint) throw new InvalidArgumentError("That file holds no checkpoint.");
  return checkpoint;
}

function describe(fault: Fault): string {
  if (fault.kind === "removed") return `line ${fault.line}: one or more records before it were removed`;
  if (fault.kind === "reordered") return `line ${fault.line}: reordered; it belongs before line ${fault.belongsBefore}`;
  if (fault.line === fault.lastLine) return `line ${fault.line}: ${fault.kind}`;
  const lines = `lines ${fault.line}-${fault.lastLine}`;
  return fault.kind === "inserted" ? `${lines}: inserted` : `${lines}: edited, removed or reordered within this range`;
}

interface Comparison {
  against?: CheckpointOutcome;
  /** Where what the checkpoint covered has gone since. */
  archive?: string;
}

const NOT_COMPARED: Comparison = {};

function compared(log: Log, earlier: EarlierLog[], checkpoint: Checkpoint): Comparison {
  const against = compareCheckpoint(log, checkpoint);
  const archive = against === "matches" ? undefined : archiveMatching(earlier, checkpoint);
  return archive ? { against: "matches", archive } : { against };
}

function report(
  file: string,
  found: Verification,
  earlier: EarlierLog[],
  ok: boolean,
  { against, archive }: Comparison,
): string {
  const { legacy, damaged } = found.malformed;
  const details = [
    ...found.faults.map(describe),
    found.stopped && `Stopped after line ${found.lines}: too many faults.`,
    archive
      ? `All that the checkpoint covered is in the archive ${escapeText(archive)}.`
      : against && OUTCOMES[against],
    ...earlier.map((each) => `It continues ${escapeText(each.file)}, which ${ARCHIVE_STATES[each.outcome]}.`),
    damaged.count && `Half-written or damaged: ${namedLines(damaged)}.`,
    legacy.count && `Malformed as safe-exec 0.3 wrote it: ${namedLines(legacy)}.`,
    found.older && `Older than the first hash, and not covered: ${counted(found.older, "line")}.`,
    found.uncovered && `Not yet covered by a hash: ${counted(found.uncovered, "record")} at the end.`,
  ];
  const headline = `${escapeText(file)}: ${counted(found.lines, "line")}, ${ok ? "intact" : "ALTERED"}.`;
  return [headline, ...details.filter(Boolean)].join("\n  ");
}

function verify(path: string | undefined, options: Options): void {
  const file = path ?? logFile();
  const log = openForReading(file);
  if (!log && path) throw new GuardError(EXIT.noRequest, `There is no log at ${path}.`, "Check the path.");

  const readable = log ?? NO_LOG;
  const found = verifyLog(readable);
  const earlier = earlierLogs(file);
  const { against, archive } = options.against ? compared(readable, earlier, options.against) : NOT_COMPARED;
  const outcomes = [against, ...earlier.map(({ outcome }) => outcome)];
  const ok = found.faults.length === 0 && !outcomes.includes("truncated") && !outcomes.includes("rewritten");
  const checkpoint = ok && options.checkpoint ? takeCheckpoint(readable) : undefined;

  if (options.json) print(toJson({ ok, file, ...found, earlier, against, archive, checkpoint }));
  else (options.checkpoint ? tell : print)(report(file, found, earlier, ok, { against, archive }));
  if (checkpoint && !options.json) print(checkpoint);
  if (!ok) process.exitCode = 1;
}

export function auditVerify(command: Command): void {
  command
    .description("check the log's hashes; exits 1 and names the lines if it was altered")
    .argument("[file]", "another log than the current one")
    .option("--checkpoint", "if the log is intact, print a checkpoint to keep elsewhere")
    .option("--against <checkpoint>", "also compare with a checkpoint, or a file that ends with one", checkpointFrom)
    .option("--json", "print the result as JSON")
    .action(verify);
}
