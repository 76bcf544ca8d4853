/** What only git can say about its files. Where git cannot answer, as in a broken repository, their bytes decide. */
import fs from "node:fs";
import { posix } from "node:path";
import type { Locations } from "../../platform/locations.js";
import type { Version } from "../history/format.js";
import { fields, Git, GitFailure } from "../impact/git.js";
import { bytes, look, readable } from "../impact/names.js";
import { isIndex, refAt } from "./git-paths.js";
import type { Move } from "./plan.js";
import type { Unit } from "./units.js";

const OBJECT_ID = /^[0-9a-f]{40,64}$/;
const SUBMODULE = " 160000 ";

/** The raw path of a file that holds this version of a path, if there is one. */
export type Source = (path: string, version: Version | undefined) => string | undefined;

export class GitFiles {
  constructor(
    private readonly locations: Locations,
    private readonly source: Source,
  ) {}

  private ask(folder: string, args: string[], streams: { input?: string; index?: string }): string | undefined {
    try {
      return new Git(readable(folder), this.locations).run(["--git-dir=.", ...args], streams);
    } catch (error) {
      if (error instanceof GitFailure) return undefined;
      throw error;
    }
  }

  /** What an index holds, without the times that `git status` refreshes. */
  private staged(path: string, version: Version | undefined): string | undefined {
    const file = this.source(path, version);
    return file && this.ask(posix.dirname(path), ["ls-files", "--stage", "-v", "-z"], { index: readable(file) });
  }

  private text(path: string, version: Version | undefined): string | undefined {
    const file = this.source(path, version);
    return file && fs.readFileSync(bytes(file), "latin1").trim();
  }

  /** Whether `git gc` has moved this version of a ref into packed-refs. */
  private isPacked(path: string, version: Version | undefined): boolean {
    const ref = refAt(path);
    if (!ref || !version || !look(`${ref.folder}/packed-refs`)?.isFile()) return false;
    const packed = fs.readFileSync(bytes(`${ref.folder}/packed-refs`), "latin1");
    return packed.includes(`${this.text(path, version)} ${ref.name}\n`);
  }

  meansTheSame(path: string, found: Version | undefined, recorded: Version | undefined): boolean {
    if (!found) return this.isPacked(path, recorded);
    const staged = isIndex(path) ? this.staged(path, found) : undefined;
    return staged !== undefined && staged === this.staged(path, recorded);
  }

  obstacle({ path: repository, touches }: Unit, moves: readonly Move[]): string | undefined {
    const moved = new Map(moves.map((move) => [move.path, move]));
    const lock = `${repository}/index.lock`;
    if (look(lock) && !moved.has(lock))
      return "index.lock shows that git is at work in it. Let that end, then undo again";
    // Such a ref is undone by removing its file, which does nothing once it has been packed.
    const packed = touches
      .flatMap(({ changes }) => changes)
      .filter(({ path, before }) => !before && !moved.get(path)?.to && !moved.has(`${refAt(path)?.folder}/packed-refs`))
      .find(({ path, after }) => this.isPacked(path, after));
    return (
      packed && `git has since packed ${readable(refAt(packed.path)?.name ?? "")}, which only git can now move back`
    );
  }

  private objectsIn({ path, from, to }: Move): string[] {
    if (refAt(path)) return [this.text(path, to) ?? ""].filter((id) => OBJECT_ID.test(id));
    if (!isIndex(path)) return [];
    const present = new Set(fields(this.staged(path, from) ?? ""));
    const fresh = fields(this.staged(path, to) ?? "").filter((row) => !present.has(row) && !row.includes(SUBMODULE));
    return fresh.map((row) => row.split(" ")[2] ?? "");
  }

  lacksObjects(moves: readonly Move[]): boolean {
    const needed = new Map<string, string[]>();
    for (const move of moves) {
      const ids = this.objectsIn(move);
      const folder = refAt(move.path)?.folder ?? posix.dirname(move.path);
      if (ids.length > 0) needed.set(folder, ids.concat(needed.get(folder) ?? []));
    }
    return [...needed].some(([folder, ids]) =>
      this.ask(folder, ["cat-file", "--batch-check"], { input: `${ids.join("\n")}\n` })?.includes(" missing\n"),
    );
  }
}
