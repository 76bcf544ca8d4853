// Each description stands behind a function, so that a hook loads only its own.
import type { Dialect, Host } from "../hook/host.js";
import { claudeCode } from "./claude-code.js";
import { codex } from "./codex.js";
import { copilot } from "./copilot.js";
import { cursor } from "./cursor.js";
import { droid } from "./droid.js";
import { gemini } from "./gemini.js";
import { hermes } from "./hermes.js";
import { kimi } from "./kimi.js";
import { openclaw } from "./openclaw.js";
import { opencode } from "./opencode.js";
import { pi } from "./pi.js";
import { qwen } from "./qwen.js";

/** In the order in which `setup` and `doctor` list them. */
export const HOST_TABLE: [name: string, load: () => Host][] = Object.entries({
  "claude-code": () => claudeCode,
  codex: () => codex,
  gemini: () => gemini,
  cursor: () => cursor,
  opencode: () => opencode,
  hermes: () => hermes,
  copilot: () => copilot,
  qwen: () => qwen,
  kimi: () => kimi,
  droid: () => droid,
  pi: () => pi,
});

/** What `safe-exec hook` speaks. */
export const DIALECT_TABLE = new Map<string, () => Dialect>([...HOST_TABLE, ["openclaw", () => openclaw]]);
