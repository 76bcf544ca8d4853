// How requests look to the person who decides them.

import type { Desk } from "../../approval/service/desk.js";
import { askedOf, type Facts } from "../../approval/service/facts.js";
import { sheetOf } from "../../approval/service/sheet.js";
import { fields, standing } from "../../core/requests/notice.js";
import type { Entry } from "../../core/requests/state.js";
import { masked } from "../../core/secrets/index.js";
import { type Colors, inRiskColor } from "../../platform/colors.js";
import { counted, escapeText } from "../../platform/display.js";
import { when } from "../../platform/time.js";
import { explain } from "./explain.js";

const LISTED_LENGTH = 200;

function block(
  { id, risk }: Pick<Facts, "id" | "risk">,
  rows: Record<string, string | false | undefined>,
  colors: Colors,
) {
  return `${colors.bold(id)}  ${inRiskColor(colors, risk)}\n${fields(Object.entries(rows))}`;
}

export const NONE_LATE = "No request can be approved late.";

export function lateHint(desk: Desk): string | undefined {
  const { length } = desk.lateRequests().late;
  return length > 0 ? `${counted(length, "expired request")} can still be approved: safe-exec list --late` : undefined;
}

/** A request in `list`. */
export function summary({ request: stored, expiresAt, mayBeLate }: Entry, colors: Colors): string {
  const request = masked(stored);
  const line = escapeText(request.command);
  const shown = line.length > LISTED_LENGTH ? `${line.slice(0, LISTED_LENGTH)}…` : line;
  const sheet = sheetOf({ ...askedOf(request), expiresAt: mayBeLate ? undefined : expiresAt });
  const Approve = mayBeLate && `safe-exec approve ${request.id} --late`;
  return block(
    request,
    { ...sheet, [sheet.Tool ? "Tool" : "Command"]: shown, Reason: request.reason, Approve },
    colors,
  );
}

/** A pending request in full. Findings and impact come last, so that no padding in the command can scroll them away. */
export function reviewScreen(facts: Facts, colors: Colors): string {
  const { Reason: _explained, Blocked: _toldAfterwards, Impact, Undo, ...rows } = sheetOf(facts);
  // These lines are the guard's own, so they go without the bar that marks a requester's.
  const stakes = fields(Object.entries({ Impact, Undo })).replace(/^( +)\| /gm, "$1  ");
  return [block(facts, rows, colors), ...explain(facts.command, facts.findings, colors), stakes].join("\n\n");
}

/** A request that has been decided. */
export function historyScreen(entry: Entry, restorable: boolean, colors: Colors, reveal = false): string {
  const shown = reveal ? entry : masked(entry, { command: entry.request.command });
  const { request, decision, run } = shown;
  const secrets = request.command === entry.request.command ? undefined : "masked";
  const { Undo: _asPromised, ...sheet } = sheetOf({ ...askedOf(request), secrets });
  const rows = {
    ...sheet,
    Reason: request.reason,
    Decided: decision && "by" in decision && `${when(decision.at)} by ${decision.by}${entry.late ? ", late" : ""}`,
    Started: run && run.by !== "nobody" && when(run.at),
    Undo: restorable && `safe-exec undo ${request.id}`,
  };
  return `${block(request, rows, colors)}\n\n${standing(shown)}`;
}
