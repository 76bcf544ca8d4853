/** The file system as the command would find it: the disk, and on top of it what the command has done so far. */
import { posix } from "node:path";
import { type Doubt, unread } from "../model/doubt.js";
import { globMatches } from "../model/glob.js";
import { type Budget, spend } from "../model/limits.js";
import { DEEP, hasHoles, isExact, STAR, UNKNOWN, UNSET, unmarked, type Value } from "../model/value.js";
import type { FileView } from "../model/verdict.js";
import { forWildcards, innerPath } from "../platform/system.js";

/** PATH_MAX: no system call takes a longer one. */
const MAX_PATH = 4096;
const USUAL_DEPTH = 32;
const MAX_SYMLINKS = 40;
const MAX_MATCHES = 256;
const MAX_LISTINGS = 64;
const SEARCHED_LEVELS = 4;

type Kind = ReturnType<FileView["kind"]>;
type Change = { kind: "file"; content?: Value } | { kind: "directory" } | { kind: "symlink"; to: string };

export interface FileText {
  text: string;
  /** False if the file is longer than the limit. */
  complete: boolean;
}

export function isWithin(path: string, directory: string): boolean {
  return path === directory || path.startsWith(directory === "/" ? "/" : `${directory}/`);
}

/** The path starts with a part that is not known, so it could lie anywhere. */
export function isAdrift(path: string): boolean {
  return path.startsWith(UNKNOWN) || path.startsWith(UNSET);
}

export class Files {
  private readonly changes = new Map<string, Change>();
  /** What the command has made that was not there before. */
  private readonly made = new Set<string>();

  private readonly listings = new Map<string, string[] | undefined>();
  /** The names that the command has put into each directory. */
  private readonly added = new Map<string, Set<string>>();

  constructor(
    readonly disk: FileView,
    /** Without one, the work has no limit. */
    private readonly budget: Budget = { steps: Number.NEGATIVE_INFINITY },
    private readonly kinds = new Map<string, Kind>(),
    private readonly spellings = new Map<string, string>(),
  ) {}

  /** The same disk, without what the command has done. */
  untouched(): Files {
    return new Files(this.disk, this.budget, this.kinds, this.spellings);
  }

  onDisk(path: string): Kind {
    if (!this.kinds.has(path)) {
      if (!isExact(path) || !path.startsWith("/")) return undefined;
      const parent = path.slice(0, path.lastIndexOf("/"));
      const isOrphan = this.kinds.has(parent) && !this.kinds.get(parent);
      this.kinds.set(path, isOrphan ? undefined : this.disk.kind(path));
    }
    return this.kinds.get(path);
  }

  /** The names in a directory on disk, if it can be listed. */
  listing(directory: string): string[] | undefined {
    if (!this.listings.has(directory)) this.listings.set(directory, this.disk.list(directory || "/"));
    return this.listings.get(directory);
  }

  /** A path as its folders list it. On a disk that ignores case, as on macOS, `.ENV` is `.env`. */
  asStored(path: string): string {
    const inOtherCase = (text: string) => (text === text.toUpperCase() ? text.toLowerCase() : text.toUpperCase());
    if (inOtherCase(path) === path || !this.onDisk(path) || !this.onDisk(inOtherCase(path))) return path;
    return path.split("/").reduce((folder, name) => {
      const names = this.listing(folder) ?? [];
      const stored = names.includes(name) ? name : names.find((each) => each.toLowerCase() === name.toLowerCase());
      return `${folder}/${stored ?? name}`;
    });
  }

  /** Follows code that runs only if a file is not there. */
  without<T>(path: string, body: () => T): T {
    const kind = this.onDisk(path);
    this.kinds.set(path, undefined);
    const result = body();
    this.kinds.set(path, kind);
    // The code may not run, and then the file is still the old one.
    this.made.delete(path);
    return result;
  }

  kind(path: string): Kind {
    return this.changes.get(path)?.kind ?? this.onDisk(path);
  }

  change(path: string, change: Change, mayBeNew = true): void {
    if (mayBeNew && !this.kind(path) && change.kind !== "symlink") this.made.add(path);
    this.changes.set(path, change);
    const cut = path.lastIndexOf("/");
    const directory = path.slice(0, cut);
    this.added.set(directory, (this.added.get(directory) ?? new Set<string>()).add(path.slice(cut + 1)));
  }

  /** What the command has written to a file, if it has. */
  written(path: string): Value | undefined {
    const change = this.changes.get(path);
    return change?.kind === "file" ? change.content : undefined;
  }

  isFresh(path: string): boolean {
    if (this.made.size === 0) return false;
    for (let at = path; at.length > 1; at = posix.dirname(at)) if (this.made.has(at)) return true;
    return false;
  }

