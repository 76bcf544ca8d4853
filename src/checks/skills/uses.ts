/** The capabilities that a rated command uses. */

import { basename, resolve } from "node:path";
import { programs } from "#packs/skills";
import { builtInEntry } from "../../catalogue/programs.js";
import { lineBreaks } from "../../languages/shared/origin.js";
import { NAME, UNKNOWN, UNSET, unmarkGlobs } from "../../model/value.js";
import type { EffectSummary, InvocationSummary, Verdict, Whereabouts } from "../../model/verdict.js";
import { isWithin } from "../../paths/files.js";
import type { Capability } from "./skill.js";

export interface Use extends Whereabouts {
  capability: Capability;
  /** A program, an absolute path, a host or a variable. What is not known of it is `UNKNOWN`. */
  value: string;
}

const CHANGES = ["delete", "erase", "write", "append", "create", "permit", "move"];
const FREE_PLACES = ["temp", "sink", "terminal", "socket"];
const INSTALLED = /^\/(usr|s?bin|nix|snap|opt\/homebrew)\//;
export const SECRET_VARIABLE =
  /(^|_)((API|ACCESS|PRIVATE|SECRET|SIGNING|AUTH|APP)_?KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|PAT)$|(?<!FIRST|SECOND|LAST|NEXT|TESTS?|ALL|NUM|TOTAL)_PASS$|^(?!SSH_|SORT_|CACHE_)[A-Z0-9]+_KEY$/;
const VARIABLE_READ =
  /(?:(?<!\\)\$\{?|\bprintenv +|\benv\.|\b(?:environ(?:\.get)?|getenv|env|ENV)[[({]\s*["']?)([A-Z][A-Z0-9_]*)/g;

const at = ({ span, file, line }: Whereabouts): Whereabouts => ({ span, file, line });

/** A manifest is held against globs as they are typed, and one kind of hole is as good as another. */
function spelt(text: string): string {
  return unmarkGlobs(text).replaceAll(UNSET, UNKNOWN).replaceAll(NAME, UNKNOWN);
}

function hostOf(address: string): string | undefined {
  if (/^file:/i.test(address)) return undefined;
  const authority = /^(?:[a-z][a-z0-9+.-]*:\/\/)?([^/?#]*)/i.exec(address)?.[1] ?? "";
  return (
    authority
      .slice(authority.lastIndexOf("@") + 1)
      .replace(/:[^\]]*$/, "")
      .toLowerCase() || undefined
  );
}

function invocationUses(invocation: InvocationSummary, folders: string[]): Use[] {
  const [word = "", ...args] = invocation.marked.argv.map(spelt);
  const path = word.includes("/") ? resolve(spelt(invocation.marked.cwd), word) : undefined;
  const program = path && !INSTALLED.test(path) ? path : basename(word);
  const isOwn = path !== undefined && folders.some((folder) => isWithin(path, folder));
  const isFree = isOwn || programs.undeclared.includes(program) || /^safe-exec(\.sh)?$/.test(basename(word));
  const text = args.join(" ");
  const hosts = programs.hostArguments
    .filter(
      (entry) => entry.programs.includes(basename(word)) && !(entry.unless && new RegExp(entry.unless).test(text)),
    )
    .flatMap(({ pattern }) => [...text.matchAll(new RegExp(pattern, "g"))].map(([, host = ""]) => host.toLowerCase()));
  return [
    ...(isFree ? [] : [{ capability: "programs" as const, value: program }]),
    ...hosts.map((value) => ({ capability: "hosts" as const, value })),
  ].map((use) => ({ ...use, ...at(invocation) }));
}

/** `tmux send-keys "Please continue"` is rated as a command, in case a shell receives it. A sentence runs nothing. */
function isTypedSentence({ argv }: InvocationSummary, all: InvocationSummary[]): boolean {
  const [word = ""] = argv;
  if (!/^[A-Z][a-z]*$/.test(word) || builtInEntry(word)) return false;
  const types = (typist: InvocationSummary) => typist.argv.some((each) => programs.typing.includes(each));
  return all.some((each) => types(each) && each.argv.includes(argv.join(" ")));
}

function effectUse(effect: EffectSummary): Omit<Use, keyof Whereabouts> | undefined {
  const { kind, pattern, classes = [], detail = "" } = effect;
  const path = effect.path && spelt(pattern ?? effect.path);
  const host =
    kind === "fetch" ? hostOf(spelt(pattern ?? detail)) : classes[0] === "socket" ? path?.split("/")[3] : undefined;
  if (host) return { capability: "hosts", value: host };
  if (!path) return undefined;
  if (kind === "read" && (classes.includes("secret") || classes.includes("dotenv"))) {
    return { capability: "secrets", value: path };
  }
  const isWrite = CHANGES.includes(kind) && !FREE_PLACES.includes(classes[0] ?? "");
  return isWrite ? { capability: "writes", value: path } : undefined;
}

/** The credentials that code takes from the environment, known by their names. */
export function variableUses(code: string, file?: string): Use[] {
  const text = code.replace(/^[ \t]*(#|\/\/).*/gm, (comment) => " ".repeat(comment.length));
  return [...text.matchAll(VARIABLE_READ)].flatMap(({ 1: value = "", index }) => {
    if (!SECRET_VARIABLE.test(value)) return [];
    // Once the code has given the name a value of its own, it no longer stands for the inherited one.
    const given = new RegExp(`(?<![\\w$])${value}=(?![^\\n]*\\$\\{?${value}\\b)[^\\n;]*[\\n;]`).test(
      text.slice(0, index),
    );
    const line = file === undefined ? undefined : 1 + lineBreaks(text.slice(0, index));
    return given ? [] : [{ capability: "secrets" as const, value, span: { start: index, end: index }, file, line }];
  });
}

/** Running a file in one of `folders`, the skill's own, needs no declaration. */
export function usesOf(command: string, verdict: Verdict, folders: string[]): Use[] {
  const here = <T extends { remote?: true }>(all: T[]) => all.filter(({ remote }) => !remote);
  return [
    ...here(verdict.invocations)
      .filter((invocation) => !isTypedSentence(invocation, verdict.invocations))
      .flatMap((invocation) => invocationUses(invocation, folders)),
    ...here(verdict.effects).flatMap((effect) => {
      const use = effectUse(effect);
      return use ? [{ ...use, ...at(effect) }] : [];
    }),
    ...variableUses(command),
    ...verdict.scripts.flatMap(({ path, text }) => variableUses(text, path)),
  ];
}
