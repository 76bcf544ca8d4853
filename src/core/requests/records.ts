// The formats of the queue's files. Times are Unix seconds.

import * as v from "valibot";
import { SHELLS } from "../../model/action.js";
import { RISKS } from "../../model/risk.js";
import { ProcessStamp } from "../../platform/process.js";
import { Terms } from "./terms-schema.js";

export const REQUEST_VERSION = 1;

/** The bounds keep every time within what a Date can print. */
export const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e12));
const Text = v.optional(v.string());
const Digest = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

export function now(): number {
  return Date.now() / 1000;
}

export const Requester = v.object({
  /** `wrapper`, or the name of the hook, plugin or shim. */
  via: v.string(),
  agent: Text,
  session: Text,
  skill: Text,
  /** The requester's own words. They never affect a rating. */
  reason: Text,
});
export type Requester = v.InferOutput<typeof Requester>;

const INPUT_KINDS = ["none", "terminal", "idle", "complete", "oversized", "unfinished"] as const;

const StoredFinding = v.object({
  rule: v.string(),
  risk: v.picklist(RISKS),
  reason: v.string(),
  safer: Text,
  span: v.object({ start: v.number(), end: v.number() }),
});

const path = v.string();
const Operation = v.variant("action", [
  v.object({ action: v.literal("search"), path, glob: Text }),
  v.object({ action: v.picklist(["read", "write", "edit", "delete"]), path }),
  v.object({ action: v.literal("move"), path, to: path }),
]);

const Shell = v.optional(v.picklist(SHELLS));

/** What `command` does not tell. A request without one is for bash. */
const StoredAction = v.variant("kind", [
  v.object({ kind: v.literal("shell"), shell: Shell, orShell: Shell }),
  v.object({ kind: v.literal("file"), tool: v.string(), operations: v.array(Operation) }),
  v.object({ kind: v.literal("tool"), tool: v.string(), arguments: v.record(v.string(), v.unknown()) }),
]);

/** The bash original wrote only the fields that are required here. Those of its requests that were decided still open. */
export const Request = v.object({
  id: v.string(),
  command: v.pipe(
    v.string(),
    v.check((text) => text.trim() !== "" && !text.includes("\0")),
  ),
  action: v.optional(StoredAction),
  risk: v.picklist(RISKS),
  reason: v.string(),
  timestamp: Time,
  /** `timestamp` with its fraction, which puts the requests of one second in order. */
  madeAt: v.optional(Time),
  status: v.string(),
  version: v.optional(v.literal(REQUEST_VERSION)),
  cwd: v.optional(v.pipe(v.string(), v.startsWith("/"))),
  findings: v.optional(v.array(StoredFinding)),
  expiresAt: v.optional(Time),
  requester: v.optional(Requester),
  fingerprint: v.optional(Digest),
  /** What recognises the action in another session, or after the disk has changed. */
  lasting: v.optional(Digest),
  scripts: v.optional(v.array(v.object({ path: v.string(), sha256: Digest }))),
  input: v.optional(v.picklist(INPUT_KINDS)),
  /** Whether the command may read something that was not kept. Older requests do not say. */
  lacksInput: v.optional(v.boolean()),
  terms: v.optional(Terms),
  umask: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0o777))),
  /** When the same command last started. */
  lastRun: v.optional(v.object({ id: v.string(), at: Time })),
  /** The rejection of the same command, if that was a person's last word on it. */
  lastRejection: v.optional(v.object({ id: v.string(), at: Time, reason: Text })),
});
export type Request = v.InferOutput<typeof Request>;

const Approval = v.object({
  outcome: v.literal("approved"),
  at: Time,
  by: v.string(),
  process: ProcessStamp,
  /** Who may take the run claim. A waiter may use a grant too. */
  runner: v.picklist(["approver", "waiter", "grant"]),
  /** The digest of what the person was shown. */
  subject: Digest,
  /** Present if the person was promised a copy for undo. It lists what they were told the copy leaves out. */
  undo: v.optional(v.array(v.string())),
});
export type Approval = v.InferOutput<typeof Approval>;

/** Given after the request, or its grant, has expired. Its `subject` is the lasting digest, and `risk` the level shown. */
export const LateApproval = v.object({ ...Approval.entries, runner: v.literal("grant"), risk: v.picklist(RISKS) });
export type LateApproval = v.InferOutput<typeof LateApproval>;

const Rejection = v.object({ outcome: v.literal("rejected"), at: Time, by: v.string(), reason: Text });
export type Rejection = v.InferOutput<typeof Rejection>;

/** The first claim. */
export const Decision = v.variant("outcome", [
  Approval,
  Rejection,
  v.object({ outcome: v.literal("expired"), at: Time }),
]);
export type Decision = v.InferOutput<typeof Decision>;

/** The second claim. `nobody` spends an approval without running anything. */
export const Run = v.object({
  at: Time,
  by: v.picklist(["approver", "requester", "host", "nobody"]),
  process: ProcessStamp,
  cause: Text,
  /** For a host: which of its calls spent the approval, and through which hook. */
  call: v.optional(v.object({ key: v.string(), via: v.string() })),
  /** Set when an unused grant or an expired request was rejected. It takes the decision's place. */
  rejection: v.optional(Rejection),
});
export type Run = v.InferOutput<typeof Run>;

export const Result = v.object({ at: Time, exitCode: v.number(), truncated: v.optional(v.boolean()) });
export type Result = v.InferOutput<typeof Result>;

export const Extension = v.object({ expiresAt: Time });

export const Variables = v.record(v.string(), v.string());
