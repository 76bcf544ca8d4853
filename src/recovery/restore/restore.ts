/** Taking steps back: first what it would do, for a person to read, and then doing it. Callers make sure of the person. */
import fs from "node:fs";
import { posix } from "node:path";
import { appendRecord } from "../../core/log/append.js";
import { tryToLog } from "../../core/requests/log.js";
import type { Settings } from "../../core/settings/load.js";
import { debug } from "../../platform/debug.js";
import { causeOf, EXIT, GuardError, writeFailure } from "../../platform/errors.js";
import { PRIVATE_DIRECTORY } from "../../platform/locations.js";
import { addStep } from "../history/add.js";
import { CAUSES, type Change, STEP_VERSION, type StoredStep } from "../history/format.js";
import { packedRefsOf } from "../history/git-paths.js";
import {
  catchUp,
  deleteStep,
  forgetPath,
  isUnchanged,
  lastSeen,
  type Step,
  versionAt,
  workspacesAround,
} from "../history/index.js";
import { newStepId } from "../history/record.js";
import { isInside, raw, readable, realPath, resolved } from "../impact/names.js";
import { commonFolder } from "../impact/words.js";
import { isBarrier } from "./databases.js";
import { RealDisk } from "./disk.js";
import { HardLinks } from "./hard-links.js";
import { isModeOnly, type Move } from "./move.js";
import { type Plan, planRestore, type Remark } from "./plan.js";
import { type Selection, selectSteps } from "./select.js";
import { unitsOf } from "./units.js";
import { removeDraft, writeMoves } from "./write.js";

export interface Proposal {
  /** Newest first. */
  steps: Step[];
  selection: Selection;
  /** Leaves whatever may be someone else's work. */
  careful: Plan;
  /** Replaces that too. */
  forced: Plan;
}

/** Who asks, and from where. */
export interface Asker {
  by: string;
  cwd: string;
}

export interface Outcome {
  /** What is now as it was. */
  restored: Move[];
  failures: Remark[];
  /** The restore's own step. */
  keptAs?: string;
}

function chosen(history: readonly Step[], selection: Selection): Step[] {
  const steps = selectSteps(history, selection);
  if (steps.length > 0) return steps;
  if (selectSteps(history, { ...selection, only: undefined }).length > 0)
    throw new GuardError(
      EXIT.noRequest,
      "No step matches: nothing that --only names was changed.",
      "safe-exec undo log PATH lists the steps that changed a path.",
    );
  throw new GuardError(EXIT.noRequest, "No step matches.", "safe-exec undo log lists the steps.");
}

/** It changes nothing. */
export function propose(settings: Settings, history: readonly Step[], selection: Selection): Proposal {
  const steps = chosen(history, selection);
  const order = { steps, others: history.filter((step) => !steps.includes(step)), only: selection.only };
  const disk = new RealDisk(settings);
  const careful = planRestore({ ...order, overwrite: false }, disk);
  const forced = careful.doubts.length > 0 ? planRestore({ ...order, overwrite: true }, disk) : careful;
  return { steps, selection, careful, forced };
}

/** The command that asks for this restore. */
function commandFor(steps: Step[], { id, session, since, only }: Selection): string {
  const words = [
    id !== undefined && steps[0]?.id,
    session !== undefined && `--session ${steps[0]?.session}`,
    since !== undefined && `--since ${new Date(since).toISOString()}`,
    ...(only ?? []).map((path) => `--only ${readable(path)}`),
  ];
  return ["safe-exec undo", ...words.filter(Boolean)].join(" ");
}

function recordOf(steps: Step[], selection: Selection, { by, cwd }: Asker) {
  const [step] = steps;
  const about =
    step && selection.id !== undefined
      ? { requestId: step.id, command: step.command, cwd: step.cwd }
      : { command: commandFor(steps, selection), cwd, steps: steps.length };
  return { event: "undone", ...about, decidedBy: by } as const;
}

/** A restore that was killed may have left some. */
function removeDrafts(steps: Step[]): void {
  for (const { path } of steps.flatMap(({ changes }) => changes)) {
    try {
      removeDraft(path);
    } catch (error) {
      debug("could not remove a draft", { error });
    }
  }
}

/** Like any step, a restore lists packed-refs where it changes a ref. */
function packedBeside(moves: Move[]): Change[] {
  const paths = new Set(moves.flatMap(({ path }) => packedRefsOf(path) ?? []));
  for (const { path } of moves) paths.delete(path);
  return [...paths].map((path) => ({ path, before: versionAt(path), after: versionAt(path) })).filter(isUnchanged);
}

/** Keeps what is newer than the last checkpoint: work between calls, and commits that git may prune afterwards. */
function recordAround(settings: Settings, paths: string[]): void {
  if (settings.features.undo === false) return;
  try {
    for (const workspace of workspacesAround(settings, paths)) catchUp(settings, readable(workspace));
  } catch (error) {
    debug("could not record the workspace of a restore", { error });
  }
}

/** The whole step is stored before the first write, so a kill leaves each path on one of its two sides. */
function keepReplaced(settings: Settings, step: StoredStep, moves: Move[], beside: Change[]): void {
  const replaced = moves
    .filter((move) => move.database || !isModeOnly(move))
    .map(({ path, from }) => ({ path, before: from }));
  const contents = [
    ...[...replaced, ...beside].flatMap(({ path, before }) =>
      before?.kind === "file" ? { path, hash: before.hash } : [],
    ),
    ...moves.flatMap(({ path, to, text }) =>
      text !== undefined && to?.kind === "file" ? { path, hash: to.hash, text } : [],
    ),
  ];
  try {
    addStep(settings, step, contents);
  } catch (error) {
    throw new GuardError(
      EXIT.cannotWrite,
      `What the restore would replace could not be kept: ${causeOf(error)}.`,
      "Nothing was restored. With --to FOLDER the files are laid out elsewhere, even on another disk.",
    );
  }
}

