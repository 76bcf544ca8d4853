// Turns a host's tool call into a call for the gate.

import { resolve } from "node:path";
import type { Action, FileOperation } from "../../model/action.js";
import type { Environment } from "../../model/environment.js";
import { expandHome } from "../../platform/home.js";
import { defaultLocations } from "../../platform/locations.js";
import type { HostCall } from "../common/ask.js";
import { fileActionIn } from "../common/file-tools.js";
import { ADAPTERS, type Adapter, type HookHost } from "./adapters.js";
import { ownEnvironment } from "./environment.js";
import { badInput, type Fields, optional } from "./payload.js";
import { ShellDirectory, TO_UNKNOWN } from "./shell-directory.js";

/** Nothing, for a call that touches neither a shell nor a file. */
export function callFrom(host: HookHost, payload: Fields, env: Environment): HostCall | undefined {
  // Cursor runs Claude Code's hooks as well as its own, and speaks its own dialect to them.
  const agent = host === "claude-code" && payload.cursor_version ? "cursor" : host;
  const adapter: Adapter = ADAPTERS[agent];
  const call = adapter.read(payload, env);
  if (!Object.hasOwn(adapter.tools, call.tool)) return undefined;

  const locations = defaultLocations(env);
  const { home } = locations;
  const project = resolve(call.project ?? call.cwd ?? ".");
  const shell = adapter.keepsDirectory && call.session ? new ShellDirectory(locations, call.session, host) : undefined;
  const cwd = call.cwd ?? shell?.current();
  const start = cwd ? resolve(call.project ?? ".", cwd) : project;
  const operation = adapter.tools[call.tool]?.(call.input, { cwd: start, home, env }) ?? {};
  const { directory, accesses = [], content, movesShell } = operation;
  const isLost = cwd === null && !directory?.startsWith("/");
  const command = operation.command && isLost ? `${TO_UNKNOWN}\n${operation.command}` : operation.command;
  const here = resolve(start, expandHome(directory ?? ".", home));
  const sparingNotes = (each: FileOperation): FileOperation =>
    each.action === "write" && adapter.notes?.test(resolve(here, each.path)) ? { ...each, action: "edit" } : each;
  const action: Action = command ? { command } : fileActionIn(call.tool, accesses.map(sparingNotes), here, home);
  const text = action.command;
  if (text.trim() === "") return undefined;
  if (`${text}${here}`.includes("\0")) throw badInput("has a NUL character in a command or a path");

  const hostEnv = ownEnvironment(env, project, home, adapter.environmentFiles);
  const reason = command ? optional(call.input, "description") : `A call of the agent's ${call.tool} tool.`;
  return {
    ...action,
    cwd: command ? here : project,
    terms: { project },
    content,
    onAllow: movesShell
      ? (settings) => shell?.follow(text, { cwd: here, project, home, env: hostEnv }, settings)
      : undefined,
    env: hostEnv,
    hostEnv,
    requester: { via: host, agent, session: call.session, reason },
  };
}
