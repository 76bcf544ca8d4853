// The values that arguments and options can take. Looking them up writes nothing.

import type { Command } from "commander";
import { SCOPES } from "../../approval/service/facts.js";
import { readStanding } from "../../approval/service/remember.js";
import { catalogue } from "../../catalogue/rules.js";
import { AUDIT_EVENTS } from "../../core/log/record.js";
import { findEntry } from "../../core/requests/state.js";
import { isId, Queue } from "../../core/requests/store.js";
import { maskCommand } from "../../core/secrets/index.js";
import { readSettings, type Settings } from "../../core/settings/load.js";
import { RISKS } from "../../model/risk.js";
import { isGuardError } from "../../platform/errors.js";
import { storedSteps } from "../../recovery/history/steps.js";
import { storeOf } from "../../recovery/history/store.js";
import { place } from "../io/session.js";

export interface Candidate {
  word: string;
  about?: string;
}

type Source = (settings: Settings) => Candidate[];

const RECENT = 20;

const fixed = (words: readonly string[]) => () => words.map((word) => ({ word }));

function described(queue: Queue, ids: string[], onlyPending = false): Candidate[] {
  return ids.flatMap((word) => {
    try {
      const entry = findEntry(queue, word);
      if (onlyPending && entry?.state !== "pending") return [];
      return { word, about: entry && `${entry.request.risk.toUpperCase()} ${maskCommand(entry.request.command)}` };
    } catch (error) {
      if (!isGuardError(error)) throw error;
      return [];
    }
  });
}

const pending: Source = (settings) => {
  const queue = new Queue(settings);
  return described(queue, queue.pendingNames().filter(isId), true);
};

const recent: Source = (settings) => {
  const queue = new Queue(settings);
  return described(queue, [...new Set([...queue.pendingNames().filter(isId), ...queue.folderIds().slice(-RECENT)])]);
};

const steps: Source = (settings) =>
  storedSteps(storeOf(settings))
    .slice(0, RECENT)
    .map(({ id, command }) => ({ word: id, about: command }));

/** A session's id comes from a host, and a shell would insert it unquoted. */
const sessions: Source = (settings) =>
  [...new Set(storedSteps(storeOf(settings)).flatMap(({ session }) => session ?? []))]
    .filter((word) => /^[\w.:@-]+$/.test(word))
    .map((word) => ({ word }));

const rules: Source = ({ policy }) => catalogue(policy).map(({ rule }) => ({ word: rule.id, about: rule.reason }));

/** By the name of the argument or the option's value, with the subcommand in front where that matters. */
const SOURCES: Record<string, Source> = {
  "approve id": pending,
  "reject id": pending,
  "show id": (settings) => [pending(settings), recent(settings)].find((ids) => ids.length > 0) ?? [],
  "result id": recent,
  "audit id": recent,
  "undo id": steps,
  "undo session": sessions,
  "always id": (settings) =>
    readStanding(settings).standing.map(({ id, command }) => ({ word: id, about: maskCommand(command) })),
  "rules id": rules,
  "rules selection": rules,
  scope: fixed(SCOPES),
  levels: fixed(RISKS),
  events: fixed(AUDIT_EVENTS),
};

export function valuesFor(command: Command, name: string): Candidate[] {
  let subcommand = command;
  while (subcommand.parent?.parent) subcommand = subcommand.parent;
  const source = SOURCES[`${subcommand.name()} ${name}`] ?? SOURCES[name];
  return source?.(readSettings(process.env, place().cwd).settings) ?? [];
}
