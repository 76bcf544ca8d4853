/** What a repository tracks and ignores, read from its files. Rating never starts git, which can run configured code. */
import { posix } from "node:path";
import ignore, { type Ignore } from "ignore";
import { isDoubt } from "../model/doubt.js";
import { pathMatches } from "../model/glob.js";
import { firstFrom } from "../model/sorted.js";
import { DEEP, isExact, NAME } from "../model/value.js";
import type { Files } from "./files.js";

const MAX_INDEX_BYTES = 128 * 1024 * 1024;
const SMALL_FILE = 256 * 1024;
/** An entry becomes a regular expression, which would take too long with more. */
const MAX_STARS = 4;
/** These only keep an otherwise empty folder in the repository. */
const PLACEHOLDER = /(^|\/)\.(git)?(keep|ignore)$/;

/** The paths in an index file of version 2, 3 or 4, as gitformat-index(5) lays it out. */
export function indexedPaths(bytes: Uint8Array, hashBytes: number): string[] | undefined {
  const index = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (index.length < 12 || index.toString("latin1", 0, 4) !== "DIRC") return undefined;
  const version = index.readUInt32BE(4);
  const paths: string[] = [];
  let previous = index.subarray(0, 0);
  for (let left = index.readUInt32BE(8), entry = 12; left > 0; left--) {
    const flags = entry + 40 + hashBytes;
    let name = flags + ((index[flags] ?? 0) & 0x40 ? 4 : 2);
    let dropped = -1;
    for (let more = version === 4; more; name++) {
      const byte = index[name] ?? 0;
      dropped = (dropped + 1) * 128 + (byte & 0x7f);
      more = byte > 0x7f;
    }
    const end = index.indexOf(0, name);
    if (end < 0) return undefined;
    if (version === 4) {
      previous = Buffer.concat([previous.subarray(0, previous.length - dropped), index.subarray(name, end)]);
      paths.push(previous.toString());
    } else {
      paths.push(index.toString("utf8", name, end));
    }
    entry = version === 4 ? end + 1 : entry + ((end - entry + 8) & ~7);
  }
  return paths;
}

export class Repository {
  private tracked: string[] | "unreadable" | undefined;
  private readonly ignoreLists = new Map<string, Ignore | undefined>();

  constructor(
    readonly root: string,
    private readonly files: Files,
  ) {}

  /** A file that cannot be read ignores nothing and names no branch, which is the careful reading. */
  private read(path: string): string {
    const file = this.files.text(path, SMALL_FILE);
    return file && !isDoubt(file) ? file.text : "";
  }

  /** In a linked worktree or a submodule, .git is a file that names the real directory. */
  private directories(): { directory: string; common: string } {
    const link = /^gitdir: (.+)/.exec(this.read(`${this.root}/.git`))?.[1];
    const directory = posix.resolve(this.root, link ?? ".git");
    return { directory, common: posix.resolve(directory, this.read(`${directory}/commondir`).trim()) };
  }

  get configFile(): string {
    return `${this.directories().common}/config`;
  }

  hasRef(name: string): boolean {
    if (name.includes("..")) return false;
    const { common } = this.directories();
    return [`refs/heads/${name}`, `refs/tags/${name}`].some(
      (ref) =>
        this.files.onDisk(`${common}/${ref}`) === "file" || this.read(`${common}/packed-refs`).includes(` ${ref}\n`),
    );
  }

  private readIndex(): string[] | "unreadable" {
    const { directory, common } = this.directories();
    const hashBytes = /objectformat\s*=\s*sha256/i.test(this.read(`${common}/config`)) ? 32 : 20;
    const names = this.files.disk.list(directory);
    if (!names && this.files.onDisk(directory)) return "unreadable";
    const indexes = (names ?? []).filter((name) => /^(index$|sharedindex\.)/.test(name));
    const lists = indexes.map((name) => {
      const bytes = this.files.disk.read(`${directory}/${name}`, MAX_INDEX_BYTES);
      return bytes && indexedPaths(bytes, hashBytes);
    });
    return lists.includes(undefined) ? "unreadable" : lists.flatMap((paths) => paths ?? []).sort();
  }

  /** Whether a tracked file lies at or below a path or glob. A damaged index tracks everything. */
  tracks(path: string): boolean {
    this.tracked ??= this.readIndex();
    if (this.tracked === "unreadable") return true;
    const relative = path.slice(this.root.length + 1);
    const pattern = [...relative.split("/"), DEEP];
    const isTaken = (file: string) => pathMatches(pattern, file.split("/")) && !PLACEHOLDER.test(file);
    if (isExact(relative) && this.tracked[firstFrom(this.tracked, relative)] === relative) return isTaken(relative);
    const start = isExact(relative) ? `${relative}/` : relative.replace(/[\uFDD0-\uFDD6].*/s, "");
    for (let at = firstFrom(this.tracked, start); this.tracked[at]?.startsWith(start); at++) {
      if (isTaken(this.tracked[at] ?? "")) return true;
    }
    return false;
  }

  private ignoreList(directory: string): Ignore | undefined {
    if (!this.ignoreLists.has(directory)) {
      const lines = this.read(`${directory}/.gitignore`).split(/\r?\n/);
      const entries = lines.filter((line) => line && line.split(/\*+/).length <= MAX_STARS + 1);
      this.ignoreLists.set(
        directory,
        entries.length > 0 ? ignore({ ignorecase: false, allowRelativePaths: true }).add(entries) : undefined,
      );
    }
    return this.ignoreLists.get(directory);
  }

  /** Whether git ignores the path, or whatever would be put into it. The nearest .gitignore that names it decides. */
  ignores(path: string): boolean {
    const spellings = this.files.onDisk(path) === "file" ? [path] : [`${path}/`, `${path}/${NAME}`];
    for (let base = posix.dirname(path); base.length >= this.root.length; base = posix.dirname(base)) {
      for (const spelling of spellings) {
        const found = this.ignoreList(base)?.test(spelling.slice(base.length + 1));
        if (found?.ignored || found?.unignored) return found.ignored;
      }
    }
    return false;
  }
}
