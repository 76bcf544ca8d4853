// The values that arguments and options can take. Looking them up writes nothing.

import type { Command } from "commander";
import { readStanding } from "../../guard/always/index.js";
import { AUDIT_EVENTS } from "../../guard/audit/record.js";
import { catalogue } from "../../guard/catalogue.js";
import { isGuardError } from "../../guard/errors.js";
import { findEntry } from "../../guard/queue/state.js";
import { isId, Queue } from "../../guard/queue/store.js";
import { readSettings, type Settings } from "../../guard/settings/load.js";
import { restorableIds } from "../../guard/undo/store.js";
import { SCOPES } from "../../review/facts.js";
import { RISKS } from "../../rules/risk.js";
import { maskCommand } from "../../secrets/index.js";
import { place } from "../session.js";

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

const rules: Source = ({ policy }) => catalogue(policy).map(({ rule }) => ({ word: rule.id, about: rule.reason }));

/** By the name of the argument or the option's value, with the subcommand in front where that matters. */
const SOURCES: Record<string, Source> = {
  "approve id": pending,
  "reject id": pending,
  "show id": (settings) => [pending(settings), recent(settings)].find((ids) => ids.length > 0) ?? [],
  "result id": recent,
  "audit id": recent,
  "undo id": (settings) => described(new Queue(settings), restorableIds(settings)),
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
