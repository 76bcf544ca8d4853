// Installs the hook in a host that loads plugins, as a small module that starts it.
import { CANARY } from "../../core/gate/canary.js";
import { AFTER_SECONDS, type Host, type Plugin } from "../../hosts/hook/host.js";
import { unusable } from "../../platform/errors.js";
import { protection, warning } from "../common/checks.js";
import { changeTo, readConfig } from "../common/config-file.js";
import type { Installer, Machine } from "../common/integration.js";
import { type Launch, passCanary, setupAgain } from "./canary.js";
import { type Quirks, switchedOffByVariable } from "./quirks.js";

const markOf = (name: string) => `// Written by \`safe-exec setup ${name}\`.`;

/** The host's `deny` must give a `reason`. */
function sourceOf({ name, harmless, timeout, install }: Host<Plugin>, { node, launcher }: Machine): string {
  return `${markOf(name)} To take it out: safe-exec setup ${name} --remove
import { execFile } from "node:child_process";

const NODE = ${JSON.stringify(node)};
const HOOK = ${JSON.stringify([launcher, "hook", name])};
const HARMLESS = ${JSON.stringify(harmless)};

function hook(payload, timeout, ...flags) {
  return new Promise((resolve, reject) => {
    execFile(NODE, [...HOOK, ...flags], { timeout }, (error, answer) => (error ? reject(error) : resolve(answer)))
      .stdin.on("error", () => {})
      .end(JSON.stringify(payload));
  });
}

const before = (payload) => hook(payload, ${timeout * 1000}).then((answer) => answer && JSON.parse(answer).reason);
const after = (payload) => hook(payload, ${AFTER_SECONDS * 1000}, "--after").catch(() => {});

${install.source}`;
}

/** Loads the plugin, puts the canary to it, and prints the reason of its refusal. */
function canaryFor(file: string, { shellCall }: Plugin, { node }: Machine): Launch {
  const script = `
    import { readFileSync } from "node:fs";
    const [file, command] = process.argv.slice(1);
    const plugin = await import("data:text/javascript;base64," + readFileSync(file, "base64"));
    try {
      ${shellCall}
    } catch (error) {
      if (!error.message.startsWith("safe-exec: ")) throw error;
      console.log(JSON.stringify(error.message));
    }`;
  return { argv: [node, "--input-type=module", "-e", script, file, CANARY] };
}

export function pluginHook(host: Host<Plugin>, quirks: Quirks): Installer {
  const { install } = host;
  const isOurs = (text?: string) => text?.trimStart().startsWith(markOf(host.name)) ?? false;
  const obstacles = (machine: Machine) => [
    ...(quirks.obstacles?.(install.file(machine), machine) ?? []),
    ...switchedOffByVariable(machine, host.switches),
  ];

  /** Someone else's file of that name is left alone. */
  function planFor(machine: Machine, text: string | undefined, next: string) {
    const file = install.file(machine);
    const present = readConfig(file);
    if (present !== undefined && !isOurs(present))
      throw unusable(file, "setup did not write it", "Move it away, then try again.");
    const changes = changeTo(file, present, text);
    return { changes, next: changes.length > 0 ? [next] : [] };
  }

  return {
    installed: (machine) => isOurs(readConfig(install.file(machine))),
    obstacle: (machine) => obstacles(machine)[0]?.message,
    plan(machine) {
      const { changes, next } = planFor(machine, sourceOf(host, machine), host.next);
      const lasting = obstacles(machine).filter(({ remedy }) => remedy !== setupAgain(host));
      return { changes, next: [...lasting.map(({ message, remedy }) => `${message} ${remedy}`), ...next] };
    },
    planRemoval: (machine) => planFor(machine, undefined, `Restart ${host.title}.`),
    async prove(machine) {
      const file = install.file(machine);
      const stale = `${file} should be renewed, since it is not as this safe-exec would write it.`;
      return [
        passCanary(host, canaryFor(file, install, machine), machine, (reason) => reason),
        ...obstacles(machine),
        ...(readConfig(file) === sourceOf(host, machine) ? [] : [warning(stale, setupAgain(host))]),
        ...protection(file, machine),
      ];
    },
  };
}
