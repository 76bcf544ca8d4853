/** Finds the files that a path or pattern reaches, without following a link that the command would not follow. */
import { type Stats, statSync } from "node:fs";
import { globMatches } from "../../model/glob.js";
import { DEEP, isExact } from "../../model/value.js";
import { forWildcards } from "../../platform/system.js";
import { bytes, child, isMissing, look, namesIn, raw, readable, resolved } from "./names.js";

export interface Item {
  /** Raw and absolute. */
  path: string;
  /** Absent for a file that does not exist, and that the command would bring into being. */
  stats?: Stats;
}

export interface Reach {
  /** Text with the marks of shell/value.ts. */
  pattern: string;
  recursive?: boolean;
  /** Wildcards match names that start with a dot. */
  hidden?: boolean;
  ignoreCase?: boolean;
  /** A symlink at the end stands for what it points to. */
  follow?: boolean;
  /** The glob may end in a slash, which leads through a symlink at its end. */
  onlyFolders?: boolean;
}

/** A path that a command names, with or without all that is in it. It need not exist. */
export interface Top {
  path: string;
  recursive: boolean;
}

export interface Found {
  items: Item[];
  /** The items, by the paths that lead to them. */
  tops: Top[];
  /** Time ran out, or there were too many: more may exist. */
  cut?: boolean;
  /** The first path that could not be read. */
  unreadable?: string;
}

/** The most entries that are looked at for one command. */
export const MAX_ENTRIES = 200_000;

/** One walk over all the targets of a command. A path that several of them reach is reported once. */
export class Walker {
  private readonly seen = new Set<string>();
  private found: Found = { items: [], tops: [] };
  private steps = 0;
  private deadline = 0;

  constructor(
    /** For all the targets together. */
    private millisecondsLeft: number,
    /** A folder that is never entered. */
    private readonly excluded: string,
    /** Whether to list what lies in the tops. */
    private readonly lists = true,
  ) {}

  /** For losses of another kind, which a path may suffer as well. */
  forget(): void {
    this.seen.clear();
  }

  reach({ pattern, ...how }: Reach): Found {
    return this.timed(() => this.match("/", pattern.split("/").filter(Boolean), how));
  }

  take(paths: Iterable<string>, { recursive = false } = {}): Found {
    return this.timed(() => {
      for (const path of paths) {
        if (this.isSpent()) break;
        this.add(path, recursive);
      }
    });
  }

  private timed(walk: () => void): Found {
    this.found = { items: [], tops: [] };
    this.steps = 0;
    this.deadline = performance.now() + this.millisecondsLeft;
    walk();
    this.millisecondsLeft = this.deadline - performance.now();
    return this.found;
  }

  /** Each target gets a few steps even after the deadline, so that a huge tree does not hide a file named after it. */
  private isSpent(): boolean {
    if (++this.steps % 64 === 0 && (performance.now() > this.deadline || this.seen.size >= MAX_ENTRIES)) {
      this.found.cut = true;
    }
    return this.found.cut === true;
  }

  private attempt(path: string, step: () => void): void {
    try {
      step();
    } catch (error) {
      if (!isMissing(error)) this.found.unreadable ??= path;
    }
  }

  private eachIn(folder: string, visit: (path: string, name: string) => void): void {
    this.attempt(folder, () => {
      for (const name of namesIn(folder)) {
        if (this.isSpent()) return;
        visit(child(folder, name), name);
      }
    });
  }

  private add(path: string, recursive: boolean): void {
    this.found.tops.push({ path, recursive });
    this.list(path, recursive && this.lists);
  }

  private list(path: string, recursive: boolean): void {
    if (path === this.excluded) return;
    this.attempt(path, () => {
      const stats = look(path);
      if (stats && !this.seen.has(path)) {
        this.seen.add(path);
        this.found.items.push({ path, stats });
      }
      if (recursive && stats?.isDirectory()) this.eachIn(path, (each) => this.list(each, true));
    });
  }

  private match(at: string, [part, ...rest]: string[], how: Omit<Reach, "pattern">): void {
    if (part === undefined) {
      if (!how.follow) this.add(at, how.recursive === true);
      if (how.follow || (how.onlyFolders && resolved(at) !== at)) this.add(resolved(at), how.recursive === true);
    } else if (isExact(part) && !(how.ignoreCase && rest.length === 0)) this.match(child(at, raw(part)), rest, how);
    else if (part === DEEP) this.matchDeep(at, rest, how);
    else {
      const fold = (text: string) => (how.ignoreCase ? text.toLowerCase() : forWildcards(text));
      this.eachIn(at, (path, name) => {
        if (name.startsWith(".") && !how.hidden && !part.startsWith(".")) return;
        if (!globMatches(fold(part), fold(readable(name)))) return;
        this.attempt(path, () => {
          if (rest.length === 0 || statSync(bytes(path)).isDirectory()) this.match(path, rest, how);
        });
      });
    }
  }

  private matchDeep(at: string, rest: string[], how: Omit<Reach, "pattern">): void {
    this.match(at, rest, how);
    this.eachIn(at, (path) => {
      if (path === this.excluded || (how.recursive && this.seen.has(path))) return;
      this.attempt(path, () => look(path)?.isDirectory() && this.matchDeep(path, rest, how));
    });
  }
}
