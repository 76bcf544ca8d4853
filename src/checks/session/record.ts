// What is kept about an agent session: facts about files and requests, each with the command that it came from.
import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { now } from "../../core/requests/records.js";
import { maskCommand } from "../../core/secrets/index.js";
import type { Settings } from "../../core/settings/load.js";
import { names, remove } from "../../platform/files.js";
import { ensurePrivateDirectory } from "../../platform/locations.js";
import { sessionFolder } from "./folder.js";
import { Journal } from "./journal.js";

const FACT_FILE_BYTES = 64 * 1024;
const COMMAND_FILE_BYTES = 16 * 1024;
const KEEP_SECONDS = 7 * 24 * 3600;
const MAX_SESSIONS = 500;
const MAX_FACTS_A_COMMAND = 32;
const MAX_COMMAND_LENGTH = 300;

const path = v.string();

/** Something that a held command would have done: to a path, or with a statement, of which `path` is a digest. */
const Aim = v.object({ how: v.picklist(["destroy", "permit", "read", "statement"]), path, place: v.string() });
export type Aim = v.InferOutput<typeof Aim>;

const News = v.variant("fact", [
  v.object({ fact: v.picklist(["downloaded", "trusted", "read", "copied", "made", "lent"]), path }),
  v.object({ fact: v.literal("sent"), host: v.string() }),
  v.object({ fact: v.literal("asked"), id: v.string(), aims: v.array(Aim) }),
]);
export type News = v.InferOutput<typeof News>;

const Source = v.object({ version: v.literal(1), at: v.number(), command: v.string() });
export type Source = v.InferOutput<typeof Source>;

/** The facts, added up. */
export interface Memory {
  downloads: Map<string, Source>;
  /** The last time that credentials were read or copied, and the hosts that a person has let data go to since. */
  exposure?: Source & { how: "read" | "copied"; path: string; cleared: Set<string> };
  /** Temporary trees, by their path or its pattern. */
  trees: (Source & { path: string })[];
  /** Paths to which something was moved that the session did not make. */
  lent: Set<string>;
  /** By request id, oldest first. */
  asked: Map<string, Source & { aims: Aim[] }>;
}

function learn(memory: Memory, news: News, source: Source): void {
  if (news.fact === "sent") memory.exposure?.cleared.add(news.host);
  else if (news.fact === "asked") memory.asked.set(news.id, { ...source, aims: news.aims });
  else if (news.fact === "downloaded") memory.downloads.set(news.path, source);
  else if (news.fact === "trusted") memory.downloads.delete(news.path);
  else if (news.fact === "lent") memory.lent.add(news.path);
  else if (news.fact === "made") memory.trees.push({ ...source, path: news.path });
  else memory.exposure = { ...source, how: news.fact, path: news.path, cleared: new Set() };
}

function sourceOf(command: string): Source {
  // Masking comes first: a secret that is cut in two may no longer look like one.
  const masked = maskCommand(command.slice(0, 16 * MAX_COMMAND_LENGTH));
  const cut = masked.length > MAX_COMMAND_LENGTH || command.length > 16 * MAX_COMMAND_LENGTH;
  return { version: 1, at: now(), command: cut ? `${masked.slice(0, MAX_COMMAND_LENGTH)}…` : masked };
}

export class SessionRecord {
  private readonly root: string;
  private readonly folder: string;
  private readonly facts: Journal;
  private readonly commands: Journal;
  private known: Memory | undefined;

  constructor(settings: Settings, id: string) {
    this.root = join(settings.locations.state, "sessions");
    this.folder = sessionFolder(settings.locations, id);
    this.facts = new Journal(this.folder, "facts", FACT_FILE_BYTES);
    this.commands = new Journal(this.folder, "commands", COMMAND_FILE_BYTES);
  }

  /** Read on first use. */
  get memory(): Memory {
    if (this.known) return this.known;
    this.known = { downloads: new Map(), trees: [], lent: new Set(), asked: new Map() };
    for (const line of this.facts.read()) {
      const [news, source] = [v.safeParse(News, line), v.safeParse(Source, line)];
      if (news.success && source.success) learn(this.known, news.output, source.output);
    }
    return this.known;
  }

  add(command: string, news: readonly News[]): void {
    if (news.length === 0) return;
    this.open();
    const source = sourceOf(command);
    this.facts.add(news.slice(0, MAX_FACTS_A_COMMAND).map((each) => ({ ...each, ...source })));
    this.known = undefined;
  }

  /** Kept only for a reviewer. */
  addCommand(command: string, about: { risk: string; decision: string }): void {
    this.open();
    this.commands.add([{ ...sourceOf(command), ...about }]);
  }

  recentCommands(count: number): unknown[] {
    return this.commands.read().slice(-count);
  }

  /** A new session makes room by dropping those that have been idle longest. */
  open(): void {
    ensurePrivateDirectory(this.root);
    if (existsSync(this.folder)) return;
    const changed = (file: string) => (lstatSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) / 1000;
    const sessions = names(this.root).map((name) => {
      const folder = join(this.root, name);
      return { folder, at: Math.max(changed(folder), ...names(folder).map((file) => changed(join(folder, file)))) };
    });
    sessions.sort((a, b) => b.at - a.at);
    for (const [index, { folder, at }] of sessions.entries()) {
      if (index + 1 >= MAX_SESSIONS || at < now() - KEEP_SECONDS) remove(folder);
    }
  }
}
