/** Puts the built-in path classes together with those that the settings and the command's surroundings add. */
import { compiled } from "#packs/compiled";
import { arrange } from "../catalogue/class-table.js";
import type { Policy } from "../catalogue/policy.js";
import type { PathClass } from "../catalogue/schema.js";
import { list } from "../model/list.js";
import type { FileView } from "../model/verdict.js";
import { VOLUMES } from "../platform/system.js";
import { Classifier, type LocalPlace } from "./classes.js";
import { absolute, meanings, type Names, opened } from "./entries.js";
import { type Files, isWithin } from "./files.js";

interface Surroundings {
  files: Files;
  home: string;
  temp: string;
  workspace: string | undefined;
}

function excuses(name: string): boolean {
  const exemptions = compiled.effectRules.flatMap((rule) =>
    list(rule.effect).flatMap((effect) => list(effect.notPath)),
  );
  return name === "maybe-build" || name === "document" || exemptions.some((entry) => entry.split("+").includes(name));
}

/** A project may name classes for its own rules. It may not move paths into places, or into classes that excuse. */
function tighteningOnly(classes: readonly PathClass[]): PathClass[] {
  return classes
    .filter((entry) => !excuses(entry.class))
    .map(({ at = [], match = [], ...entry }) => ({ ...entry, match: [...at, ...match] }));
}

/** In a project's file, as in a .gitignore, a leading slash may also stand for the project's root. */
export function protectedGlobs({ protect = [], user, project }: Policy, names: Names, root: string): string[] {
  const read = (entry: string) => meanings(entry, names);
  const theirs = project?.protect ?? [];
  const rooted = theirs.filter((entry) => entry.startsWith("/")).flatMap(read);
  return [...[...protect, ...(user?.protect ?? []), ...theirs].flatMap(read), ...rooted.map((glob) => root + glob)];
}

/** No variable or wildcard can make a scratch folder of the home directory, or of what holds it. */
export function scratchFolders({ scratch = [] }: Policy, names: Names, base: string, disk: FileView): string[] {
  return scratch.flatMap((entry) => opened(entry, names, base, disk)).filter((path) => !isWithin(names.home, path));
}

export function classifierFor(
  { files, home, temp, workspace }: Surroundings,
  start: string,
  policy: Policy,
  variables: Names["variables"],
): Classifier {
  const names = { home, variables };
  const base = workspace ?? start;
  const located = (path: string | undefined) =>
    path ? [absolute(path, home, base), files.real(absolute(path, home, base))] : [];
  const globs = (entries: string[] = []) => entries.flatMap((entry) => meanings(entry, names));
  const read = (classes: PathClass[] = []) =>
    classes.map(({ at, match, except, ...rest }) => ({
      ...rest,
      at: globs(at),
      match: globs(match),
      except: globs(except),
    }));
  const custom: PathClass[] = [
    ...read(policy.paths),
    { class: "protected", match: protectedGlobs(policy, names, base).flatMap((glob) => [glob, ...located(glob)]) },
    { class: "guard-state", match: located(policy.guardFiles?.log) },
    { class: "guard-settings", match: policy.guardFiles?.settings?.flatMap(located) },
    ...tighteningOnly(read(policy.user?.paths)),
    ...tighteningOnly(read(policy.project?.paths)),
  ].filter(({ at, match }: PathClass) => at?.length || match?.length);

  // A TMPDIR that holds the home directory would turn the user's files into temporary ones.
  const places: LocalPlace[] = [
    ...(isWithin(home, temp) ? [] : [{ class: "temp", directory: temp }]),
    ...(workspace ? [{ class: "workspace", directory: workspace }] : []),
    ...scratchFolders(policy, names, base, files.disk).map((path) => ({
      class: "scratch",
      directory: files.real(path),
    })),
  ];
  const own = custom.length ? [arrange(custom, (glob) => glob.replace(/\/$/, "").split("/"))] : [];
  const volumes = VOLUMES.length ? [arrange([{ class: "outside", at: VOLUMES }])] : [];
  return new Classifier([...volumes, compiled.classTable, ...own], home, places, files.disk.trueName !== undefined);
}
