/**
 * Tells a call that an agent typed from one that a running script or build makes, by the processes above it.
 * The agent's host may itself have been started by a script, so the search ends at anything that could be the host.
 * In doubt a call is top-level, which is the stricter answer.
 */
import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, resolve } from "node:path";
import data from "../../../rules/shims/programs.json" with { type: "json" };
import { AGENT_MARKERS, agentOf, CHILD_MARKER } from "../../model/agents.js";
import { type Environment, isSet } from "../../model/environment.js";
import type { Process, ProcessReader } from "../../platform/processes.js";
import { isShimFolder } from "../../platform/shims.js";
import { parseShell } from "./shell-arguments.js";
import { isShell } from "./tools.js";

export interface Build {
  /** Where the outermost script or build was started. Its workspace is the call's. */
  start: string;
  /** The scripts and build tools above the call, nearest first. */
  members: Process[];
}

/** Variables that a host, or safe-exec itself, adds for the commands that it starts. */
export const HOST_VARIABLES = [...Object.keys(AGENT_MARKERS), CHILD_MARKER, "NANOBOT_PATH_PREPEND"];

const MAX_DEPTH = 64;
const INSTALLING = /^((pre|post)?(install|prepare)|prepublish)$/;
const INTERPRETER = /^(node|nodejs|python[\d.]*|ruby|perl|php)$/i;
const INLINE_CODE = /^(-[a-zA-Z]*[ceEp]|--eval|--print|-)(=|$)/;

type Role =
  | { kind: "script"; file?: string }
  /** `relay` only passes a command on, as `sh -c` and `xargs` do. */
  | { kind: "builder" | "relay" | "host" };

function hasShims(env: Environment): boolean {
  return (env.PATH ?? "").split(":").some(isShimFolder);
}

/** Whether the process gave its children the shims or an agent's marker, which it did not have itself. */
function isLauncher({ env }: Process, call: Environment): boolean {
  if (!env) return false;
  const added = (name: string) => isSet(call[name]) && call[name] !== env[name];
  return HOST_VARIABLES.some(added) || (hasShims(call) && !hasShims(env));
}

/** Whether a program of unknown purpose is part of an agent's command, and so cannot be its host. */
function isInsideCommand({ env }: Process): boolean {
  if (!env) return false;
  // People set the generic markers themselves, for agent mode.
  const host = agentOf(env) ?? "agent";
  return (
    host !== "agent" ||
    isSet(env[CHILD_MARKER] ?? env.NANOBOT_PATH_PREPEND) ||
    INSTALLING.test(env.npm_lifecycle_event ?? "")
  );
}

function roleOf(process: Process): Role {
  const [first = "", ...args] = process.argv;
  const name = basename(first).replace(/^-/, "");
  if (isShell(name)) {
    const { source, operands } = parseShell(args);
    if (source === "file") return { kind: "script", file: operands[0] };
    return { kind: source === "command" ? "relay" : "host" };
  }
  const isInterpreter = INTERPRETER.test(name);
  const file = isInterpreter ? args.find((word) => !word.startsWith("-")) : undefined;
  const program = file ? basename(file).replace(/(-cli)?\.[cm]?js$/, "") : name;
  if (data.builders.includes(program)) return { kind: "builder" };
  if (data.relays.includes(program)) return { kind: "relay" };
  if (!isInsideCommand(process)) return { kind: "host" };
  // Code on the command line is the agent's own command.
  const isInline = isInterpreter && (!file || args.slice(0, args.indexOf(file)).some((word) => INLINE_CODE.test(word)));
  return isInline ? { kind: "relay" } : { kind: "script", file };
}

/** A script may have changed its directory since, so the one that it was started in has to be worked out. */
function startOf(process: Process, role: Role, read: ProcessReader): string | undefined {
  if (role.kind !== "script") return process.cwd();
  const parent = read(process.parent);
  const candidates = [
    () => process.env?.PWD,
    () => (parent && roleOf(parent).kind === "relay" ? parent.cwd() : undefined),
    // A script that is named by an absolute path gives nothing to check its present directory against.
    () => (role.file && isAbsolute(role.file) ? dirname(role.file) : process.cwd()),
  ];
  for (const candidate of candidates) {
    const directory = candidate();
    if (directory && isAbsolute(directory) && existsSync(resolve(directory, role.file ?? "."))) return directory;
  }
  return process.env?.PWD;
}

/** The script or build that the child of `parent` belongs to, if any. `env` is that child's environment. */
export function findBuild(parent: number, env: Environment, read: ProcessReader): Build | undefined {
  const members: { process: Process; role: Role }[] = [];
  let process = read(parent);
  for (let depth = 0; process && depth < MAX_DEPTH && !isLauncher(process, env); depth++) {
    const role = roleOf(process);
    if (role.kind === "host") break;
    if (role.kind !== "relay") members.push({ process, role });
    process = read(process.parent);
  }
  const outermost = members.at(-1);
  if (!outermost) return undefined;
  // The root is no workspace, so a build of unknown origin has only the temporary folders to itself.
  return {
    start: startOf(outermost.process, outermost.role, read) ?? "/",
    members: members.map((each) => each.process),
  };
}
