/** What only git can say about its files. Where git cannot answer, as in a broken repository, their bytes decide. */
import fs from "node:fs";
import { posix } from "node:path";
import type { Settings } from "../../core/settings/load.js";
import { isGitObject, isIndex, isPackedRefs, refAt, reflogAt } from "../history/git-paths.js";
import { inScratch, type Version } from "../history/index.js";
import { Git, GitFailure, type Streams } from "../impact/git.js";
import { bytes, look, readable } from "../impact/names.js";
import { isModeOnly, type Move } from "./move.js";

/** A ref or a line of packed-refs starts with one id, and a line of a reflog with two. */
const LEADING_IDS = /^[0-9a-f]{40,64}(?: [0-9a-f]{40,64}(?= ))?/gm;
const NO_ID = /^0+$/;
/** These change what git would find, and it cannot be shown another version of them. */
const DECISIVE = /\/(?:shallow|reftable\/tables\.list|objects\/info\/alternates)$/;
/** The check that git makes after a fetch. A commit-graph can outlive its commits, and a partial clone need not hold all. */
const CONNECTED = ["-c", "core.commitGraph=false", "rev-list", "--objects", "--quiet", "--exclude-promisor-objects"];

/** The files that hold the versions of a path. */
export interface Sources {
  /** Raw. */
  source(path: string, version: Version | undefined): string | undefined;
  textOf(path: string, version: Version | undefined): string | undefined;
}

/** The git folder of a file that names objects. */
function namerOf(path: string): string | undefined {
  return isIndex(path) || isPackedRefs(path) ? posix.dirname(path) : (refAt(path)?.folder ?? reflogAt(path));
}

export class GitFiles {
  constructor(
    private readonly settings: Settings,
    private readonly files: Sources,
  ) {}

  private ask(folder: string, args: string[], streams: Streams): string | undefined {
    try {
      return new Git(readable(folder), this.settings.locations).run(["--git-dir=.", ...args], streams);
    } catch (error) {
      if (error instanceof GitFailure) return undefined;
      throw error;
    }
  }

  /** What an index holds, without the times that `git status` refreshes. */
  private staged(path: string, version: Version | undefined): string | undefined {
    const file = this.files.source(path, version);
    return file && this.ask(posix.dirname(path), ["ls-files", "--stage", "-v", "-z"], { index: readable(file) });
  }

  meansTheSame(path: string, found: Version | undefined, recorded: Version | undefined): boolean {
    const staged = isIndex(path) ? this.staged(path, found) : undefined;
    return staged !== undefined && staged === this.staged(path, recorded);
  }

  obstacle(repository: string, moves: readonly Move[]): string | undefined {
    const lock = `${repository}/index.lock`;
    if (!look(lock) || moves.some(({ path }) => path === lock)) return undefined;
    return "index.lock shows that git is at work in it. Let that end, then undo again";
  }

  /** The ids that a move adds to a file. */
  private idsIn({ path, from, to, text = this.files.textOf(path, to) }: Move): string[] {
    const idsOf = (lines = "") => (lines.match(LEADING_IDS) ?? []).flatMap((ids) => ids.split(" "));
    const present = new Set(idsOf(this.files.textOf(path, from)));
    return idsOf(text).filter((id) => !present.has(id) && !NO_ID.test(id));
  }

  private isConnected(folder: string, moves: readonly Move[], objects?: string): boolean | undefined {
    const reaches = (ids: string[], index?: string) => {
      const tips = [...(index ? ["--single-worktree", "--indexed-objects"] : []), "--stdin", "--not", "--all"];
      const input = ids.map((id) => `${id}\n`).join("");
      return this.ask(folder, [...CONNECTED, ...tips], { input, index, objects }) !== undefined;
    };
    const ids = moves.flatMap((move) => (isIndex(move.path) ? [] : this.idsIn(move)));
    const staging = moves.find(({ path, to }) => isIndex(path) && this.staged(path, to) !== undefined);
    const index = staging && this.files.source(staging.path, staging.to);
    if (reaches(ids, index && readable(index))) return true;
    return reaches([]) ? false : undefined;
  }

  /** Lays out the objects that are to come back as a folder of objects. */
  private gather(objects: readonly Move[], folder: string): string {
    for (const { path, to } of objects) {
      const [file, name] = [this.files.source(path, to), `${folder}/${path.split("/").slice(-2).join("/")}`];
      fs.mkdirSync(posix.dirname(name), { recursive: true });
      if (file && !fs.existsSync(name)) fs.linkSync(bytes(file), name);
    }
    return folder;
  }

  /** Refs in the reftable format are a list of tables, which `git gc` merges into a new one. */
  private lacksTables({ path, to }: Move, objects: readonly Move[]): boolean {
    const names = path.endsWith("/reftable/tables.list") ? this.files.textOf(path, to)?.match(/.+/g) : [];
    const tables = (names ?? []).map((name) => `${posix.dirname(path)}/${name}`);
    return tables.some((table) => !look(table) && objects.every((move) => move.path !== table));
  }

  hasObjects(moves: readonly Move[]): boolean | undefined {
    const written = moves.filter((move) => move.to?.kind === "file" && !isModeOnly(move));
    const objects = written.filter(({ path }) => isGitObject(path));
    if (written.some((move) => this.lacksTables(move, objects))) return false;
    const folders = [...new Set(written.flatMap(({ path }) => namerOf(path) ?? []))];
    const isBroken = objects.some(({ from }) => from) || folders.some((folder) => !look(`${folder}/HEAD`));
    if (isBroken || moves.some(({ path }) => DECISIVE.test(path))) return undefined;

    const answer = (gathered?: string) => {
      const answers = folders.map((folder) =>
        this.isConnected(
          folder,
          written.filter(({ path }) => namerOf(path) === folder),
          gathered,
        ),
      );
      return answers.includes(false) ? false : answers.every(Boolean) || undefined;
    };
    return objects.length > 0 ? inScratch(this.settings, (scratch) => answer(this.gather(objects, scratch))) : answer();
  }
}
