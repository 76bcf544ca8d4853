// How the guard starts the programs that the settings name.
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { CHILD_MARKER } from "../../model/agents.js";
import type { Environment } from "../../model/environment.js";
import { keptEnvironment } from "../../model/variables.js";
import { expandHome } from "../../platform/home.js";
import { withoutShims } from "../../platform/shims.js";
import { innerPath, nativePath } from "../../platform/system.js";
import type { Settings } from "./load.js";
import { fileOf } from "./sources.js";

/**
 * The arguments for `spawn`. The program starts beside the file that names it, never in the workspace, where the agent
 * could supply a relative path. It carries the marker, so it cannot approve anything.
 */
export function programFrom(key: "notify" | "reviewer", settings: Settings, env: Environment) {
  const { features, locations } = settings;
  const [name = "", ...args] = [features[key] ?? []]
    .flat()
    .map((word) => expandHome(word.replace(/^\$(HOME|\{HOME\})(?=\/)/, "~"), locations.home));
  const cwd = dirname(fileOf(settings, key));
  const options = { cwd, env: { ...withoutShims(keptEnvironment(env)), [CHILD_MARKER]: "1" }, detached: true };
  const file = innerPath(name).includes("/") ? resolve(cwd, name) : name;
  // A host's PATH may have no Node, or the project's own, so JavaScript runs on the one that runs the guard.
  if (file === "node") return { file: process.execPath, args, options };
  const isScript = /^\/.*\.[cm]?js$/.test(file) && existsSync(file);
  return isScript ? { file: process.execPath, args: [nativePath(file), ...args], options } : { file, args, options };
}
