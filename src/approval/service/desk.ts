// Takes a person's answer. The commands, the terminal review, the page and the chat are fronts to this one service:
// they lay out what it shows and hand it what the person said, and every check is made here.

import { currentEntry } from "../../core/requests/claims.js";
import { tryToLog } from "../../core/requests/log.js";
import { standing } from "../../core/requests/notice.js";
import { now } from "../../core/requests/records.js";
import type { Entry } from "../../core/requests/state.js";
import { Queue } from "../../core/requests/store.js";
import { watch } from "../../core/requests/wait.js";
import { hasWaiter } from "../../core/requests/waiters.js";
import { readSettings, type Settings } from "../../core/settings/load.js";
import type { Ending } from "../../exec/run/launch.js";
import { counted } from "../../platform/display.js";
import { causeOf, EXIT, GuardError, isGuardError } from "../../platform/errors.js";
import { hasCopy } from "../../recovery/history/index.js";
import { type Impact, impactOf } from "../../recovery/preview.js";
import { type Approved, approve, blocked, changed } from "./approve.js";
import { type Audience, carryOut } from "./carry-out.js";
import { type Disclosure, type Facts, factsOf, type Scope } from "./facts.js";
import { lateRequests } from "./late.js";
import { deciderName, personRefusal } from "./person.js";
import { reject } from "./reject.js";
import { canRemember, remember, revoke, type Standing } from "./remember.js";
import { meaningOf, type Place, type Review, review, runnerFor } from "./review.js";
import { hasWord, revealToApprove } from "./sheet.js";
import { asksToDisable, disableCommand, disabledNotice, disableGuard, enableGuard } from "./toggle.js";

/** A waiting hook or shim takes its grant within a moment, and "has not run" would be stale before it was read. */
const HANDOVER_SECONDS = 3;

export interface Front extends Place {
  stdinIsTerminal: boolean;
  /** The person, if the front has made sure of them itself. Otherwise it is whoever started this process. */
  owner?: string;
  /** When a yes lets the requester's retry pass instead of running the command. */
  grants?: "always" | "unless awaited";
  /** How long what would be lost may take to work out. */
  previewMs?: number;
}

/** A request as a person sees it. A yes is to this, and to nothing that it has become since. */
export interface Shown extends Disclosure {
  review: Review;
  impact: Impact;
  grant: boolean;
}

export interface Yes {
  /** What the person typed, where the request needs the word yes. */
  word?: string;
  always?: Scope;
  /** The person had its secrets in sight. */
  revealed?: boolean;
  /** Without one, this process runs no command. */
  audience?: Audience;
}

export interface Reply {
  /** Unescaped sentences for the person, the first of them on what became of their answer. */
  report: string[];
  /** Failures that did not stop it. */
  warnings: unknown[];
  /** Set if this process ran the command. */
  ending?: Ending;
  /** The approval was spent, and nothing ran or will. */
  wasted?: boolean;
}

type Yours = Extract<Approved, { kind: "yours" }>;

export function inWords(error: unknown): string {
  return isGuardError(error) && error.remedy ? `${error.message} ${error.remedy}` : causeOf(error);
}

export function sentencesOf({ report, warnings }: Reply): string[] {
  return [...report, ...warnings.map(inWords)];
}

function reply(sentence: string, ...warnings: unknown[]): Reply {
  return { report: [sentence], warnings: warnings.filter(Boolean) };
}

function unseen(facts: Facts): GuardError {
  const message = `Request ${facts.id} cannot be approved with its secrets masked.`;
  return new GuardError(EXIT.refused, message, revealToApprove(facts));
}

/** Sentences on what a yes would set off. Throws if none can be given, so that a front need not ask in vain. */
export function termsOf(facts: Facts, always?: Scope): string[] {
  const { id, obstacle, consequence, always: offers, neverAlways } = facts;
  if (obstacle) throw blocked(id, obstacle);
  if (facts.mustReveal) throw unseen(facts);
  if (!always) return [consequence];
  const offer = offers.find(({ scope }) => scope === always);
  if (offer) return [offer.text, consequence];
  throw new GuardError(
    EXIT.refused,
    `Request ${id} cannot be remembered. ${neverAlways}`,
    "It can still be approved for this once without --always.",
  );
}

/** It reads the settings once, so a front that stays open takes a new desk for each answer. */
export class Desk {
  readonly settings: Settings;
  readonly queue: Queue;
  /** Defaults stand in for broken settings, which is enough to list, reject and revoke. */
  readonly problem?: GuardError;
  /** The person, for the log. */
  readonly by: string;

  constructor(private readonly front: Front) {
    ({ settings: this.settings, ownProblem: this.problem } = readSettings(front.env, front.cwd));
    this.queue = new Queue(this.settings);
    this.by = front.owner ?? deciderName(front.env);
  }

  /** The error for a caller who may not do what only a person may. `action` reads like "approve a request". */
  refusal(action: string): GuardError | undefined {
    if (this.problem) throw this.problem;
    return this.front.owner ? undefined : personRefusal(action, this.front, this.settings);
  }

  /** Throws, and logs that `command` was denied, unless a person is there. */
  requirePerson(action: string, command: string, requestId?: string): void {
    const refusal = this.refusal(action);
    if (!refusal) return;
    tryToLog(this.settings, { event: "denied", command, requestId, reason: refusal.message });
    throw refusal;
  }

