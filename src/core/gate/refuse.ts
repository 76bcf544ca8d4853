import { appendRecord } from "../log/append.js";
import { aboutRequest } from "../requests/log.js";
import type { Entry } from "../requests/state.js";
import { isCanary } from "./canary.js";
import { aboutCall, aboutVerdict } from "./log.js";
import type { Matter, Outcome } from "./types.js";

/** Logs a refusal: by a rule, or because a person has just rejected the same action. */
export function refuse({ call, subject, verdict, settings }: Matter, rejected?: Entry): Outcome {
  const { log } = settings.locations;
  if (rejected?.decision?.outcome === "rejected") {
    const { by, reason } = rejected.decision;
    const about = { ...aboutRequest(rejected.request), ...aboutCall(call) };
    appendRecord(log, { event: "denied", ...about, decidedBy: by, reason, repeat: true });
    return { kind: "request", settings, entry: rejected };
  }
  if (isCanary(call.command, settings.locations)) {
    appendRecord(log, {
      event: "tested",
      via: call.requester.via,
      reason: "The canary of safe-exec doctor was refused.",
    });
    return { kind: "denied", verdict };
  }
  const cause = subject.terms?.added?.find(({ deny, violation }) => deny && violation);
  appendRecord(log, {
    event: cause ? "violation" : "denied",
    ...aboutCall(call),
    ...aboutVerdict(verdict),
    reason: (cause ?? verdict.findings[0])?.reason,
    ...cause?.violation,
    target: cause?.target,
  });
  return { kind: "denied", verdict };
}
