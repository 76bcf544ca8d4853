// What follows a person's yes, wherever they gave it.

import { standing } from "../../core/requests/notice.js";
import { now } from "../../core/requests/records.js";
import type { Entry } from "../../core/requests/state.js";
import type { Queue } from "../../core/requests/store.js";
import { watch } from "../../core/requests/wait.js";
import { hasWaiter } from "../../core/requests/waiters.js";
import type { Ending } from "../../exec/run/launch.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import type { Impact } from "../../recovery/impact/index.js";
import { hasCopy } from "../../recovery/undo/store.js";
import { approve } from "./approve.js";
import { type Audience, carryOut } from "./carry-out.js";
import type { Scope } from "./facts.js";
import { deciderName } from "./person.js";
import { canRemember, remember } from "./remember.js";
import type { Place, Review } from "./review.js";
import { asksToDisable } from "./toggle.js";

const HANDOVER_SECONDS = 3;

export interface Consent extends Omit<Audience, "by"> {
  grant?: boolean;
  always?: Scope;
  /** Called just before this process starts the command. */
  beforeRun?: () => void;
}

export interface Aftermath {
  /** Unescaped sentences for the person, the first of them on what became of the request. */
  report: string[];
  /** Set if this process ran the command. */
  ending?: Ending;
  /** The approval was spent, and nothing ran or will. */
  wasted?: boolean;
  /** Failures that did not stop it. */
  warnings: unknown[];
}

/** A sentence on what would be remembered. Throws if nothing can be. */
export function rememberedAs(queue: Queue, shown: Review, scope: Scope): string {
  const { ok, sentence } = canRemember(shown, scope, queue.settings);
  if (ok) return sentence;
  throw new GuardError(
    EXIT.refused,
    `Request ${shown.entry.request.id} cannot be remembered. ${sentence}`,
    "It stays pending, and can be approved for this once without --always.",
  );
}

/** The request is approved by now, so a failure here must not keep it from running. */
function tryToRemember(queue: Queue, shown: Review, scope: Scope, by: string, { undo }: Impact): Aftermath {
  try {
    const entry = remember(shown, scope, queue.settings, by, undo);
    const what =
      entry.kind === "rule" ? `the rule ${entry.rule} in ${entry.workspace}` : `this command in ${entry.cwd}`;
    const until = new Date(entry.expiresAt * 1000).toLocaleString("sv-SE").slice(0, -3);
    const report = [`Remembered until ${until}: ${what}.`, `To be asked again: safe-exec always revoke ${entry.id}`];
    return { report, warnings: [] };
  } catch (error) {
    return { report: ["Nothing was remembered."], warnings: [error] };
  }
}

/**
 * Approves what `shown` and `impact` showed, and runs it if nobody else will. A copy that `impact` promised is
 * binding. It throws only if nothing ran.
 */
export async function actOnYes(
  queue: Queue,
  shown: Review,
  impact: Impact,
  place: Place,
  { always, grant, beforeRun, ...audience }: Consent,
): Promise<Aftermath> {
  if (always) rememberedAs(queue, shown, always);
  const by = deciderName(place.env);
  const approved = await approve(queue, shown, place, { by, grant, undo: impact.undo });
  const { report, warnings }: Aftermath = always
    ? tryToRemember(queue, shown, always, by, impact)
    : { report: [], warnings: [] };
  const { id } = shown.entry.request;
  const undo = `safe-exec undo ${id}`;

  if (approved.kind === "theirs") {
    // A waiting hook or shim takes its grant within a moment, and "has not run" would be stale before it was read.
    const isAboutToPass = ({ state }: Entry) => !grant && state === "granted" && hasWaiter(queue, id);
    const entry = await watch(queue, id, isAboutToPass, now() + HANDOVER_SECONDS);
    const wasted = entry.run?.by === "nobody";
    if (!wasted && impact.undo.possible !== "no") report.unshift(`To take it back once it has run: ${undo}`);
    return { report: [standing(entry), ...report], wasted, warnings };
  }
  beforeRun?.();
  const { warning, ...ending } = await carryOut(queue, approved, shown.subject, { ...audience, by });
  const outcome = asksToDisable(shown.subject.command)
    ? "The guard is disabled."
    : `The command exited with status ${ending.exitCode}.`;
  if (hasCopy(queue.settings, id)) report.unshift(`To take it back: ${undo}`);
  return { report: [outcome, ...report], ending, warnings: warning ? [...warnings, warning] : warnings };
}
