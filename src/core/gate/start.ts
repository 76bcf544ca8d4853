// What an action leaves behind as it is let through: an open step, its record, facts in its session, and a pass.

import { causeOf } from "../../platform/errors.js";
import type { Ruling } from "../decide/decide.js";
import { appendRecord } from "../log/append.js";
import type { AuditEntry } from "../log/record.js";
import { noteCall } from "../permits/calls.js";
import { leavePass } from "../permits/passes.js";
import type { StoredPermit } from "../permits/types.js";
import { aboutRequest } from "../requests/log.js";
import { isCanary } from "./canary.js";
import { abandon, finish } from "./finish.js";
import { aboutCall, aboutVerdict } from "./log.js";
import type { Checkpoint, Matter, Run } from "./types.js";

type Yes = Extract<Ruling<StoredPermit>, { decision: "run" }>;

function recordOf(
  { call, verdict, settings, off, reviewerFailure }: Matter,
  { ground, permits, wouldAsk }: Yes,
): AuditEntry {
  if (off && isCanary(call.command, settings.locations))
    return {
      event: "tested",
      via: call.requester.via,
      reason: `The canary of safe-exec doctor passed: ${off.reason}.`,
    };
  if (off)
    return { event: "bypassed", ...aboutCall(call), ...(off.isRated && aboutVerdict(verdict)), reason: off.reason };
  const [permit] = permits;
  const about = { ...aboutCall(call), ...aboutVerdict(verdict), ground };
  if (permit?.approved) {
    const { request, approval } = permit.approved;
    const by = { decidedBy: approval.by, late: "risk" in approval || undefined, runBy: call.runBy };
    return { event: "executed", ...aboutRequest(request), ...about, mode: "user_approved", ...by };
  }
  const isStanding = permit?.holder === "workspace";
  return {
    event: "allowed",
    ...about,
    mode: permit?.byPerson ? "user_approved" : ground === "agent-mode" ? "agent_auto" : undefined,
    requestId: permit?.requestId,
    pass: (permit && !isStanding) || undefined,
    always: isStanding ? permits.map(({ id }) => id) : undefined,
    wouldAsk,
    reviewerFailure,
    confined: (!permit?.byPerson && call.confined?.(settings)) || undefined,
  };
}

/** A shim further in would ask about it: it has no agent mode, or has not seen the tree being made. */
function needsPass({ subject, verdict }: Matter, { ground }: Yes): boolean {
  if (ground === "switched-off") return false;
  if (ground !== "low-risk" || subject.terms?.ownTrees) return true;
  return verdict.effects.some(
    ({ kind, recursive, classes }) => kind === "delete" && recursive && classes?.includes("fresh"),
  );
}

/** The caller has claimed the ruling's permits. When this throws, the action must not run. */
export function start(matter: Matter, ruling: Yes, checkpoint?: Checkpoint): Run {
  const { call, subject, verdict, settings, parts, session, off } = matter;
  const [permit] = ruling.permits;
  const byPerson = permit?.byPerson ?? false;
  const request = permit?.approved?.request;
  // The first hook on the call has done all but log this one.
  const isFirst = permit?.holder !== "call";
  const running = { call, settings, parts, request, step: undefined as string | undefined };

  let warning: unknown;
  try {
    if (isFirst) {
      running.step = checkpoint?.open(request?.id);
      if (running.step && call.runBy === "host")
        noteCall(call, settings, { requestId: request?.id, step: running.step });
      session?.noteRun(subject, verdict, byPerson);
    }
    const undo = (running.step && request && true) || undefined;
    appendRecord(settings.locations.log, { ...recordOf(matter, ruling), step: running.step, undo });
  } catch (error) {
    if (!settings.bypass) {
      abandon(running, causeOf(error));
      throw error;
    }
    warning = error;
  }
  if (isFirst && needsPass(matter, ruling)) {
    leavePass(matter, { byPerson, requestId: permit?.requestId });
  }

  return {
    kind: "run",
    settings,
    verdict: off ? undefined : verdict,
    byPerson,
    input: subject.input,
    requestId: request?.id,
    warning,
    finish: (ending) => finish(running, ending),
    abandon: (cause) => abandon(running, cause),
  };
}
