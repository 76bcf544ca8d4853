import { actionOf, MAX_INPUT_BYTES } from "../../model/action.js";
import { neededEnvironment } from "../../model/variables.js";
import type { Verdict } from "../../model/verdict.js";
import { publish, publishJson, remove, replaceJson } from "../../platform/files.js";
import type { Identity } from "./identity.js";
import { lacksInput } from "./input-needs.js";
import { now, REQUEST_VERSION, type Request, type Requester } from "./records.js";
import { fileUnder, type Latest, lastRejected, recentRequests, rejectionOf } from "./repeats.js";
import { WRAPPER } from "./route.js";
import type { Entry } from "./state.js";
import { newId, type Queue } from "./store.js";

export interface Submission extends Identity {
  verdict: Verdict;
  requester: Requester;
  expiresAt: number;
}

function lastRunOf(entry: Entry | undefined): Request["lastRun"] {
  return entry?.run && entry.run.by !== "nobody" ? { id: entry.request.id, at: entry.run.at } : entry?.request.lastRun;
}

/**
 * Stores a new request, not yet shown in pending/. Gives nothing if another process has just stored the same
 * command: that request is then the latest.
 */
export function submit(queue: Queue, submission: Submission, latest: Latest): Request | undefined {
  const { subject, verdict, requester, fingerprint, lasting, scripts, texts, expiresAt } = submission;
  const { input } = subject;
  const { command, ...action } = actionOf(subject);
  const madeAt = now();
  const timestamp = Math.floor(madeAt);
  const id = newId(timestamp);
  const request: Request = {
    id,
    command,
    action: Object.keys(action).length > 0 ? { kind: "shell", ...action } : undefined,
    risk: verdict.risk,
    reason: verdict.findings[0]?.reason ?? "",
    timestamp,
    madeAt,
    status: "pending",
    version: REQUEST_VERSION,
    cwd: subject.cwd,
    findings: verdict.findings.map(({ rule, risk, reason, safer, span }) => ({ rule, risk, reason, safer, span })),
    expiresAt,
    requester,
    fingerprint,
    lasting,
    scripts,
    input: input.kind,
    lacksInput: requester.via === WRAPPER ? lacksInput(subject, verdict) : undefined,
    terms: subject.terms,
    umask: requester.via === WRAPPER ? process.umask() : undefined,
    lastRun: lastRunOf(latest.entry),
    lastRejection: rejectionOf(lastRejected([latest.entry, ...recentRequests(queue, lasting)])),
  };
  if (!publishJson(queue.file(id, "request.json"), request)) return undefined;
  let stored = false;
  try {
    publishJson(queue.file(id, "env.json"), subject.env);
    const bytes = "bytes" in input ? input.bytes.subarray(0, MAX_INPUT_BYTES) : undefined;
    if (bytes) publish(queue.file(id, "input"), bytes);
    publishJson(queue.file(id, "late-env.json"), neededEnvironment(subject.env, [...texts, bytes?.toString() ?? ""]));
    stored = latest.follow(id);
  } finally {
    if (!stored) remove(queue.folder(id));
  }
  if (stored) fileUnder(queue, lasting, id);
  return stored ? request : undefined;
}

/** Gives a pending request until `expiresAt`, if that is later than it has. */
export function extend(queue: Queue, entry: Entry, expiresAt: number): void {
  if (expiresAt > entry.expiresAt) replaceJson(queue.file(entry.request.id, "extension.json"), { expiresAt });
}