  /** Throws unless the request is pending. The impact can take a second, so an `earlier` one that fits is kept. */
  show(id: string, earlier?: Shown): Shown {
    return this.present(review(this.queue, id, this.front), earlier);
  }

  /** The same for a request that may be approved late. A yes to it runs nothing, and grants one retry. */
  showLate(id: string, earlier?: Shown): Shown {
    return this.present(review(this.queue, id, this.front, true), earlier);
  }

  /** The expired requests that may still be approved, oldest first. Of several for one action, only the last. */
  lateRequests(): { late: Entry[]; problems: Error[] } {
    return lateRequests(this.queue);
  }

  private present(rated: Review, earlier?: Shown): Shown {
    const { queue, front } = this;
    const fits = earlier && meaningOf(earlier.review) === meaningOf(rated);
    const impact = fits ? earlier.impact : impactOf(rated, this.settings, front.previewMs);
    const grant =
      rated.late !== undefined ||
      front.grants === "always" ||
      (front.grants === "unless awaited" && runnerFor(queue, rated.entry.request) === "approver");
    return { ...factsOf(queue, rated, impact, grant), review: rated, impact, grant };
  }

  /** Runs the command if nobody else will. A copy that was promised is binding. It throws only if nothing ran. */
  async approve(shown: Shown, { word, always, revealed, audience }: Yes): Promise<Reply> {
    const { id } = shown.masked;
    this.requirePerson("approve a request", "safe-exec approve", id);
    const [offered] = termsOf(shown.revealed, always);
    if (shown.masked.mustReveal && !revealed) throw unseen(shown.masked);
    if (!hasWord(shown.masked, word)) throw new GuardError(EXIT.usage, "This is CRITICAL.", "Type yes to approve it.");
    if (always && canRemember(shown.review, always, this.settings).sentence !== offered) throw changed(id);

    const terms = { by: this.by, grant: shown.grant, undo: shown.impact.undo };
    const approved = await approve(this.queue, shown.review, this.front, terms);
    const { report, warnings } = always ? this.remember(shown, always) : { report: [], warnings: [] };
    const done = approved.kind === "yours" ? await this.run(shown, approved, audience) : await this.handOver(shown);
    return { ...done, report: [...done.report, ...report], warnings: [...warnings, ...done.warnings] };
  }

  /** Anyone may reject a pending request, an expired one or an unused grant. */
  reject(id: string, reason?: string): Reply {
    return reply(`Rejected ${id}.`, reject(this.queue, id, this.by, reason?.trim() || undefined));
  }

  /** Anyone may revoke. */
  revoke(entries: Standing[]): Reply {
    const warnings = entries.map((entry) => revoke(this.settings, entry, this.by));
    return reply(`Revoked ${counted(entries.length, "standing approval")}.`, ...warnings);
  }

  /** For `seconds`, or until it is switched on. */
  async switchOff(seconds?: number): Promise<Reply> {
    this.requirePerson("switch the guard off", disableCommand(seconds));
    await disableGuard(this.settings, this.by, { seconds });
    return reply(disabledNotice(seconds));
  }

  /** Anyone may switch it on. */
  async switchOn(): Promise<Reply> {
    return reply("safe-exec is enabled.", await enableGuard(this.settings, this.by));
  }

  /** The request is approved by now, so a failure here must not keep it from running. */
  private remember({ review, impact }: Shown, scope: Scope): Reply {
    try {
      const entry = remember(review, scope, this.settings, this.by, impact.undo);
      const what =
        entry.kind === "rule" ? `the rule ${entry.rule} in ${entry.workspace}` : `this command in ${entry.cwd}`;
      const until = new Date(entry.expiresAt * 1000).toLocaleString("sv-SE").slice(0, -3);
      const report = [`Remembered until ${until}: ${what}.`, `To be asked again: safe-exec always revoke ${entry.id}`];
      return { report, warnings: [] };
    } catch (error) {
      return reply("Nothing was remembered.", error);
    }
  }

  private async handOver({ masked: { id }, impact, grant }: Shown): Promise<Reply> {
    const isAboutToPass = ({ state }: Entry) => !grant && state === "granted" && hasWaiter(this.queue, id);
    const entry = await watch(this.queue, id, isAboutToPass, now() + HANDOVER_SECONDS);
    const done = { ...reply(standing(entry)), wasted: entry.run?.by === "nobody" };
    if (entry.late && entry.state === "granted") done.report.push("Ask the agent to send it again, unchanged.");
    if (!done.wasted && impact.undo.possible !== "no") {
      done.report.push(`To take it back once it has run: safe-exec undo ${id}`);
    }
    return done;
  }

  private async run({ review: { subject } }: Shown, approved: Yours, audience?: Audience) {
    const { id } = approved.request;
    const off = asksToDisable(subject.command);
    if (!audience && !off) {
      approved.run.abandon("The requester had stopped waiting.");
      return { ...reply(standing(currentEntry(this.queue, id))), wasted: true };
    }
    audience?.onStart?.();
    const { warning, ...ending } = await carryOut(this.queue, approved, subject, { ...audience, by: this.by });
    const done = reply(
      off ? disabledNotice(off.seconds) : `The command exited with status ${ending.exitCode}.`,
      warning,
    );
    if (hasCopy(this.settings, id)) done.report.push(`To take it back: safe-exec undo ${id}`);
    return { ...done, ending };
  }
}
