import { dirname, join } from "node:path";
import { isWithin } from "../../paths/files.js";
import { managedFolder } from "../../platform/system.js";
import { fault } from "../common/checks.js";
import type { Check, Machine } from "../common/integration.js";
import { jsonIn, type Quirks, switchedOff } from "./quirks.js";

function settingsFiles(userFile: string, { env, cwd }: Machine): string[] {
  const folder = managedFolder({ linux: "gemini-cli", mac: "GeminiCli", windows: "ProgramData/gemini-cli" });
  const system = env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || join(folder, "settings.json");
  const defaults = env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH || join(dirname(system), "system-defaults.json");
  return [system, defaults, userFile, join(cwd, ".gemini/settings.json")];
}

/** Gemini CLI asks about a folder that it has no answer for, so only a no is a fault. The longest path decides. */
function distrust(file: string, machine: Machine): Check[] {
  const { cwd, env } = machine;
  const no = (source: string, remedy: string) => [
    fault(`Gemini CLI runs no hooks in ${cwd}, which ${source} marks as not trusted.`, remedy),
  ];
  if (env.GEMINI_RESTRICTED_MODE === "true") return no("GEMINI_RESTRICTED_MODE", "Unset it.");
  if (env.GEMINI_CLI_TRUST_WORKSPACE === "false") return no("GEMINI_CLI_TRUST_WORKSPACE", "Unset it.");
  if (env.GEMINI_CLI_TRUST_WORKSPACE === "true") return [];
  if (jsonIn(file).get(["security", "folderTrust", "enabled"]) === false) return [];
  const list = env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || join(dirname(file), "trustedFolders.json");
  const [nearest] = Object.entries(jsonIn(list).get([]) ?? {})
    .filter(([path, answer]) => isWithin(cwd, answer === "TRUST_PARENT" ? dirname(path) : path))
    .sort(([a], [b]) => b.length - a.length);
  return nearest?.[1] === "DO_NOT_TRUST" ? no(list, "Trust it with /permissions, or do not use Gemini CLI here.") : [];
}

export const geminiQuirks: Quirks = {
  obstacles: (file, machine) => [
    ...switchedOff(settingsFiles(file, machine), ["hooksConfig", "enabled"], (enabled) => enabled === false),
    ...distrust(file, machine),
  ],
  entryObstacles({ command }, file, machine) {
    const namesHook = (list: unknown) => Array.isArray(list) && (list.includes("safe-exec") || list.includes(command));
    return switchedOff(settingsFiles(file, machine), ["hooksConfig", "disabled"], namesHook);
  },
};
