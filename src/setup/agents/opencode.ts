import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { findProgram, isProgram } from "../../platform/programs.js";
import { fault } from "../common/checks.js";
import type { Check, Machine } from "../common/integration.js";
import type { Quirks } from "./quirks.js";

/** Version 2 has another plugin API. It installs as `opencode` and as `opencode2`. */
function versionChecks(machine: Machine): Check[] {
  const { env, home } = machine;
  const programs = ["opencode", "opencode2"].map(
    (name) => findProgram(machine, name) ?? join(home, ".opencode/bin", name),
  );
  const remedy = "Use OpenCode 1 (the npm package opencode-ai), or guard its commands with: safe-exec setup shims";
  return programs.filter(isProgram).flatMap((program): Check[] => {
    const { stdout } = spawnSync(program, ["--version"], { env, encoding: "utf8", timeout: 20_000 });
    const [version, major] = /(\d+)\.\d+\.\d+/.exec(stdout ?? "") ?? [];
    if (!version) return [fault(`${program} does not tell its version, and only OpenCode 1 runs the plugin.`, remedy)];
    return major === "1" ? [] : [fault(`${program} is OpenCode ${version}, which does not run the plugin.`, remedy)];
  });
}

export const opencodeQuirks: Quirks = { obstacles: (_file, machine) => versionChecks(machine) };
