/** The files of a skill, and their hashes. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, readlinkSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { real } from "../../platform/disk.js";
import { causeOf, EXIT, GuardError, isGuardError } from "../../platform/errors.js";
import type { Pin } from "./pins.js";

const MAX_FILES = 10_000;
const MAX_BYTES = 256 * 1024 * 1024;
/** These change without the skill changing. */
const IGNORED = [".git", "__pycache__", ".DS_Store"];

export interface SkillFile {
  /** Relative to the skill's folder. */
  name: string;
  /** Where a symlink points. */
  link?: string;
  /** Of the file, or of what the link points to. */
  stats?: Stats;
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // A dangling or circular link.
    return undefined;
  }
}

function tooLarge(folder: string, limit: string): GuardError {
  return new GuardError(EXIT.usage, `The skill in ${folder} has more than ${limit}.`, "Keep its data elsewhere.");
}

/** Every file and symlink, in a fixed order. A linked folder is entered if `enter` says so, and only once. */
export function filesOf(folder: string, enter: boolean, skip = (_name: string) => false): SkillFile[] {
  const files: SkillFile[] = [];
  const seen = new Set([folder]);
  const walk = (below: string) => {
    const entries = readdirSync(join(folder, below), { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const name = join(below, entry.name);
      const path = join(folder, name);
      if (IGNORED.includes(entry.name) || skip(name)) continue;
      if (entry.isDirectory()) {
        walk(name);
        continue;
      }
      const stats = statOf(path);
      files.push({ name, stats, link: entry.isSymbolicLink() ? readlinkSync(path) : undefined });
      if (files.length > MAX_FILES) throw tooLarge(folder, "10,000 files");
      if (enter && stats?.isDirectory() && !seen.has(real(path)) && seen.add(real(path))) walk(name);
    }
  };
  walk("");
  return files;
}

const sha256 = (...parts: (string | Buffer)[]) =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");

/** Leaves out the skill's own data, which is what it declares below `{baseDir}`. Throws if a file cannot be read. */
export function pinnedContent(folder: string, manifest: Pin["manifest"]): Pick<Pin, "digest" | "files"> {
  const data = (manifest?.writes ?? []).map((path) => /^\{baseDir\}\/([^*?[]+?)(\/\**)?$/.exec(path)?.[1]);
  try {
    const all = filesOf(folder, true, (name) => name !== "SKILL.md" && data.includes(name));
    if (all.reduce((bytes, { stats }) => bytes + (stats?.size ?? 0), 0) > MAX_BYTES) throw tooLarge(folder, "256 MB");
    const files = all.map(({ name, link, stats }): [string, string] => {
      const kind = JSON.stringify([link, Boolean(stats && stats.mode & 0o111)]);
      return [name, sha256(kind, stats?.isFile() ? readFileSync(join(folder, name)) : "")];
    });
    return { digest: sha256(JSON.stringify(files)), files };
  } catch (error) {
    if (isGuardError(error)) throw error;
    throw new GuardError(EXIT.usage, `Cannot read all of the skill in ${folder}: ${causeOf(error)}.`);
  }
}

/** How a folder differs from a pin, in a few words. `running` are files of it that a command is about to run. */
export function changeSince(pin: Pin, folder: string, running: string[] = []): string | undefined {
  if (!statOf(folder)) return "its folder is gone";
  let now: Pick<Pin, "digest" | "files">;
  try {
    now = pinnedContent(folder, pin.manifest);
  } catch (error) {
    return causeOf(error).replace(/\.$/, "");
  }
  const before = new Map(pin.files);
  const after = new Map(now.files);
  const changes = [
    ...now.files.flatMap(([name, hash]) =>
      before.get(name) === hash ? [] : [`${name} ${before.has(name) ? "was edited" : "is new"}`],
    ),
    ...pin.files.flatMap(([name]) => (after.has(name) ? [] : [`${name} is gone`])),
    ...running.flatMap((name) =>
      after.has(name) || before.has(name) || !statOf(join(folder, name)) ? [] : [`${name} is not pinned`],
    ),
  ];
  if (changes.length === 0) return undefined;
  return changes.slice(0, 3).join(", ") + (changes.length > 3 ? ` and ${changes.length - 3} more` : "");
}
