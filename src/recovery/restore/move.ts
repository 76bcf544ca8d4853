import type { Version } from "../history/format.js";

/** One path, as it is and as it will be. */
export interface Move {
  path: string;
  from?: Version;
  to?: Version;
  /** The SQLite database whose files are swapped together. */
  database?: string;
  /** The raw content of a version that is made for this restore. */
  text?: string;
}

export const isModeOnly = ({ from, to }: Pick<Move, "from" | "to">): boolean =>
  from?.kind === "file"
    ? to?.kind === "file" && from.hash === to.hash
    : from?.kind === "folder" && to?.kind === "folder";
