// The permits that come from approving a request: the one run, and the same run as another hook sees it.
import { join } from "node:path";
import { rank } from "../../model/risk.js";
import { lastingDigest, subjectDigest } from "../../model/sameness.js";
import type { Verdict } from "../../model/verdict.js";
import { publishJson } from "../../platform/files.js";
import { appendRecord } from "../log/append.js";
import { claimRun, withdraw } from "../requests/claims.js";
import { asKept } from "../requests/identity.js";
import { aboutRequest } from "../requests/log.js";
import type { Request } from "../requests/records.js";
import { recentRequests } from "../requests/repeats.js";
import { type Entry, findEntry } from "../requests/state.js";
import { Queue } from "../requests/store.js";
import type { Settings } from "../settings/load.js";
import { callKey, knownCall, noteCall, starterOf } from "./calls.js";
import type { Caller, Rated, StoredPermit } from "./types.js";
import { digest } from "./words.js";

const SAME_CALL_SECONDS = 30;

/** The disk may have made the action worse than it was shown. A session that has moved on does not, short of CRITICAL. */
function isWithinLate({ findings }: Verdict, { late }: Entry): boolean {
  if (!late) return true;
  return findings.every(
    ({ risk, raisedBy }) => rank(risk) <= rank(late.risk) || (raisedBy === "session" && risk !== "critical"),
  );
}

/** The request whose unused late approval covers the action with this lasting digest. */
export function lateEntry(queue: Queue, lasting: string, verdict: Verdict): Entry | undefined {
  return recentRequests(queue, lasting).find(
    (entry) => entry.state === "granted" && entry.late?.subject === lasting && isWithinLate(verdict, entry),
  );
}

/** The approval of a request for this very action, while it is unspent. */
export function grantOf(rated: Rated, entry: Entry): StoredPermit[] {
  const { request, decision, late, state, expiresAt } = entry;
  const { call, settings } = rated;
  if (decision?.outcome !== "approved" || (state !== "granted" && state !== "approved")) return [];
  if (decision.runner === "approver" && call.runBy !== "approver") return [];
  if (!isWithinLate(rated.verdict, entry)) return [];
  const queue = new Queue(settings);
  const { id } = request;

  function claim(shown: string): boolean {
    const kept = asKept(rated);
    if (shown !== (late ? lastingDigest : subjectDigest)(kept.subject, kept.verdict)) {
      const reason = "The command, or a script that it runs, is not what the person was shown.";
      if (withdraw(queue, id, reason)) {
        appendRecord(settings.locations.log, { event: "denied", ...aboutRequest(request), reason });
      }
      return false;
    }
    if (call.runBy !== "host") return claimRun(queue, id, call.runBy);
    // Before the claim, so that a hook on the same call that loses it can tell who won.
    noteCall(call, settings, { requestId: id });
    return claimRun(queue, id, call.runBy, { key: callKey(call), via: call.requester.via });
  }

  return [
    {
      id,
      holder: "requester",
      scope: "action",
      // One that is no grant lasts for as long as someone attends to it, which its state has told.
      expiresAt: state === "granted" ? expiresAt : Number.POSITIVE_INFINITY,
      uses: 1,
      promised: decision.undo,
      byPerson: true,
      requestId: id,
      approved: { request, approval: decision },
      claim: () => claim(decision.subject),
    },
  ];
}

/**
 * A host may put one call to two hooks, as Cursor does with Claude Code's. One approval answers each once. The
 * fingerprint would not find it: letting the call through changes the session, and so what the second hook rates.
 */
export function sameCallOf({ call, settings }: Rated): StoredPermit[] {
  const queue = new Queue(settings);
  const id = starterOf(call) === "host" ? knownCall(call, settings)?.requestId : undefined;
  const entry = id ? findEntry(queue, id) : undefined;
  if (!id || entry?.state !== "released" || entry.request.command !== call.command) return [];
  const { via } = call.requester;
  if (entry.run?.call?.key !== callKey(call) || entry.run.call.via === via) return [];
  return [
    {
      id: `${id} ${via}`,
      holder: "call",
      scope: "action",
      expiresAt: entry.run.at + SAME_CALL_SECONDS,
      uses: 1,
      byPerson: true,
      requestId: id,
      claim: () => publishJson(join(queue.file(id, "hosts"), `${digest(via)}.json`), via),
    },
  ];
}

/** The request, if it was this call that spent its approval. */
export function spentBy(call: Caller, settings: Settings, id: string): Request | undefined {
  const entry = findEntry(new Queue(settings), id);
  return entry?.run?.call?.key === callKey(call) ? entry.request : undefined;
}
