/** Archiving starts a new log whose first records vouch for the whole of the old one. */
import { renameSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { appendRecord } from "../core/log/append.js";
import { writeFailure } from "../platform/errors.js";
import {
  type Checkpoint,
  type CheckpointOutcome,
  compareCheckpoint,
  findCheckpoint,
  takeCheckpoint,
} from "./checkpoint.js";
import { type Log, openedInTurn, parseLine, readLines } from "./read.js";

/** Writers that race the archiver may put this much before its record. */
const LINK_WITHIN = { lines: 10_000, bytes: 32 * 1024 * 1024 };

export interface EarlierLog {
  file: string;
  outcome: CheckpointOutcome | "absent";
}

function reading<T>(file: string, use: (log: Log) => T): T | undefined {
  for (const log of openedInTurn([file])) return use(log);
  return undefined;
}

/** A writer that has the log open finishes its record in the archive, so nothing is lost and nobody waits. */
export function archiveLog(file: string, by: string): string {
  const archive = `${file}.${new Date().toISOString().replace(/[-:.]/g, "")}-${process.pid}`;
  const entry = { event: "archived", archive: basename(archive), decidedBy: by } as const;
  appendRecord(file, entry);
  try {
    renameSync(file, archive);
  } catch (error) {
    throw writeFailure("the archive", archive, error);
  }
  appendRecord(file, { ...entry, checkpoint: reading(archive, takeCheckpoint) });
  return archive;
}

function linkIn(log: Log) {
  for (const line of readLines({ ...log, size: Math.min(log.size, LINK_WITHIN.bytes) })) {
    if (line.number > LINK_WITHIN.lines) break;
    const { record } = parseLine(line);
    const checkpoint = record?.event === "archived" ? findCheckpoint(String(record.checkpoint)) : undefined;
    if (record && checkpoint) {
      return { name: basename(String(record.archive)), checkpoint, at: Date.parse(record.timestamp) };
    }
  }
  return undefined;
}

/** The archives that were made after `since`, oldest first, and then the log itself. It checks none of them. */
export function logChain(file: string, since = 0): string[] {
  const chain = [file];
  for (let link = reading(file, linkIn); link && link.at >= since; ) {
    const earlier = join(dirname(file), link.name);
    if (chain.includes(earlier)) break;
    chain.unshift(earlier);
    link = reading(earlier, linkIn);
  }
  return chain;
}

/** The archives that a log continues, newest first, as far back as they lie beside it. */
export function earlierLogs(file: string): EarlierLog[] {
  const found: EarlierLog[] = [];
  for (let link = reading(file, linkIn); link; ) {
    const { checkpoint } = link;
    const earlier = join(dirname(file), link.name);
    if (found.some((each) => each.file === earlier)) break;
    found.push({ file: earlier, outcome: reading(earlier, (log) => compareCheckpoint(log, checkpoint)) ?? "absent" });
    link = reading(earlier, linkIn);
  }
  return found;
}

/** The archive that starts with what a checkpoint covered, for one that was taken before the log was archived. */
export function archiveMatching(earlier: EarlierLog[], checkpoint: Checkpoint): string | undefined {
  return earlier.find(({ file }) => reading(file, (log) => compareCheckpoint(log, checkpoint)) === "matches")?.file;
}
