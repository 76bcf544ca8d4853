// Expired requests that a person may still approve, and what has changed since they were made.

import { existsSync } from "node:fs";
import { settle } from "../../core/requests/claims.js";
import { standing } from "../../core/requests/notice.js";
import type { Request } from "../../core/requests/records.js";
import { recentRequests } from "../../core/requests/repeats.js";
import { type Entry, findEntry } from "../../core/requests/state.js";
import type { Queue } from "../../core/requests/store.js";
import type { Verdict } from "../../model/verdict.js";
import { EXIT, GuardError, isGuardError } from "../../platform/errors.js";
import { asksToDisable } from "./toggle.js";

const MAX_REASONS = 3;
const NO_RETRY = "It asks to switch the guard off, which no retry can do.";

/** The latest request for the same action that was made after this one. */
function successor(queue: Queue, request: Request): Entry | undefined {
  const madeAt = ({ madeAt, timestamp }: Request) => madeAt ?? timestamp;
  const others = request.lasting ? recentRequests(queue, request.lasting) : [];
  return others.find((other) => madeAt(other.request) > madeAt(request));
}

/** Oldest first, and of several for one action only the last. A request that cannot be read hides no other. */
export function lateRequests(queue: Queue): { late: Entry[]; problems: Error[] } {
  const late: Entry[] = [];
  const problems: Error[] = [];
  for (const id of queue.folderIds().filter((each) => existsSync(queue.file(each, "late-env.json")))) {
    try {
      const found = findEntry(queue, id);
      const entry = found && settle(queue, found);
      if (entry?.mayBeLate && !successor(queue, entry.request)) late.push(entry);
    } catch (error) {
      if (!isGuardError(error)) throw error;
      problems.push(error);
    }
  }
  return { late, problems };
}

export function notLate(entry: Entry): GuardError {
  let remedy = "Only an expired request can be approved late.";
  if (entry.state === "expired") {
    const cause = entry.late
      ? "It has had its one late approval."
      : "What it takes to rate it again is no longer kept.";
    remedy = `${asksToDisable(entry.request.command) ? NO_RETRY : cause} If the command is still wanted, have it sent again.`;
  }
  return new GuardError(EXIT.refused, standing(entry), remedy);
}

/** What stands in the way of a late approval, and would not of one in time. */
export function lateObstacle(queue: Queue, { command }: Request, lasting: string): string | undefined {
  if (asksToDisable(command)) return NO_RETRY;
  const granted = recentRequests(queue, lasting).find(({ state }) => state === "granted");
  return granted && `The same command already has an unused grant, as ${granted.request.id}.`;
}

/** Sentences on how the request differs from when it was made. `script` is one that has changed. */
export function changesSince(queue: Queue, request: Request, verdict: Verdict, script?: string): string[] {
  const { findings: before = [], risk } = request;
  const notIn = (others: { rule: string }[]) => (one: { rule: string }) =>
    !others.some(({ rule }) => rule === one.rule);
  const reasons = (findings: { reason: string }[]) =>
    [...new Set(findings.map(({ reason }) => reason))].slice(0, MAX_REASONS);
  const later = successor(queue, request);
  return [
    risk !== verdict.risk && `It was ${risk.toUpperCase()}, and is now ${verdict.risk.toUpperCase()}.`,
    script && `The script ${script} has changed. A yes is to what it holds now.`,
    ...reasons(verdict.findings.filter(notIn(before))).map((reason) => `New: ${reason}`),
    ...reasons(before.filter(notIn(verdict.findings))).map((reason) => `No longer: ${reason}`),
    later && `It was asked for again. ${standing({ ...later, mayBeLate: false })}`,
  ].filter((sentence) => typeof sentence === "string");
}
