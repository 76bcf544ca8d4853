import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Settings } from "../../core/settings/load.js";
import type { Environment } from "../../model/environment.js";
import type { Machine } from "./integration.js";

/** Package managers keep these links pointing at Node while its own folder changes with each upgrade. */
const LASTING_NODES = ["/opt/homebrew/bin/node", "/usr/local/bin/node", "/home/linuxbrew/.linuxbrew/bin/node"];

export function thisMachine(env: Environment, cwd: string, settings: Settings): Machine {
  // The bundles lie in dist/.
  const root = dirname(__dirname);
  const lasting = LASTING_NODES.find((link) => existsSync(link) && realpathSync(link) === process.execPath);
  const node = lasting ?? process.execPath;
  return { home: settings.locations.home, cwd, env, settings, node, root, launcher: join(root, "bin/safe-exec") };
}
