/**
 * The only place that starts git. A repository's configuration can name programs, and the requester may have written
 * it, so every call switches off whatever could start one, and callers keep to commands that show no diff.
 */
import { spawnSync } from "node:child_process";
import { delimiter, posix } from "node:path";
import type { Environment } from "../../model/environment.js";
import { errorCode } from "../../platform/errors.js";
import type { Locations } from "../../platform/locations.js";
import { pathFolders } from "../../platform/programs.js";
import { withoutShims } from "../../platform/shims.js";
import { isOnVolume, nativePath } from "../../platform/system.js";
import { bytes, look, raw, readable } from "./names.js";

export const SYSTEM_FOLDERS = ["/opt/homebrew/bin", "/usr/local/bin", "/usr/bin", "/bin"];
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
/** On a busy machine even a small repository needs a while, so quick calls may go on a little past the deadline. */
const QUICK_CALL_MS = 300;
const OVERTIME_MS = 1000;
const SWITCHED_OFF = [
  "core.fsmonitor=",
  "core.hooksPath=/dev/null",
  "log.showSignature=false",
  "submodule.recurse=false",
];

/** These say where git's settings and its global ignore file are. Those are trusted no more than a repository's own. */
const SETTINGS_PLACES = ["HOME", "XDG_CONFIG_HOME", "GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_NOSYSTEM"];

export class GitFailure extends Error {
  constructor(
    message: string,
    /** Time ran out. */
    readonly late = false,
  ) {
    super(message);
  }
}

/** Built from nothing, since in a waiting requester this process's own variables are the requester's. */
function environment({ home }: Locations, requester: Environment): NodeJS.ProcessEnv {
  const own = pathFolders(withoutShims(process.env));
  return {
    HOME: nativePath(home),
    ...Object.fromEntries(SETTINGS_PLACES.flatMap((name) => (requester[name] ? [[name, requester[name]]] : []))),
    PATH: [...SYSTEM_FOLDERS.filter(isOnVolume), ...own].map(nativePath).join(delimiter),
    LC_ALL: "C",
    GIT_OPTIONAL_LOCKS: "0",
    // A partial clone fetches what it lacks, through a transport that its configuration chooses.
    GIT_NO_LAZY_FETCH: "1",
    GIT_ALLOW_PROTOCOL: "none",
  };
}

/** The nearest folder, from a raw path upwards, that has a `.git`. */
export function repositoryAbove(path: string): string | undefined {
  for (let folder = path; ; folder = posix.dirname(folder)) {
    try {
      if (look(posix.join(folder, ".git"))) return folder;
    } catch {
      return undefined;
    }
    if (folder === "/") return undefined;
  }
}

export interface Streams {
  input?: string | Buffer;
  stdin?: number;
  stdout?: number;
  /** A file to read in place of the repository's own index. */
  index?: string;
  /** A folder of objects to read besides the repository's own. */
  objects?: string;
}

export class Git {
  private overrides: string[] | undefined;
  private named = new Set<string>();

  constructor(
    /** Text, not raw. */
    readonly cwd: string,
    private readonly locations: Locations,
    /** By `performance.now()`. */
    public deadline = Number.POSITIVE_INFINITY,
    /** The requester's, where the answer must be the one that its own git would get. */
    private readonly requester: Environment = {},
  ) {}

  private start(settings: string[], args: string[], { input, stdin, stdout, index, objects }: Streams = {}) {
    const left = Math.ceil(this.deadline - performance.now());
    if (left < -OVERTIME_MS) throw new GitFailure("git took too long", true);
    const ran = spawnSync("git", ["--no-pager", ...settings.flatMap((each) => ["-c", each]), ...args], {
      cwd: this.cwd,
      env: {
        ...environment(this.locations, this.requester),
        GIT_INDEX_FILE: index && nativePath(index),
        // In quotes, a colon is part of the name.
        GIT_ALTERNATE_OBJECT_DIRECTORIES: objects && JSON.stringify(nativePath(objects)),
      },
      input,
      stdio: [stdin ?? "pipe", stdout ?? "pipe", "pipe"],
      encoding: "latin1",
      maxBuffer: MAX_OUTPUT_BYTES,
      timeout: Number.isFinite(left) ? Math.max(left, QUICK_CALL_MS) : undefined,
      killSignal: "SIGKILL",
    });
    const code = errorCode(ran.error);
    if (code === "ETIMEDOUT" || code === "ENOBUFS") throw new GitFailure("git took too long", true);
    if (ran.error && code !== "EPIPE") throw new GitFailure(`git could not be started (${code})`);
    const complaint = readable(ran.stderr.split("\n").findLast((line) => /^(fatal|error):/.test(line)) ?? "git failed");
    return { status: ran.status, output: ran.stdout ?? "", complaint: complaint.replace(/^\w+: /, "git says: ") };
  }

  /** Filters and configured hooks have names of their own, and git has no switch for all of them. */
  private settings(): string[] {
    if (this.overrides) return this.overrides;
    const listed = this.start(SWITCHED_OFF, ["config", "-z", "--name-only", "--get-regexp", "^(filter|hook)\\..*\\."]);
    if (listed.status !== 0 && listed.status !== 1) throw new GitFailure(listed.complaint);
    this.named = new Set(fields(listed.output).map((key) => key.slice(0, key.lastIndexOf("."))));
    const off = [...this.named].flatMap((name) => {
      if (name.includes("=") || raw(readable(name)) !== name) {
        throw new GitFailure("the repository names a filter that cannot be switched off");
      }
      const keys = name.startsWith("hook.") ? ["enabled=false"] : ["clean=", "smudge=", "process=", "required=false"];
      return keys.map((key) => `${readable(name)}.${key}`);
    });
    this.overrides = [...SWITCHED_OFF, ...off];
    return this.overrides;
  }

  /** Those of the paths whose content git would put through a filter, as for LFS or git-crypt. All are raw. */
  filtered(paths: readonly string[]): Set<string> {
    this.settings();
    if (paths.length === 0 || this.named.size === 0) return new Set();
    const input = bytes(paths.map((path) => `${path}\0`).join(""));
    // Three fields for each: the path, the attribute and its value.
    const answers = fields(this.run(["check-attr", "--stdin", "-z", "filter"], { input }));
    return new Set(paths.filter((_, index) => this.named.has(`filter.${answers[3 * index + 2]}`)));
  }

  /** The raw output. */
  run(args: string[], streams?: Streams): string {
    const { status, output, complaint } = this.start(this.settings(), args, streams);
    if (status !== 0) throw new GitFailure(complaint);
    return output;
  }

  /** For a question that git answers with status 1 when there is no such thing. */
  ask(...args: string[]): string | undefined {
    const { status, output, complaint } = this.start(this.settings(), args);
    if (status !== 0 && status !== 1) throw new GitFailure(complaint);
    return status === 0 ? output.replace(/\n$/, "") : undefined;
  }

  lines(args: string[], streams?: Streams): string[] {
    return this.run(args, streams).split("\n").filter(Boolean);
  }

  /** The id of the commit that a name stands for. */
  commit(name: string): string | undefined {
    return name.startsWith("-") ? undefined : this.ask("rev-parse", "--quiet", "--verify", `${name}^{commit}`);
  }
}

/** Splits what git prints under `-z`. */
export function fields(output: string): string[] {
  return output.split("\0").slice(0, -1);
}