  /** The text of a file on disk, a doubt if it cannot be read, and nothing if it is missing. */
  text(path: string, limit: number): FileText | Doubt | undefined {
    const kind = this.onDisk(path);
    if (!kind || kind === "directory") return undefined;
    const bytes = kind === "file" ? this.disk.read(path, limit + 1) : undefined;
    if (!bytes) return unread(`${path} cannot be read.`);
    // Windows PowerShell saves and runs scripts in UTF-16, which it marks.
    const encoding = /\.psm?1$/i.test(path) && bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
    return { text: unmarked(new TextDecoder(encoding).decode(bytes)), complete: bytes.length <= limit };
  }

  /**
   * An absolute path as the kernel would walk it: `..` steps out of where a symlink led. A symlink at the end is
   * followed if `follow` is set or a slash comes after it.
   */
  resolve(path: string, follow: boolean): string {
    if (path.length > MAX_PATH) return UNKNOWN;
    const pending = path.split("/").reverse();
    // Each folder on the way is looked up by its whole path.
    if (pending.length > USUAL_DEPTH) spend(this.budget, (pending.length * path.length) / 512);
    let resolved = isAdrift(path) ? (pending.pop() ?? "") : "";
    let links = 0;
    for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
      if (name === "" || name === ".") continue;
      if (name === "..") {
        const cut = resolved.lastIndexOf("/");
        const last = resolved.slice(cut + 1);
        resolved =
          last.includes(UNKNOWN) || last === DEEP || isAdrift(last) ? UNKNOWN : resolved.slice(0, Math.max(cut, 0));
        continue;
      }
      const next = `${resolved}/${name}`;
      const to = (follow || pending.length > 0) && links < MAX_SYMLINKS ? this.linkTarget(next) : undefined;
      if (to === undefined) {
        resolved = this.asSpelt(next);
        continue;
      }
      links++;
      if (to.startsWith("/")) resolved = "";
      pending.push(...to.split("/").reverse());
    }
    return resolved || "/";
  }

  real(path: string): string {
    return this.resolve(posix.resolve("/", innerPath(path)), true);
  }

  /** Where names ignore case, `.GIT` is `.git`. */
  private asSpelt(path: string): string {
    if (!this.disk.trueName) return path;
    if (!this.spellings.has(path)) {
      const kind = this.onDisk(path);
      this.spellings.set(path, ((kind === "file" || kind === "directory") && this.disk.trueName(path)) || path);
    }
    return this.spellings.get(path) as string;
  }

  private linkTarget(path: string): string | undefined {
    const change = this.changes.get(path);
    if (change) return change.kind === "symlink" ? change.to : undefined;
    // Links under /dev and /proc lead to the guard's own descriptors, not to the command's.
    if (/^\/(dev|proc)\//.test(path) || this.onDisk(path) !== "symlink") return undefined;
    return this.disk.readLink(path);
  }

  /** Some of the paths that a glob matches: enough to tell what kinds of thing it takes. */
  matches(pattern: string): string[] {
    if (hasHoles(pattern) || pattern.includes(DEEP)) return [];
    let paths = [""];
    for (const name of pattern.split("/").slice(1)) {
      paths = isExact(name)
        ? paths.map((path) => `${path}/${name}`)
        : paths.slice(0, MAX_LISTINGS).flatMap((path) => this.matchesIn(path, name));
      paths.length = Math.min(paths.length, MAX_MATCHES);
    }
    return paths.filter((path) => this.kind(path));
  }

  /** The same for a glob that may reach any depth, of which the first levels are searched. */
  deepMatches(pattern: string): string[] {
    const [root = "", rest] = pattern.split(`/${DEEP}/`);
    if (rest === undefined) return this.matches(pattern);
    const levels = Array.from({ length: SEARCHED_LEVELS }, (_, depth) => `${root}/${`${STAR}/`.repeat(depth)}${rest}`);
    return levels.flatMap((level) => this.matches(level));
  }

  /** The files that a search for code to run would find. */
  search(pattern: string): string[] {
    return this.deepMatches(pattern).filter((path) => !pattern.includes(DEEP) || this.kind(path) !== "directory");
  }

  private matchesIn(directory: string, given: string): string[] {
    const pattern = forWildcards(given);
    const names = [...(this.listing(directory) ?? []), ...(this.added.get(directory) ?? [])];
    spend(this.budget, names.length / 64);
    // Few names get past the comparison of their start, which is far quicker than matching.
    const start = pattern.replace(/[\uFDD0-\uFDD6].*/s, "");
    const fits = (name: string) =>
      name.startsWith(start) && (start.startsWith(".") || !name.startsWith(".")) && globMatches(pattern, name);
    return [...new Set(names.filter((name) => fits(forWildcards(name))))].sort().map((name) => `${directory}/${name}`);
  }
}
