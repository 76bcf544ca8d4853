// OpenCode has no command hooks. It gets a small plugin that starts the hook.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { ADAPTERS } from "../../hosts/hook/adapters.js";
import { unusable } from "../../platform/errors.js";
import { isProgram } from "../../platform/programs.js";
import { changeTo, readConfig } from "../common/config-file.js";
import type { Check, Integration, Machine } from "../common/integration.js";
import { findProgram } from "../common/machine.js";
import { fault, passCanary, protection, unconfined } from "./checks.js";
import { switchedOffByVariable } from "./switches.js";

const MARK = "// Written by `safe-exec setup opencode`.";

function pluginFile({ env, home }: Machine): string {
  return join(env.XDG_CONFIG_HOME || join(home, ".config"), "opencode/plugins/safe-exec.js");
}

function source({ node, launcher }: Machine): string {
  return `${MARK} To take it out: safe-exec setup opencode --remove
import { execFile } from "node:child_process";

const NODE = ${JSON.stringify(node)};
const LAUNCHER = ${JSON.stringify(launcher)};
const TOOLS = ${JSON.stringify(Object.keys(ADAPTERS.opencode.tools))};

function hook(call) {
  return new Promise((resolve, reject) => {
    const options = { timeout: ${ADAPTERS.opencode.timeout * 1000} };
    execFile(NODE, [LAUNCHER, "hook", "opencode"], options, (error, answer) => (error ? reject(error) : resolve(answer)))
      .stdin.on("error", () => {})
      .end(JSON.stringify(call));
  });
}

// Whatever is thrown here blocks the call, and its message reaches the model.
export const SafeExec = async ({ directory }) => ({
  "tool.execute.before": async ({ tool, sessionID }, { args }) => {
    const answer = TOOLS.includes(tool) && (await hook({ tool, sessionID, args, cwd: directory }));
    if (answer) throw new Error(JSON.parse(answer).reason);
  },
});
`;
}

/** Loads the plugin and calls it as OpenCode does, and prints a refusal as the hook would. */
const HARNESS = `
import { readFileSync } from "node:fs";
const { SafeExec } = await import("data:text/javascript;base64," + readFileSync(process.argv[1], "base64"));
const { args, ...input } = JSON.parse(readFileSync(0, "utf8"));
const hooks = await SafeExec({ directory: process.cwd() });
await hooks["tool.execute.before"](input, { args }).catch((error) => {
  if (!error.message.startsWith("safe-exec: ")) throw error;
  console.log(JSON.stringify({ decision: "deny", reason: error.message }));
});`;

/** The plugin's text, if there is one. Someone else's file of that name is left alone. */
function present(machine: Machine): string | undefined {
  const text = readConfig(pluginFile(machine));
  if (text === undefined || text.trimStart().startsWith(MARK)) return text;
  throw unusable(pluginFile(machine), "setup did not write it", "Move it away, then try again.");
}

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

function obstacles(machine: Machine): Check[] {
  return [...versionChecks(machine), ...switchedOffByVariable(machine, "OPENCODE_PURE")];
}

function planFor(machine: Machine, text: string | undefined) {
  const changes = changeTo(pluginFile(machine), present(machine), text);
  return { changes, next: changes.length > 0 ? ["Restart OpenCode."] : [] };
}

export const opencode: Integration = {
  name: "opencode",
  title: "OpenCode",
  detect: (machine) => existsSync(dirname(dirname(pluginFile(machine)))) || !!findProgram(machine, "opencode"),
  installed: (machine) => readConfig(pluginFile(machine))?.trimStart().startsWith(MARK) ?? false,
  obstacle: (machine) => obstacles(machine)[0]?.message,
  plan(machine) {
    const { changes, next } = planFor(machine, source(machine));
    return { changes, next: [...obstacles(machine).map(({ message, remedy }) => `${message} ${remedy}`), ...next] };
  },
  planRemoval: (machine) => planFor(machine, undefined),
  async prove(machine) {
    const file = pluginFile(machine);
    const event = (command: string) =>
      JSON.stringify({ tool: "bash", sessionID: "doctor", callID: "canary", args: { command } });
    const stale: Check = {
      state: "warning",
      message: `${file} should be renewed, since it is not as this safe-exec would write it.`,
      remedy: "Run: safe-exec setup opencode",
    };
    return [
      passCanary(
        "opencode",
        (canary) => ({ argv: [machine.node, "--input-type=module", "-e", HARNESS, file], input: event(canary) }),
        machine,
      ),
      ...obstacles(machine),
      ...(present(machine) === source(machine) ? [] : [stale]),
      ...protection(file, machine),
    ];
  },
  unguarded: (machine) => [
    "MCP tools and custom tools.",
    "A session started with --pure, which loads no plugins.",
    ...unconfined(machine),
  ],
};
