/** The library. Rating reads files but runs nothing, writes nothing and queues nothing. */

import { resolve } from "node:path";
import type { Policy } from "./catalogue/policy.js";
import { type Decided, withDecision } from "./core/decide/decide.js";
import { loadSettings } from "./core/settings/load.js";
import { toolActionFrom } from "./languages/tool-calls/render.js";
import { type ShellName, shellNamed } from "./model/action.js";
import type { Verdict as Rating, Context as Surroundings } from "./model/verdict.js";
import { diskFiles } from "./platform/disk.js";
import { defaultLocations } from "./platform/locations.js";
import { assess as assessIn } from "./rating/assess.js";

export type { Customisation, Policy } from "./catalogue/policy.js";
export type { Level, PathClass, Rule, Tool, ToolCallSpec } from "./catalogue/schema.js";
export type { EffectKind } from "./model/effect.js";
export { RISKS, type Risk } from "./model/risk.js";
export type {
  Decision,
  EffectSummary,
  FileView,
  Finding,
  InvocationSummary,
  Span,
  Whereabouts,
} from "./model/verdict.js";

import { innerPath } from "./platform/system.js";

export type { ShellName };

export interface Context extends Surroundings {
  /** The shell that will run the command. By default bash. */
  shell?: ShellName;
}

/** A rating, with what it comes to before any approval. */
export interface Verdict extends Rating, Decided {}

/** A context in which whatever is not given comes from this process and the real disk. */
export function createContext(given: Partial<Context> = {}): Context {
  const env = given.env ?? process.env;
  const home = innerPath(given.home ?? defaultLocations(env).home);
  const project = given.project && resolve(given.project);
  return {
    cwd: resolve(given.cwd ?? "."),
    project,
    home,
    env,
    files: given.files ?? diskFiles,
    input: given.input,
    shell: given.shell,
  };
}

/** The policy that the command line would apply: the user's settings and the project's. Throws if they are broken. */
export function loadPolicy(given: Partial<Context> = {}): Policy {
  const { cwd, project, home, env } = createContext(given);
  return loadSettings({ ...env, HOME: home, USERPROFILE: home }, project ?? cwd).policy;
}

/** A call of a tool, named as a host names it: `mcp__github__delete_file`. */
export interface ToolCall {
  tool: string;
  arguments?: Record<string, unknown>;
}

/** Rates a tool call, or a command for `context.shell`, by default bash. Without a policy, only the built-in packs apply. */
export function assess(given: string | ToolCall, context: Partial<Context> = {}, policy: Policy = {}): Verdict {
  const action =
    typeof given === "string" ? { command: given, shell: shellNamed(context.shell ?? "bash") } : toolActionFrom(given);
  return withDecision(assessIn(action, createContext(context), policy), policy);
}
