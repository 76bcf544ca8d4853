/** The parts of a verdict that say what the command would do, as plain data. */

import type { Description, Effect, Invocation } from "../languages/shared/effects.js";
import { locate } from "../languages/shared/origin.js";
import { hasGlobs, hasHoles, plain } from "../model/value.js";
import type { EffectSummary, Verdict, Whereabouts } from "../model/verdict.js";
import type { Match } from "./match.js";

function effectSummary(effect: Effect, indexes: Map<Invocation, number>): EffectSummary {
  const { kind, invocation, target, recursive, detail, remote, source, content } = effect;
  const summary: EffectSummary = { kind, program: plain(invocation?.words[0]?.text ?? "bash") };
  if (invocation) summary.invocation = indexes.get(invocation);
  if (target) {
    summary.path = plain(target.path);
    summary.precision = hasHoles(target.path) ? "unknown" : hasGlobs(target.path) ? "glob" : "exact";
    if (summary.precision !== "exact") summary.pattern = target.path;
    summary.recursive = recursive;
    summary.classes = [...target.classes];
  }
  if (detail !== undefined) summary.detail = plain(detail);
  if (kind === "fetch" && detail && hasHoles(detail)) summary.pattern = detail;
  if (source) summary.reaches = [...source.reaches];
  if (content?.sources.some(({ supplies }) => supplies === "downloaded")) summary.downloaded = true;
  if (content?.file) summary.from = content.file;
  if (remote) summary.remote = true;
  return summary;
}

export function summarise(
  description: Description,
  matches: readonly Match[],
  located = false,
): Pick<Verdict, "effects" | "invocations" | "scripts" | "executed"> {
  const rules = new Map<Invocation | undefined, Set<string>>();
  for (const { invocation, rule } of matches) rules.set(invocation, (rules.get(invocation) ?? new Set()).add(rule.id));
  const indexes = new Map(description.invocations.map((invocation, index) => [invocation, index]));
  const where = ({ origin }: Effect | Invocation): Whereabouts | undefined => {
    if (!located) return undefined;
    const { span, file, line } = locate(origin);
    return { span, file, line };
  };
  return {
    effects: description.effects
      .filter((effect) => effect.kind !== "assign" && effect.kind !== "expand")
      .map((each) => Object.assign(effectSummary(each, indexes), where(each))),
    invocations: description.invocations.map((invocation) => ({
      argv: invocation.words.map((word) => plain(word.text)),
      cwd: plain(invocation.cwd),
      marked: { argv: invocation.words.map((word) => word.text), cwd: invocation.cwd, exported: invocation.exported },
      rules: [...(rules.get(invocation) ?? [])],
      ...(invocation.repeated && { repeated: true as const }),
      ...(invocation.exported && {
        exported: Object.fromEntries(Object.entries(invocation.exported).map(([name, text]) => [name, plain(text)])),
      }),
      ...(invocation.machine && { remote: true as const }),
      ...where(invocation),
    })),
    scripts: [...description.scripts].map(([path, text]) => ({ path, text })),
    executed: [...description.executed].map(plain),
  };
}
