// What a person is told about a request, in words and in order. A front lays these rows out and writes none itself.

import { escapeCode, escapeText } from "../../platform/display.js";
import { when } from "../../platform/time.js";
import type { Facts } from "./facts.js";

const MAX_REASONS = 5;

export function needsWord({ risk }: Pick<Facts, "risk">): boolean {
  return risk === "critical";
}

/** Whether what the person typed is enough for this request. */
export function hasWord(facts: Pick<Facts, "risk">, typed = ""): boolean {
  return !needsWord(facts) || typed.trim().toLowerCase() === "yes";
}

/** A request that is listed, or has been decided, has only some of the facts. Rows without a value are left out. */
export function sheetOf(facts: Pick<Facts, "id" | "command" | "askedAt"> & Partial<Facts>) {
  const { id, input, findings, impact, lastRunAt, expiresAt } = facts;
  const reasons = findings?.slice(0, MAX_REASONS).map(({ reason, target }) => reason + (target ? ` (${target})` : ""));
  return {
    Command: escapeCode(facts.command),
    Directory: facts.cwd,
    Input: input?.text === undefined ? input?.extent : `${input.extent}\n${escapeCode(input.text)}`,
    Secrets: facts.secrets === "masked" && `masked as ***. To see them: safe-exec show ${id} --reveal`,
    Reason: reasons?.map(escapeText).join("\n"),
    Impact: impact?.lines.map(escapeText).join("\n"),
    Undo: impact && escapeText(impact.undo.text),
    Asked: [when(facts.askedAt), facts.asker].filter(Boolean).join(" by "),
    "They say": facts.requester?.reason,
    Repeat: lastRunAt !== undefined && `the same command already ran ${when(lastRunAt)}`,
    Expires: expiresAt !== undefined && when(expiresAt),
    Blocked: facts.obstacle,
  };
}

export type Sheet = ReturnType<typeof sheetOf>;
