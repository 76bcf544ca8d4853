/** The packages of a Node project, and which of them a command's options choose. */

import { posix } from "node:path";
import { unread } from "../../../model/doubt.js";
import { globMatches } from "../../../model/glob.js";
import { hasHoles, markGlobs, plain, STAR } from "../../../model/value.js";
import type { Shell } from "../../shared/shell.js";
import { directoriesAbove, openProjectFile, type ProjectFile } from "./project-file.js";
import { parseFile, strings, type Table, table } from "./task-file.js";

export interface Manifest extends ProjectFile {
  name: string;
  scripts: Map<string, string>;
  content: Table;
  /** Worked out when the first script runs. */
  lines?: Map<string, number>;
}

/** How far `**` looks for packages. */
const MAX_LEVELS = 4;

export function openManifest(shell: Shell, directory: string): Manifest | undefined {
  const file = openProjectFile(shell, `${directory}/package.json`);
  if (!file) return undefined;
  let content: Table = {};
  try {
    content = table(JSON.parse(file.text));
  } catch {
    shell.doubt(unread(`${file.path} is not valid JSON.`));
  }
  const scripts = Object.entries(table(content.scripts)).filter(
    (entry): entry is [string, string] => typeof entry[1] === "string",
  );
  return { ...file, name: String(content.name), scripts: new Map(scripts), content };
}

export function nearestManifest(shell: Shell): Manifest | undefined {
  for (const directory of directoriesAbove(shell)) {
    const manifest = openManifest(shell, directory);
    if (manifest) return manifest;
  }
  return undefined;
}

/** The folders that a workspace's globs name. Every one counts, however many there are, but no installed package. */
export function foldersMatching(shell: Shell, root: string, globs: string[]): string[] {
  const { files } = shell;
  const below = (folder: string, pattern: string) => {
    const names = files.listing(folder) ?? [];
    shell.spend(names.length / 16);
    return names
      .filter((name) => !/^(\.|node_modules$)/.test(name) && globMatches(pattern, name))
      .map((name) => `${folder}/${name}`)
      .filter((path) => files.onDisk(path) !== "file");
  };
  const deep = (folder: string, levels: number): string[] =>
    levels === 0 ? [folder] : [folder, ...below(folder, STAR).flatMap((each) => deep(each, levels - 1))];
  const step = (folder: string, name: string) => {
    if (name === "**") return deep(folder, MAX_LEVELS);
    const choices = /^\{(.*)\}$/.exec(name)?.[1]?.split(",") ?? [name];
    return choices.flatMap((each) =>
      /[*?[]/.test(each) ? below(folder, markGlobs(each)) : posix.resolve(folder, each),
    );
  };
  const expand = (glob: string) =>
    glob.split("/").reduce((found, name) => found.flatMap((each) => step(each, name)), [root]);
  const excluded = new Set(globs.filter((glob) => glob.startsWith("!")).flatMap((glob) => expand(glob.slice(1))));
  return [...new Set(globs.filter((glob) => !glob.startsWith("!")).flatMap(expand))].filter(
    (folder) => !excluded.has(folder),
  );
}

export interface Workspace {
  directory: string;
  root: Manifest | undefined;
  members: Manifest[];
}

/** The nearest folder that lists packages, in any manager's way. Without one, the nearest package stands alone. */
export function findWorkspace(shell: Shell): Workspace {
  for (const directory of directoriesAbove(shell)) {
    const root = openManifest(shell, directory);
    const listed = (name: string) => parseFile(shell, openProjectFile(shell, `${directory}/${name}`));
    const { workspaces } = root?.content ?? {};
    const lerna = listed("lerna.json");
    const globs = [
      table(workspaces).packages ?? workspaces,
      listed("pnpm-workspace.yaml").packages,
      lerna.packages,
    ].flatMap(strings);
    if (globs.length === 0 && Object.keys(lerna).length > 0) globs.push("packages/*");
    if (globs.length === 0) continue;
    const folders = foldersMatching(shell, directory, globs);
    return { directory, root, members: folders.flatMap((folder) => openManifest(shell, folder) ?? []) };
  }
  const root = nearestManifest(shell);
  return { directory: root ? posix.dirname(root.path) : shell.cwd, root, members: [] };
}

export function dependencies({ content }: Manifest, all: Manifest[]): Manifest[] {
  const kinds = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];
  return all.filter(({ name }) => kinds.some((kind) => Object.hasOwn(table(content[kind]), name)));
}

/** A filter is a name or a folder, perhaps with wildcards. `...` adds relatives, and `[REF]` what has changed. */
function filtered(shell: Shell, all: Manifest[], filter: string): Manifest[] {
  const core = filter.replace(/^\.\.\.\^?|\^?\.\.\.$|\[.*\]|[{}]|\/$/g, "");
  const place = posix.resolve(shell.cwd, markGlobs(core.replace("**", "*")));
  const fits = ({ name, path }: Manifest) =>
    [name, posix.basename(name), posix.basename(posix.dirname(path))].some((each) =>
      globMatches(markGlobs(core), each),
    ) || (core === "." ? posix.dirname(path) === place : globMatches(`${place}/${STAR}`, path));
  const found = new Set(core ? all.filter(fits) : all);
  for (const each of found) {
    if (filter.endsWith("...")) for (const other of dependencies(each, all)) found.add(other);
    if (filter.startsWith("...")) for (const other of all) if (dependencies(other, [each]).length > 0) found.add(other);
  }
  return [...found];
}

/** What the filters choose: all without any, and all if one is not known. One that starts with `!` leaves out. */
export function choose(shell: Shell, all: Manifest[], given: string[]): Manifest[] {
  if (given.some(hasHoles)) return all;
  const filters = given.map(plain);
  const wanted = filters.filter((filter) => !filter.startsWith("!"));
  const unwanted = filters
    .filter((filter) => /^![^[]+$/.test(filter))
    .flatMap((filter) => filtered(shell, all, filter.slice(1)));
  const found = wanted.length ? new Set(wanted.flatMap((filter) => filtered(shell, all, filter))) : all;
  return [...found].filter((each) => !unwanted.includes(each));
}
