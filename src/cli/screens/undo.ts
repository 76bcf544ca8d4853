// What `undo` shows.

import { posix } from "node:path";
import { fields } from "../../core/requests/notice.js";
import type { Settings } from "../../core/settings/load.js";
import { counted, escapeText } from "../../platform/display.js";
import { shortenHome } from "../../platform/home.js";
import { duration, when } from "../../platform/time.js";
import { CAUSES, type Change, type Step } from "../../recovery/history/index.js";
import { undoDays } from "../../recovery/history/limits.js";
import { isInside, readable } from "../../recovery/impact/names.js";
import { firstFew, shortened, size, tilde } from "../../recovery/impact/words.js";
import { isIndex, refAt, repositoryOf } from "../../recovery/restore/git-paths.js";
import { isModeOnly, type Move, type Remark } from "../../recovery/restore/plan.js";
import type { Proposal } from "../../recovery/restore/restore.js";
import { realChanges } from "../../recovery/restore/select.js";
import type { Differences } from "../../recovery/restore/show.js";

const MAX_LISTED = 12;
/** A person should see all that they are about to overwrite, within reason. */
const MAX_REMARKS = 40;
const UNREPORTED = "Its end was not reported, so it may include what you changed after it.";

function listOf(rows: string[], most: number): string {
  const shown = rows.slice(0, most).map(escapeText);
  if (rows.length > most) shown.push(`and ${(rows.length - most).toLocaleString("en-US")} more`);
  return shown.map((row) => `  ${row}`).join("\n");
}

export function remarkList(remarks: Remark[], home: string): string {
  return listOf(
    remarks.map(({ path, why }) => `${shortenHome(readable(path), home)}: ${why}`),
    MAX_REMARKS,
  );
}

