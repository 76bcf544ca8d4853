/** Puts files back. Each appears whole or not at all, unless it has other hard links. Nothing is written through a symlink. */
import { createHash } from "node:crypto";
import fs from "node:fs";
import { posix } from "node:path";
import { causeOf } from "../../platform/errors.js";
import { PRIVATE_DIRECTORY } from "../../platform/locations.js";
import { bytes, child, look, readable, realPath } from "../impact/names.js";
import { type FileStep, isFolder, isSameType } from "./compare.js";
import { refuseIfOpen } from "./databases.js";
import { type Entry, inodeIn, stampOf } from "./format.js";

const SET_ID_BITS = 0o6000;

export interface Outcome {
  failures: string[];
  /** The new names of what was in the way. */
  setAside: string[];
  /** Files that came back apart from their other hard links. */
  unlinked: string[];
  /** Files that were changed in place, and so under all their names. */
  rewritten: Set<string>;
}

const identityOf = ({ dev, ino }: fs.Stats): string => `${dev} ${ino}`;

function removeIfEmpty(folder: string): void {
  if (realPath(folder) === folder && fs.readdirSync(bytes(folder)).length === 0) fs.rmdirSync(bytes(folder));
}

/** Only root may give a file away. For anyone else it stays theirs, and must not run with their rights. */
function setPermissions(path: Buffer, { mode, uid, gid }: Entry): void {
  let bits = mode & 0o7777;
  const stats = fs.lstatSync(path);
  try {
    if (stats.uid !== uid || stats.gid !== gid) fs.lchownSync(path, uid, gid);
  } catch {
    bits &= ~SET_ID_BITS;
  }
  if (!stats.isSymbolicLink()) fs.chmodSync(path, bits);
}

function setAside(path: string, outcome: Outcome): void {
  let name = `${path}.before-undo`;
  for (let count = 2; look(name); count++) name = `${path}.before-undo-${count}`;
  fs.renameSync(bytes(path), bytes(name));
  outcome.setAside.push(readable(name));
}

/** The name is the same on every try, so that the next one clears away the draft of one that was killed. */
function draftOf({ entry, data }: FileStep): Buffer {
  const name = `.undo-${createHash("sha256").update(data).digest("hex").slice(0, 32)}`;
  return bytes(child(posix.dirname(entry.path), name));
}

function finish(path: Buffer, entry: Entry): void {
  setPermissions(path, entry);
  fs.lutimesSync(path, new Date(), entry.mtime);
}

function writeDraft(step: FileStep): void {
  const { entry, data } = step;
  const draft = draftOf(step);
  fs.rmSync(draft, { force: true });
  if (entry.kind === "symlink") fs.symlinkSync(bytes(entry.target ?? ""), draft);
  else fs.copyFileSync(data, draft, fs.constants.COPYFILE_FICLONE | fs.constants.COPYFILE_EXCL);
  finish(draft, entry);
}

/** A file that has other names is written in place, since a new file would leave the damage under those. */
function place(step: FileStep, stats: fs.Stats | undefined, outcome: Outcome): void {
  const { entry, data } = step;
  const path = bytes(entry.path);
  if (stats?.isFile() && stats.nlink > 1 && inodeIn(entry.stamp) === String(stats.ino)) {
    fs.writeFileSync(path, fs.readFileSync(data));
    outcome.rewritten.add(identityOf(stats));
    finish(path, entry);
    return;
  }
  if (stats?.isDirectory()) setAside(entry.path, outcome);
  fs.renameSync(draftOf(step), path);
  if (entry.links) outcome.unlinked.push(readable(entry.path));
}

/** The person may have taken minutes to answer. */
function isAsSeen({ entry, action, seen }: FileStep, stats: fs.Stats | undefined): boolean {
  if (action === "permit") return stats !== undefined && isSameType(entry, stats);
  return stampOf(stats) === (seen ?? "");
}

/** What is at the step's path, which must be what the person was shown. */
function check(step: FileStep, { rewritten }: Outcome): fs.Stats | undefined {
  const folder = posix.dirname(step.entry.path);
  if (realPath(folder) !== folder) throw new Error("a folder above it has become a symbolic link");
  const stats = look(step.entry.path);
  if (isAsSeen(step, stats) || (stats && rewritten.has(identityOf(stats)))) return stats;
  throw new Error("it has changed in the meantime");
}

/** All that can fail for want of room or rights comes before the first file is touched. */
function swap(steps: FileStep[], outcome: Outcome): void {
  const found = steps.map((step) => check(step, outcome));
  const written = steps.filter(({ action }) => action !== "remove");
  try {
    written.forEach(writeDraft);
    const database = steps[0]?.database;
    if (database) refuseIfOpen(database);
    // A newer side file goes first: beside the older database, it would be played into it.
    for (const [at, { entry, action }] of steps.entries()) {
      const isStale = database !== undefined && entry.path !== database && found[at]?.nlink === 1;
      if (action === "remove" || isStale) fs.unlinkSync(bytes(entry.path));
    }
    for (const step of written) place(step, found[steps.indexOf(step)], outcome);
  } finally {
    for (const step of written) fs.rmSync(draftOf(step), { force: true });
  }
}

function apply(step: FileStep, outcome: Outcome): void {
  const { entry, action } = step;
  const path = bytes(entry.path);
  if (action === "permit") {
    const stats = check(step, outcome);
    // A folder stays open until what is in it has been seen to.
    setPermissions(path, isFolder(entry) ? { ...entry, mode: entry.mode | PRIVATE_DIRECTORY } : entry);
    if (stats) outcome.rewritten.add(identityOf(stats));
  } else if (isFolder(entry)) {
    if (check(step, outcome)) setAside(entry.path, outcome);
    fs.mkdirSync(path, PRIVATE_DIRECTORY);
  } else swap([step], outcome);
}

/** Goes on after a failure: one file that cannot be put back is no reason to give up the rest. */
export function restoreFiles(steps: FileStep[]): Outcome {
  const outcome: Outcome = { failures: [], setAside: [], unlinked: [], rewritten: new Set() };
  const attempt = (path: string, work: () => void): boolean => {
    try {
      work();
      return true;
    } catch (error) {
      outcome.failures.push(`${readable(path)}: ${causeOf(error)}`);
      return false;
    }
  };
  const emptied = new Set(
    steps.filter(({ action, seen = "" }) => action === "remove" && isFolder({ mode: Number.parseInt(seen, 10) })),
  );
  const single = steps.filter((step) => !step.database && !emptied.has(step));
  const done = single.filter((step) => attempt(step.entry.path, () => apply(step, outcome)));
  for (const database of new Set(steps.flatMap((step) => step.database ?? []))) {
    attempt(database, () =>
      swap(
        steps.filter((step) => step.database === database),
        outcome,
      ),
    );
  }
  for (const { entry } of [...emptied].reverse()) attempt(entry.path, () => removeIfEmpty(entry.path));
  for (const step of done.filter(({ entry }) => isFolder(entry)).reverse()) {
    attempt(step.entry.path, () => {
      const path = bytes(step.entry.path);
      if (step.action !== "permit") fs.lutimesSync(path, new Date(), step.entry.mtime);
      setPermissions(path, step.entry);
    });
  }
  return outcome;
}
