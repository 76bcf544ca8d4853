// What `doctor` checks of the stand-ins.
import { spawnSync } from "node:child_process";
import { canaryFile } from "../../core/gate/canary.js";
import type { Environment } from "../../model/environment.js";
import { causeOf, EXIT } from "../../platform/errors.js";
import { quoteWords } from "../../platform/quote.js";
import { shimFolder } from "../../platform/shims.js";
import { fault, ok, warning } from "../common/checks.js";
import type { Check, Machine } from "../common/integration.js";
import { compare, someOf, wantedFiles } from "./folder.js";
import { systemProgram } from "./programs.js";

const AGAIN = "Run: safe-exec setup shims";

/** How a host starts a command: the shell code that it puts first, and the environment. */
export interface Route {
  prelude: string;
  env: Environment;
}

function canary(machine: Machine, { prelude, env }: Route): Check {
  const command = quoteWords(["rm", "-f", canaryFile(machine.settings.locations)]);
  const bash = systemProgram("bash", machine.env) ?? "bash";
  const { status, stderr, error } = spawnSync(bash, ["--norc", "-c", `${prelude}; ${command}`], {
    cwd: machine.home,
    env,
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
    timeout: 30_000,
  });
  if (status === EXIT.refused && stderr.includes("safe-exec: denied (CRITICAL)")) {
    return ok("The stand-in for rm stopped the canary.");
  }
  const cause = error ? causeOf(error) : stderr.trim().split("\n")[0] || `it exited with status ${status}`;
  const { enabled, bypass } = machine.settings;
  const isGuardsFault = bypass || status === EXIT.badSettings || status === EXIT.cannotWrite;
  const remedy = isGuardsFault ? "Mend the guard first, as said above." : enabled ? AGAIN : "Run: safe-exec enable";
  return fault(`The stand-in for rm did not stop the canary: ${cause}`, remedy);
}

function freshness(machine: Machine, folder: string): Check[] {
  const { missing, stale } = compare(folder, wantedFiles(machine));
  const about = (names: string[], what: string) =>
    names.length > 0 ? [warning(`${what}: ${someOf(names)}.`, AGAIN)] : [];
  return [
    ...about(missing, "These programs have no stand-in"),
    ...about(stale, "These stand-ins were changed, or were made for another copy of safe-exec or Node"),
  ];
}

export function proveShims(machine: Machine, route?: Route): Check[] {
  const folder = shimFolder(machine.settings.locations);
  const onPath = { prelude: `PATH=${quoteWords([folder])}:$PATH`, env: machine.env };
  return [canary(machine, route ?? onPath), ...freshness(machine, folder)];
}
