/** Chooses what a checkpoint records for a call: its workspaces, and the paths that it is seen to touch. */

import { posix } from "node:path";
import type { Subject } from "../../model/action.js";
import { hasHoles } from "../../model/value.js";
import type { Verdict } from "../../model/verdict.js";
import { canBeWorkspace, findWorkspace } from "../../paths/workspace.js";
import { diskFiles } from "../../platform/disk.js";
import { expandHome } from "../../platform/home.js";
import type { FileLoss, Survey } from "../impact/loss.js";
import { bytes, isInside, raw, readable, resolved } from "../impact/names.js";
import { isKnown } from "../impact/programs.js";
import { onlyReads } from "../impact/read-only.js";
import { overwrittenBy } from "./archives.js";
import type { Target } from "./snapshot.js";
import { databaseOf, filesOf, hasHeader } from "./sqlite.js";

const MAX_WORKSPACES = 4;
const MAX_GUESSES = 32;
/** Beyond so many paths, a target's files are not opened to see whether they are databases. */
const MAX_PROBES = 1000;

/** A target, and the loss that it is kept for. */
export interface Named {
  target: Target;
  loss: FileLoss;
}

/** The paths of the losses, with the other files of each database among them. */
export function namedIn({ files }: Survey): Named[] {
  return files.flatMap((loss) =>
    loss.tops.flatMap(({ path, recursive }, index): Named[] => {
      const database = databaseOf(path);
      const isDatabase =
        index < MAX_PROBES && diskFiles.kind(readable(database)) === "file" && hasHeader(bytes(database));
      return (isDatabase ? filesOf(database) : [path]).map((each) => ({
        loss,
        target: { path: each, isShallow: !recursive },
      }));
    }),
  );
}

function pointerIn(file: string, prefix: string): string | undefined {
  const text = Buffer.from(diskFiles.read(readable(file), 4096) ?? [])
    .toString("latin1")
    .trimEnd();
  return text !== "" && text.startsWith(prefix)
    ? resolved(posix.resolve(posix.dirname(file), text.slice(prefix.length)))
    : undefined;
}

/** A linked worktree or a submodule keeps its refs and objects elsewhere: gitrepository-layout(5). */
function gitFolderOf(workspace: string): string[] {
  const own = pointerIn(`${workspace}/.git`, "gitdir: ") ?? resolved(`${workspace}/.git`);
  const common = pointerIn(`${own}/commondir`, "") ?? own;
  return diskFiles.kind(readable(`${common}/HEAD`)) ? [common] : [];
}

/** Raw: the call's workspace, the others in which it runs something, and their git folders. */
export function workspacesOf({ workspace, invocations }: Verdict, { repositories }: Survey, home: string): string[] {
  const working = invocations.filter((each) => !each.remote && !onlyReads(each) && !hasHoles(each.marked.cwd));
  const folders = new Set([...repositories.map(readable), ...working.map(({ cwd }) => cwd)]);
  const others = [...folders]
    .filter((folder) => !workspace || !isInside(folder, workspace))
    .map((folder) => findWorkspace(folder, home, diskFiles));
  const roots = [...new Set([workspace, ...others])].flatMap((path) => (path ? resolved(raw(path)) : []));
  const all = [...new Set(roots.slice(0, MAX_WORKSPACES).flatMap((root) => [root, ...gitFolderOf(root)]))];
  return all.filter((path) => !all.some((other) => other !== path && isInside(path, other)));
}

function textsIn(value: unknown, depth = 3): string[] {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" && depth > 0
    ? Object.values(value).flatMap((each) => textsIn(each, depth - 1))
    : [];
}

/** What may be touched outside the workspaces: the paths given to code that was not read, and where an archive is unpacked. */
export function guessesFor(subject: Subject, verdict: Verdict, workspaces: readonly string[], home: string): Target[] {
  const { effects, invocations } = verdict;
  const unread = new Set(effects.filter(({ kind }) => kind === "opaque").map(({ invocation }) => invocation));
  const given = invocations
    .filter((each, index) => !each.remote && (unread.has(index) || !isKnown(each)))
    .flatMap(({ argv, cwd }) => argv.slice(1).map((word) => posix.resolve(cwd, word.replace(/^-[\w-]*=/, ""))));
  const passed = subject.kind === "tool" ? textsIn(subject.arguments) : [];
  const unpacking = effects.filter(({ detail, path, remote }) => detail === "unpack" && path && !remote);
  const paths = [
    ...unpacking.flatMap(({ path }) => path ?? []),
    ...given,
    ...passed.map((text) => posix.resolve(subject.cwd, expandHome(text, home))),
  ];
  const members = unpacking.filter(({ path }) => path === home).flatMap((effect) => overwrittenBy(effect, effects));
  // A link in a workspace may lead out of it.
  const outside = [...new Set(paths)]
    .slice(0, MAX_PROBES)
    .map((path) => resolved(raw(path)))
    .filter((path) => !workspaces.some((root) => isInside(path, root)) && canBeWorkspace(readable(path), home))
    .filter(
      (path) =>
        ["file", "directory"].includes(diskFiles.kind(readable(path)) ?? "") && !/^\/(proc|sys|dev)\//.test(path),
    );
  const replaced = members.map((path) => resolved(raw(path)));
  return [...outside.slice(0, MAX_GUESSES), ...replaced].map((path) => ({ path, isGuess: true }));
}

/** What the call wipes on purpose, and a copy would keep alive. */
export function erasedIn({ files }: Survey): string[] {
  return files.flatMap(({ verb, tops }) => (verb === "erases" ? tops.map(({ path }) => path) : []));
}
