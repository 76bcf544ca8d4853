/** What git commands take from branches, stashes and remotes. */
import { hasHoles } from "../../model/value.js";
import { counted } from "../../platform/display.js";
import { type GitCall, picked } from "./git-call.js";
import { REMOTE } from "./loss.js";
import { raw, readable } from "./names.js";
import { firstFew, placeName, shortened } from "./words.js";

const HEADS = "refs/heads/";
const STASH = "refs/stash";

const short = (ref: string) => readable(ref.replace(/^refs\/(heads|remotes|tags)\//, ""));
const fullName = (name: string) => raw(name.startsWith("refs/") ? name : HEADS + name);

function tell({ surveyor }: GitCall, sentence: string, { count, newest }: { count: number; newest: string[] }): void {
  surveyor.lines.push(sentence, ...newest.map((line) => `  ${shortened(line)}`));
  if (count > newest.length) surveyor.lines.push(`  and ${(count - newest.length).toLocaleString("en-US")} more`);
}

function idsOf(refs: Map<string, string>, isWanted: (name: string) => boolean): string[] {
  return [...refs].filter(([name]) => isWanted(name)).map(([, id]) => id);
}

function strandedClause(count: number): string {
  if (count === 0) return "every commit stays on another branch or tag";
  return `${counted(count, "commit")} ${count === 1 ? "is" : "are"} on no other branch or tag`;
}

/** `ref` is a branch's full name, or the id of a detached HEAD. */
export function moveRef(call: GitCall, ref: string, to: string): void {
  const { repository, moved, surveyor } = call;
  const refs = repository.refs();
  const isBranch = ref.startsWith("refs/");
  const from = isBranch ? refs.get(ref) : ref;
  if (!from) return;
  const name = isBranch ? short(ref) : "HEAD";
  const target = repository.git.commit(to);
  moved.add(ref);
  if (!target) surveyor.lines.push(`moves ${name} to ${to}, which names no commit at present`);
  else if (target !== from) {
    const stranded = repository.commits([from], [target, ...idsOf(refs, (other) => other !== ref && other !== STASH)]);
    tell(call, `moves ${name} to ${to}; ${strandedClause(stranded.count)}`, stranded);
  }
}

export function branch(call: GitCall): void {
  const { spec, repository, moved, place } = call;
  const names = picked(call, spec.on);
  const refs = repository.refs();
  const vague = names.some(hasHoles);
  if (spec.to && !vague) {
    for (const name of names) moveRef(call, fullName(name), picked(call, spec.to)[0] ?? "HEAD");
    return;
  }
  const head = repository.head();
  const named = new Set(names.map(fullName));
  const doomed = [...refs.keys()].filter((ref) => named.has(ref) || (vague && ref.startsWith(HEADS) && ref !== head));
  if (doomed.length === 0) return;
  for (const ref of doomed) moved.add(ref);
  const stranded = repository.commits(
    idsOf(refs, (ref) => doomed.includes(ref)),
    idsOf(refs, (ref) => !moved.has(ref) && ref !== STASH),
  );
  const what = `${vague && doomed.length > 1 ? "some or all of " : ""}the ${doomed.length === 1 ? "branch" : "branches"} ${firstFew(doomed.map(short))}`;
  tell(call, `${spec.to ? "moves" : "deletes"} ${what} in ${place}; ${strandedClause(stranded.count)}`, stranded);
}

export function stash(call: GitCall): void {
  const { spec, repository, place, surveyor } = call;
  const stashes = repository.stashes();
  const [name = "0"] = picked(call);
  const index = /^(?:(?:refs\/)?stash@\{(\d+)\}|(\d+))$/.exec(name)?.slice(1).find(Boolean);
  // An earlier command may have renumbered them.
  const vague = !spec.all && (index === undefined || call.follows);
  const dropped = spec.all || vague ? stashes : stashes.slice(Number(index), Number(index) + 1);
  if (dropped.length === 0) {
    surveyor.lines.push(`finds no such stash to drop in ${place}`);
    return;
  }
  const amount = dropped.length === 1 ? "1 stash" : `${vague ? "some of " : ""}${dropped.length} stashes`;
  const newest = dropped.slice(0, 3).map(({ message }) => message);
  tell(call, `drops ${amount} in ${place}`, { count: dropped.length, newest });
}

export function reflog(call: GitCall): void {
  const count = Number(call.repository.git.run(["rev-list", "--count", "--reflog", "--not", "--all"]));
  if (count > 0)
    call.surveyor.lines.push(
      `can remove for good up to ${counted(count, "commit")} that only the reflog of ${call.place} holds`,
    );
  const { commonFolder } = call.repository;
  call.surveyor.files.push({
    ...call.surveyor.walker.take([commonFolder], { recursive: true }),
    target: readable(commonFolder),
  });
}

/** Pairs of a local name, empty for a deletion, and the remote's branch. */
function pushedBranches(call: GitCall, refspecs: string[], known: string[]): [from: string, to: string][] {
  const { args } = call.program;
  const current = short(call.repository.head());
  if (args.has("--mirror|--prune")) return known.map((name) => [name, name]);
  if (args.has("--all|--branches")) {
    return known.filter((name) => call.repository.git.commit(HEADS + name)).map((name) => [name, name]);
  }
  return (refspecs.length ? refspecs : ["HEAD"]).map((refspec) => {
    const [from = "", to = from === "HEAD" ? current : from] = refspec.replace(/^\+/, "").split(":");
    return [args.has("-d") ? "" : from, to.replace(HEADS, "")];
  });
}

export function pushed(call: GitCall): void {
  const { repository, surveyor } = call;
  const setting = (key: string) => readable(repository.git.ask("config", "--get", key) ?? "") || undefined;
  const current = short(repository.head());
  const [given, ...refspecs] = picked(call);
  const keys = [`branch.${current}.pushRemote`, "remote.pushDefault", `branch.${current}.remote`];
  const remote = given ?? keys.map(setting).find(Boolean) ?? "origin";
  const isName = /^[\w.-]+$/.test(remote);
  const url = (isName && (setting(`remote.${remote}.pushurl`) ?? setting(`remote.${remote}.url`))) || remote;
  surveyor.lines.push(`pushes to ${placeName(url, true)}`);
  surveyor.omissions.push(REMOTE);

  const prefix = raw(`refs/remotes/${remote}/`);
  const tips = new Map(
    [...repository.refs()].flatMap(([ref, id]) =>
      ref.startsWith(prefix) ? [[readable(ref.slice(prefix.length)), id]] : [],
    ),
  );
  for (const [from, to] of pushedBranches(call, refspecs, [...tips.keys()])) {
    const tip = tips.get(to);
    if (!tip) {
      surveyor.lines.push(`cannot tell what ${to} holds there: this repository has no copy of it`);
      continue;
    }
    const local = from ? repository.git.commit(from) : undefined;
    const dropped = repository.commits([tip], local ? [local] : []);
    const amount = dropped.count ? counted(dropped.count, "commit") : "no commits";
    tell(call, `removes ${amount} from ${remote}/${to}, as of the last fetch`, dropped);
  }
}
