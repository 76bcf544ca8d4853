/** Carries out moves. A file appears whole or not at all, unless it has other hard links. Nothing is written through a link. */
import { createHash } from "node:crypto";
import fs from "node:fs";
import { posix } from "node:path";
import type { Settings } from "../../core/settings/load.js";
import { copyAttributes } from "../../platform/attributes.js";
import { causeOf } from "../../platform/errors.js";
import { isGitObject, repositoryOf } from "../history/git-paths.js";
import { contentFile, isOwnerOnly, isSameOwner, isSameVersion, type Version, versionAt } from "../history/index.js";
import { holdsData } from "../history/sqlite.js";
import { bytes, child, isInside, look, realPath, resolved } from "../impact/names.js";
import { BARRIER, inUse } from "./databases.js";
import type { HardLinks } from "./hard-links.js";
import { isModeOnly, type Move } from "./move.js";
import { OPEN_FOLDER, type Remark } from "./plan.js";

const SET_ID_BITS = 0o6000;
const DRAFT = /^\.undo-[0-9a-f]{32}$/;

export const isDraft = (name: string): boolean => DRAFT.test(name);

/** The name is the same on every try, so that the next one clears away the draft of one that was killed. */
function draftOf(path: string, purpose = ""): Buffer {
  const digest = createHash("sha256")
    .update(purpose + path)
    .digest("hex");
  return bytes(child(posix.dirname(path), `.undo-${digest.slice(0, 32)}`));
}

export function removeDraft(path: string): void {
  const folder = posix.dirname(path);
  for (const draft of [draftOf(path), draftOf(path, BARRIER)]) {
    if (fs.lstatSync(draft, { throwIfNoEntry: false }) && resolved(folder) === folder) fs.unlinkSync(draft);
  }
}

/** Says whether it has that owner now. */
function setOwner(path: Buffer, { uid, gid }: { uid?: number; gid?: number }): boolean {
  const stats = fs.lstatSync(path);
  try {
    if (uid !== undefined && gid !== undefined && (stats.uid !== uid || stats.gid !== gid))
      fs.lchownSync(path, uid, gid);
    return true;
  } catch {
    return false;
  }
}

function setTime(path: Buffer, { mtime }: { mtime?: number }): void {
  if (mtime !== undefined) fs.lutimesSync(path, new Date(), mtime / 1000);
}

/** Only root may give a file away. For anyone else it stays theirs, and must not run with their rights. */
function setPermissions(path: Buffer, version: { mode: number; uid: number; gid: number }): void {
  if (fs.lstatSync(path).isSymbolicLink()) throw new Error("it has become a link");
  fs.chmodSync(path, setOwner(path, version) ? version.mode : version.mode & ~SET_ID_BITS);
}

function checkFolders(path: string): void {
  const folder = posix.dirname(path);
  if (realPath(folder) !== folder) throw new Error("a folder above it has become a link");
}

/** A person may have taken minutes to answer. */
function expect(path: string, ...allowed: (Version | undefined)[]): void {
  checkFolders(path);
  const now = versionAt(path);
  if (!allowed.some((version) => isSameVersion(now, version))) throw new Error("it has changed in the meantime");
}

const isFolder = (version: Version | undefined) => version?.kind === "folder";

/** What cannot be read has no copy, so it only gets its permissions back. */
const onlyOpens = ({ from }: Move) => from?.kind === "unkept";

class Writer {
  readonly failures = new Map<string, string>();

  constructor(
    private readonly settings: Settings,
    private readonly links: HardLinks,
  ) {}

  /** Goes on after a failure: one file that cannot be put back is no reason to give up the rest. */
  private attempt(moves: Move[], work: () => void): void {
    if (moves.some(({ path }) => this.failures.has(path))) return;
    try {
      work();
    } catch (error) {
      for (const { path } of moves) this.failures.set(path, causeOf(error));
    }
  }

  private each(moves: Move[], work: (move: Move) => void): void {
    for (const move of moves) this.attempt([move], () => work(move));
  }

  write(moves: Move[]): void {
    const databases = new Map<string, Move[]>();
    for (const move of moves) {
      if (move.database) databases.set(move.database, [...(databases.get(move.database) ?? []), move]);
    }
    const swapAll = (restores: boolean) => {
      for (const files of databases.values()) {
        if (files.some(({ to }) => to) === restores) this.attempt(files, () => this.swap(files));
      }
    };
    const single = moves.filter(({ database }) => !database);
    const files = single.filter((move) => move.to && !isFolder(move.to) && !onlyOpens(move));

    this.each(
      single.filter((move) => isFolder(move.from) || onlyOpens(move)),
      open,
    );
    swapAll(false);
    this.each(single.filter(isInTheWay).reverse(), clear);
    this.each(
      single.filter((move) => isFolder(move.to) && !isFolder(move.from) && !onlyOpens(move)),
      makeFolder,
    );
    // No ref may come back before the objects that it names.
    this.each(
      files.filter(({ path }) => isGitObject(path)),
      (move) => this.swap([move]),
    );
    const incomplete = [
      ...new Set([...this.failures.keys()].filter(isGitObject).flatMap((path) => repositoryOf(path) ?? [])),
    ];
    this.each(
      files.filter(({ path }) => !isGitObject(path)),
      (move) => {
        if (incomplete.some((each) => isInside(move.path, each)))
          throw new Error("some of git's objects did not come back");
        this.swap([move]);
      },
    );
    swapAll(true);
    this.each(single.filter(({ to }) => isFolder(to)).reverse(), ({ path, from, to }) => {
      checkFolders(path);
      if (to?.kind !== "folder") return;
      if (!isFolder(from) && from?.kind !== "unkept") setTime(bytes(path), to);
      setPermissions(bytes(path), to);
    });
  }

