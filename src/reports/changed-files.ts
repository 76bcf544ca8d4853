/** What a run of steps comes to, file by file. */

import type { Settings } from "../core/settings/load.js";
import { isByProduct, isIndex, repositoryOf } from "../recovery/history/git-paths.js";
import { type Change, isUnchanged } from "../recovery/history/index.js";
import { readable } from "../recovery/impact/names.js";
import { readHistory, undoneIn } from "../recovery/restore/select.js";

const KINDS = ["deleted", "changed", "created"] as const;

export interface ChangedFile {
  path: string;
  kind: (typeof KINDS)[number];
  /** The last step that touched it, with its session, command and time. */
  step: string;
  session?: string;
  command: string;
  at: number;
  /** How many steps touched it. */
  steps: number;
  /** False if the history lacks what was there before. */
  isKept: boolean;
}

export interface ChangedFiles {
  /** The ids of the steps, newest first. A call that changed nothing has none. */
  steps: string[];
  entries: ChangedFile[];
}

/** Every commit rewrites these, and they would bury the work. Refs, hooks and settings are listed. */
const isBookkeeping = (path: string): boolean =>
  repositoryOf(path) !== undefined && (isByProduct(path) || isIndex(path));

/** Losses first, then the newest. A file that ended as it began is left out, and so is a folder whose files are listed. */
export function changedFiles(
  settings: Settings,
  { since, session }: { since: number; session?: string },
  onProblem: (error: unknown) => void,
): ChangedFiles {
  const history = readHistory(settings, onProblem);
  // A period holds its restores, which cancel what they took back. A session does not.
  const undone = undoneIn(history);
  const steps = history.filter(
    (step) => step.ended >= since && (session === undefined || (step.session === session && !undone.has(step.id))),
  );

  const net = new Map<string, Change & Pick<ChangedFile, "step" | "session" | "command" | "at" | "steps">>();
  for (const { id, session, command, started, changes } of steps) {
    for (const change of changes) {
      const later = net.get(change.path) ?? { ...change, step: id, session, command, at: started, steps: 0 };
      net.set(change.path, { ...later, before: change.before, steps: later.steps + 1 });
    }
  }
  const entries = [...net.values()]
    .filter((change) => !isUnchanged(change) && !isBookkeeping(change.path))
    .filter(({ before, after }) => [before, after].some((side) => side && side.kind !== "folder"))
    .map(({ path, before, after, ...last }): ChangedFile => {
      const kind = !after ? "deleted" : before ? "changed" : "created";
      return { path: readable(path), kind, ...last, isKept: before?.kind !== "unkept" };
    })
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || b.at - a.at);
  return { steps: steps.map(({ id }) => id), entries };
}
