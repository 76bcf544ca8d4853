// Where a tool call takes place. A hook is told neither the directory nor the machine, so both are looked up.
import { resolve } from "node:path";
import type { Environment } from "../../model/environment.js";
import { expandHome } from "../../platform/home.js";
import { defaultLocations } from "../../platform/locations.js";
import { type Api, HOOK_TIMEOUT_MS, PLUGIN_ID, type ToolContext } from "./api.js";

/** Kept from the hook's time for what follows an approval, such as the copies for `undo`. */
const MARGIN_SECONDS = 30;

export interface Scene {
  /** The Gateway's own environment. */
  env: Environment;
  home: string;
  /** The agent's project, where relative paths start. */
  cwd: string;
  /** Where `exec` runs unless the call says otherwise: `auto`, `sandbox`, `gateway` or `node`. */
  host: string;
  node?: string;
  sandboxed(): boolean;
  /** Seconds after which OpenClaw ends a command, if its settings say. */
  lifetime?: number;
  maxWait: number;
}

export function sceneOf({ runtime }: Api, { agentId: given, sessionKey }: ToolContext): Scene {
  const env = { ...process.env };
  const { home } = defaultLocations(env);
  const config = runtime.config.current();
  const agentId = given ?? /^agent:([^:]+)/.exec(sessionKey ?? "")?.[1] ?? "main";
  const agent = config.agents?.entries?.[agentId];
  const session = sessionKey ? runtime.agent.session.getSessionEntry({ agentId, sessionKey }) : undefined;
  const directory =
    session?.spawnedCwd ||
    agent?.cwd?.trim() ||
    config.agents?.defaults?.cwd?.trim() ||
    session?.spawnedWorkspaceDir ||
    runtime.agent.resolveAgentWorkspaceDir(config, agentId);
  const exec = { ...config.tools?.exec, ...agent?.tools?.exec };
  const hooks = config.plugins?.entries?.[PLUGIN_ID]?.hooks;
  const timeoutMs = hooks?.timeouts?.before_tool_call ?? hooks?.timeoutMs ?? HOOK_TIMEOUT_MS;
  return {
    env,
    home,
    cwd: resolve(expandHome(directory, home)),
    host: session?.execHost ?? exec.host ?? "auto",
    node: session?.execNode ?? exec.node,
    sandboxed: () =>
      !!sessionKey && runtime.sandbox.resolveWorkspaceAuthority({ config, agentId, sessionKey }).sandboxed,
    lifetime: exec.timeoutSeconds,
    maxWait: Math.max(0, timeoutMs / 1000 - MARGIN_SECONDS),
  };
}
