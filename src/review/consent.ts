// What follows a person's yes, wherever they gave it.
import { canRemember, remember } from "../guard/always/index.js";
import { approve } from "../guard/decide/approve.js";
import { type Audience, carryOut } from "../guard/decide/carry-out.js";
import type { Place, Review } from "../guard/decide/review.js";
import { asksToDisable } from "../guard/decide/toggle.js";
import { EXIT, GuardError } from "../guard/errors.js";
import { standing } from "../guard/gate/notice.js";
import type { Impact } from "../guard/impact/index.js";
import { deciderName } from "../guard/person.js";
import { now } from "../guard/queue/records.js";
import type { Entry } from "../guard/queue/state.js";
import type { Queue } from "../guard/queue/store.js";
import { watch } from "../guard/queue/wait.js";
import { hasWaiter } from "../guard/queue/waiters.js";
import type { Ending } from "../guard/run/launch.js";
import { hasCopy } from "../guard/undo/store.js";
import type { Scope } from "./facts.js";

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
  if (approved.warning) warnings.push(approved.warning);
  beforeRun?.();
  const { warning, ...ending } = await carryOut(queue, approved.request, shown.subject, { ...audience, by });
  const outcome = asksToDisable(shown.subject.command)
    ? "The guard is disabled."
    : `The command exited with status ${ending.exitCode}.`;
  if (hasCopy(queue.settings, id)) report.unshift(`To take it back: ${undo}`);
  return { report: [outcome, ...report], ending, warnings: warning ? [...warnings, warning] : warnings };
}
