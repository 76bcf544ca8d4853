// What a person is told about a restore, before and after it. A front escapes these words and lays them out.

import { posix } from "node:path";
import { counted } from "../../platform/display.js";
import { shortenHome } from "../../platform/home.js";
import { isIndex, isPackedRefs, refAt, repositoryOf } from "../../recovery/history/git-paths.js";
import { isOwnerOnly } from "../../recovery/history/index.js";
import { isInside, readable } from "../../recovery/impact/names.js";
import { firstFew, shortened, size } from "../../recovery/impact/words.js";
import { isModeOnly, type Move } from "../../recovery/restore/move.js";
import type { Remark } from "../../recovery/restore/plan.js";
import type { Proposal } from "../../recovery/restore/restore.js";
import { repositoriesIn } from "./step-sheet.js";

/** In a list of more moves, a folder stands for what is in it. */
const MAX_UNFOLDED = 12;

export interface Line {
  /** What a restore does to the path in `text`, such as `bring back`. */
  action?: string;
  text: string;
}

/** A sentence, or the heading of its `lines`. */
export interface Section {
  kind: "steps" | "moves" | "notes" | "problems" | "doubts";
  text: string;
  lines: Line[];
}

export function remarkLines(remarks: Remark[], home: string): Line[] {
  return remarks.map(({ path, why }) => ({ text: `${shortenHome(readable(path), home)}: ${why}` }));
}

/** `3 files (2 kB), 1 folder and 1 git repository`. */
function amountOf(moves: Move[]): string {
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
  if (isOwnerOnly({ before: move.from, after: move.to })) return "set owner";
  return isModeOnly(move) || move.from.kind === "unkept" ? "set mode" : "replace";
}

/** Each move with the number of others that it stands for. In a long list, a folder stands for those inside it. */
function folded(moves: Move[]): Map<Move, number> {
  const counts = new Map<Move, number>();
  const tops = new Map<string, Move>();
  for (const move of moves) {
    const top = (moves.length > MAX_UNFOLDED && tops.get(posix.dirname(move.path))) || move;
    tops.set(move.path, top);
    counts.set(top, (counts.get(top) ?? -1) + 1);
  }
  return counts;
}

/** What takes something away comes first, so that a long list does not hide it. */
function moveLines(moves: Move[], home: string): Line[] {
  const row = (action: string, path: string, more: string) => ({
    action,
    text: shortenHome(readable(path), home) + more,
  });
  const repositories = repositoriesIn(moves).map((repository) => {
    const own = moves.filter(({ path, from, to }) => isInside(path, repository) && (to ?? from)?.kind !== "folder");
    const names = own.flatMap(({ path }) =>
      isIndex(path) ? "what was staged" : isPackedRefs(path) ? "packed refs" : (refAt(path)?.name ?? []),
    );
    const parts = firstFew(names.map((name) => readable(name.replace(/^refs\/(heads\/)?/, ""))));
    return row("wind back", repository, parts && ` (${parts})`);
  });
  const outside = moves.filter(({ path }) => !repositoryOf(path));
  const rows = ["remove", "replace", "set mode", "set owner", "bring back"].flatMap((action) =>
    [...folded(outside.filter((move) => actionOf(move) === action))].map(([{ path, from, to }, inside]) => {
      const slash = (to ?? from)?.kind === "folder" ? "/" : "";
      return row(action, path, inside > 0 ? `${slash} (and ${counted(inside, "path")} in it)` : slash);
    }),
  );
  return [...repositories, ...rows];
}

/** A single step is not listed: `stepSheet` describes it. */
export function planSheet({ steps, careful, forced }: Proposal, overwrite: boolean, home: string): Section[] {
  const sections: Section[] = [];
  const add = (kind: Section["kind"], text: string, lines: Line[] = []) => sections.push({ kind, text, lines });
  if (steps.length > 1) {
    const lines = steps.map(({ id, command }) => ({ text: `${id}  ${shortened(command)}` }));
    add("steps", `Undo ${counted(steps.length, "step")}, newest first`, lines);
    const unreported = steps.filter(({ closedBy }) => closedBy !== "call").length;
    if (unreported > 0) {
      add(
        "doubts",
        `The end of ${counted(unreported, "step")} was not reported, so edits of your own may be included.`,
      );
    }
  }
  const { moves, notes, problems } = overwrite ? forced : careful;
  if (moves.length > 0) add("moves", `Restores ${amountOf(moves)}`, moveLines(moves, home));
  if (notes.length > 0) add("notes", "Stays as it is", remarkLines(notes, home));
  if (problems.length > 0) add("problems", "Cannot come back", remarkLines(problems, home));
  if (forced.doubts.length > 0) {
    const heading = overwrite ? "This overwrites what may be newer work" : "Restoring these may overwrite newer work";
    add("doubts", heading, remarkLines(forced.doubts, home));
  }
  if (moves.length + problems.length + notes.length + forced.doubts.length === 0) {
    add("notes", "Nothing to restore: all is as it was.");
  }
  return sections;
}

export const restoredText = (moves: Move[], to?: string) => `Restored ${amountOf(moves)}${to ? ` in ${to}` : ""}.`;
export const failedText = (failures: Remark[]) => `${counted(failures.length, "item")} could not be restored`;
export const leftText = (doubts: Remark[]) => `Newer work was left as it is, at ${counted(doubts.length, "path")}.`;
