// A request's state is never stored. It follows from which claims exist, the clock, and who is still alive.

import { existsSync } from "node:fs";
import { readJson } from "../../platform/files.js";
import { mayBeAlive } from "../../platform/process.js";
import { Decision, Extension, LateApproval, now, type Request, Result, Run } from "./records.js";
import { setAside } from "./set-aside.js";
import { noSuchRequest, type Queue } from "./store.js";
import { hasWaiter } from "./waiters.js";

export const GRANT_SECONDS = 600;
/** The agent has stopped by then, and its owner has yet to prompt it. */
export const LATE_GRANT_SECONDS = 8 * 3600;
/** How long a request is kept, and so how long it can be approved late. */
export const KEEP_SECONDS = 7 * 24 * 3600;
const REJECTION_SECONDS = 300;
/** How long an approval that is no grant may take to start, which includes its checkpoint. */
const START_SECONDS = 660;
/** A time further ahead than this means that the clock was set back, and the limit that it starts is void. */
const CLOCK_SLACK_SECONDS = 60;

export type State =
  | "pending"
  /** About to start. */
  | "approved"
  | "granted"
  | "running"
  | "finished"
  /** A host was told to go ahead and has reported no status. */
  | "released"
  | "interrupted"
  | "rejected"
  | "expired";

export interface Entry {
  request: Request;
  state: State;
  /** The end of the time to decide or, for a grant, to use it. */
  expiresAt: number;
  decision?: Decision;
  /** Set if `decision` is a late approval. */
  late?: LateApproval;
  /** It has expired, and a person may still approve it. */
  mayBeLate?: boolean;
  run?: Run;
  result?: Result;
}

export function isWithin(start: number, end: number): boolean {
  return start - CLOCK_SLACK_SECONDS <= now() && now() < end;
}

/** For so long after a rejection, trying again is refused without asking. */
export function isFreshlyRejected({ decision }: Entry): boolean {
  return decision?.outcome === "rejected" && isWithin(decision.at, decision.at + REJECTION_SECONDS);
}

/** Each liveness check comes before the read of the file that the process would write, or a clean exit could pass for a crash. */
function entryOf(queue: Queue, request: Request): Entry {
  const { id, timestamp } = request;
  const late = readJson(queue.file(id, "late.json"), LateApproval);
  const decision = late ?? readJson(queue.file(id, "decision.json"), Decision);
  const expiresAt = Math.max(
    request.expiresAt ?? timestamp + queue.settings.timeoutSeconds,
    readJson(queue.file(id, "extension.json"), Extension)?.expiresAt ?? 0,
  );
  const entry = { request, expiresAt, decision, late };
  const expired = (): Entry => {
    const mayBeLate = !late && now() < timestamp + KEEP_SECONDS && existsSync(queue.file(id, "late-env.json"));
    return { ...entry, state: "expired", mayBeLate };
  };
  if (!decision) return isWithin(timestamp, expiresAt) ? { ...entry, state: "pending" } : expired();
  if (decision.outcome === "rejected") return { ...entry, state: "rejected" };

  const attended =
    decision.outcome === "approved" &&
    (mayBeAlive(decision.process) || (decision.runner === "waiter" && hasWaiter(queue, id)));
  const run = readJson(queue.file(id, "run.json"), Run);
  if (run?.rejection) return { request, expiresAt, decision: run.rejection, state: "rejected" };
  if (decision.outcome === "expired") return expired();
  if (!run && decision.runner === "grant") {
    const end = decision.at + (late ? LATE_GRANT_SECONDS : GRANT_SECONDS);
    return { ...(isWithin(decision.at, end) ? { ...entry, state: "granted" } : expired()), expiresAt: end };
  }
  if (!run) {
    const starting = attended && isWithin(decision.at, decision.at + START_SECONDS);
    return { ...entry, state: starting ? "approved" : "interrupted" };
  }

  const running = run.by !== "nobody" && mayBeAlive(run.process);
  const result = readJson(queue.file(id, "result.json"), Result);
  if (result) return { ...entry, run, result, state: "finished" };
  if (run.by === "host") return { ...entry, run, state: "released" };
  return { ...entry, run, state: running ? "running" : "interrupted" };
}

export function findEntry(queue: Queue, id: string): Entry | undefined {
  const request = queue.read(id);
  return request && entryOf(queue, request);
}

export function readEntry(queue: Queue, id: string): Entry {
  const entry = findEntry(queue, id);
  if (!entry) throw setAside(queue, id) ?? noSuchRequest(id);
  return entry;
}
