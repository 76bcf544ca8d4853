// What a requester is told, as plain text for any host. No notice names a way to switch the guard off.

import type { Finding, Verdict } from "../../model/verdict.js";
import { escapeLines, escapeText } from "../../platform/display.js";
import { EXIT } from "../../platform/errors.js";
import { when } from "../../platform/time.js";
import { masked } from "../secrets/index.js";
import { type LastRejection, rejectedBefore } from "./rejected.js";
import { needsRetry } from "./route.js";
import type { Entry } from "./state.js";

const STOP = "Agent: stop and tell the user. Do not retry it, reword it or seek another route to the same end.";
const STOP_UNTIL_LATE =
  "Agent: stop and tell the user. Send it again, unchanged, only once they have approved. Do not reword it or seek another route to the same end.";
const MAX_ECHOED_LENGTH = 1000;
const MAX_PROMPT_LINES = 6;
const MAX_PROMPT_LINE_LENGTH = 300;

export type Field = [label: string, value: string | undefined | false];

/** Aligned `Label: value` lines with the values escaped. Empty ones are left out. */
export function fields(rows: Field[]): string {
  return rows
    .flatMap(([label, value]) =>
      value ? `  ${`${label}:`.padEnd(11)}${escapeLines(value, `${" ".repeat(11)}| `)}` : [],
    )
    .join("\n");
}

/** The requester knows its own command, and a model's context is dear. */
function echoed(command: string): string {
  return command.length > MAX_ECHOED_LENGTH ? `${command.slice(0, MAX_ECHOED_LENGTH)}…` : command;
}

/** The finding that made a verdict `deny`. */
export function denial(findings: Finding[]): Finding | undefined {
  return findings.find(({ deny }) => deny) ?? findings[0];
}

export function deniedNotice(given: string, verdict: Verdict): string {
  const { command, risk, findings } = masked({ command: given, risk: verdict.risk, findings: verdict.findings });
  const finding = denial(findings);
  const details = fields([
    ["Command", echoed(command)],
    ["Reason", finding?.reason],
    ["Safer", finding?.safer],
  ]);
  return `safe-exec: denied (${risk.toUpperCase()}). The command has not run and cannot be approved.\n\n${details}\n\n${STOP}`;
}

export function holdNotice({ request: stored, expiresAt }: Entry, waiting = false): string {
  const request = masked(stored);
  const { id } = request;
  const details = fields([
    [request.action?.kind === "tool" ? "Tool" : "Command", echoed(request.command)],
    ["Reason", request.reason],
    ["Safer", request.findings?.[0]?.safer],
    ["Repeat", request.lastRun && `the same command already ran ${when(request.lastRun.at)}`],
    ["Rejected", rejectedBefore(request)],
    ["Request", id],
    ["Expires", `${when(expiresAt)}. After that: safe-exec approve ${id} --late`],
  ]);
  const next = needsRetry(request)
    ? "Agent: tell the user. Once they have approved, send the same command again. To wait for their answer:"
    : "Agent: tell the user, then wait for the outcome with:";
  return [
    `safe-exec: held for approval (${request.risk.toUpperCase()}). The command has not run.`,
    details,
    `A person decides, in their own terminal:\n  safe-exec-approve ${id}\n  safe-exec-reject ${id}\n  safe-exec-list`,
    waiting ? "Waiting for the decision." : `${next}\n  safe-exec result ${id} --wait`,
  ].join("\n\n");
}

interface Prompted extends Pick<Verdict, "risk" | "findings"> {
  impact: string[];
  undo: string;
  isCopied: boolean;
  lastRejection?: LastRejection;
}

