import { layersOf, type Policy } from "../catalogue/policy.js";
import { Catalog } from "../catalogue/programs.js";
import { readAction } from "../languages/index.js";
import { Scene } from "../languages/shared/scene.js";
import type { Action } from "../model/action.js";
import type { Doubt } from "../model/doubt.js";
import { LimitReached, MAX_COMMAND_BYTES } from "../model/limits.js";
import { highest } from "../model/risk.js";
import type { Context, Finding, Verdict } from "../model/verdict.js";
import { Targets } from "../paths/targets.js";
import { withDeadline } from "../platform/deadline.js";
import { byWeight, findingsOf } from "./findings.js";
import { type Match, matchBuiltIn, matchCustom } from "./match.js";
import { summarise } from "./summary.js";

/** No regular expression of the guard's own takes long on a command this short. */
const ALWAYS_QUICK_LENGTH = 4096;
const RESOLVE_MS = 1000;
const MATCH_MS = 300;

/**
 * Rates an action, or bash source. It runs nothing and writes nothing, and no command makes it throw: what cannot be
 * analysed becomes a finding.
 */
export function assess(given: Action | string, context: Context, policy: Policy = {}): Verdict {
  const action: Action = typeof given === "string" ? { command: given } : given;
  const verdict = assessOnce(action, context, policy);
  if (!("orShell" in action && action.orShell)) return verdict;
  return stricter(verdict, assessOnce({ ...action, shell: action.orShell }, context, policy, true));
}

/** Adds what only the other reading holds against a command. */
function stricter(verdict: Verdict, other: Verdict): Verdict {
  const isNew = (one: Finding) =>
    !verdict.findings.some(({ rule, target, risk }) => rule === one.rule && target === one.target && risk === one.risk);
  const added = other.findings.filter(isNew);
  if (added.length === 0) return verdict;
  const more = <T>(own: T[], others: T[]) => {
    const known = new Set(own.map((each) => JSON.stringify(each)));
    return [...own, ...others.filter((each) => !known.has(JSON.stringify(each)))];
  };
  return {
    ...verdict,
    risk: highest([verdict.risk, other.risk]),
    findings: [...verdict.findings, ...added].sort(byWeight),
    effects: more(verdict.effects, other.effects),
    invocations: more(verdict.invocations, other.invocations),
    scripts: more(verdict.scripts, other.scripts),
    executed: more(verdict.executed, other.executed),
  };
}

/** `isForeign`: the command was probably written for another shell, so it is no wonder if this one cannot parse it. */
function assessOnce(action: Action, context: Context, policy: Policy, isForeign = false): Verdict {
  const { command } = action;
  const catalog = new Catalog(policy);
  const budget = { steps: 0 };
  const targets = new Targets(context, policy, budget);
  const scene = new Scene(targets, catalog, budget, context.thorough);
  const hasOwnTools = Boolean(
    layersOf(policy).some(([{ tools }]) => tools?.length) || (action.kind === "tool" && policy.toolCalls),
  );
  const isLong = (action.kind === "tool" ? JSON.stringify(action.arguments) : command).length > ALWAYS_QUICK_LENGTH;

  // What was found before a limit or a fault still counts, so that neither can lower a level.
  const attempt = (mayStall: boolean, milliseconds: number, stage: () => void): void => {
    try {
      if (mayStall) withDeadline(stage, milliseconds);
      else stage();
    } catch (error) {
      const frame = { code: command, established: false, sources: [] };
      scene.invocation = undefined;
      scene.doubt({ frame, range: { start: 0, end: command.length } }, doubtOf(error));
    }
  };

  attempt(isLong || hasOwnTools, RESOLVE_MS, () => {
    if (Buffer.byteLength(command) > MAX_COMMAND_BYTES) throw new LimitReached("size");
    readAction(scene, action, context);
  });
  if (isForeign) {
    const kept = scene.effects.filter(({ kind, detail }) => kind !== "opaque" || detail !== "syntax");
    scene.effects.length = 0;
    for (const effect of kept) scene.effects.push(effect);
  }
  const matches: Match[] = [];
  const collect = (found: Iterable<Match>) => () => {
    for (const each of found) matches.push(each);
  };
  const described = scene.effects.length;
  attempt(isLong, MATCH_MS, collect(matchBuiltIn(scene)));
  // A `pattern` is about shell text, which the rendering of another action is not.
  const isShell = action.kind !== "file" && action.kind !== "tool";
  const custom = catalog.custom.filter(({ pattern }) => isShell || !pattern);
  if (custom.length > 0) attempt(true, MATCH_MS, collect(matchCustom(command, scene, custom)));
  // A failure while matching is a doubt that still has to meet its rule.
  if (scene.effects.length > described)
    collect(matchBuiltIn({ effects: scene.effects.slice(described), invocations: [] }))();

  const { risk, findings } = findingsOf(matches, policy);
  const { effects, invocations, scripts, executed } = summarise(scene, matches, context.thorough);
  return {
    risk,
    findings,
    get workspace() {
      return targets.workspace;
    },
    effects,
    invocations,
    scripts,
    executed,
  };
}

function doubtOf(error: unknown): Doubt {
  const isOverflow = error instanceof RangeError && /call stack/.test(error.message);
  const limit = error instanceof LimitReached ? error.limit : isOverflow ? "depth" : undefined;
  return limit
    ? { cause: limit, detail: `The limit on ${limit} was reached.` }
    : { cause: "fault", detail: "The guard failed while reading it." };
}
