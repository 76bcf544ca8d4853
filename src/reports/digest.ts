/** What happened in a period or a session, as plain data for the terminal and the page. */

import { logEndOfPause } from "../core/gate/resume.js";
import { findEntry } from "../core/requests/state.js";
import { Queue } from "../core/requests/store.js";
import { sweep } from "../core/requests/sweep.js";
import { maskCommand } from "../core/secrets/index.js";
import type { Settings } from "../core/settings/load.js";
import { causeOf, isGuardError } from "../platform/errors.js";
import { quieteners } from "./advice.js";
import { type ChangedFiles, changedFiles } from "./changed-files.js";
import { commandKey, type Group, Groups, mostUrgentFirst, textOf, textsOf } from "./groups.js";
import { filesSince, findSession, gapIn, recordsSince } from "./period.js";
import { LineTally, type StoredRecord } from "./read.js";
import { fateOf, type Stats, summarise } from "./stats.js";
import { type Weakening, Weakenings } from "./weakened.js";

const DEFAULT_PERIOD_MS = 24 * 3600 * 1000;

export interface DigestQuery {
  /** Unix milliseconds. Without it: the whole session, or else the last 24 hours. */
  since?: number;
  /** A session's id, or its unique start or end. */
  session?: string;
}

/** `call` is a yes to that one call, which the others outlast or do without. */
type Yes = "call" | "standing-approval" | "trusted-copy";

/** Each list has its most urgent entry first. Times are Unix milliseconds. Text is masked, and not escaped. */
export interface Digest extends Pick<Stats, "commands" | "holds"> {
  since: number;
  session?: string;
  /** The guard as it is now. */
  guard: "on" | "off" | "observing";
  /** Most commands first. */
  sessions: { id: string; agent?: string; commands: number }[];
  /** Pending now, whenever they were made. */
  waiting: (Group & { expiresAt: number })[];
  weakened: Weakening[];
  /** Without those whose command a person has decided on since. `mayBeLate`: `approve --late` takes it. */
  expired: (Group & { mayBeLate: boolean })[];
  refused: (Group & { by: "rule" | "person" })[];
  /** By rule, most calls first. `setting` would quieten it, if any does. */
  wouldHaveAsked: (Group & { rule: string; setting?: string })[];
  ranOnYes: (Group & { yes: Yes; always?: string[] })[];
  failed: Group[];
  files: ChangedFiles;
  damagedLines: number;
  /** What could not be read, and so may be missing above. */
  problems: string[];
}

/** A part of a command that was itself let through has a pass, and is not listed again. */
function yesOf({ event, ground, always, pass }: StoredRecord): Yes | undefined {
  if (event === "executed") return "call";
  if (event !== "allowed" || pass) return undefined;
  if (ground === "trusted-copy") return ground;
  return always ? "standing-approval" : undefined;
}

/** Sorts the records about commands into the digest's lists. */
class Lists {
  readonly expired = new Groups<object>();
  readonly refused = new Groups<{ by: "rule" | "person" }>();
  readonly observed = new Groups<{ rule: string }>();
  readonly ranOnYes = new Groups<{ yes: Yes; always?: string[] }>();
  readonly failed = new Groups<object>();
  readonly sessions = new Map<string, Digest["sessions"][number]>();

  note(record: StoredRecord): void {
    const { event, exitCode, session: id } = record;
    const key = () => commandKey(record);
    if (event === "expired") this.expired.add(key(), record, {});
    if (event === "approved" || event === "rejected") this.expired.drop(key());
    if (event === "rejected") this.refused.add(key(), record, { by: "person" });
    if (event === "denied" || event === "violation") {
      if (record.repeat) this.refused.add(key(), record, { by: "person" });
      else if (fateOf(record)) this.refused.add(key(), record, { by: "rule" });
      else this.failed.add(key(), record, {});
    }
    if (event === "completed" && exitCode) this.failed.add(key(), record, {});
    for (const rule of textsOf(record.wouldAsk)) this.observed.add(rule, record, { rule });
    const yes = yesOf(record);
    if (yes)
      this.ranOnYes.add(yes + key(), record, { yes, always: record.always ? textsOf(record.always) : undefined });

    if (typeof id !== "string" || !fateOf(record)) return;
    const session = this.sessions.get(id) ?? { id, agent: textOf(record.agent), commands: 0 };
    session.commands++;
    this.sessions.set(id, session);
  }
}

/** An answer names only its request. What is done to the guard as a whole bears on every session. */
function* ofSession(records: Iterable<StoredRecord>, session: string): Generator<StoredRecord> {
  const requests = new Set<unknown>();
  for (const record of records) {
    if (record.session === session && record.requestId) requests.add(record.requestId);
    const isShared = record.event === "toggle" || requests.has(record.requestId);
    if (record.session === undefined ? isShared : record.session === session) yield record;
  }
}

function mayBeLate(queue: Queue, { requestId = "" }: Group): boolean {
  try {
    return findEntry(queue, requestId)?.mayBeLate === true;
  } catch (error) {
    // The id is none, or the request is damaged.
    if (isGuardError(error)) return false;
    throw error;
  }
}

/** It first ends the requests and the pause whose time is up, so that the log has them. Throws if no one session matches. */
export function digestOf(settings: Settings, query: DigestQuery = {}): Digest {
  const { log } = settings.locations;
  const { session, began } = query.session === undefined ? {} : findSession(log, query.session);
  const since = query.since ?? began ?? Date.now() - DEFAULT_PERIOD_MS;
  logEndOfPause(settings);
  const queue = new Queue(settings);
  const { pending, problems: unreadable } = sweep(queue);
  const problems: unknown[] = unreadable;

  const damaged = new LineTally();
  const lists = new Lists();
  const weakenings = new Weakenings(settings, since);
  function* noted(records: Iterable<StoredRecord>) {
    for (const record of records) {
      if (Date.parse(record.timestamp) >= since) {
        lists.note(record);
        weakenings.note(record);
      }
      yield record;
    }
  }
  const logFiles = filesSince(log, since);
  const records = recordsSince(logFiles, since, damaged);
  const { commands, holds } = summarise(noted(session === undefined ? records : ofSession(records, session)), {
    since,
  });
  const files = changedFiles(settings, { since, session }, (error) => problems.push(error));

  const waiting = pending
    .filter(({ request }) => session === undefined || request.requester?.session === session)
    .map(({ request: { id, command, cwd, risk, timestamp }, expiresAt }) => {
      const times = { at: timestamp * 1000, expiresAt: expiresAt * 1000 };
      return { count: 1, ...times, command: maskCommand(command), cwd, risk, requestId: id };
    });
  const observed = lists.observed.list().sort((a, b) => b.count - a.count);
  const settingFor = observed.length > 0 ? quieteners(settings.policy) : undefined;
  return {
    since,
    session,
    guard: settings.enabled ? (settings.features.observe ? "observing" : "on") : "off",
    commands,
    holds,
    sessions: [...lists.sessions.values()].sort((a, b) => b.commands - a.commands),
    waiting: waiting.sort(mostUrgentFirst),
    weakened: weakenings.list(files.entries),
    expired: lists.expired.list().map((group) => ({ ...group, mayBeLate: mayBeLate(queue, group) })),
    refused: lists.refused.list(),
    wouldHaveAsked: observed.map((group) => ({ ...group, setting: settingFor?.(group.rule) })),
    ranOnYes: lists.ranOnYes.list(),
    failed: lists.failed.list(),
    files,
    damagedLines: damaged.count,
    problems: [...problems.map(causeOf), gapIn(logFiles) ?? []].flat(),
  };
}
