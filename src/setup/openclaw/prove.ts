// What `doctor` checks of the plugin: its files, its settings, and then a canary through the running Gateway.
import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CANARY, caughtCanary } from "../../core/gate/canary.js";
import { placesOf } from "../../hosts/openclaw/places.js";
import { causeOf, errorCode } from "../../platform/errors.js";
import { withoutShims } from "../../platform/shims.js";
import { fault, ok, protection, warning } from "../common/checks.js";
import type { Check, Machine } from "../common/integration.js";
import { proveShims } from "../shims/prove.js";
import { hasShims, obstacleIn, readSettingsOf } from "./config.js";
import { firstDifference, pluginFiles } from "./stage.js";

const SETUP = "Run: safe-exec setup openclaw";
const RESTART = "Run: openclaw gateway restart";

/** Loads the plugin as OpenClaw does, and passes its hook one `exec` call, which nothing then runs. */
const DRIVER = `
const [url, command, cwd] = process.argv.slice(1);
const hooks = {};
(await import(url)).default.register({
  on: (name, handler) => { hooks[name] = handler; },
  registerCommand() {},
  logger: console,
  runtime: { config: { current: () => ({}) }, agent: { resolveAgentWorkspaceDir: () => cwd } },
});
console.log((await hooks.before_tool_call({ toolName: "exec", params: { command } }, {}))?.blockReason ?? "");`;

function run({ env, home }: Machine, program: string, args: string[]): SpawnSyncReturns<string> {
  const options = { cwd: home, env: withoutShims(env), timeout: 120_000 };
  return spawnSync(program, args, { ...options, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });
}

function gist({ error, stdout, stderr }: SpawnSyncReturns<string>): string {
  if (error) return causeOf(error);
  const lines = `${stdout}\n${stderr}`.split("\n").filter((line) => line.trim());
  return (lines.find((line) => /^\w*Error/.test(line)) ?? lines.slice(0, 2).join(" "))
    .replace(/\s+/g, " ")
    .slice(0, 400);
}

function installedCopy(machine: Machine): Check {
  const entry = pathToFileURL(join(placesOf(machine).plugin, "index.js")).href;
  const result = run(machine, machine.node, ["--input-type=module", "-e", DRIVER, entry, CANARY, machine.home]);
  if (caughtCanary(result.stdout ?? "")) return ok("The installed plugin refused the canary.");
  const cause = gist(result);
  const remedy = machine.settings.enabled ? SETUP : "Run: safe-exec enable";
  return fault(
    cause ? `The installed plugin failed: ${cause}` : "The installed plugin let the canary through.",
    remedy,
  );
}

interface Reply {
  ok?: boolean;
  error?: { code?: string; type?: string; kind?: string; message?: string };
}

function parsed(text: string): Reply | undefined {
  try {
    return JSON.parse(text.slice(text.indexOf("{")));
  } catch {
    return undefined;
  }
}

/** `exec` cannot be invoked from outside a turn. This read-only tool passes the same hook, and every profile has it. */
function runningGateway(machine: Machine): Check {
  const call = { name: "session_status", args: { sessionKey: `/${CANARY}` } };
  const args = ["gateway", "call", "tools.invoke", "--json", "--timeout", "60000", "--params", JSON.stringify(call)];
  const result = run(machine, "openclaw", args);
  const unproven = (cause: string, remedy: string) =>
    warning(`No Gateway was shown to have the plugin: ${cause}`, remedy);
  if (errorCode(result.error) === "ENOENT") {
    return unproven("openclaw is not on PATH.", "Run doctor from a shell that has it.");
  }
  const reply = parsed(result.stdout ?? "");
  const said = reply?.error?.message ?? gist(result);
  if (caughtCanary(said)) return ok("The running Gateway refused the canary.");
  if (result.status !== 0) return unproven(said.split("\n")[0] ?? "", "Start the Gateway, and run doctor again.");
  if (reply?.error?.code === "not_found") {
    return unproven("its tool policy hides session_status, which carries the canary.", "Allow that tool.");
  }
  if (said.startsWith("safe-exec:")) return fault(`The running Gateway's plugin fails: ${said}`, RESTART);
  return fault(
    "The running Gateway let the canary through, so it does not guard its agents.",
    `${RESTART}. If that does not help, see: openclaw plugins inspect safe-exec --runtime`,
  );
}

export async function prove(machine: Machine): Promise<Check[]> {
  const { plugin, config } = placesOf(machine);
  const settings = readSettingsOf(machine, "plugins");
  const obstacle = obstacleIn(settings);
  const checks = [installedCopy(machine)];
  if (obstacle) {
    const remedy = obstacle.startsWith("plugins.enabled") ? "Set it to true." : SETUP;
    checks.push(fault(`OpenClaw does not load the plugin: in ${settings.file}, ${obstacle}.`, remedy));
  }
  if (checks.every(({ state }) => state === "ok")) checks.push(runningGateway(machine));
  const present = [...new Set([config, settings.file, plugin])].filter((path) => existsSync(path));
  checks.push(...present.flatMap((path) => protection(path, machine)));
  const differing = firstDifference(pluginFiles(machine.root), plugin);
  if (differing) checks.push(warning(`The plugin's ${differing} differs from this safe-exec's.`, SETUP));
  return hasShims(machine) ? [...checks, ...proveShims(machine)] : checks;
}