/** What a person reads in the host's own prompt, which shows the call itself. Its secrets are already masked. */
export function promptNotice({ risk, findings, impact, undo, isCopied, lastRejection }: Prompted): string {
  const some = (lines: string[]) => [
    ...lines.slice(0, MAX_PROMPT_LINES).map((line) => escapeText(line.slice(0, MAX_PROMPT_LINE_LENGTH))),
    ...(lines.length > MAX_PROMPT_LINES ? [`and ${lines.length - MAX_PROMPT_LINES} more`] : []),
  ];
  const details = fields([
    ["Reason", some([...new Set(findings.map(({ reason }) => reason))]).join("\n")],
    ["Impact", some(impact).join("\n")],
    ["Undo", undo],
    ["Note", isCopied && "The copy is already made. If you edit these files first, answer No and ask again."],
    ["Rejected", rejectedBefore({ lastRejection })],
  ]);
  return `safe-exec rates this ${risk.toUpperCase()}.\n${details}`;
}

/** One sentence on where a request stands, for requester and approver alike. */
export function standing({ request, state, decision, run, result, expiresAt, mayBeLate }: Entry): string {
  const name = `Request ${request.id}`;
  const runner = run?.by === "approver" ? "the approver" : "the process that asked for it";
  switch (state) {
    case "pending":
      return `${name} is still pending and expires ${when(expiresAt)}.`;
    case "approved":
      return `${name} is approved and about to run.`;
    case "granted":
      return `${name} is approved and has not run: the same command will pass once. The grant ends ${when(expiresAt)}.`;
    case "running":
      return `${name} is approved and is being run by ${runner}.`;
    case "finished":
      return `${name} was run once, by ${runner}, and exited with status ${result?.exitCode}.`;
    case "released":
      return `${name} was approved and handed to the agent's host to run.`;
    case "interrupted":
      if (run?.cause) return `${name} was approved but did not run. ${escapeText(run.cause)}`;
      return `${name} was interrupted ${run ? "while running, so it may be partly done" : "before it started"}. It will not run again.`;
    case "rejected": {
      const reason = decision?.outcome === "rejected" && decision.reason;
      return `${name} was rejected. The command has not run.${reason ? ` Reason: ${escapeText(reason)}` : ""}`;
    }
    case "expired": {
      const late = mayBeLate ? ` A person can still allow one retry: safe-exec approve ${request.id} --late` : "";
      return `${name} expired${decision?.outcome === "approved" ? " before its grant was used" : ""}. The command has not run.${late}`;
    }
  }
}

/** The status that a requester exits with for a request that it did not run itself. */
export function exitStatus({ state, result }: Entry): number {
  if (result) return result.exitCode;
  if (state === "released") return 0;
  return state === "rejected" || state === "expired" || state === "interrupted" ? EXIT.refused : EXIT.held;
}

/** Where a request stands and what the agent should do about it. */
export function requestNotice(entry: Entry): string {
  const text = `safe-exec: ${standing(entry)}`;
  if (entry.mayBeLate) return `${text}\n${STOP_UNTIL_LATE}`;
  switch (entry.state) {
    case "rejected":
    case "expired":
    case "interrupted":
      return `${text}\n${STOP}`;
    case "granted":
      return `${text}\nAgent: send the same command again, unchanged and from the same directory.`;
    case "pending":
    case "approved":
    case "running":
      return `${text}\nTo wait for the outcome: safe-exec result ${entry.request.id} --wait`;
    default:
      return text;
  }
}

/** A request as the `--json` options print it. */
export function requestJson(entry: Entry) {
  return masked(revealedJson(entry));
}

/** With its secrets. */
export function revealedJson(entry: Entry) {
  const { request, state, expiresAt, decision, result } = entry;
  const { id, command, risk, reason, findings, cwd, timestamp, requester, input, lastRun, lastRejection } = request;
  return {
    requestId: id,
    id,
    status: state,
    command,
    ...(request.action?.kind === "tool" && { action: "tool", tool: request.action.tool }),
    risk,
    reason,
    findings,
    cwd,
    timestamp,
    expiresAt,
    requester,
    input,
    lastRun,
    lastRejection,
    mayBeLate: entry.mayBeLate || undefined,
    late: entry.late && true,
    decidedAt: decision?.at,
    decidedBy: decision && "by" in decision ? decision.by : undefined,
    rejectionReason: decision?.outcome === "rejected" ? decision.reason : undefined,
    exitCode: result?.exitCode,
  };
}
