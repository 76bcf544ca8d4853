/** Works out what a word that names a path would really reach, and what kind of thing that is. */
import { posix } from "node:path";
import { layersOf, type Policy } from "../catalogue/policy.js";
import { type Budget, spend } from "../model/limits.js";
import { BRACKET, DEEP, hasGlobs, hasHoles, isExact, STAR, UNKNOWN, UNSET } from "../model/value.js";
import type { Context } from "../model/verdict.js";
import { tempFolder } from "../platform/locations.js";
import { innerPath } from "../platform/system.js";
import type { Classifier } from "./classes.js";
import { classifierFor } from "./configured.js";
import { Contents } from "./contents.js";
import { existing } from "./entries.js";
import { Files, isAdrift, isWithin } from "./files.js";
import { Repository } from "./git.js";
import { linkedSettings } from "./linked.js";
import { type MovedFolder, movedFolders } from "./moved.js";
import { findRepository, findWorkspace } from "./workspace.js";

export interface Target {
  /** Absolute, unless it starts with a hole. It may hold marks. */
  path: string;
  /** The first one is the place. */
  classes: Set<string>;
  /** The glob that this is one match of. */
  glob?: string;
}

/** Another host or a container. Its files are not the local ones, apart from the mounts. */
export interface Machine {
  kind: "remote" | "container" | "disposable";
  mounts: { inside: string; outside: string }[];
  /** If it is known: the only folders whose content outlives the container. */
  lasting?: string[];
}

/** Where a path is seen from. */
export interface Vantage {
  cwd: string;
  machine: Machine | undefined;
  /** Inside a script that was on disk already. */
  established: boolean;
}

export interface Access {
  /** A symlink at the end is followed. */
  follow: boolean;
  /** It changes the path in any way. */
  changes?: boolean;
  deletes?: boolean;
  /** It deletes files only, as `rm` does without `-r`. */
  sparesFolders?: boolean;
  overwrites?: boolean;
}

/** The classes that a path keeps when it is spelt in another case. None of them excuses anything. */
const GUARDED = /secret|dotenv|startup|access|runs-later|personal|database|backup|repository|protected|guard-|host-/;
const MAX_SEARCH_COST = 200;
const EXTENSION_AND_MORE = new RegExp(`\\w\\.\\w+${STAR}$`);
const SHORT_BRACKET = new RegExp(`${BRACKET}(\\w{1,4})\\]`);

export function placeOf(target: Target): string {
  return target.classes.values().next().value ?? "unknown";
}

export class Targets {
  readonly files: Files;
  private located: { home: string; workspace: string | undefined } | undefined;
  private moved: MovedFolder[] | undefined;
  private linked: string[] | undefined;
  private made: Classifier | undefined;
  private looked: Contents | undefined;
  private readonly repositories = new Map<string, Repository>();

  constructor(
    private readonly context: Context,
    private readonly policy: Policy,
    private readonly budget: Budget,
  ) {
    this.files = new Files(context.files, budget);
  }

  private get start(): string {
    return this.context.project ?? this.context.cwd;
  }

  /** Most commands name no path, so these are looked up on first use, on the disk as it was before the command. */
  private get places() {
    if (!this.located) {
      const untouched = this.files.untouched();
      const home = untouched.real(this.context.home);
      this.located = { home, workspace: findWorkspace(untouched.real(this.start), home, this.context.files) };
    }
    return this.located;
  }

  get home(): string {
    return this.places.home;
  }

  get workspace(): string | undefined {
    return this.places.workspace;
  }

  get temp(): string {
    return this.files.real(tempFolder(this.context.env));
  }

  private get classifier(): Classifier {
    this.made ??= classifierFor(this, this.start, this.policy, this.policy.variables ?? this.context.env);
    return this.made;
  }

  private get contents(): Contents {
    this.looked ??= new Contents(this.files, this.classifier);
    return this.looked;
  }

  /** The absolute path on this machine, or `undefined` if the path is on another one. */
  local(word: string, from: Vantage): string | undefined {
    if (!from.machine) return absolutePath(innerPath(word, from.cwd), from.cwd);
    const path = absolutePath(word, from.cwd);
    const inside = isAdrift(path) ? path : posix.normalize(path);
    const mount = from.machine.mounts.findLast((each) => isWithin(inside, each.inside));
    return mount && mount.outside + inside.slice(mount.inside.length);
  }

  classesOfName(name: string): Set<string> {
    return this.classifier.classesOfName(name);
  }

  /** Whether a path or glob surely lies in the workspace. */
  isInProject(path: string): boolean {
    return this.workspace !== undefined && !hasHoles(path) && isWithin(path, this.workspace);
  }

