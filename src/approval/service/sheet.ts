// What a person is told about a request, in words and in order. A front lays these rows out and writes none itself.

import { rejectedBefore } from "../../core/requests/rejected.js";
import type { Finding } from "../../model/verdict.js";
import { counted, escapeCode, escapeText } from "../../platform/display.js";
import { when } from "../../platform/time.js";
import type { Facts } from "./facts.js";

const MAX_REASONS = 5;
const MAX_FINDINGS = 12;

export function needsWord({ risk }: Pick<Facts, "risk">): boolean {
  return risk === "critical";
}

/** Whether what the person typed is enough for this request. */
export function hasWord(facts: Pick<Facts, "risk">, typed = ""): boolean {
  return !needsWord(facts) || typed.trim().toLowerCase() === "yes";
}

/** For a request that cannot be approved with its secrets masked. */
export function revealToApprove({ id, mustReveal, late }: Partial<Facts>): string {
  return `${mustReveal} To see it and decide: safe-exec approve ${id}${late ? " --late" : ""} --reveal`;
}

/** A request that is listed, or has been decided, has only some of the facts. Rows without a value are left out. */
export function sheetOf(facts: Pick<Facts, "id" | "command" | "askedAt"> & Partial<Facts>, at = when) {
  const { id, tool, input, findings, impact, lastRunAt, expiresAt, late } = facts;
  const reasons = findings?.slice(0, MAX_REASONS).map(({ reason, target }) => reason + (target ? ` (${target})` : ""));
  return {
    Command: !tool && escapeCode(facts.command),
    Tool: tool && escapeText(input ? tool : facts.command),
    Arguments: tool && input?.text && escapeCode(input.text),
    Shell: facts.shell,
    Directory: facts.cwd,
    Input: !tool && (input?.text === undefined ? input?.extent : `${input.extent}\n${escapeCode(input.text)}`),
    Secrets:
      facts.secrets === "masked" &&
      `masked as ***. ${facts.mustReveal ? revealToApprove(facts) : `To see them: safe-exec show ${id} --reveal`}`,
    Reason: reasons?.map(escapeText).join("\n"),
    Impact: impact?.lines.map(escapeText).join("\n"),
    Undo: impact && escapeText(impact.undo.text),
    Asked: [at(facts.askedAt), facts.asker].filter(Boolean).join(" by "),
    "They say": facts.requester?.reason,
    Repeat: lastRunAt !== undefined && `the same command already ran ${at(lastRunAt)}`,
    Rejected: rejectedBefore(facts, at),
    Expires: !late && expiresAt !== undefined && at(expiresAt),
    Expired: late && expiresAt !== undefined && at(expiresAt),
    Changed: late && (late.changes.map(escapeText).join("\n") || "nothing in its rating or its scripts"),
    Blocked: facts.obstacle,
  };
}

export type Sheet = ReturnType<typeof sheetOf>;

/** The findings that are explained one by one, and a sentence on the others. */
export function toExplain(findings: Finding[]): { findings: Finding[]; moreFindings?: string } {
  const more = findings.length - MAX_FINDINGS;
  if (more <= 0) return { findings };
  const moreFindings = `and ${counted(more, "more finding")}, none of them higher`;
  return { findings: findings.slice(0, MAX_FINDINGS), moreFindings };
}
