import { skillFindings } from "../../checks/skills/index.js";
import { HOW_TO_ASK } from "../../core/gate/confined.js";
import type { Call, Outcome } from "../../core/gate/types.js";
import { rate, withAdded } from "../../core/judge/rate.js";
import type { Settings } from "../../core/settings/load.js";
import type { Subject } from "../../model/action.js";
import { EXIT, GuardError } from "../../platform/errors.js";

/** The gate for a shim or a wrapper inside a confined command. It rates as usual, and can neither log nor queue. */
export async function nested(call: Call, settings: Settings, problem?: GuardError): Promise<Outcome> {
  if (settings.bypass || !settings.enabled) return { kind: "run", settings };
  if (problem) throw problem;
  let subject: Subject = { ...call, input: { kind: call.readInput ? "idle" : "none" } };
  let verdict = rate(subject, settings);
  if (verdict.decision === "hold" && call.readInput) {
    subject = { ...subject, input: await call.readInput() };
    verdict = rate(subject, settings);
  }
  const added = await skillFindings({ ...call, skill: call.requester.skill, verdict, settings });
  verdict = withAdded(call.command, verdict, added, settings.policy);
  if (verdict.decision === "run") return { kind: "run", settings, verdict, input: subject.input };
  if (verdict.decision === "deny") return { kind: "denied", verdict };
  const [finding] = verdict.findings;
  throw new GuardError(
    EXIT.refused,
    `This step needs a person, who cannot be asked from inside a confined command: ${finding?.text}\n${finding?.reason}`,
    `The step has not run. Agent: if it is needed, send the outer command again as: ${HOW_TO_ASK}`,
  );
}
