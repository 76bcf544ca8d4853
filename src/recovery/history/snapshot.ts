/** Records trees as they are now: the targets that a call names, and whole workspaces. */
import fs from "node:fs";
import { quickDigest } from "../../platform/digest.js";
import { errorCode } from "../../platform/errors.js";
import { isInside } from "../impact/names.js";
import { type HasCopy, MAX_ENTRIES, Scanner, type Wanted } from "./scan.js";
import type { Store, Turn } from "./store.js";
import { causeIn, finderIn, HELD, type Node, type Root } from "./tree.js";
import { addUsage } from "./usage.js";

/** A workspace may fill this much of the store. The rest is for what steps have changed. */
const WORKSPACE_SHARE = 0.5;
const GUESS_SHARE = 0.1;
/** The longest that a call waits for its workspace. What is left is taken up by the next one. */
const WORKSPACE_MS = 15_000;
const GUESS_MS = 2000;
/** The longest that the earlier copies of a call's targets are read back, to find damage before the originals go. */
const READ_BACK_MS = 1000;
/** A workspace with too many entries is not counted again for this long. */
const RECOUNT_MS = 3_600_000;

export interface StoredTree extends Root {
  at: number;
}

/** A workspace's latest tree, and which file held it. */
export interface Latest {
  tree: StoredTree;
  identity: string;
}

export interface Target extends Root {
  /** The call may well leave it alone, so it gets little room. */
  isGuess?: boolean;
}

export function treeFile(store: Store, path: string): string {
  return `${store.trees}/${quickDigest(path).slice(0, 32)}`;
}

function readTree(file: string): StoredTree {
  return JSON.parse(fs.readFileSync(file, "utf8"));
}

/** None if the file is gone or damaged. */
export function treesIn(file: string): StoredTree[] {
  try {
    return [readTree(file)];
  } catch (error) {
    if (error instanceof SyntaxError || errorCode(error) === "ENOENT") return [];
    throw error;
  }
}

/** A tree's file is never changed, only replaced. */
export function identityOf(file: string): string {
  const stats = fs.statSync(file, { bigint: true, throwIfNoEntry: false });
  return stats ? `${stats.ino} ${stats.mtimeNs} ${stats.size}` : "";
}

/** A damaged tree only costs the time of reading every file again. */
export function latestTree(store: Store, path: string): Latest | undefined {
  const file = treeFile(store, path);
  try {
    // In this order, a tree that is replaced meanwhile is not taken for its successor.
    return { identity: identityOf(file), tree: readTree(file) };
  } catch (error) {
    if (error instanceof SyntaxError || errorCode(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** Gives a tree a file of its own, which is a link to the workspace's as long as that is still the same. */
export function pin(turn: Turn, { tree, identity }: Latest, file: string): void {
  const latest = treeFile(turn.store, tree.path);
  if (fs.existsSync(latest)) fs.linkSync(latest, file);
  if (identityOf(file) !== identity) fs.renameSync(turn.draft(tree), file);
}

export interface Limits {
  deadline: number;
  /** Files that are about to be destroyed for good. */
  erased?: readonly string[];
}

/** What gives each wanted file its hash, or the cause of its having none. */
export interface Copier {
  keep(wanted: readonly Wanted[], allowance: number, deadline: number): void;
  has(hash: string, size: number, readUntil: number): boolean;
}

export class Recorder {
  constructor(
    private readonly store: Store,
    private readonly copier: Copier,
    private readonly limits: Limits,
  ) {}

  private keep(scanner: Scanner, share: number, deadline: number): void {
    const { erased = [] } = this.limits;
    const wanted = scanner.wanted.filter(({ path, node }) => {
      if (erased.some((each) => isInside(path, each))) node[HELD] = { cause: "secret" };
      return causeIn(node) !== "secret";
    });
    this.copier.keep(wanted, this.store.bytes * share - scanner.keptBytes, deadline);
  }

  /** Listing gets half of the time that is left, so that a huge tree leaves some for copying. */
  private scanner(deadline: number, has?: HasCopy): Scanner {
    return new Scanner(this.store.excluded, (performance.now() + deadline) / 2, has);
  }

  /** A target without a node of its own takes what is known of it from the trees in `known`. */
  targets(targets: readonly Target[], known: readonly Root[] = []): Target[] {
    const finders = known.map(finderIn);
    const seen = (path: string) => finders.map((find) => find(path)).find(Boolean);
    const recorded = [...targets];
    for (const isGuess of [false, true]) {
      const now = performance.now();
      const deadline = Math.min(this.limits.deadline, isGuess ? now + GUESS_MS : Number.POSITIVE_INFINITY);
      const readUntil = isGuess ? 0 : now + Math.min(READ_BACK_MS, (deadline - now) / 10);
      const scanner = this.scanner(deadline, (hash, size) => this.copier.has(hash, size, readUntil));
      targets.forEach((target, index) => {
        if (Boolean(target.isGuess) !== isGuess) return;
        recorded[index] = { ...target, ...scanner.scan(target, target.node ?? seen(target.path)) };
      });
      this.keep(scanner, isGuess ? GUESS_SHARE : 1, deadline);
    }
    return recorded;
  }

  /** It gives `old` itself if nothing has changed. */
  workspace(path: string, old: StoredTree | undefined): StoredTree {
    if (old && causeIn(old.node) === "too-large" && Date.now() - old.at < RECOUNT_MS) return old;
    const at = Date.now();
    const deadline = Math.min(this.limits.deadline, performance.now() + WORKSPACE_MS);
    const scanner = this.scanner(deadline);
    const { node } = scanner.scan({ path }, old?.node);
    if (node && scanner.entries > MAX_ENTRIES)
      return { path, at, node: node.with(HELD, { cause: "too-large" }) as Node };
    this.keep(scanner, WORKSPACE_SHARE, deadline);
    return old && node === old.node ? old : { path, at, node };
  }
}

/** Records a workspace, and makes that its latest tree. */
export function refresh(turn: Turn, recorder: Recorder, path: string, latest: Latest | undefined): Latest {
  const tree = recorder.workspace(path, latest?.tree);
  if (tree === latest?.tree) return latest;
  const draft = turn.draft(tree);
  const identity = identityOf(draft);
  addUsage(
    turn.store,
    fs.statSync(draft).size - (fs.statSync(treeFile(turn.store, path), { throwIfNoEntry: false })?.size ?? 0),
  );
  fs.renameSync(draft, treeFile(turn.store, path));
  return { tree, identity };
}
