// What `undo` shows.

import { fields } from "../../core/requests/notice.js";
import { counted, escapeText } from "../../platform/display.js";
import { shortenHome } from "../../platform/home.js";
import { duration, when } from "../../platform/time.js";
import { readable } from "../../recovery/impact/names.js";
import { shortened, size, tilde } from "../../recovery/impact/words.js";
import { type FileStep, isFolder } from "../../recovery/undo/compare.js";
import type { Summary } from "../../recovery/undo/format.js";
import type { Restoration } from "../../recovery/undo/restore.js";
import type { GitStep } from "../../recovery/undo/restore-git.js";

export type Listed = Omit<Summary, "version"> & { requestId: string; expiresAt: number; undone: boolean };

const MAX_LISTED = 8;
/** A person should see all that they are about to overwrite, within reason. */
const MAX_NEWER_LISTED = 40;
const NOTES = {
  create: "",
  replace: " (replaced)",
  permit: " (permissions)",
  remove: " (removed: it was not there before)",
};

export function listOf(rows: string[], home: string, most = MAX_LISTED): string {
  const shown = rows.slice(0, most).map((row) => escapeText(shortenHome(row, home)));
  if (rows.length > most) shown.push(`and ${(rows.length - most).toLocaleString("en-US")} more`);
  return shown.map((row) => `  ${row}`).join("\n");
}

export function copyListing(copies: Listed[], home: string): string {
  const rows = copies.map(({ id, at, files, bytes, repositories, command, cwd, expiresAt, undone }) => {
    const parts = [...(files ? [counted(files, "file")] : []), ...(repositories.length ? ["git work"] : [])];
    const kept = `${parts.join(" and ") || "no files"} (${size(bytes)})`;
    const age = `${duration(Date.now() / 1000 - at)} ago`;
    const end = `kept for ${duration(expiresAt - Date.now() / 1000)} more`;
    return `${id}  ${age}${undone ? ", undone" : ""}\n  ${escapeText(shortened(command))}\n  ${kept} from ${escapeText(tilde(cwd, home))}, ${end}\n`;
  });
  return rows.length ? `${rows.join("\n")}\nTo restore one: safe-exec undo ID` : "There is nothing to undo.";
}

/** `3 files (2 kB), 1 folder and 1 change in git`. Empty if there are no steps. */
export function amountOf(steps: FileStep[], git: GitStep[]): string {
  const files = steps.filter(({ entry }) => !isFolder(entry));
  const written = files.filter(({ entry, action }) => entry.kind === "file" && action !== "permit");
  const bytes = written.reduce((sum, { entry }) => sum + entry.size, 0);
  const folders = steps.length - files.length;
  const parts = [
    files.length && `${counted(files.length, "file")}${written.length ? ` (${size(bytes)})` : ""}`,
    folders && counted(folders, "folder"),
    git.length && `${counted(git.length, "change")} in git`,
  ].filter((part) => part !== 0);
  return new Intl.ListFormat("en-GB").format(parts);
}

function rowOf({ entry, action, newer }: FileStep): string {
  const isBlocked = isFolder(entry) && action === "replace";
  const note = isBlocked
    ? " (now a link or a file, which would be renamed)"
    : newer && action === "replace"
      ? ""
      : NOTES[action];
  return `${readable(entry.path)}${isFolder(entry) ? "/" : ""}${note}`;
}

export function restorationScreen({ summary, files, git, endKnown, problems }: Restoration, home: string): string {
  const details = fields([
    ["Command", summary.command],
    ["Directory", tilde(summary.cwd, home)],
    ["Ran", when(summary.at)],
  ]);
  const section = (newer: boolean, heading: (amount: string) => string) => {
    const own = files.filter((step) => step.newer === newer);
    const ownGit = git.filter((step) => step.newer === newer);
    const rows = [...ownGit.map(({ what }) => what), ...own.map(rowOf)];
    return rows.length
      ? [`${heading(amountOf(own, ownGit))}\n${listOf(rows, home, newer ? MAX_NEWER_LISTED : MAX_LISTED)}`]
      : [];
  };
  const doubt = endKnown
    ? "Changed since the command ran, so restoring would overwrite newer work"
    : "Probably changed since the command ran (its end was not reported), so this may be newer work";
  const sections = [...section(false, (amount) => `Restores ${amount}:`), ...section(true, () => `${doubt}:`)];
  if (!endKnown && files.some(({ action, newer }) => action === "replace" && !newer)) {
    sections.push(
      "The command's end was not reported, so an edit made just after it is replaced too. A copy of that is kept.",
    );
  }
  if (sections.length + problems.length === 0)
    sections.push("Nothing to restore: all that the command changed is as it was.");
  return `${[`Undo ${summary.id}`, details, ...sections].join("\n\n")}\n`;
}
