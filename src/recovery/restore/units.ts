/** Sorts the changes of some steps into units: paths that go back together or not at all. */
import type { Change, Step, Version } from "../history/format.js";
import { isGitObject, repositoryOf } from "../history/git-paths.js";
import { databaseOf, filesOf } from "../history/sqlite.js";
import { isInside } from "../impact/names.js";
import { isBarrier } from "./databases.js";

/** What one step did to a unit. */
export interface Touch {
  step: Step;
  changes: Change[];
}

export interface Unit {
  kind: "path" | "database" | "repository";
  /** The path itself, the database's main file, or the `.git` folder. */
  path: string;
  /** Newest first. */
  touches: Touch[];
}

export interface DatabaseFacts {
  at(path: string): Version | undefined;
  /** Whether the path is a SQLite database now, or was in one of these versions. */
  isDatabase(path: string, versions: Version[], hasSideFiles: boolean): boolean;
  isUnchangedSince(path: string, time: number): boolean;
}

const versionsIn = (changes: Change[]): Version[] =>
  changes.flatMap(({ before, after }) => [before, after]).filter((each) => each !== undefined);

function databasesIn(steps: readonly Step[], disk: DatabaseFacts): Set<string> {
  const candidates = new Map<string, Change[]>();
  for (const change of steps.flatMap(({ changes }) => changes)) {
    const path = databaseOf(change.path);
    if (repositoryOf(path)) continue;
    if (!candidates.has(path)) candidates.set(path, []);
    candidates.get(path)?.push(change);
  }
  const isDatabase = ([path, changes]: [string, Change[]]) => {
    const own = changes.filter((change) => change.path === path);
    const areFiles = versionsIn(changes).every(
      (each) => each.kind === "file" || each.kind === "unkept" || isBarrier(each),
    );
    return areFiles && disk.isDatabase(path, versionsIn(own), own.length < changes.length);
  };
  return new Set([...candidates].filter(isDatabase).map(([path]) => path));
}

/** A side file that the step does not list, and that has been written since, was not there then. */
function wholeDatabase(database: string, { step, changes }: Touch, disk: DatabaseFacts): Change[] {
  return filesOf(database).map((path): Change => {
    const listed = changes.find((change) => change.path === path);
    if (listed) return listed;
    if (disk.isUnchangedSince(path, step.started)) return { path, before: disk.at(path), after: disk.at(path) };
    return path === database ? { path, before: { kind: "unkept", cause: "unseen" } } : { path };
  });
}

/** `steps` are newest first. `only` names the paths to keep to, with all that is in them. */
export function unitsOf(steps: readonly Step[], only: readonly string[] | undefined, disk: DatabaseFacts): Unit[] {
  const databases = databasesIn(steps, disk);
  const isChosen = (path: string) => !only || only.some((each) => isInside(path, each));
  const units = new Map<string, Unit>();
  for (const step of steps) {
    for (const change of step.changes) {
      const database = databases.has(databaseOf(change.path)) ? databaseOf(change.path) : undefined;
      if (!(database ? filesOf(database).some(isChosen) : isChosen(change.path))) continue;
      const repository = isGitObject(change.path) ? undefined : repositoryOf(change.path);
      const path = database ?? repository ?? change.path;
      const kind = database ? "database" : repository ? "repository" : "path";
      const unit = units.get(path) ?? { kind, path, touches: [] };
      units.set(path, unit);
      if (unit.touches.at(-1)?.step !== step) unit.touches.push({ step, changes: [] });
      unit.touches.at(-1)?.changes.push(change);
    }
  }
  for (const { kind, path, touches } of units.values()) {
    if (kind === "database") for (const touch of touches) touch.changes = wholeDatabase(path, touch, disk);
  }
  return [...units.values()];
}
