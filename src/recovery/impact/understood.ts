/**
 * The rating looks for danger, and passes over what it does not know. A promise of undo needs the opposite, so every
 * part of the line must be on the list in rules/impact/understood.yaml.
 */

import { knowledge } from "#packs/impact";
import type { Subject } from "../../model/action.js";
import type { Environment } from "../../model/environment.js";
import { hasHoles } from "../../model/value.js";
import type { InvocationSummary, Verdict } from "../../model/verdict.js";
import { changesFiles } from "./file-losses.js";
import { look, raw } from "./names.js";
import { whyNotPlain } from "./plain-shell.js";
import { matchesWhole, Program } from "./programs.js";
import type { Understood } from "./schema.js";

const SYSTEM_PROGRAM = /^(\/usr)?\/bin\/[^/]+$|^[^/]+$/;
/** Git's variables that the survey passes on, or that do not choose what a command discards. */
const KNOWN_GIT_VARIABLE =
  /^GIT_(CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)|(AUTHOR|COMMITTER|SSH|SSL|PS1).*|.*(EDITOR|PAGER|ASKPASS)|TERMINAL_PROMPT|OPTIONAL_LOCKS)$/;

function searchesFolders({ argv, cwd }: InvocationSummary): boolean {
  const end = argv.findIndex((word) => /^[-(!]/.test(word));
  const roots = argv.slice(1, end < 0 ? undefined : end);
  return roots.every((root) => look(raw(root.startsWith("/") ? root : `${cwd}/${root}`))?.isDirectory());
}

function fits(entry: Understood, program: Program): boolean {
  const { invocation } = program;
  if (!entry.names.includes(program.name) || !program.fits(entry.when)) return false;
  if (entry.unless && program.fits(entry.unless)) return false;
  if (entry.role === "reads" && !entry.options) return true;
  const words = invocation.argv.slice(1);
  const end = words.findIndex((word) => word === "--" || (entry.leading && !word.startsWith("-")));
  const options = words.slice(0, end < 0 ? undefined : end).filter((word) => word.startsWith("-"));
  return (
    !invocation.marked.argv.slice(1).some(hasHoles) &&
    options.every((option) => matchesWhole(entry.options ?? "", option)) &&
    Object.entries(entry.words ?? {}).every(([selector, pattern]) =>
      program.pick(selector).every((word) => matchesWhole(pattern, word)),
    ) &&
    (!entry.searchesFolders || searchesFolders(invocation))
  );
}

function roleOf(program: Program, env: Environment, isSurveyed: boolean): Understood["role"] | undefined {
  const { argv, exported = {}, remote } = program.invocation;
  if (remote || Object.keys(exported).length > 0 || !SYSTEM_PROGRAM.test(argv[0] ?? "")) return undefined;
  const role = knowledge.programs.find((entry) => fits(entry, program))?.role;
  if (role !== "git") return role;
  const isKnown = (name: string) => !name.startsWith("GIT_") || !env[name] || KNOWN_GIT_VARIABLE.test(name);
  return isSurveyed && Object.keys(env).every(isKnown) ? role : undefined;
}

function labelOf({ name, args }: Program): string {
  return name === "git" && args.operands[0] ? `git ${args.operands[0].text}` : name;
}

/** Clauses on the parts of a line whose changes are not all known. `surveyed` are the git calls that were looked into. */
export function doubtsAbout({ command, env }: Subject, verdict: Verdict, surveyed: Set<number>): string[] {
  const programs = verdict.invocations.map((invocation) => new Program(invocation));
  const roles = programs.map((program, index) => roleOf(program, env, surveyed.has(index)));
  const doubts = programs
    .filter((_, index) => !roles[index])
    .map((program) => `what ${labelOf(program)} changes is not fully known`);

  const names = new Set(verdict.invocations.map(({ argv }) => argv[0] ?? ""));
  const inner = programs.filter((_, index) => roles[index] === "shell").flatMap((program) => program.pick("$1"));
  for (const code of [command, ...inner]) {
    const doubt = whyNotPlain(code, names, Boolean(env.CDPATH));
    if (doubt) doubts.push(doubt);
  }

  // Every part is surveyed on the disk as it is now, which holds only if no other part changes what it will find.
  const changes = roles.filter((role) => role !== "reads" && role !== "shell" && role !== undefined);
  const isChanger = (index = -1) => ["changes", "rearranges", "git"].includes(roles[index] ?? "");
  const redirects = verdict.effects.some((effect) => changesFiles(effect) && !isChanger(effect.invocation));
  const isAlone = changes.length === 1 && !redirects;
  const isLast = changes.indexOf("rearranges") === changes.length - 1 && !redirects;
  // A shell that is started part of the way through may change folder, which its own code does not show to be late.
  const mustBeAlone = changes.includes("git") || roles.lastIndexOf("shell") > 0;
  if ((mustBeAlone && !isAlone) || (changes.includes("rearranges") && !isLast)) {
    doubts.push("one part may change what another destroys");
  }
  return [...new Set(doubts)];
}