  get protects(): boolean {
    return layersOf(this.policy).some(([{ protect }]) => protect?.length);
  }

  /** Whether a folder, or a glob that reaches any depth, takes something protected that is on disk and has such a name. */
  holdsProtected({ path, classes }: Target, name = /^/): boolean {
    const isDeep = path.includes(DEEP);
    if (!this.protects || hasHoles(path) || classes.has("remote")) return false;
    if (!isDeep && !hasGlobs(path) && !classes.has("directory")) return false;
    const inside = existing(isDeep ? path : `${path}/${DEEP}/${STAR}`, this.files.disk);
    spend(this.budget, Math.min(inside.length / 64, MAX_SEARCH_COST));
    return inside.some((each) => name.test(each) && this.classifier.classify(each, true).has("protected"));
  }

  /** Everything that the word may name. A variable that may be empty is also judged as if it were. */
  of(word: string, from: Vantage, access: Access): Target[] {
    if (isExact(word)) return word ? this.read(word, from, access) : [];
    const emptied = word.replaceAll(UNSET, "");
    const failed = access.deletes && !from.established ? emptied.replaceAll(UNKNOWN, "") : emptied;
    // An empty name inside a path leaves the path's own slashes, which is how a part becomes the whole.
    const readings = new Set([word, emptied, ...(failed.includes("/") ? [failed] : [])]);
    // `app.db*` takes `app.db`, whether or not that is there now.
    if (access.deletes && EXTENSION_AND_MORE.test(word)) readings.add(word.slice(0, -1));
    // Bash leaves a glob that matches nothing as it is, and `app/[id]` is a real name.
    if (this.protects && word.includes(BRACKET)) readings.add(word.replaceAll(BRACKET, "["));
    readings.delete("");
    return [...readings].flatMap(spellOutBracket).flatMap((reading) => this.read(reading, from, access));
  }

  private read(word: string, from: Vantage, access: Access): Target[] {
    const local = this.local(word, from);
    if (local === undefined) {
      spend(this.budget, 2 + word.length / 64);
      const given = absolutePath(word, from.cwd);
      const path = isAdrift(given) ? given : posix.resolve(given);
      const classes = this.classifier.classify(path, false).add("remote");
      classes.delete("build");
      return [{ path, classes }];
    }
    const target = this.describe(local, from, access);
    if (!hasGlobs(target.path)) return [target];
    const matches = this.files
      .matches(target.path)
      .map((path) => this.describe(path + (local.endsWith("/") ? "/" : ""), from, access));
    if (matches.some(({ classes }) => classes.has("existing"))) target.classes.add("existing");
    // A match is listed apart if it is something that the glob as a whole is not: `*` may take a database with it.
    const telling = matches.filter(({ classes }) =>
      [...classes].some((name) => !target.classes.has(name) && !/^(file|directory)$/.test(name)),
    );
    return [target, ...telling.map((match) => ({ ...match, glob: target.path }))];
  }

  private describe(given: string, from: Vantage, access: Access): Target {
    spend(this.budget, 2 + given.length / 64);
    const path = this.files.resolve(given, access.follow);
    const classes = this.classifier.classify(path, true);
    // A start-up file stays one when it is a symlink into a folder of dotfiles.
    const named = given === path || isAdrift(given) ? given : posix.resolve(given);
    if (named !== path) this.classifier.addAnchored(named, classes);
    const stored = this.files.asStored(path);
    if (stored !== path)
      for (const name of this.classifier.classify(stored, true)) if (GUARDED.test(name)) classes.add(name);
    this.moved ??= movedFolders(this.context.env, this.home, this.files.untouched());
    for (const { path: folder, usual } of this.moved) {
      if (isWithin(path, folder)) this.classifier.addAnchored(usual + path.slice(folder.length), classes);
      else if (isWithin(folder, path)) classes.add("holds-host-settings");
    }
    if ((access.changes || access.deletes) && !classes.has("sink") && !classes.has("terminal")) {
      // Not among the configured classes, whose table every call that names a path would then have to build.
      if (this.policy.guardFiles?.code?.some((folder) => isWithin(path, folder))) classes.add("guard-code");
      this.linked ??= linkedSettings(this.moved, this.home, this.workspace, this.files.untouched());
      for (const settings of this.linked) {
        if (isWithin(path, settings)) classes.add("host-settings");
        else if (isWithin(settings, path)) classes.add("holds-host-settings");
      }
    }

    // In a folder that a program's output picks, even a fixed name may be any file of that name.
    if (access.deletes && !from.established && path.startsWith(UNKNOWN)) classes.add("sweep");

    const kind = this.files.kind(path);
    if (kind && kind !== "unreadable") classes.add(kind === "directory" ? "directory" : "file");
    if (this.files.onDisk(path)) classes.add("existing");
    else if (this.files.isFresh(path) && (classes.has("temp") || classes.has("workspace"))) classes.add("fresh");
    if (classes.has("disposable") && !this.isDisposable(path, classes, from, access)) classes.delete("disposable");
    // A write that the class would excuse needs the same evidence as a deletion.
    const isRisked =
      access.overwrites && classes.has("existing") && (!classes.has("workspace") || classes.has("database"));
    if (access.deletes && this.isBuildOutput(path, classes, from)) classes.add("build");
    else if (access.deletes || (isRisked && !this.isBuildOutput(path, classes, from))) classes.delete("build");
    return { path, classes };
  }

