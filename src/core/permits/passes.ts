// A command that was let through leaves a pass, with which the wrappers and shims inside it need not ask again.
// A pass belongs to a process, and only that process's descendants can use it.
import { randomUUID } from "node:crypto";
import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import type { Subject } from "../../model/action.js";
import type { Verdict } from "../../model/verdict.js";
import { DamagedFile, names, publishJson, readJson, remove } from "../../platform/files.js";
import { lineage } from "../../platform/lineage.js";
import { ensurePrivateDirectory } from "../../platform/locations.js";
import { isSameProcess, mayBeAlive, ProcessStamp, stampOf, thisProcess } from "../../platform/process.js";
import { now, Time } from "../requests/records.js";
import { isWithin } from "../requests/state.js";
import { isId, Queue } from "../requests/store.js";
import type { Settings } from "../settings/load.js";
import { Cover, coverOf, type Need, needsOf } from "./cover.js";
import { digest } from "./words.js";

/** A hook never hears that its command has ended. */
const HOST_PASS_SECONDS = 600;
const RUNNING_PASS_SECONDS = 24 * 3600;
/** A hook, a launcher and a shell may stand between the gate and the host. */
const HOST_DEPTH = 4;

/** Who starts the command: this process, the stand-in that it answers to, or an agent's host. */
export type Starter = "self" | "parent" | "host";

const Pass = v.object({
  version: v.literal(1),
  at: Time,
  /** The first of these that still lives holds the pass. */
  holders: v.array(ProcessStamp),
  /** The holder is a host, which starts other commands too. */
  shared: v.boolean(),
  byPerson: v.boolean(),
  requestId: v.optional(v.pipe(v.string(), v.check(isId))),
  cover: Cover,
});
export type Pass = v.InferOutput<typeof Pass>;
export type Origin = Pick<Pass, "byPerson" | "requestId">;

function readOrNothing<T>(file: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  try {
    return readJson(file, schema);
  } catch (error) {
    if (error instanceof DamagedFile) return undefined;
    throw error;
  }
}

function rootOf({ locations }: Settings): string {
  return join(locations.state, "passes");
}

function folders(settings: Settings): string[] {
  const root = rootOf(settings);
  return names(root).map((name) => join(root, name));
}

function holderOf({ at, holders, shared, requestId }: Pass, settings: Settings): ProcessStamp | undefined {
  if (!isWithin(at, at + (shared ? HOST_PASS_SECONDS : RUNNING_PASS_SECONDS))) return undefined;
  if (requestId && existsSync(new Queue(settings).file(requestId, "result.json"))) return undefined;
  return holders.find(mayBeAlive);
}

function prune(settings: Settings): void {
  for (const folder of folders(settings)) {
    const pass = readOrNothing(join(folder, "pass.json"), Pass);
    // A folder without a pass is being written, or serves a second hook for some seconds.
    const isStale = () => (lstatSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0) / 1000 < now() - 60;
    if (pass ? !holderOf(pass, settings) : isStale()) remove(folder);
  }
}

export function leavePass(subject: Subject, verdict: Verdict, settings: Settings, by: Starter, origin: Origin): void {
  for (const folder of [settings.locations.state, rootOf(settings)]) ensurePrivateDirectory(folder);
  prune(settings);
  const shared = by === "host";
  const holders = shared ? lineage(HOST_DEPTH) : [by === "self" ? thisProcess() : stampOf(process.ppid)];
  const pass: Pass = { version: 1, at: now(), holders, shared, ...origin, cover: coverOf(subject, verdict) };
  publishJson(join(rootOf(settings), randomUUID(), "pass.json"), pass);
}

/**
 * Spends the slots of a host's pass. `root` is the host's child under which this call runs: a slot that may start
 * many times can be used again under the same root, and never by the host's next command.
 */
function spend(folder: string, { cover }: Pass, needs: Need[], root: ProcessStamp, command: string): boolean {
  const takes = (slot: number) => {
    const file = join(folder, `${slot}.json`);
    if (!existsSync(file) && publishJson(file, root)) return true;
    const taker = cover.slots[slot]?.many && readOrNothing(file, ProcessStamp);
    return Boolean(taker && isSameProcess(taker, root));
  };
  // What the shell does by itself, such as a redirection, has no slot.
  if (!needs.some(({ required }) => required)) return publishJson(join(folder, `${digest(command)}.json`), root);
  return needs.every(({ slots, required }) => slots.some(takes) || !required);
}

/** Uses the pass of a command that this call is a part of, if there is one. */
export function usePass(subject: Subject, verdict: Verdict, settings: Settings, by: Starter): Origin | undefined {
  if (by === "host") return undefined;
  let line: ProcessStamp[] | undefined;
  const usable = folders(settings).flatMap((folder) => {
    const pass = readOrNothing(join(folder, "pass.json"), Pass);
    const holder = pass && holderOf(pass, settings);
    if (!holder) return [];
    line ??= lineage();
    const depth = line.findIndex((each) => isSameProcess(each, holder));
    const root = line[depth - 1];
    const needs = root && needsOf(pass.cover, subject, verdict, by === "parent");
    return needs ? [{ folder, pass, needs, root, depth }] : [];
  });
  usable.sort((a, b) => a.depth - b.depth || b.pass.at - a.pass.at);
  const used = usable.find(
    ({ folder, pass, needs, root }) => !pass.shared || spend(folder, pass, needs, root, subject.command),
  );
  return used && { byPerson: used.pass.byPerson, requestId: used.pass.requestId };
}
