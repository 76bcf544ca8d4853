import { RISKS } from "../model/risk.js";
import type { Context, Finding } from "../model/verdict.js";
import type { Level, NamedRule, PathClass, Rule, Tool, ToolCallSpec } from "./schema.js";

/** What a user or a project adds to the built-in packs. */
export interface Customisation {
  tools?: Tool[];
  paths?: PathClass[];
  rules?: Rule[];
  /** Paths and globs that no command may change without asking. */
  protect?: string[];
  /** New levels by rule id. `git.*` names a whole group. */
  levels?: Record<string, Level>;
  /** Hold programs that no pack knows, and code that was not read. */
  strict?: boolean;
}

export interface Policy extends Customisation {
  /** What the tools of MCP servers do. These come before the built-in descriptions, so a project has none. */
  toolCalls?: ToolCallSpec[];
  /** Lets MEDIUM commands run. */
  agentMode?: boolean;
  /** Folders whose content may be deleted without asking. */
  scratch?: string[];
  /** Set if the rest is the machine's floor: the user's own settings. Like a project's, they can only tighten. */
  user?: Customisation;
  /** A project's `.safe-exec.json`. It can only tighten: whatever in it would lower a level has no effect. */
  project?: Customisation;
  /** The variables in the paths of the settings. By default, those of the command. */
  variables?: Context["env"];
  /** Where the guard keeps its files, if not in the default places. */
  guardFiles?: { log?: string; settings?: string[]; code?: string[] };
  /** Findings that do not count, such as deleting a tree that the session made. A denial always counts. */
  excuses?: (finding: Finding) => boolean;
}

const LEVELS: readonly Level[] = [...RISKS, "deny"];

export type Layer = [source: Customisation, origin: "floor" | "user" | "project"];

/** Only the first may loosen anything. */
export function layersOf(policy: Policy): Layer[] {
  const { user, project = {} } = policy;
  const own: Layer[] = [
    [user ?? policy, "user"],
    [project, "project"],
  ];
  return user ? [[policy, "floor"], ...own] : own;
}

export function isStrict(policy: Policy): boolean {
  return layersOf(policy).some(([{ strict }]) => strict);
}

/** A layer's rules, with an id and a reason for those that have none. */
export function customRules([source, origin]: Layer): NamedRule[] {
  return (source.rules ?? []).map((rule, i) => ({
    ...rule,
    id: rule.id ?? `${origin}.${i + 1}`,
    reason: rule.reason || rule.description || `Matches a rule in the ${origin}'s settings.`,
  }));
}

/** The keys of `levels` that can name a rule, the more specific first. */
export function levelKeys(id: string): string[] {
  return [id, id.replace(/\.[^.]*$/, ".*")];
}

function setting(levels: Customisation["levels"], id: string): Level | undefined {
  const key = levelKeys(id).find((name) => levels && Object.hasOwn(levels, name));
  return key === undefined ? undefined : levels?.[key];
}

function stricter(a: Level, b: Level | undefined): Level {
  return b && LEVELS.indexOf(b) > LEVELS.indexOf(a) ? b : a;
}

/** A rule's level under the settings. The first layer may move it either way, and the others may only raise it. */
export function levelOf(rule: Pick<NamedRule, "id" | "risk" | "deny" | "fixed">, policy: Policy): Level {
  const own = rule.deny ? "deny" : rule.risk;
  const chosen = setting(policy.levels, rule.id);
  const level = rule.fixed ? stricter(own, chosen) : (chosen ?? own);
  return [policy.user, policy.project].map((layer) => setting(layer?.levels, rule.id)).reduce(stricter, level);
}
