/** What `git clean` deletes. */
import { posix } from "node:path";
import { counted } from "../../platform/display.js";
import { type GitCall, picked } from "./git-call.js";
import { pathspecs } from "./git-work.js";
import { type FileLoss, isFile, sizeOf } from "./loss.js";
import { readable } from "./names.js";
import { fileNames, size } from "./words.js";

function cleanOptions({ program, spec }: GitCall) {
  const has = (option: string) => (spec.as ? spec.as.includes(option) : program.args.has(option));
  const patterns = program.pick("-e").map((pattern) => `--exclude=${pattern}`);
  const standard = has("-x") ? [] : ["--exclude-standard"];
  return {
    /** The options of `ls-files` that select the same files. */
    exact: [...(has("-X") ? ["--ignored"] : []), ...standard, ...patterns],
    /** Those that select at least the same. */
    rough: has("-X") ? [] : [...standard, ...patterns],
    folders: has("-d"),
    noun: has("-X") ? "ignored file" : "untracked file",
    repositories: program.args.options.filter(({ name }) => name === "-f").length > 1,
  };
}

function isAtOrBelow(path: string, roots: Set<string>): boolean {
  return path !== "/" && (roots.has(path) || isAtOrBelow(posix.dirname(path), roots));
}

/** Each untracked folder is a target of its own, so that one which is too large to copy can be named. */
export function untracked(call: GitCall): void {
  const { surveyor, spec, repository, place } = call;
  const { walker } = surveyor;
  const given = spec.as ? [] : picked(call);
  const { specs, vague } = given.length ? pathspecs(call, given) : { specs: [], vague: false };
  const { exact, rough, folders, noun, repositories } = cleanOptions(call);
  const target = readable(repository.root);

  // Git lists no empty folder inside an untracked one, and nothing at all until it has seen every file.
  const tops = repository.untracked([...rough, "--directory"], specs);
  const subfolders = tops.filter(({ folder }) => folder).map(({ path }) => path);
  const entered = folders || given.length > 0;
  const losses: FileLoss[] = [
    { ...walker.take(tops.filter(({ folder }) => !folder).map(({ path }) => path)), target },
    ...(entered ? subfolders : []).map((path) => ({
      ...walker.take([path], { recursive: true }),
      target: readable(path),
    })),
  ];
  const cut = losses.some((loss) => loss.cut);
  if (!cut) {
    const spared = new Set(entered ? [] : subfolders);
    const listed = repository
      .untracked(exact, specs)
      .filter(({ path, folder }) => (repositories || !folder) && !isAtOrBelow(path, spared))
      .map(({ path }) => path);
    const doomed = new Set(listed);
    for (const loss of losses)
      loss.items = loss.items.filter((item) => !isFile(item) || isAtOrBelow(item.path, doomed));
    losses.push({ ...walker.take(listed), target });
  }
  surveyor.files.push(...losses.sort((a, b) => sizeOf(a.items) - sizeOf(b.items)));

  const items = losses.flatMap((loss) => loss.items.filter(isFile));
  const bound = cut ? (vague || exact.length > 0 ? "some of at least " : "at least ") : vague ? "up to " : "";
  const amount = `${bound}${counted(items.length, noun)} (${size(sizeOf(items))})`;
  const names = fileNames(
    items.map(({ path }) => path),
    repository.root,
  );
  if (items.length === 0 && !cut) surveyor.lines.push(`finds no ${noun}s to delete in ${place}`);
  else surveyor.lines.push(`deletes ${amount} in ${place}; git has no copy`, `  ${names}`);
}
