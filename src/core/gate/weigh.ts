import type { Coverage } from "../../model/coverage.js";
import { decide, type Facts, type Ruling } from "../decide/decide.js";
import type { Answers } from "../permits/index.js";
import type { StoredPermit } from "../permits/types.js";
import type { Checkpoint, Matter } from "./types.js";

const AT_BEST: Coverage = { lacks: [], isWhole: true };

export function factsOf(
  { subject, verdict, settings, off }: Matter,
  { permits, rejected }: Answers,
): Facts<StoredPermit> {
  return {
    findings: verdict.findings,
    isOff: off !== undefined,
    agentMode: settings.policy.agentMode,
    trustUndo: settings.features.trustUndo,
    // Only a person's yes takes a command out of confinement, so asking for that must still reach one.
    observe: settings.features.observe && !subject.terms?.unconfined,
    permits,
    now: Date.now() / 1000,
    isRejected: rejected !== undefined,
  };
}

/**
 * Decides with what a checkpoint really covers. One is taken only if a perfect one would let the action run, and
 * before any permit is claimed, so that a permit outlasts a copy that fails or a hook that is ended.
 */
export function weigh(
  matter: Matter,
  answers: Answers,
  taken?: Checkpoint,
): { ruling: Ruling<StoredPermit>; checkpoint?: Checkpoint } {
  const facts = factsOf(matter, answers);
  const atBest = decide({ ...facts, coverage: AT_BEST });
  if (atBest.decision !== "run") return { ruling: atBest, checkpoint: taken };
  const checkpoint = taken ?? matter.parts.recovery.checkpoint(matter, atBest.permits);
  return { ruling: decide({ ...facts, coverage: checkpoint?.coverage }), checkpoint };
}
