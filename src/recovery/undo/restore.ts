/** Undo itself: first what it would do, for a person to read, and then doing it. */
import { mkdirSync, rmSync, type Stats } from "node:fs";
import { join } from "node:path";
import { appendRecord } from "../../core/log/append.js";
import { now } from "../../core/requests/records.js";
import type { Settings } from "../../core/settings/load.js";
import { causeOf, writeFailure } from "../../platform/errors.js";
import { PRIVATE_DIRECTORY } from "../../platform/locations.js";
import { GitFailure } from "../impact/git.js";
import { child, isInside, look, raw, readable, realPath } from "../impact/names.js";
import { commonFolder } from "../impact/words.js";
import { compareFiles, type FileStep, isFolder } from "./compare.js";
import { withDatabaseSteps } from "./databases.js";
import { type Entry, type Summary, stampOf } from "./format.js";
import { reopen } from "./git-state.js";
import { noteAfter } from "./keep.js";
import { keepReplaced } from "./keep-replaced.js";
import { PRESUMED_RUN_SECONDS } from "./limits.js";
import { type Outcome, restoreFiles } from "./restore-files.js";
import { compareGit, type GitStep } from "./restore-git.js";
import { copyOf } from "./store.js";

export interface Restoration {
  summary: Summary;
  files: FileStep[];
  git: GitStep[];
  /** Whether the command's end was seen. If not, its own changes are told from newer work by their time. */
  endKnown: boolean;
  /** What cannot be put back, and why. */
  problems: string[];
  /** A new folder that takes the files, in place of their old places. */
  to?: string;
}

/** A folder gets its permissions last. Those that a killed undo left it with are not newer work. */
function resumed(step: FileStep): FileStep {
  const { entry, action, seen = "" } = step;
  const bits = Number.parseInt(seen, 10) & 0o777;
  const isUnfinished = bits === PRIVATE_DIRECTORY || bits === ((entry.mode & 0o777) | PRIVATE_DIRECTORY);
  return action === "permit" && isFolder(entry) && isUnfinished ? { ...step, newer: false } : step;
}

/** How the command left a file, if its end was not seen. */
function presumedStamp({ path }: Entry, isCommands: (stats: Stats) => boolean): string {
  try {
    const stats = look(path);
    return !stats || isCommands(stats) ? stampOf(stats) : "unknown";
  } catch {
    return "unreadable";
  }
}

export function planRestoration(settings: Settings, id: string): Restoration {
  const copy = copyOf(settings, id);
  const summary = copy.summary();
  const { entries, repositories } = copy.contents();
  const after = copy.after();
  const { at, onlyDeletes } = summary;
  const isCommands = ({ ctimeMs }: Stats) => !onlyDeletes && ctimeMs / 1000 < at + PRESUMED_RUN_SECONDS;
  const left = after ?? { stamps: entries.map((entry) => presumedStamp(entry, isCommands)) };
  const data = (position: number) => copy.data(position);
  const { steps, problems } = withDatabaseSteps(compareFiles(entries, data, left.stamps), {
    entries,
    data,
    after: left,
    at,
  });
  const git = repositories.flatMap((before, position) => {
    try {
      const found = reopen(before, settings.locations);
      if (!found) throw new GitFailure("it is no longer a git repository");
      const moments = { before, after: after?.repositories[position] ?? undefined, now: found.state, isCommands };
      return compareGit(found.repository, copy.data(`git-${position}`), moments);
    } catch (error) {
      problems.push(`${readable(before.root)}: ${causeOf(error)}`);
      return [];
    }
  });
  const files = copy.has("restoring") ? steps.map(resumed) : steps;
  return { summary, files, git, endKnown: after !== undefined, problems };
}

/** Makes the folder `to`, and plans to lay every copied file out in it. */
export function planExtraction(settings: Settings, id: string, to: string): Restoration {
  const copy = copyOf(settings, id);
  const summary = copy.summary();
  const { entries } = copy.contents();
  try {
    mkdirSync(to, PRIVATE_DIRECTORY);
  } catch (error) {
    throw writeFailure("the new folder", to, error);
  }
  const held = entries.filter(({ kind }) => kind === "file" || kind === "symlink" || kind === "folder");
  const base = commonFolder(held.map(({ path }) => path));
  const root = realPath(raw(to));
  const files = entries.flatMap((entry, position): FileStep[] => {
    if (entry.kind === "absent" || entry.kind === "mode" || entry.path === base || !isInside(entry.path, base))
      return [];
    const path = child(root, entry.path.slice(base.length).replace(/^\//, ""));
    return [{ entry: { ...entry, path }, data: copy.data(position), action: "create", newer: false, seen: "" }];
  });
  return { summary, files, git: [], endKnown: true, problems: [], to };
}

export interface Restored extends Outcome {
  /** The copy of what it replaced. */
  keptAs?: string;
}

/** The caller has made sure that a person wants it. Nothing is changed unless it can be logged, and taken back. */
export async function restore(
  settings: Settings,
  plan: Restoration,
  by: string,
  overwrite: boolean,
): Promise<Restored> {
  const { id, command, cwd } = plan.summary;
  const all = [...plan.files, ...plan.git];
  const wanted = <T extends { newer: boolean }>(steps: T[]) => steps.filter(({ newer }) => overwrite || !newer);
  const newer = all.filter((step) => step.newer).length;
  const keptAs = plan.to ? undefined : await keepReplaced(settings, plan.summary, wanted(plan.files), wanted(plan.git));
  appendRecord(settings.locations.log, {
    event: "undone",
    requestId: id,
    command,
    cwd,
    decidedBy: by,
    restored: wanted(all).length,
    [overwrite ? "overwritten" : "skipped"]: newer || undefined,
    folder: plan.to,
    keptAs,
  });
  const copy = copyOf(settings, id);
  if (!plan.to) copy.write("restoring", { at: now(), by });
  const outcome = restoreFiles(wanted(plan.files));
  if (!plan.to) rmSync(join(copy.folder, "restoring"), { force: true });
  for (const step of wanted(plan.git)) {
    try {
      step.apply();
    } catch (error) {
      outcome.failures.push(`${step.what}: ${causeOf(error)}`);
    }
  }
  if (keptAs) noteAfter(settings, keptAs);
  if (!plan.to && outcome.failures.length + plan.problems.length === 0 && (overwrite || newer === 0)) {
    copy.write("undone", { at: now(), by });
  }
  return { ...outcome, keptAs };
}
