/** Turns each copy that version 1.0 made into a step. A copy is deleted only when its step is whole on disk. */
import fs from "node:fs";
import type { Settings } from "../../../core/settings/load.js";
import { causeOf, EXIT, GuardError, isGuardError } from "../../../platform/errors.js";
import { names, remove } from "../../../platform/files.js";
import { addStep, type Content } from "../../history/add.js";
import { hashFile } from "../../history/contents.js";
import { STEP_VERSION } from "../../history/format.js";
import { type Change, isSameVersion, type Version, versionAt } from "../../history/index.js";
import { databaseOf } from "../../history/sqlite.js";
import { look, raw } from "../../impact/names.js";
import { type Copy, type Entry, readCopy, stampOf } from "./format.js";
import { gitChanges } from "./git.js";

const ID = /^req_\d+_\d+$/;
const UNSEEN: Version = { kind: "unkept", cause: "unseen" };
/** Where a command's end was not seen, what changed so soon after the copy is taken for its work. */
const PRESUMED_RUN_SECONDS = 600;

const isFolder = (mode: number) => (mode & fs.constants.S_IFMT) === fs.constants.S_IFDIR;

function versionBefore(
  { path, kind, mode, uid, gid, size, mtime, stamp, target = "" }: Entry,
  data: string,
): Version | undefined {
  const owned = { mode: mode & 0o7777, uid, gid };
  if (kind === "absent") return undefined;
  if (kind === "symlink") return { kind: "link", target };
  if (isFolder(mode)) return { kind: "folder", ...owned };
  const inode = Number(stamp.split(" ")[1]);
  if (kind === "file") return { kind: "file", hash: hashFile(data), size, mtime: mtime * 1000, inode, ...owned };
  const now = versionAt(path);
  return now?.kind === "file" ? { ...now, ...owned } : now;
}

/** A copy holds only a stamp of what the command left, so the disk supplies the rest if it still matches. */
function versionAfter(entry: Entry, before: Version | undefined, left: string | undefined): Version | undefined {
  if (left === entry.stamp) return before;
  if (left === "") return undefined;
  const mode = Number.parseInt(left ?? "", 10);
  if (isFolder(mode)) return { kind: "folder", mode: mode & 0o7777, uid: entry.uid, gid: entry.gid };
  if (entry.kind === "mode" && before?.kind === "file" && mode) return { ...before, mode: mode & 0o7777 };
  const now = versionAt(entry.path);
  const isAsLeft = now && now.kind !== "unkept" && stampOf(look(entry.path)) === left;
  return isAsLeft || isSameVersion(now, before) ? now : UNSEEN;
}

function presumedStamp(path: string, isCommands: (stats: fs.Stats) => boolean): string | undefined {
  const stats = versionAt(path)?.kind === "unkept" ? null : look(path);
  return stats === undefined || (stats && isCommands(stats)) ? stampOf(stats) : undefined;
}

function fileChanges(
  copy: Copy,
  folder: string,
  contents: Content[],
  isCommands: (stats: fs.Stats) => boolean,
): Change[] {
  const all = copy.entries.map((entry, position) => {
    const { path, kind } = entry;
    const data = `${folder}/data/${position}`;
    const before = versionBefore(entry, data);
    const after = versionAfter(
      entry,
      before,
      copy.after ? copy.after.stamps[position] : presumedStamp(path, isCommands),
    );
    const isChanged =
      !isSameVersion(before, after) && (kind !== "parent" || (after?.kind !== "folder" && after !== UNSEEN));
    return { change: { path, before, after }, data: kind === "file" ? data : undefined, isChanged };
  });
  const changed = new Set(all.filter(({ isChanged }) => isChanged).map(({ change }) => databaseOf(change.path)));
  return all.flatMap(({ change, data }) => {
    const { path, before, after } = change;
    if (!changed.has(databaseOf(path)) || !(before || after)) return [];
    if (data && before?.kind === "file") contents.push({ path: raw(data), hash: before.hash });
    if (after?.kind === "file" && !(before?.kind === "file" && before.hash === after.hash))
      contents.push({ path, hash: after.hash });
    return change;
  });
}

function migrate(settings: Settings, id: string, folder: string): void {
  const copy = readCopy(folder);
  const { command, cwd, at, onlyDeletes } = copy;
  const isCommands = ({ ctimeMs }: fs.Stats) => !onlyDeletes && ctimeMs / 1000 < at + PRESUMED_RUN_SECONDS;
  const contents: Content[] = [];
  const changes = [
    ...fileChanges(copy, folder, contents, isCommands),
    ...copy.repositories.flatMap((before, position) => {
      const after = copy.after?.repositories[position] ?? undefined;
      return gitChanges(
        { before, after, stem: `${folder}/data/git-${position}`, contents, isCommands },
        settings.locations,
      );
    }),
  ];
  const byPath = new Map(changes.toReversed().map((change) => [change.path, change]));
  addStep(
    settings,
    {
      version: STEP_VERSION,
      id,
      route: "copy",
      command,
      cwd,
      started: at * 1000,
      ended: at * 1000,
      closedBy: copy.after ? "call" : "reading",
      gaps: [],
      changes: [...byPath.values()].sort((a, b) => (a.path < b.path ? -1 : 1)),
    },
    contents,
  );
  // This file first: without it, the rest is not taken for a copy again.
  remove(`${folder}/copy.json`);
}

export function migrateCopies(settings: Settings, onProblem: (error: unknown) => void): void {
  const root = `${settings.locations.state}/undo`;
  for (const id of names(root).filter((name) => ID.test(name))) {
    const folder = `${root}/${id}`;
    try {
      if (fs.existsSync(`${folder}/copy.json`)) migrate(settings, id, folder);
      remove(folder);
    } catch (error) {
      const message = `Cannot move the copy ${id} into the history: ${causeOf(error)}.`;
      onProblem(isGuardError(error) ? error : new GuardError(EXIT.cannotWrite, message, `It is still in ${folder}.`));
    }
  }
}
