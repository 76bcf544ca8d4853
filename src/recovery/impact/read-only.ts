/** Tells the calls that need no checkpoint. It runs before every call, so it loads nothing but its list. */
import { readOnly } from "#packs/read-only";
import type { Action } from "../../model/action.js";
import { hasHoles } from "../../model/value.js";
import type { EffectSummary, InvocationSummary, Verdict } from "../../model/verdict.js";

const INSTALLED = /^((\/usr)?\/bin\/)?[^/]+$/;
const HARMLESS_EFFECTS = ["read", "assign", "expand"];
const QUERY = /^(SELECT|SHOW|DESCRIBE)\b(?!.*\b(INTO|writefile)\b)/i;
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

/** A tool's name says that it reads, or all that it does is in the other effects. */
function isHarmlessOfTool(effect: EffectSummary): boolean {
  const { kind, detail = "" } = effect;
  if (kind === "call") return detail === "read" || detail === "run";
  return kind === "statement" ? QUERY.test(detail) : isHarmless(effect);
}

/** False only if every part of the call is shown to only read. */
export function mayWrite(action: Action, { effects, invocations, findings }: Verdict): boolean {
  if (findings.some(({ uncertain }) => uncertain)) return true;
  // The first invocation is the tool itself.
  if (action.kind === "tool") return !effects.every(isHarmlessOfTool) || !invocations.slice(1).every(onlyReads);
  return !effects.every(isHarmless) || !invocations.every(onlyReads);
}
