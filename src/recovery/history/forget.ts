/** Removes what is kept of a path. A file may have been moved or copied, so its content goes under every name. */
import { names } from "../../platform/files.js";
import { isInside } from "../impact/names.js";
import type { Version } from "./format.js";
import { treesIn } from "./snapshot.js";
import { openFolder, readOpen, stepFile, storedSteps } from "./steps.js";
import { inTurn, type Store } from "./store.js";
import { sweepIn } from "./sweep.js";
import { eachNode, HELD, type Root, versionOf } from "./tree.js";

const FORGOTTEN = { kind: "unkept", cause: "forgotten" } as const;

/** One version of a file or a link, in one of the store's files. */
interface Mention {
  path: string;
  /** A file's hash, or a link's target. */
  content: string;
  /** Any two empty files are alike, and so are many links, without being copies of each other. */
  isTelling: boolean;
  erase(): void;
}

interface Stored {
  file: string;
  value: unknown;
  mentions: Mention[];
}

function mention(path: string, version: Version | undefined, erase: () => void): Mention[] {
  if (version?.kind === "link") return [{ path, content: version.target, isTelling: false, erase }];
  return version?.kind === "file" ? [{ path, content: version.hash, isTelling: version.size > 0, erase }] : [];
}

function mentionsIn(roots: readonly Root[]): Mention[] {
  const mentions: Mention[] = [];
  for (const root of roots) {
    eachNode(root, (node, path) => {
      mentions.push(...mention(path, versionOf(node), () => (node[HELD] = { cause: FORGOTTEN.cause })));
    });
  }
  return mentions;
}

function* everyFile(store: Store): Generator<Stored> {
  for (const step of storedSteps(store)) {
    const mentions = step.changes.flatMap((change) => [
      ...mention(change.path, change.before, () => (change.before = FORGOTTEN)),
      ...mention(change.path, change.after, () => (change.after = FORGOTTEN)),
    ]);
    yield { file: stepFile(store, step.id), value: step, mentions };
  }
  const trees = names(store.trees).map((name) => `${store.trees}/${name}`);
  for (const id of names(store.open)) {
    const open = readOpen(store, id);
    if (!open) continue;
    yield { file: `${openFolder(store, id)}/step`, value: open, mentions: mentionsIn(open.targets) };
    trees.push(...open.workspaces.map((_, index) => `${openFolder(store, id)}/${index}`));
  }
  for (const file of trees) for (const tree of treesIn(file)) yield { file, value: tree, mentions: mentionsIn([tree]) };
}

const isIn = (paths: readonly string[], { path }: Mention) => paths.some((each) => isInside(path, each));

/** The different contents that are kept for some paths, and for what is in them. */
function contentsAt(store: Store, paths: readonly string[]): Set<string> {
  const contents = new Set<string>();
  for (const { mentions } of everyFile(store)) {
    for (const each of mentions) if (isIn(paths, each)) contents.add(each.content);
  }
  return contents;
}

/** The other paths that would lose a version. */
export function alike(store: Store, paths: readonly string[]): string[] {
  const contents = contentsAt(store, paths);
  const others = new Set<string>();
  for (const { mentions } of everyFile(store)) {
    for (const each of mentions) {
      if (each.isTelling && contents.has(each.content) && !isIn(paths, each)) others.add(each.path);
    }
  }
  return [...others].sort();
}

/** Returns how many different contents were kept. */
export function forget(store: Store, paths: readonly string[], deadline: number): number {
  return inTurn(store, "delete", deadline, (turn) => {
    const contents = contentsAt(store, paths);
    // The other names go first. After a kill, the paths themselves still tell which those are.
    for (const own of [false, true]) {
      for (const { file, value, mentions } of everyFile(store)) {
        const doomed = mentions.filter((each) =>
          isIn(paths, each) ? own : !own && each.isTelling && contents.has(each.content),
        );
        for (const each of doomed) each.erase();
        if (doomed.length > 0) turn.write(file, value);
      }
    }
    sweepIn(turn, Number.POSITIVE_INFINITY);
    return contents.size;
  });
}
