/** What a survey of a command finds. The preview puts it into words, and undo copies it. */
import type { Environment } from "../../model/environment.js";
import type { Locations } from "../../platform/locations.js";
import type { Gap } from "./types.js";
import type { Found, Item, Walker } from "./walk.js";

export type Verb = "deletes" | "overwrites" | "appends to" | "moves" | "changes the permissions of" | "erases";

/** Files that one target of the command reaches. */
export interface FileLoss extends Found {
  /** Absent for git's work, which has sentences of its own. */
  verb?: Verb;
  /** The path or pattern, as text. */
  target: string;
  /** The command may spare some of them. */
  upTo?: boolean;
  /** It is named like build output. */
  rebuilt?: boolean;
  /** Nothing is gone without a copy, or nothing that is meant to last. */
  isSlight?: boolean;
  /** It lies in a temporary folder. */
  isTemporary?: boolean;
}

/** Something that the command does and a copy cannot take back. */
export interface Omission {
  why: Gap;
  /** What it is about. Together with `why`, it is the same at approval and at the run. */
  about: string;
  /** A clause, such as "it acts on a remote system or a service". */
  text: string;
}

export interface Survey {
  files: FileLoss[];
  /** The working trees in which git discards something. */
  repositories: string[];
  omissions: Omission[];
  /** Sentences about git and about targets that cannot be counted. */
  lines: string[];
}

/** What the parts of a survey share. */
export interface Surveyor extends Survey {
  env: Environment;
  locations: Locations;
  walker: Walker;
  /** By repository, the refs that earlier parts of the line move or delete. */
  movedRefs: Map<string, Set<string>>;
  /** For git, by `performance.now()`. */
  deadline: number;
}

export const REMOTE: Omission = { why: "remote", about: "", text: "it acts on a remote system" };

export function isFile({ stats }: Item): boolean {
  return stats !== undefined && !stats.isDirectory();
}

export function sizeOf(items: readonly Item[]): number {
  return items.reduce((sum, { stats }) => sum + (stats?.isFile() ? stats.size : 0), 0);
}
