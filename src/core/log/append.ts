import { closeSync, constants, fchmodSync, fdatasyncSync, fstatSync, openSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import { debug } from "../../platform/debug.js";
import { toJson } from "../../platform/display.js";
import { EXIT, errorCode, GuardError, writeFailure } from "../../platform/errors.js";
import { isOpenToOthers, makeDirectory, PRIVATE_FILE } from "../../platform/locations.js";
import { masked } from "../secrets/index.js";
import type { AuditEntry, AuditEvent } from "./record.js";
import { nextSeal } from "./seal.js";

const { O_RDWR, O_APPEND, O_CREAT, O_NOFOLLOW, O_NONBLOCK } = constants;

/** These come with every harmless command, which should not wait for the disk. */
const UNFLUSHED: readonly AuditEvent[] = ["allowed", "completed", "bypassed"];

function openLog(file: string): number {
  const open = () => openSync(file, O_RDWR | O_APPEND | O_CREAT | O_NOFOLLOW | O_NONBLOCK, PRIVATE_FILE);
  try {
    return open();
  } catch (error) {
    if (errorCode(error) !== "ENOENT") throw error;
    makeDirectory(dirname(file));
    return open();
  }
}

/** safe-exec 0.3 left its log readable by everyone. */
function makePrivate(log: number): void {
  try {
    fchmodSync(log, PRIVATE_FILE);
  } catch (error) {
    // An append-only file, or one that an administrator owns, takes records but no change of mode.
    debug("the log keeps its mode", { error });
  }
}

function append(log: number, file: string, entry: AuditEntry): void {
  const { event, ...fields } = masked(entry);
  const stats = fstatSync(log);
  if (!stats.isFile()) {
    throw new GuardError(EXIT.cannotWrite, `The audit log ${file} is not a regular file.`, "Use a regular file.");
  }
  if (isOpenToOthers(stats)) makePrivate(log);

  const seal = nextSeal(log, stats.size);
  const record = { timestamp: new Date().toISOString(), event, ...fields, ...seal };
  // A half-written last line is closed first, so that it cannot swallow this record.
  const line = Buffer.from(`${seal.to < stats.size ? "\n" : ""}${toJson(record)}\n`);
  // One write with O_APPEND is what keeps racing records apart, so a short one is a failure and is not continued.
  if (writeSync(log, line) < line.length) throw Object.assign(new Error("the disk is full"), { code: "ENOSPC" });
  if (!UNFLUSHED.includes(entry.event)) fdatasyncSync(log);
}

/** Adds a record, with its secrets masked. When this throws, whatever the record announces must not happen. */
export function appendRecord(file: string, entry: AuditEntry): void {
  try {
    const log = openLog(file);
    try {
      append(log, file, entry);
    } finally {
      closeSync(log);
    }
  } catch (error) {
    throw writeFailure("the audit log", file, error);
  }
}
