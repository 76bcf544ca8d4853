/** Records trees as they are now: the targets that a call names, and whole workspaces. */
import { createHash } from "node:crypto";
import fs from "node:fs";
import { errorCode } from "../../platform/errors.js";
import { isInside } from "../impact/names.js";
import { Keeper } from "./contents.js";
import { MAX_ENTRIES, Scanner } from "./scan.js";
import type { Store, Turn } from "./store.js";
import { causeIn, HELD, type Node, nodeAt, type Root } from "./tree.js";

/** A workspace may fill this much of the store. The rest is for what steps have changed. */
export const WORKSPACE_SHARE = 0.5;
/** A workspace with too many entries is not counted again for this long. */
const RECOUNT_MS = 3_600_000;

export interface StoredTree extends Root {
  at: number;
}

/** A workspace's tree, and a name for the file that holds it which no other process will replace. */
export interface Pinned {
  tree: StoredTree;
  file: string;
}

export function treeFile(store: Store, path: string): string {
  return `${store.trees}/${createHash("sha256").update(path).digest("hex").slice(0, 32)}`;
}

export function readTree(file: string): StoredTree {
  return JSON.parse(fs.readFileSync(file, "utf8"));
}

/** The latest tree of a workspace. A damaged one only costs the time of reading every file again. */
export function pinLatest(turn: Turn, path: string): Pinned | undefined {
  const file = turn.draftName();
  try {
    fs.linkSync(treeFile(turn.store, path), file);
    return { tree: readTree(file), file };
  } catch (error) {
    if (error instanceof SyntaxError || errorCode(error) === "ENOENT") return undefined;
    throw error;
  }
}

export interface Limits {
  deadline: number;
  /** Keep all of it, whatever its size and even if it can be rebuilt. */
  everything?: boolean;
  /** Files that are about to be destroyed for good. */
  erased?: readonly string[];
}

export class Recorder {
  private readonly keeper: Keeper;

  constructor(
    private readonly turn: Turn,
    private readonly limits: Limits,
  ) {
    this.keeper = new Keeper(turn);
  }

  private keep(scanner: Scanner, allowance: number): void {
    const { erased = [], everything, deadline } = this.limits;
    const wanted = scanner.wanted.filter(({ path, node }) => {
      if (erased.some((each) => isInside(path, each))) node[HELD] = { cause: "secret" };
      return causeIn(node) !== "secret";
    });
    this.keeper.keep(wanted, everything ? Number.POSITIVE_INFINITY : allowance - scanner.keptBytes, deadline);
  }

  /** Listing gets half of the time that is left, so that a huge tree leaves some for copying. */
  private scanner(): Scanner {
    const { deadline, everything } = this.limits;
    return new Scanner(this.turn.store.excluded, (performance.now() + deadline) / 2, everything);
  }

  /** A target without a node of its own takes what is known of it from the trees in `known`. */
  targets(targets: readonly Root[], known: readonly Root[] = []): Root[] {
    const scanner = this.scanner();
    const seen = (path: string) => known.map((tree) => nodeAt(tree, path)).find(Boolean);
    const roots = targets.map(({ path, node }) => scanner.scan(path, node ?? seen(path)));
    this.keep(scanner, this.turn.store.bytes);
    return roots;
  }

  workspace(path: string, latest: Pinned | undefined): Pinned {
    const old = latest?.tree;
    if (latest && causeIn(old?.node) === "too-large" && Date.now() - latest.tree.at < RECOUNT_MS) return latest;
    const at = Date.now();
    const scanner = this.scanner();
    let { node } = scanner.scan(path, old?.node);
    if (node && scanner.entries > MAX_ENTRIES) node = node.with(HELD, { cause: "too-large" }) as Node;
    else this.keep(scanner, this.turn.store.bytes * WORKSPACE_SHARE);
    if (latest && node === old?.node) return latest;

    const tree = { path, node, at };
    const [file, second] = [this.turn.draft(tree), this.turn.draftName()];
    fs.linkSync(file, second);
    fs.renameSync(second, treeFile(this.turn.store, path));
    return { tree, file };
  }
}
