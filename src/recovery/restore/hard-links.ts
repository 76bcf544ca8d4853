/** A file that had several names gets them again, where another of them still holds the same or is restored too. */
import fs from "node:fs";
import { posix } from "node:path";
import { isSameVersion, type Version, versionAt } from "../history/index.js";
import { eachNode, isFile, type Root, versionOf } from "../history/tree.js";
import { bytes, resolved } from "../impact/names.js";
import { isModeOnly, type Move } from "./move.js";

/** An inode's number alone is soon given to another file. */
const identityOf = (version: Version | undefined): string =>
  version?.kind === "file" ? `${version.inode} ${version.mtime} ${version.hash}` : "";

export class HardLinks {
  /** For each such file, a name that it has now. */
  private readonly names = new Map<string, string | undefined>();

  /** `search` gives the trees in which the names that were left may lie. */
  constructor(moves: readonly Move[], search: () => Root[] = () => []) {
    for (const move of moves) {
      const isLinked = move.to?.kind === "file" && move.to.isLinked;
      if (isLinked && !move.database && !isModeOnly(move)) this.names.set(identityOf(move.to), undefined);
    }
    if (this.names.size === 0) return;
    const moved = new Set(moves.map(({ path }) => path));
    for (const tree of search()) {
      eachNode(tree, (node, path) => {
        const identity = isFile(node) && !moved.has(path) ? identityOf(versionOf(node)) : "";
        if (this.names.has(identity) && identityOf(versionAt(path)) === identity) this.names.set(identity, path);
      });
    }
  }

  /** Says whether `draft` has become a name of the file. */
  link({ to }: Move, draft: Buffer): boolean {
    const other = this.names.get(identityOf(to));
    if (!other || resolved(posix.dirname(other)) !== posix.dirname(other)) return false;
    if (!isSameVersion(versionAt(other), to)) return false;
    try {
      fs.linkSync(bytes(other), draft);
      return true;
    } catch {
      // It lies on another disk by now, or is another user's.
      return false;
    }
  }

  notePlaced({ path, to }: Move): void {
    if (this.names.has(identityOf(to))) this.names.set(identityOf(to), path);
  }
}
