import type { Dialect, Host } from "../hook/host.js";
import { claudeCode } from "./claude-code.js";
import { codex } from "./codex.js";
import { cursor } from "./cursor.js";
import { gemini } from "./gemini.js";
import { hermes } from "./hermes.js";
import { openclaw } from "./openclaw.js";
import { opencode } from "./opencode.js";

/** In the order in which `setup` and `doctor` list them. */
export const HOSTS: Host[] = [claudeCode, codex, gemini, cursor, opencode, hermes];

/** What `safe-exec hook` speaks. */
export const DIALECTS: Dialect[] = [...HOSTS, openclaw];
