import { cursor } from "./agents/cursor.js";
import { hermes } from "./agents/hermes.js";
import { claudeCode, codex, gemini } from "./agents/json-hosts.js";
import { opencode } from "./agents/opencode.js";
import type { Integration } from "./common/integration.js";
import { openclaw } from "./openclaw/integration.js";
import { nanobot } from "./shims/nanobot.js";
import { shims } from "./shims/shims.js";

/** In the order in which `setup` and `doctor` list them. */
export const INTEGRATIONS: Integration[] = [
  openclaw,
  claudeCode,
  codex,
  gemini,
  cursor,
  opencode,
  hermes,
  nanobot,
  shims,
];