/** A path that failed is the restore's change only if the restore emptied it, or left its database half swapped. */
function changesMade(moves: Move[], failed: Set<string>): Change[] {
  return moves.flatMap(({ path, from, to, database }): Change[] => {
    if (!failed.has(path) || (database && isBarrier(versionAt(database)))) return [{ path, before: from, after: to }];
    const now = resolved(posix.dirname(path)) === posix.dirname(path) ? versionAt(path) : undefined;
    return from && !now ? [{ path, before: from }] : [];
  });
}

/** Nothing is changed unless it can be logged, and taken back. */
export function restore(settings: Settings, proposal: Proposal, overwrite: boolean, asker: Asker): Outcome {
  const { steps, selection } = proposal;
  const { moves, doubts, problems } = overwrite ? proposal.forced : proposal.careful;
  removeDrafts(steps);
  if (moves.length === 0) return { restored: [], failures: [] };

  const paths = moves.map(({ path }) => path);
  recordAround(settings, paths);
  const beside = packedBeside(moves);
  const started = Date.now();
  const step: StoredStep = {
    version: STEP_VERSION,
    id: newStepId(),
    route: "undo",
    command: commandFor(steps, selection),
    cwd: asker.cwd,
    started,
    ended: started,
    closedBy: "call",
    gaps: [],
    changes: [...changesMade(moves, new Set()), ...beside],
  };
  keepReplaced(settings, step, moves, beside);
  const record = { ...recordOf(steps, selection, asker), keptAs: step.id };
  try {
    const doubted = { [overwrite ? "overwritten" : "skipped"]: doubts.length || undefined };
    appendRecord(settings.locations.log, { ...record, restored: moves.length, ...doubted });
  } catch (error) {
    deleteStep(settings, step.id);
    throw error;
  }

  const failures = writeMoves(settings, moves, new HardLinks(moves, () => lastSeen(settings, paths)));
  const failed = new Set(failures.map(({ path }) => path));
  const restored = moves.filter(({ path }) => !failed.has(path));
  if (failed.size > 0) tryToLog(settings, { ...record, restored: restored.length, failed: failed.size });
  const isWhole = failed.size + problems.length === 0 && (overwrite || doubts.length === 0) && !selection.only;
  try {
    const undid = isWhole ? steps.map(({ id }) => id) : undefined;
    addStep(settings, { ...step, ended: Date.now(), changes: [...changesMade(moves, failed), ...beside], undid }, []);
  } catch (error) {
    // The step as it was planned takes this restore back just as well.
    debug("could not complete a restore's step", { error });
  }
  return { restored, failures, keptAs: step.id };
}

/** Makes the folder `to`, and lays out in it what the steps changed, as it was before them. It touches nothing else. */
export function extract(
  settings: Settings,
  history: readonly Step[],
  selection: Selection,
  to: string,
  asker: Asker,
): Outcome {
  const steps = chosen(history, selection);
  const first = new Map<string, Change["before"]>();
  for (const { touches } of unitsOf(steps, selection.only, new RealDisk(settings))) {
    for (const { path, before } of touches.flatMap(({ changes }) => changes)) first.set(path, before);
  }
  const held = [...first].filter(([, version]) => version && version.kind !== "unkept");
  const lacking = [...first].flatMap(([path, version]) =>
    version?.kind === "unkept" && version.cause !== "rebuildable" && version.cause !== "special"
      ? [{ path, why: `it has no copy, because ${CAUSES[version.cause]}` }]
      : [],
  );
  if (held.length === 0) return { restored: [], failures: lacking };

  appendRecord(settings.locations.log, { ...recordOf(steps, selection, asker), restored: held.length, folder: to });
  try {
    fs.mkdirSync(to, PRIVATE_DIRECTORY);
  } catch (error) {
    throw writeFailure("the new folder", to, error);
  }
  const [base, root] = [commonFolder(held.map(([path]) => path).sort()), realPath(raw(to))];
  const moves = new Map<string, Move>(
    held.map(([old, version]) => {
      const path = posix.join(root, posix.relative(base, old));
      return [path, { path, to: version }];
    }),
  );
  const folder = versionAt(root);
  for (const { path } of moves.values()) {
    const above = posix.dirname(path);
    if (above !== root && isInside(above, root) && !moves.has(above)) moves.set(above, { path: above, to: folder });
  }
  const sorted = [...moves.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
  const failures = writeMoves(settings, sorted, new HardLinks(sorted));
  const failed = new Set(failures.map(({ path }) => path));
  return { restored: sorted.filter(({ path }) => !failed.has(path)), failures: [...lacking, ...failures] };
}

export function dropStep(settings: Settings, { id }: Step, { by }: Asker): void {
  appendRecord(settings.locations.log, {
    event: "revoked",
    requestId: id,
    command: "safe-exec undo --drop",
    decidedBy: by,
  });
  deleteStep(settings, id);
}

/** Returns how many versions were kept. `paths` are the names of one path. */
export function forget(settings: Settings, paths: readonly string[], { by }: Asker): number {
  const command = `safe-exec undo forget ${readable(paths[0] ?? "")}`;
  appendRecord(settings.locations.log, { event: "revoked", command, decidedBy: by });
  return forgetPath(settings, paths);
}
