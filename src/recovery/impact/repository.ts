/** Questions about one repository. Paths and ref names are raw, and paths are absolute. */
import { fields, type Git } from "./git.js";
import { child, readable } from "./names.js";

export interface Change {
  path: string;
  staged: boolean;
  /** `maybe`: its stamp has changed, and only its filter, which is not run, could compare its content. */
  unstaged: boolean | "maybe";
}

export interface Stash {
  commit: string;
  message: string;
}

export class Repository {
  readonly root: string;
  /** This working tree's own folder: `.git`, or one below it for a linked tree. */
  readonly gitFolder: string;
  /** The folder with the refs and objects, which linked trees share. */
  readonly commonFolder: string;

  constructor(readonly git: Git) {
    this.root = git.run(["rev-parse", "--show-toplevel"]).slice(0, -1);
    this.gitFolder = git.run(["rev-parse", "--absolute-git-dir"]).slice(0, -1);
    this.commonFolder = git.run(["rev-parse", "--path-format=absolute", "--git-common-dir"]).slice(0, -1);
  }

  private absolute(name: string): string {
    return child(this.root, name.replace(/\/$/, ""));
  }

  /** Tracked files that differ from the last commit. Submodules are not entered: they have their own configuration. */
  changes(pathspecs: string[]): Change[] {
    const options = ["--porcelain=v2", "-z", "--no-renames", "--untracked-files=no", "--ignore-submodules=all"];
    const rows = fields(this.git.run(["status", ...options, "--", ...pathspecs])).flatMap((line) => {
      const words = line.split(" ");
      const [kind, state = ".."] = words;
      if (kind !== "1" && kind !== "u") return [];
      const path = this.absolute(words.slice(kind === "u" ? 10 : 8).join(" "));
      return [{ path, state }];
    });
    const filtered = this.git.filtered(rows.filter(({ state }) => state[1] === "M").map(({ path }) => path));
    return rows.map(({ path, state }) => ({
      path,
      staged: state[0] !== ".",
      unstaged: filtered.has(path) ? "maybe" : state[1] !== ".",
    }));
  }

  /** Git does not look at a file that is marked assume-unchanged or skip-worktree, so that one is not `watched`. */
  tracked(pathspecs: string[]): { path: string; watched: boolean }[] {
    return fields(this.git.run(["ls-files", "-z", "-v", "--full-name", "--", ...pathspecs])).map((line) => ({
      path: this.absolute(line.slice(2)),
      watched: line.startsWith("H") || line.startsWith("M"),
    }));
  }

  /** A `folder` stands for all that is in it. Without `--directory`, that is a repository of its own. */
  untracked(options: string[], pathspecs: string[]): { path: string; folder: boolean }[] {
    const output = this.git.run(["ls-files", "-z", "--others", "--full-name", ...options, "--", ...pathspecs]);
    return fields(output).map((name) => ({ path: this.absolute(name), folder: name.endsWith("/") }));
  }

  /** The paths at which the index and a commit differ. */
  differences(commit: string, pathspecs: string[]): string[] {
    const options = ["--cached", "-z", "--name-only", "--no-renames", "--ignore-submodules=all"];
    return fields(this.git.run(["diff-index", ...options, commit, "--", ...pathspecs])).map((name) =>
      this.absolute(name),
    );
  }

  /** Every ref that is not an alias of another, with the object that it names. */
  refs(): Map<string, string> {
    const rows = this.git.lines(["for-each-ref", "--format=%(refname) %(objectname) %(symref)"]);
    return new Map(
      rows.map((row) => row.split(" ")).flatMap(([name = "", id = "", alias]) => (alias ? [] : [[name, id] as const])),
    );
  }

  /** The name of the current branch's ref, or a commit id if there is none. */
  head(): string {
    return this.git.ask("symbolic-ref", "--quiet", "HEAD") ?? this.git.commit("HEAD") ?? "";
  }

  /** Newest first. */
  stashes(): Stash[] {
    if (!this.git.commit("refs/stash")) return [];
    const rows = this.git.lines([
      "log",
      "--walk-reflogs",
      "--no-patch",
      "--no-notes",
      "--format=%H %gs",
      "refs/stash",
      "--",
    ]);
    return rows.map((row) => ({
      commit: row.slice(0, row.indexOf(" ")),
      message: readable(row.slice(row.indexOf(" ") + 1)),
    }));
  }

  /** The commits that `tips` reach and `others` do not: how many, and the first few as text. */
  commits(tips: string[], others: string[]): { count: number; newest: string[] } {
    const input = revisions(tips, others);
    const count = Number(this.git.run(["rev-list", "--count", "--stdin"], { input }));
    const rows = count ? this.git.lines(["rev-list", "--max-count=3", "--format=%h %s", "--stdin"], { input }) : [];
    return { count, newest: rows.filter((row) => !row.startsWith("commit ")).map(readable) };
  }
}

/** As `--stdin` and `--revs` read them. */
export function revisions(tips: readonly string[], others: readonly string[]): string {
  return [...new Set([...tips, ...others.map((id) => `^${id}`)])].map((line) => `${line}\n`).join("");
}
