/** Plans the restoring of each SQLite database in a copy as one thing: all of its files, or none. */
import { posix } from "node:path";
import { causeOf } from "../../platform/errors.js";
import { userOf } from "../../platform/open-files.js";
import { look, readable } from "../impact/names.js";
import { type FileStep, hasSameContent } from "./compare.js";
import { type After, type Entry, entryOf, stampOf } from "./format.js";
import { databaseOf, filesOf, hasHeader, holdsData, isDatabase, pagesDigest } from "./sqlite.js";

export interface Kept {
  entries: Entry[];
  data: (position: number) => string;
  after: Pick<After, "stamps" | "databases">;
  /** When the copy was made, in Unix seconds. */
  at: number;
}

/** Throws if it is. A program that has the database open would go on with its own idea of it, and write that back. */
export function refuseIfOpen(database: string): void {
  const user = userOf(filesOf(database));
  if (user) throw new Error(`${user} has this database open. Stop it, then undo again`);
}

function isUnit(database: string, { entries, data }: Kept, positions: Map<string, number>): boolean {
  const position = positions.get(database);
  const entry = entries[position ?? -1];
  if (position !== undefined && entry?.kind === "file") {
    return filesOf(database).every((path) => positions.has(path)) || hasHeader(data(position));
  }
  return (!entry || entry.kind === "absent") && isDatabase({ path: database, stats: look(database) });
}

function stepsFor(database: string, kept: Kept, positions: Map<string, number>): FileStep[] {
  const members = filesOf(database).flatMap((path) => {
    const position = positions.get(path) ?? -1;
    const stats = look(path);
    // A copy that does not list a file says nothing of it: one that has not changed since belongs with the rest.
    if (position < 0 && stats && stats.ctimeMs < kept.at * 1000) return [];
    if (position < 0 && path === database) throw new Error("the database has changed, and only a side file was copied");
    const entry = kept.entries[position] ?? entryOf(path, undefined, "absent");
    const data = kept.data(position);
    const isRight = entry.kind === "absent" ? !stats : stats !== undefined && hasSameContent(entry, stats, data);
    return [{ entry, data, stats, isRight, left: kept.after.stamps[position] }];
  });
  const telling = members.filter(({ entry }) => holdsData(entry.path));
  if (telling.every(({ isRight }) => isRight) || telling.every(({ entry, left }) => left === entry.stamp)) return [];
  if (members.some(({ stats }) => stats && !stats.isFile())) throw new Error("something else has taken its place");
  refuseIfOpen(database);

  const pages = kept.after.databases?.[database];
  const isAsLeft = telling.every(({ stats, left, isRight }) => !stats || isRight || stampOf(stats) === left);
  const newer = !isAsLeft && (pages === undefined || pages !== pagesDigest(database));
  return members.flatMap(({ entry, data, stats }): FileStep[] => {
    if (entry.kind === "absent" && !stats) return [];
    const action = entry.kind === "absent" ? "remove" : stats ? "replace" : "create";
    return [{ entry, data, action, newer, seen: stampOf(stats), database }];
  });
}

/** Takes steps that were planned file by file, and replaces those on databases. */
export function withDatabaseSteps(steps: FileStep[], kept: Kept): { steps: FileStep[]; problems: string[] } {
  const positions = new Map(kept.entries.map(({ path }, position) => [path, position]));
  const remade = new Map(steps.filter(({ action }) => action !== "permit").map((step) => [step.entry.path, step]));
  const candidates = new Set(steps.map(({ entry }) => databaseOf(entry.path)));
  // Only a side file may differ, and one that was not there when the copy was made has no step.
  for (const { path, kind } of kept.entries) if (kind === "absent") candidates.add(databaseOf(path));
  const units = new Map<string, FileStep[]>();
  const problems: string[] = [];
  for (const database of candidates) {
    try {
      if (!isUnit(database, kept, positions)) continue;
      // In a folder that is made anew, every file has its step already.
      const own = remade.has(posix.dirname(database))
        ? filesOf(database).flatMap((path) => remade.get(path) ?? [])
        : stepsFor(database, kept, positions);
      units.set(
        database,
        own.map((step) => ({ ...step, database })),
      );
    } catch (error) {
      units.set(database, []);
      problems.push(`${readable(database)}: ${causeOf(error)}`);
    }
  }
  const isApart = ({ entry, action }: FileStep) => {
    const unit = units.get(databaseOf(entry.path));
    return !unit || (action === "permit" && unit.length === 0);
  };
  return { steps: [...steps.filter(isApart), ...[...units.values()].flat()], problems };
}