  repositoryAt(directory: string): Repository | undefined {
    let start = directory;
    while (!isExact(start)) start = posix.dirname(start);
    const root = findRepository(start, this.home, { kind: (path) => this.files.onDisk(path) });
    if (root && !this.repositories.has(root)) this.repositories.set(root, new Repository(root, this.files));
    return root ? this.repositories.get(root) : undefined;
  }

  /** What is on disk of a path or glob. A glob for everything in a folder stands for the folder. */
  private onDisk(path: string, classes: Set<string>): string[] {
    const whole = classes.has("all") ? posix.dirname(path).replace(`/${DEEP}`, "") : path;
    return (isExact(whole) ? [whole] : this.files.deepMatches(whole)).filter((each) => this.files.onDisk(each));
  }

  /** The class is about files. `parser.test` or `store.bak` may be a folder, and what lies in one has its own name. */
  private isDisposable(path: string, classes: Set<string>, { established }: Vantage, access: Access): boolean {
    const isInherited = this.classifier.classify(posix.dirname(path), true).has("disposable");
    if (isInherited && !established && !this.classifier.classesOfName(posix.basename(path)).has("disposable"))
      return false;
    if (!access.deletes || access.sparesFolders) return true;
    return this.onDisk(path, classes).every((folder) => {
      if (this.files.onDisk(folder) !== "directory") return true;
      if (this.repositoryAt(folder)?.tracks(folder)) return false;
      return established ? this.isRebuildable(folder, true) : this.contents.isLitter(folder);
    });
  }

  /**
   * Build output has a conventional name, lies in a project, holds nothing that git tracks, and looks the part. A
   * project's own script knows better what it generates: whatever git ignores, and the files of one kind that it
   * sweeps up.
   */
  private isBuildOutput(path: string, classes: Set<string>, { established }: Vantage): boolean {
    const trusted =
      established && !["valuable", "database", "backup", "dotenv", "all"].some((name) => classes.has(name));
    if (!classes.has("build") && !classes.has("maybe-build") && !trusted) return false;
    const repository = this.repositoryAt(posix.dirname(path));
    const isSwept = trusted && hasGlobs(posix.basename(path)) && classes.has("workspace");
    const isNamed =
      classes.has("build") || (classes.has("maybe-build") && (established || this.isToolchains(path, classes)));
    const isCandidate = repository
      ? (isNamed || isSwept || repository.ignores(path)) && !repository.tracks(path)
      : classes.has("workspace") && (isNamed || (isSwept && !classes.has("document")));
    return isCandidate && this.onDisk(path, classes).every((each) => this.isRebuildable(each, established));
  }

  private isToolchains(path: string, classes: Set<string>): boolean {
    const found = this.onDisk(path, classes);
    return (
      (isExact(path) ? [path] : found).every((each) => this.contents.isOutput(each)) &&
      (isExact(path) || found.length > 0)
    );
  }

  private isRebuildable(path: string, byOwnScript: boolean): boolean {
    const repository = this.repositoryAt(posix.dirname(path));
    const isInWorkspace = this.isInProject(path);
    const project = (isInWorkspace ? this.workspace : repository?.root) ?? posix.dirname(path);
    const isDeclared = byOwnScript || repository?.ignores(path) === true;
    return this.contents.isRebuildable(path, { project, isInWorkspace, isDeclared });
  }
}

function absolutePath(word: string, cwd: string): string {
  return word.startsWith("/") || isAdrift(word) ? word : `${cwd}/${word}`;
}

/** `*.py[co]` is `*.pyc` and `*.pyo`. */
function spellOutBracket(word: string): string[] {
  const members = SHORT_BRACKET.exec(word)?.[1];
  return members ? [...members].map((member) => word.replace(SHORT_BRACKET, member)) : [word];
}
