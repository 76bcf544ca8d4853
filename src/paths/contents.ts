/** Looks into what is named like build output or litter, for signs that it is not. */
import { posix } from "node:path";
import { evidence } from "#packs/folders";
import type { Classifier } from "./classes.js";
import { type Files, isWithin } from "./files.js";

/** How many entries are looked at: in one folder, and in all before each further folder gets only a glance. */
const MAX_ENTRIES = 2000;
const MAX_ENTRIES_IN_ALL = 20_000;
const GLANCE = 50;
const KEPT_CLASSES = ["database", "backup", "dotenv", "secret"];

const patterns = new WeakMap<string[], RegExp>();

/** Whether a name, or the end of a path, is in a list of the evidence. */
function isListed(list: string[], path: string): boolean {
  let pattern = patterns.get(list);
  if (!pattern) {
    const sources = list.map((glob) => glob.replace(/[^\w*]/g, "\\$&").replaceAll("*", "[^/]*"));
    pattern = new RegExp(`(?:^|/)(?:${sources.join("|")})$`, "i");
    patterns.set(list, pattern);
  }
  return pattern.test(path.slice(path.lastIndexOf("/", path.lastIndexOf("/") - 1) + 1));
}

/** What is known of a path from outside it. */
export interface Setting {
  /** The repository or workspace that it lies in. */
  project: string;
  isInWorkspace: boolean;
  /** Git ignores it, or the project's own script deletes it. */
  isDeclared: boolean;
}

/** What a look has to go by. */
interface Grounds extends Setting {
  toolchains: typeof evidence.toolchains;
}

export class Contents {
  private seen = 0;
  private readonly answers = new Map<string, boolean>();
  private readonly toolFolders = new Map<string, boolean>();
  private readonly toolchains = new Map<string, Grounds["toolchains"]>();

  constructor(
    private readonly files: Files,
    private readonly classifier: Classifier,
  ) {}

  /** Whether a folder holds nothing but files of the `disposable` class. */
  isLitter(path: string): boolean {
    const look = () => this.walk(path, (entry) => this.classesOf(entry).has("disposable")) === "clean";
    return remembered(this.answers, `litter ${path}`, look);
  }

  /** Whether what is at a path could be built or installed again. */
  isRebuildable(path: string, setting: Setting): boolean {
    return remembered(this.answers, `${setting.isDeclared} ${path}`, () => this.look(path, setting));
  }

  /** Whether a path holds only what the manifest beside it builds there, as `bin` does beside a .NET project. */
  isOutput(path: string): boolean {
    const { files } = this;
    for (let folder = path; folder.length > 1; folder = posix.dirname(folder)) {
      const name = posix.basename(folder);
      const builders = evidence.toolchains.filter(({ outputs }) =>
        outputs?.some((each) => each.startsWith(`${name}/`)),
      );
      const beside = builders.length > 0 ? (files.listing(posix.dirname(folder)) ?? []) : [];
      const builder = builders.find(({ manifests }) => beside.some((each) => isListed(manifests, each)));
      if (!builder?.outputs) continue;
      const { outputs } = builder;
      const inside = folder === path ? (files.listing(path) ?? []) : path.slice(folder.length + 1).split("/", 1);
      return inside.every((each) => isListed(outputs, `${folder}/${each}`) || this.classesOf(each).has("disposable"));
    }
    return false;
  }

  private look(path: string, setting: Setting): boolean {
    const grounds = { ...setting, toolchains: this.toolchainsAt(posix.dirname(path), setting.project) };
    const folders = this.buildFoldersAround(path, setting.project);
    const isSpare = (entry: string) => this.isSpare(entry, grounds);
    const inProject = path.slice(setting.project.length).split("/");
    if (inProject.some((name) => this.classesOf(name).has("repository"))) return this.isMade(path, grounds);
    // Packages hold every kind of file, but a repository among them is somebody's checkout.
    if (folders.some((folder) => folder !== path && this.isTools(folder))) return !this.isCheckout(path, grounds);
    if (this.isTools(path)) return this.isTopSpare(path, grounds);

    const hasManifest = grounds.toolchains.length > 0;
    if (!setting.isInWorkspace && !(setting.isDeclared && hasManifest)) return false;
    const found = this.walk(path, isSpare, (folder) =>
      this.isTools(folder) ? this.isTopSpare(folder, grounds) : undefined,
    );
    return found === "clean" || (found === "unfinished" && (setting.isDeclared || hasManifest));
  }

