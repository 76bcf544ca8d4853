/** Writes a copy, and flushes it to disk. */
import fs from "node:fs";
import { posix } from "node:path";
import { promisify } from "node:util";
import { now } from "../../core/requests/records.js";
import { causeOf } from "../../platform/errors.js";
import { PRIVATE_FILE } from "../../platform/locations.js";
import { strandedObjects } from "../impact/git-history.js";
import type { RepositoryLoss } from "../impact/loss.js";
import { bytes, child, isMissing, look, readable, resolved } from "../impact/names.js";
import { revisions } from "../impact/repository.js";
import { COPY_VERSION, type Entry, entryOf, type KeptRepository, type Summary, stampOf } from "./format.js";
import { stateOf } from "./git-state.js";
import type { Plan } from "./plan.js";
import { databaseOf, filesOf, holdsData } from "./sqlite.js";
import type { Copy } from "./store.js";

export type Holdings = Pick<Plan, "items" | "repositories" | "bytes">;
export type Label = Pick<Summary, "id" | "command" | "cwd" | "onlyDeletes">;

const CLONE = fs.constants.COPYFILE_FICLONE | fs.constants.COPYFILE_EXCL;
/** From this size a file is copied off the main thread, so that the deadline can pass while it is. */
const LARGE_FILE_BYTES = 4_000_000;
/** The disk can serve flushes that wait at the same time with one write. */
const FLUSHES_AT_ONCE = 32;
const DATABASE_TRIES = 5;

function checkTime(deadline: number): void {
  if (performance.now() > deadline) throw new Error("it would take too long");
}

async function inTime(work: Promise<unknown>, deadline: number): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error("it would take too long")), deadline - performance.now());
  });
  await Promise.race([work, late]).finally(() => clearTimeout(timer));
}

function kindOf(stats: fs.Stats | undefined, modeOnly: boolean | undefined): Entry["kind"] {
  if (!stats) return "absent";
  if (modeOnly) return "mode";
  return stats.isDirectory() ? "folder" : stats.isSymbolicLink() ? "symlink" : "file";
}

