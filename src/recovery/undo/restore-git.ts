/** Puts back branches, stashes and the index. */
import fs from "node:fs";
import { bytes, look, readable } from "../impact/names.js";
import type { Repository } from "../impact/repository.js";
import type { GitState, KeptRepository } from "./format.js";

export interface GitStep {
  /** Such as "the branch main, at 1a2b3c4". */
  what: string;
  newer: boolean;
  repository: Repository;
  /** What it replaces. */
  ref?: string;
  index?: true;
  apply(): void;
}

export interface Moments {
  before: KeptRepository;
  /** Absent if nobody saw the command end. */
  after: GitState | undefined;
  now: GitState;
  /** Without `after`: whether a file that is there now is taken for the command's work. */
  isCommands: (stats: fs.Stats) => boolean;
}

const REASON = "safe-exec undo";

function shortName(value: string): string {
  return value.startsWith("refs/") ? readable(value.replace(/^refs\/heads\//, "")) : value.slice(0, 7);
}

function unpack({ git }: Repository, stem: string): void {
  const pack = fs.openSync(`${stem}.pack`, "r");
  try {
    git.run(["unpack-objects", "-q"], { stdin: pack });
  } finally {
    fs.closeSync(pack);
  }
}

function setRef({ git }: Repository, name: string, value: string, present: string | undefined): void {
  if (value.startsWith("refs/")) git.run(["symbolic-ref", "-m", REASON, name, readable(value)]);
  else {
    // With the old value, git refuses if the branch has moved since the person was asked.
    const old = name === "HEAD" ? "" : ` ${present ?? "0".repeat(value.length)}`;
    git.run(["update-ref", "--no-deref", "-m", REASON, "--stdin"], { input: `update ${name} ${value}${old}\n` });
  }
}

/** Takes git's own lock, so that it cannot cross a git command that is running. */
function setIndex({ gitFolder }: Repository, stem: string): void {
  const index = `${gitFolder}/index`;
  const lock = bytes(`${index}.lock`);
  fs.copyFileSync(`${stem}.index`, lock, fs.constants.COPYFILE_EXCL);
  try {
    const { mode, uid, gid } = look(index) ?? fs.statSync(bytes(`${gitFolder}/HEAD`));
    fs.chmodSync(lock, mode & 0o777);
    if (process.getuid?.() === 0) fs.chownSync(lock, uid, gid);
    fs.renameSync(lock, bytes(index));
  } finally {
    fs.rmSync(lock, { force: true });
  }
}

/** Whether git's log of a ref shows one move away from a commit, and that not by a new commit. */
function movedOnce({ git }: Repository, name: string, from: string): boolean {
  const [last = "", earlier = ""] = git.lines([
    "log",
    "--walk-reflogs",
    "--no-patch",
    "-2",
    "--format=%H %gs",
    readable(name),
    "--",
  ]);
  return earlier.startsWith(from) && /^\w+ (reset|checkout|branch):/.test(last);
}

export function compareGit(
  repository: Repository,
  stem: string,
  { before, after, now, isCommands }: Moments,
): GitStep[] {
  let unpacked = false;
  const step = (what: string, newer: boolean, change: () => void): GitStep => ({
    what,
    newer,
    repository,
    apply() {
      if (!unpacked) unpack(repository, stem);
      unpacked = true;
      change();
    },
  });
  const steps: GitStep[] = [];
  /** HEAD, its branch and the index make sense only together. */
  const checkout: GitStep[] = [];

  for (const [name, value] of Object.entries(before.refs)) {
    const present = now.refs[name];
    const taken = after ? after.refs[name] !== value : before.expected.includes(name);
    if (present === value || !taken) continue;
    const what = name === "HEAD" ? "HEAD" : `${name.startsWith("refs/heads/") ? "the branch " : ""}${shortName(name)}`;
    const isAsLeft = () =>
      after ? present === after.refs[name] : movedOnce(repository, name, before.refs[value] ?? value);
    const newer = present !== undefined && !isAsLeft();
    const made = {
      ...step(`${what}, at ${shortName(value)}`, newer, () => setRef(repository, name, value, present)),
      ref: name,
    };
    (name === "HEAD" || name === now.refs.HEAD ? checkout : steps).push(made);
  }
  if (before.index !== undefined && now.index !== before.index && after?.index !== before.index) {
    const file = look(`${repository.gitFolder}/index`);
    const isAsLeft = after ? now.index === after.index : !file || isCommands(file);
    checkout.push({ ...step("what was staged", !isAsLeft, () => setIndex(repository, stem)), index: true });
  }
  const head = now.refs.HEAD ?? "";
  // Where the end was not seen, a move that has no step is not the command's.
  const left = after ?? (checkout.some(({ ref }) => ref) ? now : before);
  const movedOn = head !== left.refs.HEAD || now.refs[head] !== left.refs[head];
  if (movedOn || checkout.some(({ newer }) => newer)) for (const each of checkout) each.newer = true;

  const holds = (state: GitState, commit: string) => state.stashes.some((stash) => stash.commit === commit);
  for (const { commit, message } of before.stashes.toReversed()) {
    if (holds(now, commit) || (after ? holds(after, commit) : !before.expected.includes(commit))) continue;
    const store = ["update-ref", "--create-reflog", "-m", message || REASON, "refs/stash", commit];
    steps.push(step(`the stash "${message}"`, false, () => repository.git.run(store)));
  }
  return [...steps, ...checkout];
}
