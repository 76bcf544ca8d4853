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
export const HOSTS: Host[] = [claudeCode, codex, gemini, cursor, opencode, hermes, copilot, qwen, kimi, droid, pi];

/** What `safe-exec hook` speaks. */
export const DIALECTS: Dialect[] = [...HOSTS, openclaw];
