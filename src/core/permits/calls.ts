// A host runs a call itself, and each hook on it is a process of its own. calls/KEY.json tells a later hook what an
// earlier one began.
import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { quickDigest } from "../../platform/digest.js";
import { names, readUnlessDamaged, remove, replaceJson } from "../../platform/files.js";
import { SHIM } from "../requests/route.js";
import type { Settings } from "../settings/load.js";
import type { Caller } from "./types.js";

/** For calls whose end no hook reports. Each new call clears a few, so that its cost does not grow with them. */
const KEEP_MS = 24 * 3600 * 1000;
const TIDY_LIMIT = 8;

export interface KnownCall {
  requestId?: string;
  step?: string;
}

/** Who starts the command: this process, the stand-in that it answers to, or an agent's host. */
export function starterOf({ runBy, requester }: Caller): "self" | "parent" | "host" {
  if (runBy !== "host") return "self";
  return requester.via === SHIM ? "parent" : "host";
}

/** The same for every hook on one call. Where the host does not name its calls, the action stands in. */
export function callKey({ requester, callId, command }: Caller): string {
  return quickDigest(JSON.stringify([requester.session, callId ?? command.slice(0, 4096)])).slice(0, 32);
}

function folderOf({ locations }: Settings): string {
  return join(locations.state, "calls");
}

function fileOf(call: Caller, settings: Settings): string {
  return join(folderOf(settings), `${callKey(call)}.json`);
}

/** Holds a file for each question that the session's host was given, until it is known whether the call ran. */
export function questionsFolder({ requester }: Caller, { locations }: Settings): string {
  return join(locations.state, "questions", quickDigest(requester.session ?? "").slice(0, 32));
}

export function hasQuestions(call: Caller, settings: Settings): boolean {
  // Most machines have none, and are spared the digest.
  return existsSync(join(settings.locations.state, "questions")) && existsSync(questionsFolder(call, settings));
}

export function noteCall(call: Caller, settings: Settings, known: KnownCall): void {
  for (const name of names(folderOf(settings)).slice(0, TIDY_LIMIT)) {
    const file = join(folderOf(settings), name);
    if ((lstatSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) < Date.now() - KEEP_MS) remove(file);
  }
  replaceJson(fileOf(call, settings), known);
}

export function knownCall(call: Caller, settings: Settings): KnownCall | undefined {
  const file = fileOf(call, settings);
  if (!existsSync(file)) return undefined;
  return readUnlessDamaged(file, v.object({ requestId: v.optional(v.string()), step: v.optional(v.string()) }));
}

export function forgetCall(call: Caller, settings: Settings): void {
  remove(fileOf(call, settings));
}