const isFolder = ({ before, after }: Change) => (before ?? after)?.kind === "folder";
const repositoriesIn = (paths: { path: string }[]) => [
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
function summaryOf(step: Step, home: string): string {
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

export function stepListing(steps: Step[], undone: Set<string>, home: string, more: number): string {
  if (steps.length === 0) return "There is nothing to undo.";
  const rows = steps.map((step) => {
    const about = [
      `${duration((Date.now() - step.started) / 1000)} ago`,
      `in ${tilde(step.cwd, home)}`,
      step.session && `session ${step.session}`,
      undone.has(step.id) && "undone",
    ];
    const lines = [
      `${step.id}  ${about.filter(Boolean).join(", ")}`,
      `  ${shortened(step.command)}`,
      `  ${summaryOf(step, home)}`,
    ];
    return `${lines.map(escapeText).join("\n")}\n`;
  });
  const hints = [
    ...(more > 0 ? [`${counted(more, "earlier step")}: safe-exec undo log`] : []),
    "To see one: safe-exec undo show ID. To take it back: safe-exec undo ID",
  ];
  return `${rows.join("\n")}\n${hints.join("\n")}`;
}

function detailsOf(step: Step, home: string): string {
  const gaps = step.gaps.map(({ path, cause }) => `${shortenHome(readable(path), home)} (${CAUSES[cause]})`);
  return fields([
    ["Command", step.command],
    ["Directory", tilde(step.cwd, home)],
    ["Session", step.session],
    ["Ran", when(step.started / 1000)],
    ["Beside", firstFew(step.overlaps)],
    ["Not kept", firstFew(gaps)],
    ["Note", step.closedBy !== "call" && UNREPORTED],
  ]);
}

export function stepScreen(step: Step, { differences, inGit }: Differences, home: string): string {
  const sections = differences.map(({ path, words, lines }) => {
    const shown = lines.map((line) => line.split("\t").map(escapeText).join("\t"));
    return [escapeText(`=== ${shortenHome(path, home)}: ${words}`), ...shown].join("\n");
  });
  if (inGit > 0) sections.push(`Also ${inGit.toLocaleString("en-US")} of git's objects and logs.`);
  if (sections.length === 0) sections.push("It changed nothing.");
  if (differences.some(({ masked }) => masked)) {
    sections.push(`Secrets are masked. To see them: safe-exec undo show ${step.id} --reveal`);
  }
  return [`Step ${step.id}`, detailsOf(step, home), ...sections].join("\n\n");
}

/** `3 files (2 kB), 1 folder and 1 git repository`. */
export function amountOf(moves: Move[]): string {
  const outside = moves.filter(({ path }) => !repositoryOf(path));
  const files = outside.filter(({ from, to }) => (to ?? from)?.kind !== "folder");
  const bytes = files.reduce(
    (sum, move) => sum + (move.to?.kind === "file" && !isModeOnly(move) ? move.to.size : 0),
    0,
  );
  const [folders, repositories] = [outside.length - files.length, repositoriesIn(moves).length];
  const parts = [
    files.length && `${counted(files.length, "file")}${bytes ? ` (${size(bytes)})` : ""}`,
    folders && counted(folders, "folder"),
    repositories && (repositories === 1 ? "git's state" : `the state of ${repositories} repositories`),
  ].filter((part) => part !== 0);
  return new Intl.ListFormat("en-GB").format(parts);
}

function actionOf(move: Move): string {
  if (!move.to) return "remove";
  if (!move.from) return "bring back";
  return isModeOnly(move) || move.from.kind === "unkept" ? "set mode" : "replace";
}

/** Each move with the number of others that it stands for. In a long list, a folder stands for those inside it. */
function folded(moves: Move[]): Map<Move, number> {
  const counts = new Map<Move, number>();
  const tops = new Map<string, Move>();
  for (const move of moves) {
    const top = (moves.length > MAX_LISTED && tops.get(posix.dirname(move.path))) || move;
    tops.set(move.path, top);
    counts.set(top, (counts.get(top) ?? -1) + 1);
  }
  return counts;
}

/** What takes something away comes first, so that a long list does not hide it. */
function moveList(moves: Move[], home: string): string {
  const row = (action: string, path: string, more: string) =>
    `${action.padEnd(12)}${shortenHome(readable(path), home)}${more}`;
  const repositories = repositoriesIn(moves).map((repository) => {
    const own = moves.filter(({ path, from, to }) => isInside(path, repository) && (to ?? from)?.kind !== "folder");
    const names = own.flatMap(({ path }) => (isIndex(path) ? "what was staged" : (refAt(path)?.name ?? [])));
    const parts = firstFew(names.map((name) => readable(name.replace(/^refs\/(heads\/)?/, ""))));
    return row("wind back", repository, parts && ` (${parts})`);
  });
  const outside = moves.filter(({ path }) => !repositoryOf(path));
  const rows = ["remove", "replace", "set mode", "bring back"].flatMap((action) =>
    [...folded(outside.filter((move) => actionOf(move) === action))].map(([{ path, from, to }, inside]) => {
      const slash = (to ?? from)?.kind === "folder" ? "/" : "";
      return row(action, path, inside > 0 ? `${slash} (and ${counted(inside, "path")} in it)` : slash);
    }),
  );
  return listOf([...repositories, ...rows], MAX_REMARKS);
}

export function proposalScreen({ steps, careful, forced }: Proposal, overwrite: boolean, home: string): string {
  const [first] = steps;
  const unreported = steps.filter(({ closedBy }) => closedBy !== "call").length;
  const sections =
    first && steps.length === 1
      ? [`Undo ${first.id}`, detailsOf(first, home)]
      : [
          `Undo ${counted(steps.length, "step")}, newest first:\n${listOf(
            steps.map(({ id, command }) => `${id}  ${shortened(command)}`),
            MAX_LISTED,
          )}`,
        ];
  if (steps.length > 1 && unreported > 0) {
    sections.push(`The end of ${counted(unreported, "step")} was not reported, so edits of your own may be included.`);
  }
  const { moves, notes, problems } = overwrite ? forced : careful;
  if (moves.length > 0) sections.push(`Restores ${amountOf(moves)}:\n${moveList(moves, home)}`);
  if (notes.length > 0) sections.push(`Stays as it is:\n${remarkList(notes, home)}`);
  if (problems.length > 0 && forced.moves.length > 0) sections.push(`Cannot come back:\n${remarkList(problems, home)}`);
  if (forced.doubts.length > 0) {
    const heading = overwrite ? "This overwrites what may be newer work" : "Restoring these may overwrite newer work";
    sections.push(`${heading}:\n${remarkList(forced.doubts, home)}`);
  }
  if (moves.length + problems.length + notes.length + forced.doubts.length === 0) {
    sections.push("Nothing to restore: all is as it was.");
  }
  return `${sections.join("\n\n")}\n`;
}
