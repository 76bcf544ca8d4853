/** The checkpoint before a call, as the gate asks for it. */
import type { Checkpoint, Matter } from "../../core/gate/types.js";
import { starterOf } from "../../core/permits/calls.js";
import type { StoredPermit } from "../../core/permits/types.js";
import { tryToLog } from "../../core/requests/log.js";
import { maskCommand } from "../../core/secrets/index.js";
import type { Settings } from "../../core/settings/load.js";
import type { Coverage } from "../../model/coverage.js";
import { debug } from "../../platform/debug.js";
import { causeOf, writeFailure } from "../../platform/errors.js";
import { stampOf } from "../../platform/process.js";
import type { Survey } from "../impact/loss.js";
import { isInside, raw, readable, resolved } from "../impact/names.js";
import { survey } from "../impact/survey.js";
import { tilde } from "../impact/words.js";
import { CAUSES, type Cause, type Gap } from "./format.js";
import { keyOf, type Lack, lackOf, lacksIn, REBUILT } from "./lacks.js";
import { closeStep, newStepId, type Order, openStep, type Taken, takeCheckpoint } from "./record.js";
import { erasedIn, guessesFor, namedIn, workspacesOf } from "./scope.js";
import { type Store, storeOf } from "./store.js";
import { isSweepDue, sweep } from "./sweep.js";
import { noteTrouble } from "./trouble.js";
import { noteBegun } from "./waiting.js";

/** A host gives its hook a deadline, and some run the command when it is missed. */
const HURRIED_MS = 20_000;
/** For what a person has approved, when no host is waiting. */
const PATIENT_MS = 600_000;
const CLOSING_MS = 10_000;
/** By which share of the time each stage must end. The rest is for flushing and for the answer. */
const SHARES = { sweep: 0.1, survey: 0.3, copy: 0.75 };
const MAX_SWEEP_MS = 2000;
const BY_DESIGN: Cause[] = ["rebuildable", "special", "secret"];

function sweepIfDue(store: Store, deadline: number): void {
  try {
    if (isSweepDue(store)) sweep(store, Math.min(deadline, performance.now() + MAX_SWEEP_MS));
  } catch (error) {
    debug("could not sweep the history", { error });
  }
}

function report({ settings, subject, verdict, call }: Matter, text: string | undefined, always = false): void {
  if (!noteTrouble(settings, verdict.workspace ?? subject.cwd, text) && !always) return;
  const { session } = call.requester;
  tryToLog(settings, { event: "checkpoint_failed", command: subject.command, cwd: subject.cwd, session, reason: text });
}

function gapsInWords(gaps: readonly Gap[], home: string): string | undefined {
  const causes = new Set(gaps.map(({ cause }) => cause).filter((cause) => !BY_DESIGN.includes(cause)));
  const clauses = [...causes].map((cause) => {
    const [first, ...rest] = gaps.filter((gap) => gap.cause === cause);
    const others = rest.reduce((sum, { more = 0 }) => sum + 1 + more, 0);
    return `${tilde(readable(first?.path ?? ""), home)}${others ? ` and ${others} more` : ""} (${CAUSES[cause]})`;
  });
  return clauses.length > 0 ? `No copy of ${clauses.join(", or of ")}.` : undefined;
}

/** A promise that left out build output holds, however much of that is copied now. */
function coverageOf({ verdict }: Matter, found: Survey, all: Lack[], promised: readonly string[]): Coverage {
  const lacks = all.filter(
    ({ why, loss }) => why !== "nothing" && !(loss.rebuilt && promised.includes(keyOf(REBUILT))),
  );
  const workspace = verdict.workspace && resolved(raw(verdict.workspace));
  const isNear = found.files.every(
    ({ tops, isTemporary, verb }) =>
      verb !== "erases" && (isTemporary || tops.every(({ path }) => workspace && isInside(path, workspace))),
  );
  const isWhole = isNear && lacks.length === 0 && found.omissions.length === 0 && found.files.length > 0;
  const grave = lacks.find(({ loss }) => !loss.isSlight && !loss.upTo);
  const first = grave ?? lacks[0];
  return {
    isWhole,
    lacks: lacks.map((lack) => ({ key: keyOf(lack), text: `${lack.text}.` })),
    finding: first && {
      rule: "undo.uncovered",
      risk: grave ? "high" : "low",
      reason: `It could not be taken back: ${first.text}.`,
      target: first.about,
    },
  };
}

