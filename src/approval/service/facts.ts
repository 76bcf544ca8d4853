// What a person is told about one pending request, whichever screen tells them.

import { isUtf8 } from "node:buffer";
import type { Approval, Request, Requester } from "../../core/requests/records.js";
import { WRAPPER } from "../../core/requests/route.js";
import { type Entry, GRANT_SECONDS, LATE_GRANT_SECONDS } from "../../core/requests/state.js";
import type { Queue } from "../../core/requests/store.js";
import { hasWaiter } from "../../core/requests/waiters.js";
import { carrierOf, Secrets } from "../../core/secrets/index.js";
import { argumentsText } from "../../languages/tool-calls/render.js";
import { type Input, otherShell, type ToolAction } from "../../model/action.js";
import type { Risk } from "../../model/risk.js";
import { sha256 } from "../../model/sameness.js";
import type { Finding } from "../../model/verdict.js";
import { counted } from "../../platform/display.js";
import { duration, exactDuration } from "../../platform/time.js";
import type { Impact } from "../../recovery/preview.js";
import { whyReveal } from "./blind.js";
import { canRemember, type Scope } from "./remember.js";
import { meaningOf, type Review, runnerFor } from "./review.js";
import { asksToDisable } from "./toggle.js";

export type { Scope };
export const SCOPES: Scope[] = ["command", "rule"];

/** Plain data that survives JSON. No text in it is escaped: that is the screen's job. Times are Unix seconds. */
export interface Facts {
  id: string;
  /** Changes whenever a yes would mean something else. An approval must quote the one that was on the screen. */
  seal: string;
  risk: Risk;
  command: string;
  /** Set unless it is bash. */
  shell?: string;
  /** Set for a call of a tool. `command` is then no shell text, and `input` has the arguments. */
  tool?: string;
  cwd?: string;
  /** Highest first, with spans into `command`. */
  findings: Finding[];
  /** Such as `claude-code, through hook`. */
  asker?: string;
  requester?: Requester;
  askedAt: number;
  expiresAt: number;
  /** When the same command last started. */
  lastRunAt?: number;
  /** The rejection of the same command, if that was a person's last word on it. */
  lastRejection?: Request["lastRejection"];
  /** Set if it has expired, so that a yes is a late approval. `changes` are sentences on what differs since it was made. */
  late?: { changes: string[] };
  /** What is piped to the command. `text` is missing if nothing has arrived or it is binary. */
  input?: { extent: string; text?: string };
  /** Why it cannot be approved. */
  obstacle?: string;
  /** A sentence on what a yes sets off. */
  consequence: string;
  /** What would be lost, and whether it could be brought back. */
  impact: Impact;
  /** The ways in which a yes can be remembered, each with a sentence on what it would cover and for how long. */
  always: { scope: Scope; text: string }[];
  /** Why there are none. */
  neverAlways?: string;
  /** Set if it has secrets. A screen says so, and how to see them. */
  secrets?: "masked" | "shown";
  /** Set while they are masked, if it can be approved only with them in sight: a sentence on why. */
  mustReveal?: string;
}

/** A request's facts both ways. `revealed` is only for a person who has asked to see the secrets. */
export interface Disclosure {
  masked: Facts;
  revealed: Facts;
  secrets: Secrets;
}

function disclosure(facts: Facts, secrets: Secrets, mustReveal?: string): Disclosure {
  const masked = secrets.data(facts);
  if (JSON.stringify(masked) === JSON.stringify(facts)) return { masked, revealed: masked, secrets };
  return { masked: { ...masked, secrets: "masked", mustReveal }, revealed: { ...facts, secrets: "shown" }, secrets };
}

function asker({ requester }: Request): string | undefined {
  if (!requester) return undefined;
  const { agent, via, skill } = requester;
  const parts = [agent, via !== WRAPPER && via !== agent && `through ${via}`, skill && `skill ${skill}`];
  return parts.filter(Boolean).join(", ") || undefined;
}

/** The facts that need no fresh rating. */
export function askedOf(request: Request) {
  const { id, risk, command, cwd, requester, timestamp, lastRun, lastRejection } = request;
  const shell = otherShell(request.action);
  const tool = request.action?.kind === "tool" ? request.action.tool : undefined;
  return {
    id,
    tool,
    risk,
    command,
    shell,
    cwd,
    asker: asker(request),
    requester,
    askedAt: timestamp,
    lastRunAt: lastRun?.at,
    lastRejection,
  };
}

