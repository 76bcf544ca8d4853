/** A copy from version 1.0 lists refs and stashes, and holds a pack and an index. Here they become files in `.git`. */
import { createHash } from "node:crypto";
import fs from "node:fs";
import { posix } from "node:path";
import { type Locations, PRIVATE_FILE } from "../../../platform/locations.js";
import type { Content } from "../../history/add.js";
import { type Change, type Version, versionAt } from "../../history/index.js";
import { Git } from "../../impact/git.js";
import { bytes, look, raw, readable } from "../../impact/names.js";
import { Repository } from "../../impact/repository.js";
import type { GitState, KeptRepository } from "./format.js";

const UNSEEN: Version = { kind: "unkept", cause: "unseen" };

interface Kept {
  before: KeptRepository;
  after: GitState | undefined;
  /** Its files in the copy, without their endings. */
  stem: string;
  /** Gets the contents that the changes need. */
  contents: Content[];
  /** Without `after`: whether a file that is there now is taken for the command's work. */
  isCommands: (stats: fs.Stats) => boolean;
}

function stateOf(repository: Repository | undefined): GitState {
  if (!repository) return { refs: {}, stashes: [] };
  const listing = repository.git.run(["ls-files", "--stage", "--full-name", "-z", "--", ":/"]);
  return {
    refs: { ...Object.fromEntries(repository.refs()), HEAD: repository.head() },
    stashes: repository.stashes(),
    index: createHash("sha256").update(listing).digest("hex"),
  };
}

/** Whether git's log of a ref shows one move away from a commit, and that not by a new commit. */
function movedOnce({ git }: Repository, name: string, from: string): boolean {
  const log = ["log", "--walk-reflogs", "--no-patch", "-2", "--format=%H %gs", readable(name), "--"];
  const [last = "", earlier = ""] = git.lines(log);
  return earlier.startsWith(from) && /^\w+ (reset|checkout|branch):/.test(last);
}

export function gitChanges({ before, after, stem, contents, isCommands }: Kept, locations: Locations): Change[] {
  const repository = look(`${before.root}/.git`) && new Repository(new Git(readable(before.root), locations));
  const own = repository?.gitFolder ?? `${before.root}/.git`;
  const common = repository?.git.run(["rev-parse", "--path-format=absolute", "--git-common-dir"]).slice(0, -1) ?? own;
  if (look(`${common}/reftable`)) throw new Error("its repository keeps its refs in a reftable");
  const now = stateOf(repository);
  const { uid, gid } = look(common) ?? fs.statSync(`${stem}.pack`);
  const changes: Change[] = [];

  const put = (path: string, file: string, isAsLeft: boolean, mode = 0o644) => {
    const [kept, present] = [versionAt(raw(file)), versionAt(path)];
    if (kept?.kind !== "file") throw new Error(`${file} cannot be read`);
    contents.push({ path: raw(file), hash: kept.hash });
    if (isAsLeft && present?.kind === "file") contents.push({ path, hash: present.hash });
    changes.push({ path, before: { ...kept, mode, uid, gid }, after: isAsLeft ? present : UNSEEN });
  };
  const putText = (path: string, text: string, isAsLeft: boolean) => {
    const file = `${stem}.${changes.length}`;
    fs.writeFileSync(file, bytes(text), { mode: PRIVATE_FILE });
    put(path, file, isAsLeft);
  };

  for (const [name, value] of Object.entries(before.refs)) {
    const present = now.refs[name];
    if (present === value || (after ? after.refs[name] === value : !before.expected.includes(name))) continue;
    const isAsLeft =
      !repository ||
      present === undefined ||
      (after ? present === after.refs[name] : movedOnce(repository, name, before.refs[value] ?? value));
    putText(
      `${name === "HEAD" ? own : common}/${name}`,
      `${value.startsWith("refs/") ? "ref: " : ""}${value}\n`,
      isAsLeft,
    );
  }
  if (before.index !== undefined && now.index !== before.index && after?.index !== before.index) {
    const file = look(`${own}/index`);
    put(`${own}/index`, `${stem}.index`, !file || (after ? now.index === after.index : isCommands(file)));
  }

  const holds = (state: GitState, id: string) => state.stashes.some(({ commit }) => commit === id);
  const dropped = before.stashes.filter(
    ({ commit }) => !holds(now, commit) && (after ? !holds(after, commit) : before.expected.includes(commit)),
  );
  if (dropped[0]) {
    const log = `${common}/logs/refs/stash`;
    const rows = dropped.map(({ commit, message }, index) => {
      const previous = (dropped[index + 1] ?? now.stashes[0])?.commit ?? "0".repeat(commit.length);
      return `${previous} ${commit} safe-exec <> ${Math.floor(Date.now() / 1000)} +0000\t${raw(message)}\n`;
    });
    putText(log, (look(log) ? fs.readFileSync(bytes(log), "latin1") : "") + rows.reverse().join(""), true);
    putText(`${common}/refs/stash`, `${dropped[0].commit}\n`, true);
  }

  if (changes.length === 0) return changes;
  const git = repository?.git ?? new Git(posix.dirname(stem), locations);
  const name = git.run(["index-pack", "-o", `${stem}.idx`, `${stem}.pack`]).trim();
  for (const end of ["pack", "idx"]) put(`${common}/objects/pack/pack-${name}.${end}`, `${stem}.${end}`, true, 0o444);
  return changes;
}