  private writeDraft(move: Move): void {
    const { path, to } = move;
    const draft = draftOf(path);
    fs.rmSync(draft, { force: true });
    if (to?.kind === "link") {
      fs.symlinkSync(bytes(to.target), draft);
      setOwner(draft, to);
      setTime(draft, to);
    }
    if (to?.kind !== "file" || this.links.link(move, draft)) return;
    fs.copyFileSync(
      contentFile(this.settings, to.hash),
      draft,
      fs.constants.COPYFILE_FICLONE | fs.constants.COPYFILE_EXCL,
    );
    // The history does not have them, and they would go with the file that is replaced. Git makes its own files anew.
    if (look(path)?.isFile() && !repositoryOf(path)) copyAttributes(bytes(path), draft);
    finish(draft, to);
  }

  /** All that can fail for want of room or rights comes before the first file is touched. */
  private swap(moves: Move[]): void {
    const { database } = moves[0] as Move;
    // One rename is all or nothing. Between two, SQLite would take files that do not belong together for a database.
    const isInParts = moves.filter((move) => holdsData(move.path) && !isModeOnly(move)).length > 1;
    const main = moves.find(({ path }) => isInParts && path === database);
    const written = moves.filter((move) => move.to && (move === main || !isModeOnly(move)));
    for (const { path } of moves) checkFolders(path);
    try {
      for (const move of written) this.writeDraft(move);
      const why = database && inUse(database);
      if (why) throw new Error(why);
      // Another name of the same file may have been put right already.
      for (const { path, from, to } of moves) expect(path, isFolder(from) ? undefined : from, to);
      const barred = main?.to && main;
      if (barred) bar(barred.path);
      // A database that is removed goes first, since SQLite discards side files that have none.
      for (const move of [...moves.filter((each) => each !== barred), ...(barred ? [barred] : [])]) {
        if (!move.to) fs.rmSync(bytes(move.path), { force: true });
        else if (written.includes(move)) place(move);
        else if (move.to.kind === "file") setPermissions(bytes(move.path), move.to);
        this.links.notePlaced(move);
      }
    } finally {
      for (const { path } of written) fs.rmSync(draftOf(path), { force: true });
    }
  }
}

function finish(path: Buffer, version: Version & { kind: "file" }): void {
  setPermissions(path, version);
  setTime(path, version);
}

function bar(database: string): void {
  const draft = draftOf(database, BARRIER);
  try {
    fs.symlinkSync(BARRIER, draft);
  } catch {
    // Where there are no links, a database that is missing is at least not a corrupt one.
    fs.rmSync(bytes(database), { force: true });
    return;
  }
  fs.renameSync(draft, bytes(database));
}

/**
 * A file that was changed under several names is mended in place, since a new file would leave the damage under the
 * others. A database never is: half of one could be read.
 */
function place({ path, to, database }: Move): void {
  const stats = look(path);
  if (!database && to?.kind === "file" && stats?.isFile() && stats.nlink > 1 && stats.ino === to.inode) {
    fs.copyFileSync(draftOf(path), bytes(path));
    finish(bytes(path), to);
  } else fs.renameSync(draftOf(path), bytes(path));
}

function open({ path, from, to }: Move): void {
  checkFolders(path);
  const stats = look(path);
  if (stats?.isDirectory() && (isFolder(from) || isFolder(to))) {
    if (~stats.mode & OPEN_FOLDER) fs.chmodSync(bytes(path), stats.mode | OPEN_FOLDER);
  } else if (stats?.isFile() && !isFolder(from) && to?.kind === "file") setPermissions(bytes(path), to);
  else throw new Error(isFolder(from) ? "it has changed in the meantime" : "it could not be looked at. Undo again");
}

/** A rename replaces a file or a link by another, and nothing else. */
const isInTheWay = (move: Move): boolean =>
  move.from !== undefined && !onlyOpens(move) && (!move.to || isFolder(move.from) !== isFolder(move.to));

function clear({ path, from }: Move): void {
  if (isFolder(from)) {
    checkFolders(path);
    fs.rmdirSync(bytes(path));
  } else {
    expect(path, from);
    fs.unlinkSync(bytes(path));
  }
}

function makeFolder({ path, to }: Move): void {
  checkFolders(path);
  // It has its mode from the start, so that a kill leaves nothing that looks like someone's change.
  const mask = process.umask(0);
  try {
    if (to?.kind === "folder") fs.mkdirSync(bytes(path), to.mode | OPEN_FOLDER);
  } finally {
    process.umask(mask);
  }
}

function wrongWith({ path, from, to }: Move): string | undefined {
  if (!to) return undefined;
  const folder = posix.dirname(path);
  const now = resolved(folder) === folder ? versionAt(path) : undefined;
  if (!isSameVersion(now, to))
    return from?.kind === "unkept" ? "it can now be read, and differs. Undo again" : "it differs from its copy";
  const isUnmoved = isOwnerOnly({ before: from, after: to }) && !isSameOwner(now, to);
  return isUnmoved ? "only root can give it its earlier owner" : undefined;
}

/** Returns what did not come back. Each path is read again at the end, so nothing counts as restored on trust. */
export function writeMoves(settings: Settings, moves: Move[], links: HardLinks): Remark[] {
  const writer = new Writer(settings, links);
  writer.write(moves);
  return moves.flatMap((move) => {
    const why = writer.failures.get(move.path) ?? wrongWith(move);
    return why ? [{ path: move.path, why }] : [];
  });
}
