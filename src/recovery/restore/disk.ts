/** The real disk, as the planner sees it. Each path is looked at once, so that two plans agree. */
import fs from "node:fs";
import { posix } from "node:path";
import type { Settings } from "../../core/settings/load.js";
import { hasContent } from "../history/contents.js";
import { type Change, contentFile, lastSeen, type Version, versionAt } from "../history/index.js";
import { filesOf, hasHeader } from "../history/sqlite.js";
import { type Store, storeOf } from "../history/store.js";
import { eachNode, finderIn, versionOf } from "../history/tree.js";
import { bytes, look, raw } from "../impact/names.js";
import { inUse, isBarrier, pagesDigest, SMALLEST_PAGE } from "./databases.js";
import { GitFiles } from "./git.js";
import type { Move } from "./move.js";
import type { Disk, State } from "./plan.js";
import type { Unit } from "./units.js";
import { isDraft } from "./write.js";

export class RealDisk implements Disk {
  private readonly versions = new Map<string, Version | undefined>();
  private readonly listings = new Map<string, Set<string> | undefined>();
  private readonly git: GitFiles;
  private readonly store: Store;

  constructor(private readonly settings: Settings) {
    this.git = new GitFiles(settings, this);
    this.store = storeOf(settings);
  }

  private listing(folder: string): Set<string> | undefined {
    if (!this.listings.has(folder)) {
      try {
        this.listings.set(folder, new Set(fs.readdirSync(bytes(folder), "latin1")));
      } catch {
        this.listings.set(folder, undefined);
      }
    }
    return this.listings.get(folder);
  }

  private find(path: string): Version | undefined {
    const folder = posix.dirname(path);
    if (path === folder) return versionAt(path);
    const above = this.at(folder)?.kind;
    if (above !== "folder" && above !== "unkept") return undefined;
    // Where names ignore case, the system would find `A` for `a`.
    return this.listing(folder)?.has(posix.basename(path)) === false ? undefined : versionAt(path);
  }

  at(path: string): Version | undefined {
    if (!this.versions.has(path)) this.versions.set(path, this.find(path));
    return this.versions.get(path);
  }

  namesIn(folder: string): string[] {
    return [...(this.listing(folder) ?? [])].filter((name) => !isDraft(name));
  }

  source(path: string, version: Version | undefined): string | undefined {
    if (version?.kind !== "file") return undefined;
    const now = this.at(path);
    try {
      return now?.kind === "file" && now.hash === version.hash ? path : raw(contentFile(this.settings, version.hash));
    } catch {
      // A copy that is needed and missing is reported when its turn comes to be written.
      return undefined;
    }
  }

  hasCopy({ hash, size }: Version & { kind: "file" }): boolean {
    return hasContent(this.store, hash, size);
  }

  textOf(path: string, version: Version | undefined): string | undefined {
    const file = this.source(path, version);
    return file && fs.readFileSync(bytes(file), "latin1");
  }

  /** One that is encrypted is known by its side files. */
  isDatabase(path: string, versions: Version[], hasSideFiles: boolean): boolean {
    const now = this.at(path);
    if ([now, ...versions].some(isBarrier)) return true;
    if (now && now.kind !== "file") return false;
    const paged = [now, ...versions].filter(
      (each) => each?.kind === "file" && each.size > 0 && each.size % SMALLEST_PAGE === 0,
    );
    if (paged.length === 0) return hasSideFiles && versions.some(({ kind }) => kind === "unkept");
    if (hasSideFiles || filesOf(path).some((each) => each !== path && this.at(each)?.kind === "file")) return true;
    return paged.map((version) => this.source(path, version)).some((file) => file && hasHeader(bytes(file)));
  }

  isUnchangedSince(path: string, time: number): boolean {
    return this.at(path)?.kind === "file" && (look(path)?.ctimeMs ?? time) < time;
  }

  pagesOf(database: string, files: State): string | undefined {
    const [main, wal] = [database, `${database}-wal`].map((path) => this.source(path, files.get(path)));
    const journal = files.get(`${database}-journal`);
    const isSettled = !journal || (journal.kind === "file" && journal.size === 0);
    return main && isSettled && (wal || !files.get(`${database}-wal`)) ? pagesDigest(main, wal) : undefined;
  }

  meansTheSame(path: string, found: Version | undefined, recorded: Version | undefined): boolean {
    return this.git.meansTheSame(path, found, recorded);
  }

  obstacle(unit: Unit, moves: readonly Move[]): string | undefined {
    if (unit.kind === "database") return inUse(unit.path);
    return this.listing(unit.path) && this.git.obstacle(unit.path, moves);
  }

  hasObjects(moves: readonly Move[]): boolean | undefined {
    return this.git.hasObjects(moves);
  }

  lastSeenIn(folder: string): Change[] {
    const seen: Change[] = [];
    for (const tree of lastSeen(this.settings, [folder])) {
      eachNode({ path: folder, node: finderIn(tree)(folder) }, (node, path) =>
        seen.push({ path, before: versionOf(node) }),
      );
    }
    return seen;
  }
}
