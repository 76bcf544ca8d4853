/** What changed between two trees. */
import { child, isInside } from "../impact/names.js";
import { type Change, isUnchanged, type Version } from "./format.js";
import { packedRefsOf } from "./git-paths.js";
import { databaseOf, filesOf } from "./sqlite.js";
import {
  CTIME,
  causeIn,
  entriesOf,
  finderIn,
  INODE,
  isFolder,
  MODE,
  NAME,
  type Node,
  type Root,
  versionOf,
} from "./tree.js";

/** A node whose file could not even be looked at has no mode. */
const mayHoldMore = (node: Node | undefined): boolean =>
  node !== undefined && causeIn(node) !== undefined && (isFolder(node) || node[MODE] === 0);

/** Without a copy on both sides, only the file's stamp can tell. */
function differs(before: Node | undefined, after: Node | undefined): boolean {
  if (!before || !after) return before !== after;
  if (!causeIn(before) && !causeIn(after)) return !isUnchanged({ before: versionOf(before), after: versionOf(after) });
  if (before[MODE] === 0) return false;
  if (before[MODE] !== after[MODE]) return true;
  return !isFolder(before) && (before[INODE] !== after[INODE] || before[CTIME] !== after[CTIME]);
}

function changeOf(path: string, before: Node | undefined, after: Node | undefined, unseen?: Version): Change {
  return { path, before: before && versionOf(before), after: after ? versionOf(after) : unseen };
}

/** `unseen` stands for all that lies in a folder which could not be listed afterwards. */
function compare(changes: Change[], path: string, before?: Node, after?: Node, unseen?: Version): void {
  if (before === after) return;
  if (differs(before, after)) changes.push(changeOf(path, before, after, unseen));
  // What is found in a folder that was not listed before may have been there all along.
  if (mayHoldMore(before)) return;
  const [was, is] = [entriesOf(before), entriesOf(after)];
  if (was.length === 0 && is.length === 0) return;

  const hidden = after && mayHoldMore(after) ? versionOf(after) : unseen;
  const earlier = new Map(was.map((entry) => [entry[NAME], entry]));
  const later = new Map(is.map((entry) => [entry[NAME], entry]));
  const names = new Set([...earlier.keys(), ...later.keys()]);
  const databases = new Set([...names].filter((name) => databaseOf(name) !== name).map(databaseOf));
  for (const database of databases) {
    const files = filesOf(database).filter((name) => names.has(name));
    const nodes = files.flatMap((name) => [earlier.get(name), later.get(name)]);
    if (nodes.some((node) => node && isFolder(node))) continue;
    if (!files.some((name) => differs(earlier.get(name), later.get(name)))) continue;
    for (const name of files) {
      changes.push(changeOf(child(path, name), earlier.get(name), later.get(name), hidden));
      names.delete(name);
    }
  }
  for (const name of names) compare(changes, child(path, name), earlier.get(name), later.get(name), hidden);
}

/** Each pair is one place, before and after. Where two of them hold a path, the one with a copy of it counts. */
export function changesBetween(pairs: readonly (readonly [Root, Root])[]): Change[] {
  const found: Change[] = [];
  for (const [before, after] of pairs) compare(found, before.path, before.node, after.node);

  // A database's files can also be roots of their own.
  const changed = new Set(found.map(({ path }) => databaseOf(path)));
  for (const [{ path, node }, after] of pairs) {
    if (node && !isFolder(node) && changed.has(databaseOf(path))) found.push(changeOf(path, node, after.node));
  }
  // A ref without a file may still exist, in packed-refs.
  for (const path of new Set(found.flatMap((change) => packedRefsOf(change.path) ?? []))) {
    const [before, after] = pairs.find(([root]) => !root.isShallow && isInside(path, root.path)) ?? [];
    if (!before || !after) continue;
    const nodes = [finderIn(before)(path), finderIn(after)(path)];
    if (!nodes.some(causeIn)) found.push(changeOf(path, nodes[0], nodes[1]));
  }
  const byPath = new Map<string, Change>();
  for (const change of found) {
    const known = byPath.get(change.path);
    if (!known || known.before?.kind === "unkept") byPath.set(change.path, change);
  }
  return [...byPath.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
}
