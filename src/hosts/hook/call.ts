// Turns a host's tool call into a call for the gate.
import { resolve } from "node:path";
import type { Ending } from "../../core/gate/types.js";
import { toolAction } from "../../languages/tool-calls/render.js";
import type { Action, FileOperation } from "../../model/action.js";
import type { Environment } from "../../model/environment.js";
import { expandHome } from "../../platform/home.js";
import { defaultLocations } from "../../platform/locations.js";
import type { HostCall } from "../common/ask.js";
import { fileActionIn } from "../common/file-tools.js";
import { ownEnvironment } from "./environment.js";
import type { Dialect, ToolCall } from "./host.js";
import { badInput, type Fields, optional } from "./payload.js";
import { promptFor, promptOf } from "./prompt.js";
import { ShellDirectory, toUnknown } from "./shell-directory.js";
import type { Operation } from "./tools.js";

/** How long a host may take from the end of a call to starting the hook. */
const REPORT_LAG_MS = 1000;

const speakerOf = (hook: Dialect, payload: Fields) => hook.guest?.(payload) ?? hook;

/** `here` is where the operation's relative paths start. */
function actionFor(
  { notes }: Dialect,
  { tool, input }: ToolCall,
  { command, accesses, content }: Operation,
  here: string,
  home: string,
): Action & { content?: string } {
  if (command === undefined && !accesses) return toolAction(tool, input);
  const sparingNotes = (each: FileOperation): FileOperation =>
    each.action === "write" && notes?.test(resolve(here, each.path)) ? { ...each, action: "edit" } : each;
  const files = fileActionIn(tool, accesses?.map(sparingNotes) ?? [], here, home);
  // A command has accesses if the host carries it out as a file tool, which no reading of the command would show.
  return command ? { command: [files.command, command].filter(Boolean).join("\n") } : { ...files, content };
}

/** Nothing, for a call that is known to touch no file. */
export function callFrom(hook: Dialect, payload: Fields, env: Environment): HostCall | undefined {
  const host = speakerOf(hook, payload);
  const call = host.read(payload, env);
  if (host.harmless.includes(call.tool)) return undefined;

  const locations = defaultLocations(env);
  const { home } = locations;
  const project = resolve(call.project ?? call.cwd ?? ".");
  const shell =
    host.keepsDirectory && call.session ? new ShellDirectory(locations, call.session, hook.name) : undefined;
  const cwd = call.cwd ?? shell?.current();
  const start = cwd ? resolve(call.project ?? ".", cwd) : project;
  const tool = Object.hasOwn(host.tools, call.tool) ? host.tools[call.tool] : undefined;
  const operation = tool?.(call.input, { cwd: start, home, env }) ?? {};
  const { directory, movesShell } = operation;
  const choice = operation.shell ? { shell: operation.shell } : (host.shell?.(env) ?? {});
  const isLost = cwd === null && !directory?.startsWith("/");
  const command = operation.command && isLost ? `${toUnknown(choice)}\n${operation.command}` : operation.command;
  const here = resolve(start, expandHome(directory ?? ".", home));
  const action = actionFor(host, call, { ...operation, command }, here, home);
  if (action.command.trim() === "") return undefined;
  if (`${action.command}${here}`.includes("\0")) throw badInput("has a NUL character in a command or a path");

  const hostEnv = ownEnvironment(env, project, home, host.environmentFiles);
  const reason = command ? optional(call.input, "description") : `A call of the agent's ${call.tool} tool.`;
  return {
    ...action,
    ...(command && choice),
    callId: call.id,
    cwd: command ? here : project,
    terms: { project },
    onAllow: movesShell
      ? (settings) =>
          shell?.follow({ command: action.command, ...choice }, { cwd: here, project, home, env: hostEnv }, settings)
      : undefined,
    prompt: promptFor(host, payload, { home, env }, project),
    env: hostEnv,
    hostEnv,
    requester: { via: hook.name, agent: host.name, session: call.session, reason },
  };
}

/** For the event after a call. Nothing if the call never ran. */
export function endingFrom(hook: Dialect, payload: Fields, env: Environment): Ending | undefined {
  const host = speakerOf(hook, payload);
  const report = host.ending?.(payload, host.read(payload, env)) ?? {};
  if (report === "blocked") return undefined;
  const field = promptOf(host)?.durationField;
  const lasted = field && payload[field];
  const startedAt = typeof lasted === "number" ? performance.timeOrigin - lasted - REPORT_LAG_MS : undefined;
  return report === "running" ? { isRunning: true, startedAt } : { ...report, startedAt };
}
