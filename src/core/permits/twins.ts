// A host may put one call to two hooks, as Cursor does with Claude Code's. One approval then answers both.
import { dirname, join } from "node:path";
import * as v from "valibot";
import type { Subject } from "../../model/action.js";
import { subjectDigest } from "../../model/sameness.js";
import type { Verdict } from "../../model/verdict.js";
import { publishJson, readJson, replaceJson } from "../../platform/files.js";
import { ensurePrivateDirectory } from "../../platform/locations.js";
import type { Requester } from "../requests/records.js";
import { type Entry, findEntry, isWithin } from "../requests/state.js";
import { isId, type Queue } from "../requests/store.js";
import { digest } from "./words.js";

const TWIN_SECONDS = 30;

export interface HostCall {
  subject: Subject;
  verdict: Verdict;
  requester: Requester;
}

/**
 * Names the request that a session's call last tried to spend. The fingerprint would not do: letting the call through
 * changes the session, and so what the second hook finds. The folder is pruned with the passes.
 */
function pointer({ settings }: Queue, { subject, verdict, requester }: HostCall): string {
  const key = digest(JSON.stringify([subjectDigest({ ...subject, terms: undefined }, verdict), requester.session]));
  return join(settings.locations.state, "passes", `call-${key}`, "request.json");
}

/** Call it before the run claim, so that whoever loses that race can tell who won. */
export function signAsTaker(queue: Queue, id: string, call: HostCall): void {
  const { via, session } = call.requester;
  replaceJson(join(queue.file(id, "hosts"), `${process.pid}.json`), { via, session });
  const file = pointer(queue, call);
  ensurePrivateDirectory(dirname(dirname(file)));
  replaceJson(file, id);
}

/** The request on which another route has just released this very call, given once to each route. */
export function joinRelease(queue: Queue, call: HostCall): Entry | undefined {
  const { via, session } = call.requester;
  const id = readJson(pointer(queue, call), v.pipe(v.string(), v.check(isId)));
  const entry = id ? findEntry(queue, id) : undefined;
  const run = entry?.state === "released" && entry.run;
  if (!id || !run || !isWithin(run.at, run.at + TWIN_SECONDS)) return undefined;
  const folder = queue.file(id, "hosts");
  const Taker = v.object({ via: v.string(), session: v.optional(v.string()) });
  const taker = readJson(join(folder, `${run.process.pid}.json`), Taker);
  if (!taker || taker.via === via || taker.session !== session) return undefined;
  return publishJson(join(folder, `via-${digest(via)}.json`), via) ? entry : undefined;
}
