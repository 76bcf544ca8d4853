import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { opencode } from "../../hosts/agents/opencode.js";
import { findProgram, isProgram } from "../../platform/programs.js";
import { fault } from "../common/checks.js";
import { readConfig } from "../common/config-file.js";
import type { Check, Machine } from "../common/integration.js";
import { setupAgain } from "./canary.js";
import { excludes, type Quirks, switchedOff } from "./quirks.js";

/** Each major version has had a plugin API of its own. Version 2 installs as `opencode` and as `opencode2`. */
function versionChecks(file: string, machine: Machine): Check[] {
  const { env, home } = machine;
  const programs = ["opencode", "opencode2"].map(
    (name) => findProgram(machine, name) ?? join(home, ".opencode/bin", name),
  );
  const remedy = "Use OpenCode 1 or 2, or guard its commands with: safe-exec setup shims";
  return programs.filter(isProgram).flatMap((program): Check[] => {
    const { stdout } = spawnSync(program, ["--version"], { env, encoding: "utf8", timeout: 20_000 });
    const [version, major] = /(\d+)\.\d+\.\d+/.exec(stdout ?? "") ?? [];
    if (!version) return [fault(`${program} does not tell its version, so it may not run the plugin.`, remedy)];
    if (major === "2" && readConfig(file)?.includes("export default") === false)
      return [fault(`${program} is OpenCode ${version}, which does not run this older plugin.`, setupAgain(opencode))];
    if (major === "1" || major === "2") return [];
    return [fault(`${program} is OpenCode ${version}, which is not known to run the plugin.`, remedy)];
  });
}

function obstacles(file: string, machine: Machine): Check[] {
  const settings = [join(file, "../.."), machine.cwd, join(machine.cwd, ".opencode")].flatMap((folder) =>
    ["opencode.json", "opencode.jsonc"].map((name) => join(folder, name)),
  );
  return [...versionChecks(file, machine), ...switchedOff(settings, ["plugins"], excludes("safe-exec"))];
}

export const opencodeQuirks: Quirks = { obstacles };