export function checkpoint(matter: Matter, permits: readonly StoredPermit[]): Checkpoint {
  const { call, subject, verdict, settings } = matter;
  const { home } = settings.locations;
  const store = storeOf(settings);
  const byPerson = permits.some((permit) => permit.byPerson);
  const starter = starterOf(call);
  const start = performance.now();
  const time = Math.min(
    (call.deadline ?? Number.POSITIVE_INFINITY) - start,
    byPerson && starter === "self" ? PATIENT_MS : HURRIED_MS,
  );
  const by = (share: number) => start + time * share;

  sweepIfDue(store, by(SHARES.sweep));
  const found = survey(matter, settings.locations, by(SHARES.survey) - performance.now(), false);
  const named = namedIn(found);
  const workspaces = workspacesOf(verdict, found, home);
  const isThorough = byPerson || settings.features.trustUndo;
  const order: Order = {
    workspace: verdict.workspace,
    workspaces,
    targets: [
      ...named.map(({ target, loss }) => ({ ...target, isGuess: !isThorough && (loss.isSlight || loss.upTo) })),
      ...guessesFor(subject, verdict, workspaces, home),
    ],
    erased: byPerson ? erasedIn(found) : [],
    deadline: by(SHARES.copy),
  };

  let taken: Taken | undefined;
  let lacks: Lack[] = [];
  try {
    if (workspaces.length > 0 || order.targets.length > 0) taken = takeCheckpoint(store, order);
    const unsearched = found.files.flatMap((loss) => (loss.cut ? lackOf(loss, "time", loss.target, home) : []));
    lacks = [...lacksIn(named, taken?.targets ?? [], found.files, store, home), ...unsearched];
    report(matter, gapsInWords(taken?.gaps ?? [], home));
  } catch (error) {
    const { message } = writeFailure("the history", store.root, error);
    report(matter, message, true);
    const text = `the checkpoint failed (${causeOf(error)})`;
    const atStake = found.files.filter(({ items, verb }) => items.length > 0 || !verb);
    lacks = atStake.map((loss) => ({ why: "too-large", about: loss.target, text, loss }));
  }

  const promised = permits.flatMap((permit) => permit.promised ?? []);
  const coverage = coverageOf(matter, found, lacks, promised);
  return {
    coverage: taken ? coverage : { ...coverage, isWhole: false },
    open(requestId) {
      if (!taken) return undefined;
      const { session, via: route } = call.requester;
      const label = {
        id: requestId ?? newStepId(),
        session,
        route,
        command: maskCommand(subject.command),
        cwd: subject.cwd,
      };
      // A stand-in becomes the program. In a build its step is left open for the leased calls that follow.
      const reportsEnd = !subject.terms?.nestedIn;
      const pid = { self: process.pid, parent: process.ppid, host: undefined }[starter];
      const isAsked = permits.some(({ holder }) => holder === "prompt") || undefined;
      const runner = pid && reportsEnd ? stampOf(pid) : undefined;
      try {
        return openStep(store, taken, { label, reportsEnd, runner, isAsked }).id;
      } catch (error) {
        const failure = writeFailure("the history", store.root, error);
        report(matter, failure.message, true);
        // The call was let through on the strength of a copy.
        const isCovered = ({ items, verb, target }: Survey["files"][number]) =>
          (items.length > 0 || !verb) && !lacks.some(({ about }) => about === target);
        if (!matter.off && found.files.some(isCovered)) throw failure;
        return undefined;
      }
    },
  };
}

export function begin(step: string, at: number, settings: Settings): void {
  noteBegun(storeOf(settings), step, at);
}

/** A step that cannot be closed now stays open, and loses nothing. */
export function close(step: string, settings: Settings): void {
  const store = storeOf(settings);
  const deadline = performance.now() + CLOSING_MS;
  // Closing would hide that the call has taken contents from the store.
  sweepIfDue(store, deadline);
  try {
    closeStep(store, step, deadline);
  } catch (error) {
    throw writeFailure("the history", store.root, error);
  }
  sweepIfDue(store, deadline);
}
