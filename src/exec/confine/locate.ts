/** Finds on disk what the path classes and the settings describe. */
import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import { compiled } from "#packs/compiled";
import type { PathClass } from "../../catalogue/schema.js";
import type { Settings } from "../../core/settings/load.js";
import type { Environment } from "../../model/environment.js";
import { globMatches, WILDCARD } from "../../model/glob.js";
import { markGlobs, plain } from "../../model/value.js";
import { meanings, type Names } from "../../paths/entries.js";
import { type MovedFolder, movedFolders } from "../../paths/moved.js";
import { diskFiles, real } from "../../platform/disk.js";
import { startsAtHome } from "../../platform/home.js";

export class Locator {
  readonly home: string;
  readonly variables: Names["variables"];
  private readonly classes: PathClass[];
  private readonly moved: MovedFolder[];
  private readonly listings = new Map<string, string[]>();

  constructor({ locations, policy }: Settings, env: Environment) {
    this.home = real(locations.home);
    this.moved = movedFolders(env, this.home, { real });
    this.variables = policy.variables ?? {};
    const read = (entries: string[] = []) => entries.flatMap((entry) => meanings(entry, this)).map(plain);
    const own = policy.paths?.map((each) => ({
      ...each,
      at: read(each.at),
      match: read(each.match),
      except: read(each.except),
    }));
    this.classes = [...compiled.paths, ...(own ?? [])];
  }

  private list(directory: string): string[] {
    // Most of these folders are missing, and an exception costs more than a look.
    const names =
      this.listings.get(directory) ?? (existsSync(`${directory}/`) ? diskFiles.list(`${directory}/`) : []) ?? [];
    this.listings.set(directory, names);
    return names;
  }

  /** What exists of a glob, as it is spelt. The base is taken literally, and `~` and `/` replace it. */
  find(glob: string, base = ""): string[] {
    const isHome = startsAtHome(glob);
    const start = isHome ? this.home : glob.startsWith("/") ? "" : base;
    const rest = isHome ? glob.slice(1) : glob.startsWith("/") ? glob : `/${glob}`;
    const open = rest.search(WILDCARD);
    if (open < 0 || (rest[open] === "[" && existsSync(start + rest))) {
      const path = start + rest.replace(/^\/\.$/, "");
      return existsSync(path) ? [resolve(path)] : [];
    }

    const from = rest.lastIndexOf("/", open);
    const to = `${rest}/`.indexOf("/", open);
    const directory = start + rest.slice(0, from);
    return this.list(directory)
      .filter(
        (name) => name.startsWith(rest.slice(from + 1, open)) && globMatches(markGlobs(rest.slice(from + 1, to)), name),
      )
      .flatMap((name) => this.find(`.${rest.slice(to)}`, `${directory}/${name}`));
  }

  /** The patterns of a class that have a fixed location. A name that may stand anywhere cannot be mounted, nor can /proc's. */
  patterns(name: string): string[] {
    return this.classes
      .filter((entry) => entry.class === name)
      .flatMap(({ at = [], match = [] }) => [...at, ...match])
      .filter((glob) => /^(~|\/(?!proc\/))/.test(glob) && !glob.includes("**"));
  }

  /** What exists of a class, or of some of its patterns. */
  members(name: string, globs = this.patterns(name)): string[] {
    // One listing rules out most of the patterns, which costs less than a look for each.
    const inHome = diskFiles.list(this.home);
    const mayExist = (glob: string) => {
      const first = /^~\/([^/*?[]+)(\/|$)/.exec(glob)?.[1];
      return !first || !inHome || inHome.includes(first);
    };
    return [
      ...globs.filter(mayExist).flatMap((glob) => this.find(glob)),
      ...globs.flatMap((glob) => this.findMoved(glob)),
    ];
  }

  /** What a glob in the home directory would match, had a variable not moved its agent's folder. */
  private findMoved(glob: string): string[] {
    return this.moved.flatMap(({ path, usual }) => {
      const lead = ["~", ...relative(this.home, usual).split("/")];
      const names = glob.split("/");
      const fits = lead.every((name, at) => globMatches(markGlobs(names[at] ?? ""), name));
      return fits ? this.find([".", ...names.slice(lead.length)].join("/"), path) : [];
    });
  }

  /** What a class excepts: by full name, or by a bare name directly inside one of `members`. */
  exceptions(name: string, members: string[]): string[] {
    const globs = this.classes.filter((entry) => entry.class === name).flatMap(({ except = [] }) => except);
    const folders = members.filter((member) => existsSync(`${member}/`));
    return globs.flatMap((glob) =>
      /^[~/]/.test(glob) ? this.find(glob) : folders.flatMap((member) => this.find(glob, member)),
    );
  }
}
