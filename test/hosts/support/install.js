// Installs pinned versions of the real hosts into a cache that every checkout shares.
// Usage: node test/hosts/support/install.js [HOST...]
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual, promisify } from "node:util";

/** For the hosts that need a newer Node than the guard does. */
const NODE = "24.24.0";

/** It holds the program itself, and links nothing into .bin. */
export const DROID = `@factory/cli-${process.platform}-${process.arch}`;

/** Install scripts run only for the packages under `rebuild`, in that order. */
export const PINNED = {
  openclaw: {
    packages: { openclaw: "2026.9.6", node: NODE, clawhub: "0.23.3" },
    rebuild: ["node", "openclaw"],
  },
  "claude-code": { packages: { "@anthropic-ai/claude-code": "2.1.358" }, rebuild: ["@anthropic-ai/claude-code"] },
  codex: { packages: { "@openai/codex": "0.177.3" }, rebuild: [] },
  gemini: { packages: { "@google/gemini-cli": "0.72.0" }, rebuild: [] },
  opencode: { packages: { "opencode-ai": "1.19.5" }, rebuild: ["opencode-ai"] },
  "opencode-2": { packages: { "@opencode/cli": "2.2.5" }, rebuild: ["@opencode/cli"] },
  copilot: { packages: { "@github/copilot": "1.0.102" }, rebuild: [] },
  qwen: { packages: { "@qwen-code/qwen-code": "0.24.4", node: NODE }, rebuild: ["node"] },
  kimi: { packages: { "@moonshot-ai/kimi-code": "2.1.0", node: NODE }, rebuild: ["node"] },
  droid: { packages: { [DROID]: "0.225.2" }, rebuild: [] },
  pi: { packages: { "@earendil-works/pi-coding-agent": "1.11.0", node: NODE }, rebuild: ["node"] },
};

const CACHE =
  process.env.SAFE_EXEC_HOSTS_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "safe-exec-hosts");

function isCurrent(folder, packages) {
  const manifest = join(folder, "package.json");
  return existsSync(manifest) && isDeepStrictEqual(JSON.parse(readFileSync(manifest, "utf8")).dependencies, packages);
}

/** Resolves with the folder that holds the host's `node_modules`. It gets that name only once it is complete. */
export async function installHost(name) {
  if (!Object.hasOwn(PINNED, name)) throw new Error(`No host "${name}". Known: ${Object.keys(PINNED).join(", ")}.`);
  const { packages, rebuild } = PINNED[name];
  const folder = join(CACHE, name);
  if (isCurrent(folder, packages)) return folder;
  mkdirSync(CACHE, { recursive: true });
  const cwd = mkdtempSync(`${folder}.partial-`);
  const env = { ...process.env, PATH: join(cwd, "node_modules/.bin") + delimiter + process.env.PATH };
  const npm = (...args) => promisify(execFile)("npm", [...args, "--prefix", cwd], { cwd, env });
  try {
    const allowScripts = Object.fromEntries(rebuild.map((each) => [each, true]));
    writeFileSync(join(cwd, "package.json"), JSON.stringify({ private: true, dependencies: packages, allowScripts }));
    await npm("install", "--ignore-scripts", "--no-audit", "--no-fund");
    for (const each of rebuild) await npm("rebuild", each);
    // Another checkout may have been quicker.
    if (isCurrent(folder, packages)) return folder;
    rmSync(folder, { recursive: true, force: true });
    renameSync(cwd, folder);
    return folder;
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const names = process.argv.slice(2);
  for (const name of names.length > 0 ? names : Object.keys(PINNED)) console.log(`${name}: ${await installHost(name)}`);
}
