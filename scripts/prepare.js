// npm runs this after `npm ci`, before `npm pack`, and twice during `npm install -g git+...`.
import { execFileSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const {
  npm_command,
  npm_config_global,
  npm_config_global_prefix,
  npm_execpath,
  npm_package_name,
  _PACOTE_NO_PREPARE_,
} = process.env;

// `npm pack --json` prints to the same stdout, so the steps report on stderr.
function node(...args) {
  execFileSync(process.execPath, args, { stdio: ["ignore", 2, 2] });
}

/**
 * npm prepares a git dependency with a nested install that inherits --global. That install skips the build tools
 * and links its temporary clone into the global folder, so the package would be unpacked into the doomed clone.
 */
function unlinkTemporaryClone() {
  if (npm_config_global !== "true" || _PACOTE_NO_PREPARE_ || !basename(process.cwd()).startsWith("git-clone")) return;
  const installed = join(npm_config_global_prefix, "lib/node_modules", npm_package_name);
  if (!lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(installed) !== realpathSync(".")) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

if (!existsSync("node_modules/esbuild")) {
  // npm advises --allow-scripts for a global install, hands it on, and refuses it in a project.
  delete process.env.npm_config_allow_scripts;
  const flags = ["--global=false", "--ignore-scripts", "--include=dev", "--dry-run=false", "--no-audit", "--no-fund"];
  node(npm_execpath, "install", ...flags);
}
node("scripts/build.js");
node("scripts/declarations.js");
unlinkTemporaryClone();
if (npm_command === "pack" || npm_command === "publish") node("scripts/packed-manifest.js");
