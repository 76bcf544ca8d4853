// The two atomic steps of a request: one decision, then at most one run.

import { causeOf } from "../../platform/errors.js";
import { publishJson, replaceJson } from "../../platform/files.js";
import { thisProcess } from "../../platform/process.js";
import type { Rated } from "../../recovery/impact/survey.js";
import type { Order } from "../../recovery/undo/keep.js";
import { appendRecord } from "../log/append.js";
import { aboutRequest, tryToLog } from "./log.js";
import { type Approval, type Decision, now, type Rejection, type Request, type Result, type Run } from "./records.js";
import { type Entry, readEntry } from "./state.js";
import type { Queue } from "./store.js";

/** True for the one caller whose decision stands. */
export function claimDecision(queue: Queue, request: Request, decision: Decision): boolean {
  queue.prepare();
  // A request from the bash original gets its folder here.
  if (!request.version) publishJson(queue.file(request.id, "request.json"), request);
  const won = publishJson(queue.file(request.id, "decision.json"), decision);
  if (won) queue.retire(request.id);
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

function claim(queue: Queue, id: string, by: Run["by"], why?: Pick<Run, "cause" | "rejection">): boolean {
  return publishJson(queue.file(id, "run.json"), { at: now(), by, process: thisProcess(), ...why } satisfies Run);
}

/** Spends an approval without running anything. */
export function withdraw(queue: Queue, id: string, cause: string): boolean {
  return claim(queue, id, "nobody", { cause });
}

/** Takes a grant back. It is the claim that a retry makes, so only one of the two succeeds. */
export function rejectGrant(queue: Queue, id: string, rejection: Rejection): boolean {
  return claim(queue, id, "nobody", { rejection });
}

/** For the holder of the run claim, when the command could not be started. */
export function abandonRun(queue: Queue, id: string, cause: string): void {
  replaceJson(queue.file(id, "run.json"), { at: now(), by: "nobody", process: thisProcess(), cause } satisfies Run);
}

/** Loaded by the first approved run in this process. */
let undo: typeof import("../../recovery/undo/keep.js") | undefined;

async function keepCopy({ settings }: Queue, order: Order): Promise<boolean> {
  if (settings.features.undo === false && !order.promised) return false;
  undo ??= await import("../../recovery/undo/keep.js");
  return undo.keepCopy(settings, order);
}

/**
 * True for the one caller who may now run the command. By then the log says so, and undo has its copy. `rated` must
 * be fresh: the copy is of what the command reaches now.
 */
export async function claimRun(
  queue: Queue,
  request: Request,
  approval: Approval,
  by: Exclude<Run["by"], "nobody">,
  rated: Rated,
  deadline?: number,
): Promise<boolean> {
  const { id } = request;
  let won: boolean | undefined;
  const win = () => {
    won ??= claim(queue, id, by);
    return won;
  };
  // A grant is spent only once its copy is whole, so that it outlasts a copy that fails or a hook that is ended.
  const isGrant = approval.runner === "grant";
  if (!isGrant && !win()) return false;
  try {
    const order = { ...rated, id, promised: approval.undo, hurried: by === "host", deadline };
    const kept = await keepCopy(queue, { ...order, isWanted: isGrant ? win : undefined });
    if (!win()) return false;
    appendRecord(queue.settings.locations.log, {
      event: "executed",
      ...aboutRequest(request),
      mode: "user_approved",
      decidedBy: approval.by,
      runBy: by,
      undo: kept || undefined,
    });
  } catch (error) {
    tryToLog(queue.settings, { event: "denied", ...aboutRequest(request), reason: causeOf(error) });
    if (won) abandonRun(queue, id, causeOf(error));
    throw error;
  }
  return true;
}

/** Keeps and logs how a run ended. The command has run, so a failure here is returned as a warning. */
export function finishRun(queue: Queue, request: Request, ending: Omit<Result, "at">): unknown {
  undo?.noteAfter(queue.settings, request.id);
  const failure = tryToLog(queue.settings, { event: "completed", ...aboutRequest(request), exitCode: ending.exitCode });
  try {
    publishJson(queue.file(request.id, "result.json"), { at: now(), ...ending } satisfies Result);
    return failure;
  } catch (error) {
    return error;
  }
}
