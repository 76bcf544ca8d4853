import { EXIT, GuardError } from "../platform/errors.js";
import { isWindows } from "../platform/system.js";
import { AGENTS } from "./agents/index.js";
import type { Integration } from "./common/integration.js";
import { openclaw } from "./openclaw/integration.js";
import { nanobot } from "./shims/nanobot.js";
import { shims } from "./shims/shims.js";

/** The others need a Unix shell for their hook or their stand-ins, or have not been tried there. */
const ON_WINDOWS = ["claude-code"];

function onThisSystem(integration: Integration): Integration {
  if (!isWindows || ON_WINDOWS.includes(integration.name)) return integration;
  const refuse = (): never => {
    throw new GuardError(
      EXIT.badSettings,
      `${integration.title} cannot be set up on Windows. Nothing was changed.`,
      "Run the agent and safe-exec in WSL.",
    );
  };
  return { ...integration, plan: refuse };
}

/** In the order in which `setup` and `doctor` list them. */
export const INTEGRATIONS: Integration[] = [openclaw, ...AGENTS, nanobot, shims].map(onThisSystem);
