/** What a survey of a command finds. The preview puts it into words, and undo copies it. */
import type { Environment } from "../../model/environment.js";
import type { Locations } from "../../platform/locations.js";
import type { Repository, Stash } from "./repository.js";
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
  /** Build output, which is not worth a copy. */
  rebuilt?: boolean;
}

/** What a command takes from a repository, apart from files in its working tree. */
export interface RepositoryLoss {
  repository: Repository;
  /** The refs that it is expected to move or delete. */
  refs: Set<string>;
  stashes: Stash[];
  /** Set if it rewrites the index: the blobs that only the index holds. */
  staged?: string[];
  /** What the objects that it strands take up. */
  bytes: number;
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
  repositories: RepositoryLoss[];
  omissions: Omission[];
  /** Sentences about git and about targets that cannot be counted. */
  lines: string[];
  /** It destroys a local file's content beyond recovery, on purpose. */
  erases: boolean;
  /** It may do more to files than delete them. */
  writes: boolean;
}

/** What the parts of a survey share. */
export interface Surveyor extends Survey {
  env: Environment;
  locations: Locations;
  walker: Walker;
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
