// What a person is told about a step. A front escapes these words and lays them out.

import { posix } from "node:path";
import type { Settings } from "../../core/settings/load.js";
import { counted } from "../../platform/display.js";
import { shortenHome } from "../../platform/home.js";
import { duration, when } from "../../platform/time.js";
import { repositoryOf } from "../../recovery/history/git-paths.js";
import { CAUSES, type Change, type Step } from "../../recovery/history/index.js";
import { undoDays } from "../../recovery/history/limits.js";
import { isInside, readable } from "../../recovery/impact/names.js";
import { firstFew, tilde } from "../../recovery/impact/words.js";
import { realChanges } from "../../recovery/restore/select.js";

const UNREPORTED = "Its end was not reported, so it may include what you changed after it.";

const isFolder = ({ before, after }: Change) => (before ?? after)?.kind === "folder";
export const repositoriesIn = (paths: { path: string }[]) => [
  ...new Set(paths.flatMap(({ path }) => repositoryOf(path) ?? [])),
];

function verbOf({ before, after }: Change): "created" | "deleted" | "changed" {
  return !before ? "created" : after ? "changed" : "deleted";
}

/** `at` and `expiresAt` are Unix seconds. `files` and `bytes` count the earlier versions. */
export function stepJson(step: Step, undone: boolean, settings: Settings) {
  const { id, session, route, command, cwd, started, ended, closedBy, overlaps } = step;
  const changes = realChanges(step);
  const outside = changes.filter(({ path }) => !repositoryOf(path));
  return {
    id,
    requestId: id.startsWith("req_") ? id : undefined,
    session,
    via: route,
    command,
    cwd,
    at: started / 1000,
    expiresAt: ended / 1000 + undoDays(settings) * 86_400,
    endReported: closedBy === "call",
    undone,
    overlaps,
    files: outside.filter(({ before }) => before?.kind === "file" || before?.kind === "link").length,
    bytes: changes.reduce((sum, { before }) => sum + (before?.kind === "file" ? before.size : 0), 0),
    repositories: repositoriesIn(changes).map((path) => readable(posix.dirname(path))),
    changes: outside.map((change) => ({
      path: readable(change.path),
      change: verbOf(change),
      kept: change.before?.kind !== "unkept",
    })),
  };
}

/** `deleted a, b; changed c; changed .git`. What is in a folder that came or went is not named. */
export function summaryOf(step: Step, home: string): string {
  const changes = realChanges(step);
  const outside = changes.filter(({ path }) => !repositoryOf(path));
  const whole = new Set(outside.filter((change) => verbOf(change) !== "changed").map(({ path }) => path));
  const nameOf = (path: string) => {
    const text = readable(path);
    return isInside(text, step.cwd) ? posix.relative(step.cwd, text) || "." : shortenHome(text, home);
  };
  const parts = (["deleted", "changed", "created"] as const).flatMap((verb) => {
    const names = outside
      .filter((change) => verbOf(change) === verb && !whole.has(posix.dirname(change.path)))
      .map((change) => nameOf(change.path) + (isFolder(change) ? "/" : ""));
    if (verb === "changed") names.push(...repositoriesIn(changes).map(nameOf));
    return names.length > 0 ? `${verb} ${firstFew(names)}` : [];
  });
  const lacking = changes.filter(({ before }) => before?.kind === "unkept").length;
  return [...parts, ...(lacking ? [`no copy of ${counted(lacking, "path")}`] : [])].join("; ") || "changed nothing";
}

/** A row without a value is not to be shown. */
export function stepSheet(step: Step, home: string) {
  const gaps = step.gaps.map(({ path, cause }) => `${shortenHome(readable(path), home)} (${CAUSES[cause]})`);
  return {
    Command: step.command,
    Directory: tilde(step.cwd, home),
    Session: step.session,
    Ran: when(step.started / 1000),
    Copied:
      step.copied !== undefined &&
      step.copied < step.started &&
      `${duration((step.started - step.copied) / 1000)} earlier, before the host asked. If you edited a file in that time and the command then changed it, your edit is not in the copy.`,
    Beside: firstFew(step.overlaps),
    "Not kept": firstFew(gaps),
    Note: step.closedBy !== "call" && UNREPORTED,
  };
}
