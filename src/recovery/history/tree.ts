/** A file or folder as a checkpoint saw it. The latest tree of a workspace spares the next checkpoint all but `lstat`. */
import { constants } from "node:fs";
import { child, isInside } from "../impact/names.js";
import type { Cause, Version } from "./format.js";

/** A tuple, because a tree of 50,000 is parsed before every call. */
export type Node = [
  name: string,
  /** A file's hash, a link's target, a folder's entries, or why there is no copy. */
  held: string | Node[] | { cause: Cause },
  mode: number,
  size: number,
  mtime: number,
  ctime: number,
  inode: number,
  uid: number,
  gid: number,
  /** It had only just changed, and could change again within the same tick of the file system's clock. */
  racy: 0 | 1,
  /** A file that has other names too. */
  linked?: 1,
];

/** Places in a node. */
export const [NAME, HELD, MODE, SIZE, MTIME, CTIME, INODE, UID, GID, RACY, LINKED] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
] as const;

/** A tree with its place. It has no node if nothing was there. */
export interface Root {
  path: string;
  node?: Node;
  /** Of a folder, only its own mode is watched. */
  isShallow?: boolean;
}

export const isFolder = (node: Node): boolean => (node[MODE] & constants.S_IFMT) === constants.S_IFDIR;
export const isFile = (node: Node): boolean => (node[MODE] & constants.S_IFMT) === constants.S_IFREG;

export function entriesOf(node: Node | undefined): Node[] {
  const held = node?.[HELD];
  return Array.isArray(held) ? held : [];
}

export function causeIn(node: Node | undefined): Cause | undefined {
  const held = node?.[HELD];
  return typeof held === "object" && !Array.isArray(held) ? held.cause : undefined;
}

export function hashIn(node: Node): string | undefined {
  const held = node[HELD];
  return typeof held === "string" && isFile(node) ? held : undefined;
}

export function versionOf(node: Node): Version {
  const held = node[HELD];
  const common = { mtime: node[MTIME], uid: node[UID], gid: node[GID] };
  const mode = node[MODE] & 0o7777;
  if (Array.isArray(held)) return { kind: "folder", mode, ...common };
  if (typeof held !== "string") return { kind: "unkept", cause: held.cause };
  if (!isFile(node)) return { kind: "link", target: held, ...common };
  const file = { kind: "file", hash: held, size: node[SIZE], inode: node[INODE], mode, ...common } as const;
  return node[LINKED] ? { ...file, isLinked: true } : file;
}

/** Looks up paths in a tree. A glob can name every file of a large folder, so each folder is indexed once. */
export function finderIn({ path: top, node }: Root): (path: string) => Node | undefined {
  const indexes = new Map<Node | undefined, Map<string, Node>>();
  const entryOf = (folder: Node | undefined, name: string) => {
    if (!indexes.has(folder)) indexes.set(folder, new Map(entriesOf(folder).map((entry) => [entry[NAME], entry])));
    return indexes.get(folder)?.get(name);
  };
  return (path) =>
    isInside(path, top) ? path.slice(top.length).split("/").filter(Boolean).reduce(entryOf, node) : undefined;
}

export function eachNode({ path, node }: Root, visit: (node: Node, path: string) => void): void {
  if (!node) return;
  visit(node, path);
  for (const entry of entriesOf(node)) eachNode({ path: child(path, entry[NAME]), node: entry }, visit);
}
