import { randomInt } from "node:crypto";
import { join } from "node:path";
import { EXIT, GuardError } from "../../platform/errors.js";
import { DamagedFile, linkOnce, names, readJson, remove } from "../../platform/files.js";
import { ensurePrivateDirectory } from "../../platform/locations.js";
import type { Settings } from "../settings/load.js";
import { Request } from "./records.js";

const ID = /^req_(\d{1,12})_\d{1,20}$/;

export function newId(time = Date.now() / 1000): string {
  return `req_${Math.floor(time)}_${randomInt(10_000_000, 100_000_000)}`;
}

export function isId(text: string): boolean {
  return ID.test(text);
}

/** The Unix time in an id. */
export function idTime(id: string): number {
  return Number(ID.exec(id)?.[1]);
}

/** Whatever becomes part of a path passes through here. */
function checked(id: string): string {
  if (isId(id)) return id;
  throw noSuchRequest(id);
}

export function noSuchRequest(text: string): GuardError {
  return new GuardError(EXIT.noRequest, `No request matches "${text}".`, "safe-exec list shows the pending ones.");
}

/** The files in a request's own folder. */
export type Part =
  | "request.json"
  | "env.json"
  | "late-env.json"
  | "input"
  | "extension.json"
  | "waiters"
  | "hosts"
  | "notice"
  | "decision.json"
  | "late.json"
  | "run.json"
  | "stdout"
  | "stderr"
  | "result.json"
  | "damaged";

/** Where the queue's files are. It holds no state, so any number of processes can work on one queue. */
export class Queue {
  private readonly requests: string;
  private readonly repeats: string;

  constructor(readonly settings: Settings) {
    this.requests = join(settings.locations.state, "requests");
    this.repeats = join(settings.locations.state, "repeats");
  }

  /** Call it before the first write. */
  prepare(): void {
    const { pending } = this.settings.locations;
    for (const folder of [pending, this.requests, this.repeats]) ensurePrivateDirectory(folder);
  }

  pendingFile(id: string): string {
    return join(this.settings.locations.pending, `${checked(id)}.json`);
  }

  folder(id: string): string {
    return join(this.requests, checked(id));
  }

  file(id: string, part: Part): string {
    return join(this.folder(id), part);
  }

  repeatsFolder(fingerprint: string): string {
    return join(this.repeats, fingerprint);
  }

  /** The stems of the files in pending/, oldest first. A stray file's is not an id. */
  pendingNames(): string[] {
    return names(this.settings.locations.pending)
      .filter((name) => name.endsWith(".json"))
      .map((name) => name.slice(0, -".json".length))
      .sort();
  }

  /** Oldest first. */
  folderIds(): string[] {
    return names(this.requests).filter(isId).sort();
  }

  read(id: string): Request | undefined {
    for (const path of [this.pendingFile(id), this.file(id, "request.json")]) {
      const request = readJson(path, Request);
      // One without a version is the bash original's, and is set aside unless it was decided here.
      if (!request || (!request.version && path === this.pendingFile(id))) continue;
      if (request.id !== id) throw new DamagedFile(path, "it holds the id of another request");
      return request;
    }
    return undefined;
  }

  /** Shows a request in pending/. Both names are one file. */
  announce(id: string): void {
    linkOnce(this.file(id, "request.json"), this.pendingFile(id));
  }

  /** Removes what only an undecided request needs. The pending name goes last, so a sweep can finish the job. */
  retire(id: string): void {
    remove(this.file(id, "env.json"));
    remove(this.pendingFile(id));
  }

  /** Removes what only a late approval needs, after which there can be none. */
  forget(id: string): void {
    remove(this.file(id, "late-env.json"));
    remove(this.file(id, "input"));
  }

  /** The id that `text` is, or uniquely begins or ends. Pending requests take precedence over ended ones. */
  resolve(text: string): string {
    if (text === "") throw noSuchRequest(text);
    const fits = (id: string) => id.startsWith(text) || id.startsWith(`req_${text}`) || id.endsWith(text);
    const pending = this.pendingNames().filter(isId).filter(fits);
    const all = [...new Set([...pending, ...this.folderIds().filter(fits)])];
    if (all.includes(text)) return text;
    const [id, ...others] = pending.length > 0 ? pending : all;
    if (!id) throw noSuchRequest(text);
    if (others.length === 0) return id;
    const shown = [id, ...others.slice(0, 4)].join(", ") + (others.length > 4 ? " and more" : "");
    throw new GuardError(EXIT.usage, `"${text}" matches several requests: ${shown}.`, "Give more of the id.");
  }
}
