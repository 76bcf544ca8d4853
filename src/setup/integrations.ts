import { AGENTS } from "./agents/index.js";
import type { Integration } from "./common/integration.js";
import { openclaw } from "./openclaw/integration.js";
import { nanobot } from "./shims/nanobot.js";
import { shims } from "./shims/shims.js";

/** In the order in which `setup` and `doctor` list them. */
export const INTEGRATIONS: Integration[] = [openclaw, ...AGENTS, nanobot, shims];
