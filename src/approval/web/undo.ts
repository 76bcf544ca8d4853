// A restore from the page. It is planned twice, for the screen and for the yes, and goes ahead only if both agree.

import * as v from "valibot";
import { sha256 } from "../../model/sameness.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import type { Proposal } from "../../recovery/restore/restore.js";
import type { Front } from "../service/desk.js";
import { failedText, leftText, planSheet, remarkLines, restoredText, type Section } from "../service/plan-sheet.js";
import { stepSheet } from "../service/step-sheet.js";
import type { PlanPage, Restored, ShownSection, Target } from "./protocol.js";
import { checked } from "./replies.js";
import { isOfSession, openHistory } from "./steps.js";

const MAX_LINES = 500;

const Name = v.pipe(v.string(), v.nonEmpty());
const TargetSchema = v.union([v.strictObject({ id: Name }), v.strictObject({ session: Name })]);
const Consent = v.strictObject({ target: TargetSchema, seal: v.string(), overwrite: v.boolean() });

function proposalFor(front: Front, target: Target) {
  const { history, home } = openHistory(front);
  if ("id" in target) return { history, home, proposal: history.propose(target) };
  const { session } = history.list({}).steps.find((step) => isOfSession(step, target.session)) ?? {};
  if (!session) throw new GuardError(EXIT.noRequest, "That session has no step in the history.");
  return { history, home, proposal: history.propose({ session }) };
}

/** Differs whenever a yes would write, or overwrite, something else. */
const sealOf = ({ steps, careful, forced }: Proposal) =>
  sha256(JSON.stringify([steps.map(({ id }) => id), careful, forced]));

const shown = ({ lines, ...rest }: Section): ShownSection => ({
  ...rest,
  lines: lines.slice(0, MAX_LINES),
  more: Math.max(0, lines.length - MAX_LINES),
});

export function plan(front: Front, body: unknown): PlanPage {
  const { proposal, home } = proposalFor(front, checked(TargetSchema, body));
  const { steps, careful, forced } = proposal;
  const way = (overwrite: boolean) => ({
    sections: planSheet(proposal, overwrite, home).map(shown),
    writes: (overwrite ? forced : careful).moves.length > 0,
  });
  return {
    seal: sealOf(proposal),
    sheet: steps.length === 1 && steps[0] ? stepSheet(steps[0], home) : undefined,
    careful: way(false),
    forced: careful.doubts.length > 0 ? way(true) : undefined,
  };
}

export function restore(front: Front, body: unknown): Restored {
  const { target, seal, overwrite } = checked(Consent, body);
  const { history, proposal, home } = proposalFor(front, target);
  if (sealOf(proposal) !== seal) {
    const remedy = "Nothing was restored. Read the plan again.";
    throw new GuardError(EXIT.refused, "The files or the steps changed while the plan was on the screen.", remedy);
  }
  const { restored, failures, keptAs } = history.restore(proposal, overwrite);
  const left = overwrite ? [] : proposal.careful.doubts;
  const sections: (Section | false)[] = [
    failures.length > 0 && { kind: "problems", text: failedText(failures), lines: remarkLines(failures, home) },
    left.length > 0 && { kind: "doubts", text: leftText(left), lines: remarkLines(left, home) },
    restored.length > 0 && { kind: "moves", text: restoredText(restored), lines: [] },
  ];
  return {
    extent: restored.length === 0 ? "none" : failures.length + left.length > 0 ? "part" : "all",
    sections: sections.flatMap((each) => (each ? shown(each) : [])),
    keptAs,
  };
}
