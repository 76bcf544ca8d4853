// A command that was let through leaves a pass, with which the wrappers and shims inside it need not ask again.
// A pass belongs to a process, and only that process's descendants can use it.

import { randomUUID } from "node:crypto";
import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { debug } from "../../platform/debug.js";
import { names, publishJson, readUnlessDamaged, remove, replaceJson } from "../../platform/files.js";
import { ensurePrivateDirectory } from "../../platform/locations.js";
import { isSameProcess, lineage, mayBeAlive, ProcessStamp, stampOf, thisProcess } from "../../platform/process.js";
import { now, Time } from "../requests/records.js";
import { isWithin } from "../requests/state.js";
import { isId, Queue } from "../requests/store.js";
import type { Settings } from "../settings/load.js";
import { starterOf } from "./calls.js";
import { Cover, coverOf, type Need, needsOf } from "./cover.js";
import type { Rated, StoredPermit } from "./types.js";
import { digest } from "./words.js";

/** A host may never tell that its command has ended. */
const HOST_PASS_SECONDS = 600;
const RUNNING_PASS_SECONDS = 24 * 3600;
/** A hook, a launcher and a shell may stand between the gate and the host. */
const HOST_DEPTH = 4;

const Pass = v.object({
  version: v.literal(1),
  at: Time,
  /** The first of these that still lives holds the pass. */
  holders: v.array(ProcessStamp),
  /** The holder is a host, which starts other commands too. */
  shared: v.boolean(),
  byPerson: v.boolean(),
  /** The host has yet to ask a person. Whatever it had started before this process is not the command. */
  askedBy: v.optional(ProcessStamp),
  requestId: v.optional(v.pipe(v.string(), v.check(isId))),
  cover: Cover,
});
type Pass = v.InferOutput<typeof Pass>;

function rootOf({ locations }: Settings): string {
  return join(locations.state, "passes");
}

function folders(settings: Settings): string[] {
  const root = rootOf(settings);
  return names(root).map((name) => join(root, name));
}

function endOf({ at, shared, askedBy }: Pass): number {
  return at + (shared && !askedBy ? HOST_PASS_SECONDS : RUNNING_PASS_SECONDS);
}

function holderOf(pass: Pass, settings: Settings): ProcessStamp | undefined {
  if (!isWithin(pass.at, endOf(pass))) return undefined;
  if (pass.requestId && existsSync(new Queue(settings).file(pass.requestId, "result.json"))) return undefined;
  return pass.holders.find(mayBeAlive);
}

function prune(settings: Settings): void {
  for (const folder of folders(settings)) {
    const pass = readUnlessDamaged(join(folder, "pass.json"), Pass);
    // A folder without a pass is being written.
    const isStale = () => (lstatSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0) / 1000 < now() - 60;
    if (pass ? !holderOf(pass, settings) : isStale()) remove(folder);
  }
}

/** Without its pass a command is only asked about again, so a failure here does not stop it. Gives its folder. */
export function leavePass(
  { call, subject, verdict, settings }: Rated,
  origin: Pick<Pass, "byPerson" | "requestId" | "askedBy">,
): string | undefined {
  try {
    ensurePrivateDirectory(rootOf(settings));
    prune(settings);
    const by = starterOf(call);
    const shared = by === "host";
    const holders = shared ? lineage(HOST_DEPTH) : [by === "self" ? thisProcess() : stampOf(process.ppid)];
    const pass: Pass = { version: 1, at: now(), holders, shared, ...origin, cover: coverOf(subject, verdict) };
    const folder = join(rootOf(settings), randomUUID());
    publishJson(join(folder, "pass.json"), pass);
    return folder;
  } catch (error) {
    debug("could not leave a pass", { error });
    return undefined;
  }
}

/** The person has said yes, so the pass lasts as any other of a host's. */
export function confirmPass(folder: string): void {
  const file = join(folder, "pass.json");
  const pass = readUnlessDamaged(file, Pass);
  if (pass) replaceJson(file, { ...pass, at: now(), askedBy: undefined } satisfies Pass);
}

/** Only Linux tells when a process started, in ticks. Nobody answers a question within the tick in which it began. */
function isOlder(root: ProcessStamp, than?: ProcessStamp): boolean {
  return Number(root.started) <= Number(than?.started);
}

/**
 * Spends the slots of a host's pass. `root` is the host's child under which this call runs: a slot that may start
 * many times can be used again under the same root, and never by the host's next command.
 */
function spend(folder: string, { cover }: Pass, needs: Need[], root: ProcessStamp, command: string): boolean {
  const takes = (slot: number) => {
    const file = join(folder, `${slot}.json`);
    if (!existsSync(file) && publishJson(file, root)) return true;
    const taker = cover.slots[slot]?.many && readUnlessDamaged(file, ProcessStamp);
    return Boolean(taker && isSameProcess(taker, root));
  };
  // What the shell does by itself, such as a redirection, has no slot.
  if (!needs.some(({ required }) => required)) return publishJson(join(folder, `${digest(command)}.json`), root);
  return needs.every(({ slots, required }) => slots.some(takes) || !required);
}

/** The passes of the commands that this call is a part of, innermost first. */
export function passesFor({ call, subject, verdict, settings }: Rated): StoredPermit[] {
  const by = starterOf(call);
  if (by === "host") return [];
  let line: ProcessStamp[] | undefined;
  const usable = folders(settings).flatMap((folder) => {
    const pass = readUnlessDamaged(join(folder, "pass.json"), Pass);
    const holder = pass && holderOf(pass, settings);
    if (!holder) return [];
    line ??= lineage();
    const depth = line.findIndex((each) => isSameProcess(each, holder));
    const root = line[depth - 1];
    const needs = root && !isOlder(root, pass.askedBy) && needsOf(pass.cover, subject, verdict, by === "parent");
    return needs ? [{ folder, pass, needs, root, depth }] : [];
  });
  usable.sort((a, b) => a.depth - b.depth || b.pass.at - a.pass.at);
  return usable.map(({ folder, pass, needs, root }) => ({
    id: folder,
    holder: "descendants",
    scope: "action",
    expiresAt: endOf(pass),
    uses: pass.shared ? 1 : Number.POSITIVE_INFINITY,
    byPerson: pass.byPerson,
    requestId: pass.requestId,
    claim: () => !pass.shared || spend(folder, pass, needs, root, subject.command),
  }));
}
