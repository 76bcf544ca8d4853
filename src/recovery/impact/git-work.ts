/** What git commands take from a working tree and its index. */

import { posix } from "node:path";
import { hasHoles, UNKNOWN } from "../../model/value.js";
import { diskFiles } from "../../platform/disk.js";
import { counted } from "../../platform/display.js";
import { type GitCall, picked } from "./git-call.js";
import { moveRef } from "./git-history.js";
import { isInside, look, raw, readable } from "./names.js";
import { fileNames } from "./words.js";

/** A pathspec that is not known may be anything. */
export function pathspecs({ program }: GitCall, given: string[]): { specs: string[]; vague: boolean } {
  const vague = given.some(hasHoles) || program.args.has("--pathspec-from-file");
  return { specs: vague || given.length === 0 ? [":/"] : given, vague };
}

/** The commit that the files are taken from, as written, and the operands that are left. */
function splitSource(call: GitCall): { source?: string; rest: string[] } {
  const { spec, program, repository } = call;
  const operands = picked(call);
  const [first, ...rest] = operands;
  if (spec.from?.startsWith("-")) return { source: picked(call, spec.from).at(-1), rest: operands };
  if (!spec.from || first === undefined) return { rest: operands };
  const { afterDashes, operands: all } = program.args;
  const isSource =
    spec.from === "first" ||
    (afterDashes === undefined ? repository.git.commit(first) : afterDashes > all.length - operands.length);
  return isSource ? { source: first, rest } : { rest: operands };
}

/** The path itself, or the file or link that stands where a folder above it belongs, and that git would remove. */
function obstacleTo(path: string): string {
  const folder = posix.dirname(path);
  if (folder === path) return path;
  const above = obstacleTo(folder);
  return above !== folder || look(folder)?.isDirectory() === false ? above : path;
}

export function wholeTree({ surveyor, repository: { root } }: GitCall): void {
  surveyor.files.push({ items: [], tops: [{ path: root, recursive: true }], target: readable(root), upTo: true });
}

export function changes(call: GitCall): void {
  const { surveyor, spec, repository, place } = call;
  const { source, rest } = splitSource(call);
  const { specs, vague } = pathspecs(call, spec.paths ? rest : []);
  const commit = source === undefined ? undefined : repository.git.commit(source);
  const rewritesIndex = spec.index || (source !== undefined && spec.from === "leading");

  const losesStaged = rewritesIndex || source !== undefined;
  const changed = repository.changes(specs);
  const lost = changed
    .filter(({ staged, unstaged }) => unstaged === true || (staged && losesStaged))
    .map(({ path }) => path);
  const sure = new Set(lost);
  const unsure = changed.filter(({ path, unstaged }) => unstaged && !sure.has(path)).map(({ path }) => path);
  const say = (line: string, paths: string[]) => {
    if (paths.length > 0) surveyor.lines.push(line, `  ${fileNames(paths, repository.root)}`);
  };
  say(`discards uncommitted changes to ${vague ? "up to " : ""}${counted(lost.length, "file")} in ${place}`, lost);
  say(
    `may discard changes to ${counted(unsure.length, "file")} in ${place}, which only a git filter could tell`,
    unsure,
  );
  if (lost.length + unsure.length === 0) surveyor.lines.push(`finds no uncommitted changes to discard in ${place}`);
  if (spec.movesBranch && source !== undefined) moveRef(call, repository.head(), source);

  const tracked = repository.tracked(specs);
  const hidden = tracked.filter(({ watched }) => !watched).map(({ path }) => path);
  const replaced = commit ? repository.differences(commit, specs) : [];
  const target = readable(repository.root);
  surveyor.files.push(
    { ...surveyor.walker.take([...lost, ...unsure, ...replaced].map(obstacleTo), { recursive: true }), target },
    { ...surveyor.walker.take(hidden), target },
  );
  // What it will replace cannot be listed from the repository as it is now.
  if (spec.removes || (source !== undefined && !commit) || look(`${repository.root}/.gitmodules`)) wholeTree(call);
}

export function worktree(call: GitCall): void {
  const { surveyor, repository } = call;
  const [name = UNKNOWN] = picked(call);
  const trees = repository.git
    .lines(["worktree", "list", "--porcelain"])
    .flatMap((line) => (line.startsWith("worktree ") ? line.slice("worktree ".length) : []));
  const path = raw(posix.resolve(repository.git.cwd, name));
  const tree = trees.find((each) => each === path) ?? trees.find((each) => each.endsWith(`/${raw(name)}`));
  if (!tree) {
    surveyor.omissions.push({ why: "unknown", about: name, text: "the working tree was not found" });
    return;
  }
  const target = readable(tree);
  surveyor.files.push({ ...surveyor.walker.take([tree], { recursive: true }), verb: "deletes", target });
  // The tree is of no use to git without its folder in the main repository.
  const link = Buffer.from(diskFiles.read(`${target}/.git`, 4096) ?? []).toString("latin1");
  const own = posix.resolve(tree, /^gitdir: (.+)/.exec(link)?.[1] ?? ".");
  if (!isInside(own, tree) && posix.basename(posix.dirname(own)) === "worktrees") {
    surveyor.files.push({ ...surveyor.walker.take([own], { recursive: true }), target: readable(own) });
  }
}
