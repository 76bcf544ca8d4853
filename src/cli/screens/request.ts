// How requests look to the person who decides them.

import { asker, type Facts } from "../../approval/service/facts.js";
import { type Field, fields, standing } from "../../core/requests/notice.js";
import type { Request } from "../../core/requests/records.js";
import type { Entry } from "../../core/requests/state.js";
import { masked } from "../../core/secrets/index.js";
import type { Risk } from "../../model/risk.js";
import { type Colors, inRiskColor } from "../../platform/colors.js";
import { escapeCode, escapeText } from "../../platform/display.js";
import { when } from "../../platform/time.js";
import { explain } from "./explain.js";

const LISTED_LENGTH = 200;
/** Where the values of `fields` start. */
const INDENT = " ".repeat(13);

function heading({ id }: Request, risk: Risk, colors: Colors): string {
  return `${colors.bold(id)}  ${inRiskColor(colors, risk)}`;
}

function secretsNote(id: string, isMasked: boolean): Field {
  return ["Secrets", isMasked && `masked as ***. To see them: safe-exec show ${id} --reveal`];
}

function origin(request: Request): Field[] {
  return [
    ["Asked", [when(request.timestamp), asker(request)].filter(Boolean).join(" by ")],
    ["They say", request.requester?.reason],
    ["Repeat", request.lastRun && `the same command already ran ${when(request.lastRun.at)}`],
  ];
}

function describeInput({ extent, text }: NonNullable<Facts["input"]>): string {
  return text === undefined ? extent : `${extent}\n${escapeCode(text)}`;
}

/** What would be lost, and whether it could be brought back. */
function stakes({ impact: { lines, undo } }: Facts): string {
  const [first, ...others] = lines.map(escapeText);
  const impact = first === undefined ? [] : [fields([["Impact", first]]), ...others.map((line) => INDENT + line)];
  return [...impact, fields([["Undo", escapeText(undo.text)]])].join("\n");
}

/** A request in `list`. */
export function summary({ request: stored, expiresAt }: Entry, colors: Colors): string {
  const request = masked(stored);
  const line = escapeText(request.command);
  const details = fields([
    ["Command", line.length > LISTED_LENGTH ? `${line.slice(0, LISTED_LENGTH)}…` : line],
    ["Directory", request.cwd],
    ["Reason", request.reason],
    ...origin(request),
    ["Expires", when(expiresAt)],
  ]);
  return `${heading(request, request.risk, colors)}\n${details}`;
}

/** A pending request in full. Findings and impact come last, so that no padding in the command can scroll them away. */
export function reviewScreen({ request }: Entry, facts: Facts, colors: Colors): string {
  const details = fields([
    ["Command", escapeCode(facts.command)],
    ["Directory", facts.cwd],
    ["Note", facts.borrowsCwd && "safe-exec 0.3 recorded no directory for this request, so it would run in yours"],
    ["Input", facts.input && describeInput(facts.input)],
    secretsNote(facts.id, facts.secrets === "masked"),
    ...origin({ ...request, requester: facts.requester }),
    ["Expires", when(facts.expiresAt)],
  ]);
  const findings = explain(facts.command, facts.findings, colors);
  return [`${heading(request, facts.risk, colors)}\n${details}`, ...findings, stakes(facts)].join("\n\n");
}

/** A request that has been decided. */
export function historyScreen(entry: Entry, restorable: boolean, colors: Colors, reveal = false): string {
  const shown = reveal ? entry : masked(entry, { command: entry.request.command });
  const { request, decision, run } = shown;
  const details = fields([
    ["Command", request.command],
    ["Directory", request.cwd],
    secretsNote(request.id, request.command !== entry.request.command),
    ["Reason", request.reason],
    ...origin(request),
    ["Decided", decision && "by" in decision && `${when(decision.at)} by ${decision.by}`],
    ["Started", run && run.by !== "nobody" && when(run.at)],
    ["Undo", restorable && `safe-exec undo ${request.id}`],
  ]);
  return `${heading(request, request.risk, colors)}\n${details}\n\n${standing(shown)}`;
}
