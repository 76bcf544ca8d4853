/** Tells the calls that need no checkpoint. It runs before every call, so it loads nothing but its list. */
import { readOnly } from "#packs/impact";
import type { Action } from "../../model/action.js";
import { hasHoles } from "../../model/value.js";
import type { EffectSummary, InvocationSummary, Verdict } from "../../model/verdict.js";

const INSTALLED = /^((\/usr)?\/bin\/)?[^/]+$/;
const HARMLESS_EFFECTS = ["read", "assign", "expand"];
const STREAMS = ["sink", "terminal"];

/** A program that is named by any other path may be anything. */
export const isInstalled = ({ argv }: InvocationSummary): boolean => INSTALLED.test(argv[0] ?? "");

export function onlyReads(invocation: InvocationSummary): boolean {
  const [program = "", ...words] = invocation.argv;
  const name = program.slice(program.lastIndexOf("/") + 1);
  const entry = readOnly.find(({ names }) => names.includes(name));
  // A variable such as PATH or PAGER can make it run something else.
  if (!entry || !isInstalled(invocation) || Object.keys(invocation.exported ?? {}).length > 0) return false;
  const { only, unless } = entry;
  if ((only || unless) && invocation.marked.argv.some(hasHoles)) return false;
  return (
    (!only || new RegExp(only).test(words.join(" "))) &&
    !(unless && words.some((word) => new RegExp(unless).test(word)))
  );
}

function isHarmless({ kind, classes = [] }: EffectSummary): boolean {
  return HARMLESS_EFFECTS.includes(kind) || STREAMS.some((name) => classes.includes(name));
}

/** False only if every part of the call is shown to only read. Nothing shows that of a tool that a host calls by name. */
export function mayWrite(action: Action, { effects, invocations, findings }: Verdict): boolean {
  if (action.kind === "tool" || findings.some(({ uncertain }) => uncertain)) return true;
  return !effects.every(isHarmless) || !invocations.every(onlyReads);
}
