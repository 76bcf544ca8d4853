import { createHash } from "node:crypto";
import type { Locations } from "../../platform/locations.js";
import { Git } from "../impact/git.js";
import { look, readable } from "../impact/names.js";
import { Repository } from "../impact/repository.js";
import type { GitState, KeptRepository } from "./format.js";

/** `named` are refs to include besides the local branches. */
export function stateOf(repository: Repository, named: string[], withIndex: boolean): GitState {
  const refs = [...repository.refs()].filter(([name]) => name.startsWith("refs/heads/") || named.includes(name));
  const listing = withIndex ? repository.git.run(["ls-files", "--stage", "--full-name", "-z", "--", ":/"]) : undefined;
  return {
    refs: { ...Object.fromEntries(refs), HEAD: repository.head() },
    stashes: repository.stashes(),
    index: listing === undefined ? undefined : createHash("sha256").update(listing).digest("hex"),
  };
}

/** The repository that a copy came from, as it is now. Nothing if it has gone: git would find one further up. */
export function reopen({ root, expected, index }: KeptRepository, locations: Locations, deadline?: number) {
  if (!look(`${root}/.git`)) return undefined;
  const repository = new Repository(new Git(readable(root), locations, deadline));
  return repository.root === root
    ? { repository, state: stateOf(repository, expected, index !== undefined) }
    : undefined;
}