  /** Breadth first, since what people put into a folder lies near its top. `whole` may answer for an inner folder. */
  private walk(
    start: string,
    accepts: (path: string) => boolean,
    whole: (folder: string) => boolean | undefined = () => undefined,
  ): "clean" | "unfinished" | "found" {
    const { files } = this;
    const end = this.seen + (this.seen < MAX_ENTRIES_IN_ALL ? MAX_ENTRIES : GLANCE);
    if (files.onDisk(start) !== "directory") return accepts(start) ? "clean" : "found";
    const queue = [start];
    for (const folder of queue) {
      if (this.seen > end) return "unfinished";
      const answer = folder === start ? undefined : whole(folder);
      if (answer) continue;
      const entries = answer === false ? undefined : this.entriesOf(folder);
      if (!entries) return "found";
      for (const entry of entries) {
        const kind = files.onDisk(entry);
        const isStore = () => ["repository", "database"].some((name) => this.classesOf(entry).has(name));
        if (kind === "directory" && !isStore()) queue.push(entry);
        else if (kind !== "symlink" && !accepts(entry)) return "found";
      }
    }
    return "clean";
  }

  private entriesOf(folder: string): string[] | undefined {
    const names = this.files.listing(folder);
    this.seen += names?.length ?? 0;
    return names?.map((name) => `${folder}/${name}`);
  }

  private isSpare(path: string, grounds: Grounds): boolean {
    if (isListed(evidence.products, path)) return true;
    if (this.isIrreplaceable(path)) return false;
    if (this.classesOf(path).has("disposable")) return true;
    if (this.isMade(path, grounds)) return true;
    if (this.classesOf(path).has("repository")) return false;
    if (grounds.isDeclared) return true;
    return grounds.toolchains.length > 0 && !isListed(evidence.sources, path) && !isListed(evidence.documents, path);
  }

  private isIrreplaceable(path: string): boolean {
    const classes = this.classesOf(path);
    return isListed(evidence.irreplaceable, path) || KEPT_CLASSES.some((name) => classes.has(name));
  }

  private isMade(path: string, { toolchains, project }: Grounds): boolean {
    const folders = posix.dirname(path).slice(project.length).split("/");
    return toolchains.some(
      ({ in: places, among, makes }) =>
        makes.length > 0 &&
        isListed(makes, path) &&
        (!places || folders.some((name) => isListed(places, name))) &&
        (!among || this.liesAmong(path, among, project)),
    );
  }

  /** Whether the build output that holds a file also holds one of these, in the file's folder or above it. */
  private liesAmong(path: string, names: string[], project: string): boolean {
    const holds = (folder: string) => this.files.listing(folder)?.some((name) => isListed(names, name));
    const folders = this.buildFoldersAround(posix.dirname(path), project);
    return (
      folders.length === 0 ||
      folders.some((folder) => remembered(this.answers, `among ${folder}`, () => holds(folder) === true))
    );
  }

  /** In a tool's folder, what somebody has put at the top stands out. */
  private isTopSpare(folder: string, grounds: Grounds): boolean {
    const entries = this.entriesOf(folder);
    if (!entries) return false;
    return entries.every((entry) => {
      const isRepository = this.classesOf(entry).has("repository");
      if (!isRepository && this.files.onDisk(entry) === "directory") return !this.isCheckout(entry, grounds);
      const standsOut = isRepository || this.isIrreplaceable(entry) || isListed(evidence.sources, entry);
      return !standsOut || isListed(evidence.markers, entry) || this.isSpare(entry, grounds);
    });
  }

  private isCheckout(path: string, grounds: Grounds): boolean {
    const repository = `${path}/.git`;
    return (
      this.files.onDisk(path) === "directory" && !!this.files.onDisk(repository) && !this.isMade(repository, grounds)
    );
  }

  /** A folder that has a tool's own name, or a tool's marker in it. */
  private isTools(path: string): boolean {
    return remembered(this.toolFolders, path, () => {
      if (this.files.onDisk(path) !== "directory") return false;
      const isNamed = this.classesOf(path).has("build") || (this.isBuild(path) && !this.isBuild(posix.dirname(path)));
      if (isNamed && !isListed(evidence.everyday, path)) return true;
      return this.files.listing(path)?.some((name) => isListed(evidence.markers, name)) === true;
    });
  }

  private isBuild(path: string): boolean {
    return this.classifier.classify(path, true).has("build");
  }

  private buildFoldersAround(path: string, project: string): string[] {
    const folders: string[] = [];
    for (let at = path; at.length > project.length && this.isBuild(at); at = posix.dirname(at)) folders.push(at);
    return folders;
  }

  /** The toolchains with a manifest in a folder or above it. One inside build output is only a copy. */
  private toolchainsAt(folder: string, project: string): Grounds["toolchains"] {
    if (!isWithin(folder, project)) return [];
    return remembered(this.toolchains, folder, () => {
      const names = this.isBuild(folder) ? [] : (this.files.listing(folder) ?? []);
      const here = evidence.toolchains.filter(({ manifests }) => names.some((name) => isListed(manifests, name)));
      return [...here, ...this.toolchainsAt(posix.dirname(folder), project)];
    });
  }

  private classesOf(path: string): Set<string> {
    return this.classifier.classesOfName(posix.basename(path));
  }
}

function remembered<T>(memory: Map<string, T>, key: string, find: () => T): T {
  if (!memory.has(key)) memory.set(key, find());
  return memory.get(key) as T;
}