function describeArguments(action: Pick<ToolAction, "arguments">): Facts["input"] {
  return { extent: "the arguments of this tool call, as JSON", text: argumentsText(action) };
}

function describeInput(input: Input): Facts["input"] {
  if (!("bytes" in input)) {
    return input.kind === "idle" ? { extent: "an open pipe or a device, from which nothing has been read" } : undefined;
  }
  const size = counted(input.bytes.length, "byte");
  const extent = {
    complete: size,
    oversized: `more than ${size}; the rest has not been seen`,
    unfinished: `${size} so far; the rest has not been seen`,
  }[input.kind];
  if (!isUtf8(input.bytes) && input.bytes.includes(0)) return { extent: `${extent} (binary data)` };
  return { extent, text: input.bytes.toString().replace(/\n$/, "") };
}

function consequence(
  queue: Queue,
  { entry, subject, late }: Review,
  runner: Approval["runner"],
  grant: boolean,
): string {
  if (late)
    return `Approving runs nothing now. It lets the same command pass once within ${duration(LATE_GRANT_SECONDS)}.`;
  const off = asksToDisable(subject.command);
  if (off) {
    const time = off.seconds ? ` for ${exactDuration(off.seconds)}` : "";
    return `Approving switches the guard off${time}: every command will then run unasked.`;
  }
  if (runner === "approver") {
    return `Approving runs it here and now${subject.input.kind === "idle" ? ", with empty input" : ""}.`;
  }
  if (!grant && hasWaiter(queue, entry.request.id)) return "The requester is waiting and will run it.";
  const what = subject.kind === "tool" ? "tool call" : "command";
  return `Approving lets the same ${what} pass once within ${duration(GRANT_SECONDS)}.`;
}

/** `impact` can take a second to work out, so the caller decides how often to. */
export function factsOf(queue: Queue, shown: Review, impact: Impact, grant = false): Disclosure {
  const { entry, subject, verdict, obstacle, late } = shown;
  const { request } = entry;
  const runner = runnerFor(queue, request, grant);
  const offers = SCOPES.map((scope) => ({ scope, ...canRemember(shown, scope, queue.settings) }));
  // Counts of files are left out: in a folder that is being written to they would never hold still.
  const meaning = [meaningOf(shown), runner, impact.undo.possible, impact.undo.omits, offers];
  const facts: Facts = {
    ...askedOf(request),
    seal: sha256(JSON.stringify(meaning)),
    risk: verdict.risk,
    findings: verdict.findings,
    expiresAt: entry.expiresAt,
    late,
    input: subject.kind === "tool" ? describeArguments(subject) : describeInput(subject.input),
    obstacle,
    consequence: consequence(queue, shown, runner, grant),
    impact,
    always: offers.filter(({ ok }) => ok).map(({ scope, sentence }) => ({ scope, text: sentence })),
    neverAlways: offers.some(({ ok }) => ok) ? undefined : offers[0]?.sentence,
  };
  const carrier = carrierOf(subject, verdict);
  const secrets = new Secrets(carrier);
  return disclosure(facts, secrets, obstacle ? undefined : whyReveal(subject, carrier, secrets, queue.settings));
}

/** For a request that cannot be rated afresh, as when settings are broken. It can still be seen, and rejected. */
export function storedFacts({ request, expiresAt }: Entry, obstacle: string): Disclosure {
  const { command, action, findings = [] } = request;
  const input = action?.kind === "tool" ? describeArguments(action) : undefined;
  const facts: Facts = {
    ...askedOf(request),
    seal: sha256(JSON.stringify([request, obstacle])),
    findings: findings.map((finding) => ({ ...finding, text: command.slice(finding.span.start, finding.span.end) })),
    expiresAt,
    input,
    obstacle,
    consequence: "It cannot be approved.",
    impact: { lines: [], undo: { possible: "no", why: "unknown", text: "not known", omits: [] } },
    always: [],
    neverAlways: obstacle,
  };
  return disclosure(facts, new Secrets({ command, input: input?.text, isTool: Boolean(input) }));
}
