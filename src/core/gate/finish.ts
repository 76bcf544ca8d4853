// The end of an action that was let through: its step is closed, and its outcome is logged.

import { sessionIn } from "../../model/environment.js";
import { projectOf } from "../../model/terms.js";
import { forgetCall, hasQuestions, knownCall } from "../permits/calls.js";
import { spentBy } from "../permits/grants.js";
import { abandonRun, keepResult } from "../requests/claims.js";
import { aboutRequest, tryToLog } from "../requests/log.js";
import type { Request } from "../requests/records.js";
import { readSettings, type Settings } from "../settings/load.js";
import { aboutCall } from "./log.js";
import { noteYes } from "./questions.js";
import type { Call, Ending, Parts } from "./types.js";

interface Running {
  call: Call;
  settings: Settings;
  parts: Parts;
  step?: string;
  /** The request whose approval it spent. */
  request?: Request;
}

/** Gives the failure instead of throwing it. */
function attempt(work: () => unknown): unknown {
  try {
    work();
    return undefined;
  } catch (error) {
    return error;
  }
}

function closeStep({ call, settings, parts, step, request }: Running): void {
  if (step) parts.recovery.close(step, settings);
  if ((step || request) && call.runBy === "host") forgetCall(call, settings);
}

/** The action has run, so a failure is returned as a warning, and keeps nothing else from being done. */
export function finish(running: Running, { exitCode, truncated }: Ending): unknown {
  const { call, settings, step, request } = running;
  const unclosed = attempt(() => closeStep(running));
  const about = { ...(request && aboutRequest(request)), ...aboutCall(call), context: undefined };
  const unlogged = tryToLog(settings, { event: "completed", ...about, step, exitCode });
  const unkept = attempt(() => {
    if (!request || exitCode === undefined) return;
    keepResult(settings, request.id, { exitCode, truncated });
  });
  return unlogged ?? unkept ?? unclosed;
}

export function abandon(running: Running, cause: string): void {
  const { call, settings, request } = running;
  attempt(() => closeStep(running));
  tryToLog(settings, { event: "denied", ...(request && aboutRequest(request)), ...aboutCall(call), reason: cause });
  if (request) abandonRun(settings, request.id, cause);
}

/** `finish` for a host's after-call hook, which is another process than the one that let the call through. */
export function finishCall(given: Call, ending: Ending, parts: Parts): unknown {
  const { settings } = readSettings(given.hostEnv, projectOf(given));
  const { session = sessionIn(given.hostEnv) } = given.requester;
  const call = { ...given, requester: { ...given.requester, session } };
  if (hasQuestions(call, settings)) noteYes(call, settings, ending, parts);
  if (ending.isRunning) return undefined;
  const { step, requestId } = knownCall(call, settings) ?? {};
  const request = requestId ? spentBy(call, settings, requestId) : undefined;
  return finish({ call, settings, parts, step, request }, ending);
}
