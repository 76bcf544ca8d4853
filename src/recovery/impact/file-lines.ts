/** Puts lost files into sentences, with how many of them git could not bring back. */
import { posix } from "node:path";
import { counted } from "../../platform/display.js";
import type { Locations } from "../../platform/locations.js";
import { Git, GitFailure, repositoryAbove } from "./git.js";
import { type FileLoss, isFile, sizeOf, type Verb } from "./loss.js";
import { isInside, raw, readable } from "./names.js";
import { Repository } from "./repository.js";
import { commonFolder, fileNames, firstFew, size, tilde } from "./words.js";

/** More targets of one kind than this share a sentence. */
const MAX_SEPARATE = 4;
const LOSES_CONTENT: Verb[] = ["deletes", "overwrites", "erases"];

interface Reader {
  locations: Locations;
  deadline: number;
}

/** Those of the files that are untracked, ignored or modified, or whose repository goes with them. Some only may be. */
function beyondGit(
  files: string[],
  doomed: string[],
  { locations, deadline }: Reader,
): { lost: string[]; isSure: boolean } {
  const roots = new Map<string, string | undefined>();
  const groups = new Map<string, string[]>();
  for (const file of files) {
    const folder = posix.dirname(file);
    if (!roots.has(folder)) roots.set(folder, repositoryAbove(folder));
    const root = roots.get(folder);
    if (!root || doomed.includes(root) || isInside(file, `${root}/.git`)) continue;
    groups.get(root)?.push(file) ?? groups.set(root, [file]);
  }
  const [safe, unsure] = [new Set<string>(), new Set<string>()];
  for (const [root, members] of groups) {
    const repository = new Repository(new Git(readable(root), locations, deadline));
    const within = posix.relative(root, commonFolder(members));
    const specs = within && raw(readable(within)) === within ? [`:(literal)${readable(within)}`] : [];
    for (const { path, watched } of repository.tracked(specs)) if (watched) safe.add(path);
    for (const { path, unstaged } of repository.changes(specs)) {
      if (unstaged) safe.delete(path);
      if (unstaged === "maybe") unsure.add(path);
    }
  }
  return { lost: files.filter((file) => !safe.has(file)), isSure: !files.some((file) => unsure.has(file)) };
}

function unpushed(root: string, { locations, deadline }: Reader): string {
  const git = new Git(readable(root), locations, deadline);
  const count = Number(git.run(["rev-list", "--count", "--all", "--not", "--remotes"]));
  const place = tilde(readable(root), locations.home);
  return `  includes the git history of ${place}; ${count ? `${counted(count, "commit")} on no remote` : "all of it is pushed"}`;
}

/** The end of the sentence, and the lines that follow it. */
function gitClause({ items, cut }: FileLoss, files: string[], reader: Reader): string[] {
  const doomed = items
    .filter(({ path }) => path.endsWith("/.git/HEAD"))
    .map(({ path }) => posix.dirname(posix.dirname(path)));
  const work = files.filter((file) => !file.includes("/.git/"));
  const base = commonFolder(items.map((item) => (isFile(item) ? item.path : `${item.path}/.`)));
  try {
    const history = doomed.slice(0, 3).map((root) => unpushed(root, reader));
    if (work.length === 0) return ["", ...history];
    const { lost, isSure } = beyondGit(work, doomed, reader);
    if (files.length === 1 && !isSure) return ["; it may not be in git"];
    if (files.length === 1) return [lost.length ? "; it is not in git" : "; git has it"];
    if (lost.length === 0) return [cut ? "; git has those counted" : "; git has them all", ...history];
    const bound = cut ? (isSure ? "at least " : "about ") : isSure ? "" : "up to ";
    const some = `${bound}${lost.length.toLocaleString("en-US")} ${lost.length === 1 ? "is" : "are"} not in git`;
    const names = `  ${fileNames(lost.slice(0, 1000).sort().concat(lost.slice(1000)), base)}`;
    return [`; ${lost.length === work.length && !bound ? "git could bring none back" : some}`, names, ...history];
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
    return [`; not known how many are in git (${error.message})`];
  }
}

function sentences(loss: FileLoss & { verb: Verb }, place: string, reader: Reader): string[] {
  const { verb, items, cut, upTo, unreadable } = loss;
  const files = items.filter(isFile).map(({ path }) => path);
  const folders = items.length - files.length;
  const denied = unreadable
    ? [`  cannot read ${tilde(readable(unreadable), reader.locations.home)}, which may hold more`]
    : [];
  if (items.length === 0) return [`${verb} ${place}, which ${cut ? "is too large to search" : "cannot be read"}`];

  const isOne = items.length === 1 && readable(items[0]?.path ?? "") === loss.target;
  if (isOne && folders)
    return [`${verb} the folder ${place}${verb === "deletes" && !unreadable ? ", if it is empty" : ""}`, ...denied];
  const bound = upTo ? (cut ? "some of at least " : "up to ") : cut || unreadable ? "at least " : "";
  const where = `${/[*?…]/.test(loss.target) ? "matching" : "in"} ${place}`;
  if (verb === "changes the permissions of") {
    const amount = [counted(files.length, "file"), ...(folders ? [counted(folders, "folder")] : [])].join(" and ");
    return [`${verb} ${isOne ? place : `${bound}${amount} ${where}`}`, ...denied];
  }
  if (files.length === 0) return [`${verb} ${bound}${counted(folders, "folder")} and no files ${where}`, ...denied];
  const bulk = items[0]?.stats?.isSymbolicLink() && isOne ? "a symlink" : size(sizeOf(items));
  const what = isOne ? `${place} (${bulk})` : `${bound}${counted(files.length, "file")} (${bulk}) ${where}`;
  if (loss.rebuilt) return [`${verb} ${what}; it is build output`];
  const [clause = "", ...details] = LOSES_CONTENT.includes(verb) ? gitClause(loss, files, reader) : [];
  return [`${verb} ${what}${clause}`, ...details, ...denied];
}

function merged(losses: FileLoss[]): FileLoss {
  return {
    target: "",
    items: losses.flatMap(({ items }) => items),
    tops: [],
    cut: losses.some(({ cut }) => cut),
    upTo: losses.some(({ upTo }) => upTo),
    unreadable: losses.find(({ unreadable }) => unreadable)?.unreadable,
  };
}

export function fileLines(losses: FileLoss[], reader: Reader): string[] {
  const shown = (path: string) => tilde(path, reader.locations.home);
  const real = losses.filter(({ items, cut, unreadable }) => items.length > 0 || cut || unreadable);
  const lines = [...new Set(real.flatMap(({ verb }) => verb ?? []))].flatMap((verb) => {
    const own = real.filter((loss) => loss.verb === verb);
    if (own.length <= MAX_SEPARATE)
      return own.flatMap((loss) => sentences({ ...loss, verb }, shown(loss.target), reader));
    const place = `${own.length} places under ${shown(commonFolder(own.map(({ target }) => target)))}`;
    return sentences({ ...merged(own), verb }, place, reader);
  });
  const missing = losses.filter(({ verb }) => verb === "deletes").map(({ target }) => shown(target));
  return lines.length === 0 && missing.length > 0 ? [`finds nothing to delete at ${firstFew(missing)}`] : lines;
}
