/** Matches git invocations against rules/impact, and asks the repository what each would lose. */

import { posix } from "node:path";
import { knowledge } from "#packs/impact";
import { builtInEntry } from "../../catalogue/programs.js";
import { list } from "../../model/list.js";
import { hasHoles, unmarkGlobs } from "../../model/value.js";
import type { InvocationSummary } from "../../model/verdict.js";
import { Git, GitFailure, repositoryAbove } from "./git.js";
import type { GitCall } from "./git-call.js";
import { untracked } from "./git-clean.js";
import { branch, pushed, reflog, stash } from "./git-history.js";
import { changes, wholeTree, worktree } from "./git-work.js";
import type { Surveyor } from "./loss.js";
import { look, raw, readable } from "./names.js";
import { Program, programName } from "./programs.js";
import { Repository } from "./repository.js";
import type { GitLoss } from "./schema.js";
import { tilde } from "./words.js";

const HANDLERS: Record<GitLoss["loses"], (call: GitCall) => void> = {
  changes,
  untracked,
  worktree,
  stash,
  branch,
  pushed,
  reflog,
};
const RECORDS = ["HEAD", "index", "config", "refs", "packed-refs", "reftable", "logs"];
const RELOCATING_OPTIONS = "--git-dir|--work-tree|--bare|--namespace";
const RELOCATING_VARIABLES = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_NAMESPACE"];

/** Where the invocation works, or nothing if the request does not show it. */
function folderOf(program: Program, { env }: Surveyor): string | undefined {
  const { args, invocation } = program;
  if (args.has(RELOCATING_OPTIONS) || RELOCATING_VARIABLES.some((name) => program.variable(name, env)))
    return undefined;
  // Only a -C before the subcommand is a directory.
  const { argv, cwd } = invocation.marked;
  const subcommand = argv.indexOf(args.operands[0]?.text ?? "", 1);
  const steps = program.pick("-C").filter((step) =>
    argv
      .slice(0, subcommand + 1)
      .map(unmarkGlobs)
      .includes(step),
  );
  if ([unmarkGlobs(cwd), ...steps].some((step) => hasHoles(step) || step.includes("*"))) return undefined;
  return posix.resolve(invocation.cwd, ...steps);
}

function attempt(surveyor: Surveyor, folder: string, ask: () => void): boolean {
  try {
    ask();
    return true;
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
    const shown = tilde(folder, surveyor.locations.home);
    surveyor.lines.push(`cannot tell what is lost in ${shown}: ${error.message}`);
    const text = error.late ? `${shown} is too large to look through in time` : `git cannot read ${shown}`;
    surveyor.omissions.push({ why: error.late ? "too-large" : "unreadable", about: folder, text });
    return false;
  }
}

/** What a git command rewrites besides the working tree. The objects stay until git prunes them. */
function addRecords({ surveyor, repository }: GitCall): void {
  const folders = new Set([repository.gitFolder, repository.commonFolder]);
  const tops = [...folders].flatMap((folder) =>
    RECORDS.map((name) => ({ path: `${folder}/${name}`, recursive: true })),
  );
  surveyor.files.push({ items: [], tops, target: `the git history in ${readable(repository.root)}` });
}

function surveyCall(surveyor: Surveyor, program: Program, specs: GitLoss[], follows: boolean, isAlone: boolean): void {
  const folder = folderOf(program, surveyor);
  if (!folder) {
    surveyor.lines.push("acts on a git repository that is chosen when it runs");
    surveyor.omissions.push({ why: "unknown", about: "git", text: "its git repository is not known until it runs" });
    return;
  }
  if (!repositoryAbove(raw(folder)) || !look(raw(folder))) {
    surveyor.lines.push(`${tilde(folder, surveyor.locations.home)} is not a git working tree at present`);
    surveyor.omissions.push({ why: "unknown", about: folder, text: "its git repository was not found" });
    return;
  }
  attempt(surveyor, folder, () => {
    const repository = new Repository(new Git(folder, surveyor.locations, surveyor.deadline, surveyor.env));
    const place = tilde(readable(repository.root), surveyor.locations.home);
    const moved = surveyor.movedRefs.get(repository.root) ?? new Set();
    surveyor.movedRefs.set(repository.root, moved);
    for (const spec of specs) {
      const call = { surveyor, program, spec, repository, moved, place, follows };
      HANDLERS[spec.loses](call);
      if (spec.loses === "pushed") continue;
      addRecords(call);
      if (spec.loses !== "changes" && spec.loses !== "untracked") continue;
      surveyor.repositories.push(repository.root);
      // Another part of the line may change what this one finds.
      if (!isAlone) wholeTree(call);
    }
  });
}

/** Returns the indexes of the invocations that it has accounted for. */
export function surveyGit(surveyor: Surveyor, invocations: InvocationSummary[], isAlone: boolean): Set<number> {
  const names = builtInEntry("git")?.tool.names ?? [];
  const explained = new Set<number>();
  let follows = false;
  invocations.forEach((invocation, index) => {
    if (invocation.remote || !names.includes(programName(invocation))) return;
    const program = new Program(invocation);
    const specs = knowledge.git.filter(
      ({ rule, when }) => (!rule || list(rule).some((id) => invocation.rules.includes(id))) && program.fits(when),
    );
    if (specs.length > 0 && program.acts) {
      surveyCall(surveyor, program, specs, follows, isAlone);
      explained.add(index);
    }
    follows = true;
  });
  return explained;
}
