// How an agent's shell can start safe-exec. OpenClaw gives it ~/.local/bin only if that existed when the Gateway started.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "../../platform/programs.js";
import { placesOf, SKILL_IN_PLUGIN } from "./places.js";
import type { Scene } from "./scene.js";
import { commandLine } from "./source.js";

/** In the copy that OpenClaw has loaded, which it moves with each reload. */
export const OWN_LAUNCHER = join(__dirname, "../bin/safe-exec");

/** The words that an agent is told to start it with. */
export function spelling(scene: Scene): string {
  if (findProgram(scene, "safe-exec")) return "safe-exec";
  const installed = join(placesOf(scene).plugin, SKILL_IN_PLUGIN, "bin/safe-exec");
  return commandLine(["node", existsSync(installed) ? installed : OWN_LAUNCHER]);
}
