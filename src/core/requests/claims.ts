// The two atomic steps of a request: one decision, then at most one run. After an expiry, one late approval
// may come between them.

import { existsSync } from "node:fs";
import { linkOnce, publishJson, replaceJson } from "../../platform/files.js";
import { thisProcess } from "../../platform/process.js";
import type { Settings } from "../settings/load.js";
import { aboutRequest, tryToLog } from "./log.js";
import {
  type Decision,
  type LateApproval,
  now,
  type Rejection,
  type Request,
  type Result,
  type Run,
} from "./records.js";
import { type Entry, readEntry } from "./state.js";
import { Queue } from "./store.js";

/** Removes what a decided request no longer needs. One that may yet be approved late keeps what that takes. */
export function retire(queue: Queue, id: string, decision: Decision): void {
  if (!leavesLateOpen(decision)) queue.forget(id);
  queue.retire(id);
}

function leavesLateOpen(decision: Decision): boolean {
  return decision.outcome === "approved" ? decision.runner === "grant" : decision.outcome === "expired";
}

/** True for the one caller whose decision stands. */
export function claimDecision(queue: Queue, request: Request, decision: Decision): boolean {
  queue.prepare();
  // A request without a lasting digest was stored by a version that did not sort out what a late approval needs.
  const env = queue.file(request.id, "env.json");
  if (!request.lasting && existsSync(env)) linkOnce(env, queue.file(request.id, "late-env.json"));
  const won = publishJson(queue.file(request.id, "decision.json"), decision);
  if (won) retire(queue, request.id, decision);
  return won;
}

/** True for the one caller whose late approval stands. */
export function claimLate(queue: Queue, id: string, approval: LateApproval): boolean {
  const won = publishJson(queue.file(id, "late.json"), approval);
  if (won) queue.forget(id);
  return won;
}

/** Makes a request's expiry final, so that no approval can follow it. An approval that came first stands. */
export function settle(queue: Queue, entry: Entry): Entry {
  if (entry.state !== "expired" || entry.decision) return entry;
  const { request } = entry;
  if (claimDecision(queue, request, { outcome: "expired", at: now() })) {
    tryToLog(queue.settings, {
      event: "expired",
      ...aboutRequest(request),
      age: Math.floor(now() - request.timestamp),
    });
  }
  return readEntry(queue, request.id);
}

export function currentEntry(queue: Queue, id: string): Entry {
  return settle(queue, readEntry(queue, id));
}

function claim(queue: Queue, id: string, run: Omit<Run, "at" | "process">): boolean {
  const won = publishJson(queue.file(id, "run.json"), { at: now(), process: thisProcess(), ...run } satisfies Run);
  if (won) queue.forget(id);
  return won;
}

/** True for the one caller who may now run the command. */
export function claimRun(queue: Queue, id: string, by: Exclude<Run["by"], "nobody">, call?: Run["call"]): boolean {
  return claim(queue, id, { by, call });
}

/** Spends an approval without running anything. */
export function withdraw(queue: Queue, id: string, cause: string): boolean {
  return claim(queue, id, { by: "nobody", cause });
}

/** Takes a grant back, or rules a late one out. It is the claim that a retry makes, so only one of the two succeeds. */
export function claimRejection(queue: Queue, id: string, rejection: Rejection): boolean {
  return claim(queue, id, { by: "nobody", rejection });
}

/** For the holder of the run claim, when the command could not be started. */
export function abandonRun(settings: Settings, id: string, cause: string): void {
  const run: Run = { at: now(), by: "nobody", process: thisProcess(), cause };
  replaceJson(new Queue(settings).file(id, "run.json"), run);
}

export function keepResult(settings: Settings, id: string, ending: Omit<Result, "at">): void {
  publishJson(new Queue(settings).file(id, "result.json"), { at: now(), ...ending } satisfies Result);
}