/** Sorted, so that a folder precedes what is in it, and with no symlink on the way to any of them. */
function entriesOf({ items }: Holdings): Entry[] {
  const entries = new Map<string, Entry>();
  const real = new Map<string, string>();
  for (const { path: given, stats, modeOnly } of items.values()) {
    const folder = posix.dirname(given);
    if (!real.has(folder)) real.set(folder, resolved(folder));
    const path = child(real.get(folder) ?? folder, posix.basename(given));
    entries.set(path, entryOf(path, stats, kindOf(stats, modeOnly)));
  }
  for (const start of real.values()) {
    for (let path = start; path !== "/" && !entries.has(path); path = posix.dirname(path)) {
      const stats = look(path);
      if (stats?.isDirectory()) entries.set(path, entryOf(path, stats, "parent"));
    }
  }
  return [...entries.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
}

async function copyContent({ path, size }: Pick<Entry, "path" | "size">, to: string, deadline: number): Promise<void> {
  checkTime(deadline);
  if (size < LARGE_FILE_BYTES) fs.copyFileSync(bytes(path), to, CLONE);
  else await inTime(fs.promises.copyFile(bytes(path), to, CLONE), deadline);
  fs.chmodSync(to, PRIVATE_FILE);
}

/** Nothing is written to the repository: what git may discard as unreachable goes into a pack of the copy's own. */
async function keepRepository(loss: RepositoryLoss, stem: string, deadline: number): Promise<KeptRepository> {
  const { repository, refs, stashes, staged } = loss;
  repository.git.deadline = deadline;
  const { tips, others } = strandedObjects(loss);
  const pack = fs.openSync(`${stem}.pack`, "wx", PRIVATE_FILE);
  try {
    repository.git.run(["pack-objects", "--revs", "--stdout", "--quiet"], {
      input: revisions(tips, others),
      stdout: pack,
    });
  } finally {
    fs.closeSync(pack);
  }
  const path = `${repository.gitFolder}/index`;
  const index = staged && look(path);
  if (index) await copyContent({ path, size: index.size }, `${stem}.index`, deadline);
  const expected = [...refs, ...stashes.map(({ commit }) => commit)];
  return { root: repository.root, expected, ...stateOf(repository, expected, index !== undefined) };
}

async function copyFile(draft: Copy, entries: Entry[], position: number, deadline: number): Promise<void> {
  const entry = entries[position];
  if (entry?.kind !== "file") return;
  try {
    await copyContent(entry, draft.data(position), deadline);
  } catch (error) {
    // A file that has gone since it was counted is no longer the command's to lose.
    if (isMissing(error) && !look(entry.path)) entries[position] = entryOf(entry.path, undefined, "absent");
    else throw new Error(`${readable(entry.path)}: ${causeOf(error)}`);
  }
}

/** A database's files are of use only if they are from one moment, so it is copied again if it changed meanwhile. */
async function settle(draft: Copy, entries: Entry[], members: Map<number, string>, deadline: number): Promise<void> {
  const changed = () =>
    [...members].find(([at, path]) => holdsData(path) && stampOf(look(path)) !== entries[at]?.stamp);
  for (let tries = 1, file = changed(); file; tries++, file = changed()) {
    if (tries > DATABASE_TRIES) throw new Error(`${readable(file[1])}: a program keeps writing to this database`);
    for (const position of members.keys()) fs.rmSync(draft.data(position), { force: true });
    for (const [position, path] of members) {
      const stats = look(path);
      entries[position] = entryOf(path, stats, kindOf(stats, false));
    }
    for (const position of members.keys()) await copyFile(draft, entries, position, deadline);
  }
}

/** For each database, the paths of its files by their positions. */
function databasesIn(entries: Entry[]): Map<number, string>[] {
  const positions = new Map(entries.map(({ path }, position) => [path, position]));
  return entries
    .filter(({ path }) => !holdsData(path))
    .map(({ path }) => new Map(filesOf(databaseOf(path)).map((each) => [positions.get(each) ?? -1, each])))
    .filter((members) => [...members.keys()].every((at) => at >= 0 && entries[at]?.kind !== "mode"));
}

async function flush(paths: string[], deadline: number): Promise<void> {
  const work = async () => {
    for (let path = paths.pop(); path; path = paths.pop()) {
      checkTime(deadline);
      const descriptor = fs.openSync(path, "r");
      await promisify(fs.fsync)(descriptor).finally(() => fs.closeSync(descriptor));
    }
  };
  await inTime(Promise.all(Array.from({ length: FLUSHES_AT_ONCE }, work)), deadline);
}

/** It throws once `deadline`, by `performance.now()`, has passed. */
export async function writeCopy(draft: Copy, holdings: Holdings, label: Label, deadline: number): Promise<void> {
  const entries = entriesOf(holdings);
  for (const position of entries.keys()) await copyFile(draft, entries, position, deadline);
  for (const members of databasesIn(entries)) await settle(draft, entries, members, deadline);
  const repositories: KeptRepository[] = [];
  for (const loss of holdings.repositories) {
    repositories.push(await keepRepository(loss, draft.data(`git-${repositories.length}`), deadline));
  }
  await flush(
    fs.readdirSync(draft.data("")).map((name) => draft.data(name)),
    deadline,
  );
  draft.write("contents.json", { entries, repositories });
  draft.write("copy.json", {
    version: COPY_VERSION,
    ...label,
    at: now(),
    files: entries.filter(({ kind }) => kind === "file" || kind === "symlink" || kind === "mode").length,
    bytes: holdings.bytes,
    repositories: repositories.map(({ root }) => readable(root)),
  } satisfies Summary);
  const manifests = ["contents.json", "copy.json"].map((name) => `${draft.folder}/${name}`);
  await flush([...manifests, draft.data(""), draft.folder], deadline);
}
