// Where OpenClaw keeps its settings and the plugin.
import { join, resolve } from "node:path";
import type { Environment } from "../../model/environment.js";
import { expandHome } from "../../platform/home.js";
import { PLUGIN_ID } from "./api.js";

/** Where the plugin keeps the skill, whose programs are also its own. */
export const SKILL_IN_PLUGIN = "skills/safe-exec";

export interface Places {
  state: string;
  config: string;
  plugin: string;
}

export function placesOf({ env, home: account, cwd }: { env: Environment; home: string; cwd: string }): Places {
  const given = (value: string | undefined, home: string) =>
    value?.trim() ? resolve(cwd, expandHome(value.trim(), home)) : undefined;
  const home = given(env.OPENCLAW_HOME, account) ?? account;
  const profile = env.OPENCLAW_PROFILE?.trim();
  const name = profile && profile.toLowerCase() !== "default" ? `.openclaw-${profile}` : ".openclaw";
  const state = given(env.OPENCLAW_STATE_DIR, home) ?? join(home, name);
  const config = given(env.OPENCLAW_CONFIG_PATH, home) ?? join(state, "openclaw.json");
  return { state, config, plugin: join(state, "extensions", PLUGIN_ID) };
}
