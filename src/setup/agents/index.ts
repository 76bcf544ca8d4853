// Makes an integration of each host's description.
import { HOSTS } from "../../hosts/agents/index.js";
import type { Integration } from "../common/integration.js";
import { claudeCodeQuirks } from "./claude-code.js";
import { codexQuirks } from "./codex.js";
import { commandHook } from "./command-hook.js";
import { copilotQuirks } from "./copilot.js";
import { cursorQuirks } from "./cursor.js";
import { droidQuirks } from "./droid.js";
import { geminiQuirks } from "./gemini.js";
import { hermesQuirks } from "./hermes.js";
import { kimiQuirks } from "./kimi.js";
import { opencodeQuirks } from "./opencode.js";
import { piQuirks } from "./pi.js";
import { pluginHook } from "./plugin-hook.js";
import { isPresent } from "./presence.js";
import type { Quirks } from "./quirks.js";
import { qwenQuirks } from "./qwen.js";

const QUIRKS: Record<string, Quirks> = {
  "claude-code": claudeCodeQuirks,
  codex: codexQuirks,
  gemini: geminiQuirks,
  cursor: cursorQuirks,
  opencode: opencodeQuirks,
  hermes: hermesQuirks,
  copilot: copilotQuirks,
  qwen: qwenQuirks,
  kimi: kimiQuirks,
  droid: droidQuirks,
  pi: piQuirks,
};

const UNCONFINED = "Its commands are rated but not confined: the host runs them itself.";

export const AGENTS = HOSTS.map((host): Integration => {
  const { name, title, install, unguarded } = host;
  const quirks = QUIRKS[name] ?? {};
  return {
    name,
    title,
    detect: (machine) => isPresent(host, machine),
    unguarded: ({ settings }) => (settings.features.confine ? [...unguarded, UNCONFINED] : unguarded),
    ...("files" in install ? commandHook({ ...host, install }, quirks) : pluginHook({ ...host, install }, quirks)),
  };
});
