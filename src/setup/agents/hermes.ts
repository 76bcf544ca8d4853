import { statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { ADAPTERS } from "../../hosts/hook/adapters.js";
import { isSet } from "../../model/environment.js";
import { names } from "../../platform/files.js";
import { quoteAsStored } from "../../platform/quote.js";
import { readConfig } from "../common/config-file.js";
import type { Check, Machine } from "../common/integration.js";
import { YamlText } from "../common/yaml-edit.js";
import { fault } from "./checks.js";
import { commandHook } from "./command-hook.js";
import { jsonIn, switchedOffByVariable } from "./switches.js";

const EVENT = "pre_tool_call";
const CONSENT = "Start each Hermes profile in a terminal, and answer yes when it asks about the safe-exec hook.";
const seconds = ADAPTERS.hermes.timeout;

/** Each profile is a home of its own, under `profiles` in the default one. HERMES_HOME may name either. */
function profiles({ env, home }: Machine): string[] {
  const named = resolve(env.HERMES_HOME || join(home, ".hermes"));
  const root = basename(dirname(named)) === "profiles" ? dirname(dirname(named)) : named;
  const others = names(join(root, "profiles"))
    .map((name) => join(root, "profiles", name))
    .filter((folder) => statSync(folder, { throwIfNoEntry: false })?.isDirectory());
  return [...new Set([root, ...others.sort(), named])];
}

function safeMode(file: string, machine: Machine): Check[] {
  const dotenv = join(dirname(file), ".env");
  const isOn = /^\s*(export\s+)?HERMES_SAFE_MODE\s*=\s*["']?(1|true|yes|on)\b/im.test(readConfig(dotenv) ?? "");
  if (isOn) return [fault(`HERMES_SAFE_MODE in ${dotenv} switches the hook off.`, "Take that setting out.")];
  return switchedOffByVariable(machine, "HERMES_SAFE_MODE");
}

function consent(file: string, command: string, { env }: Machine): Check[] {
  if (isSet(env.HERMES_ACCEPT_HOOKS)) return [];
  const approvals = jsonIn(join(dirname(file), "shell-hooks-allowlist.json")).get(["approvals"]);
  const isAccepted =
    Array.isArray(approvals) && approvals.some((each) => each?.event === EVENT && each.command === command);
  return isAccepted ? [] : [fault(`Hermes skips the hook in ${file}, because nobody has accepted it.`, CONSENT)];
}

export const hermes = commandHook({
  name: "hermes",
  title: "Hermes Agent",
  programs: ["hermes"],
  files: (machine) => profiles(machine).map((folder) => join(folder, "config.yaml")),
  open: (file, text) => new YamlText(file, text),
  slots: [
    {
      list: ["hooks", EVENT],
      lesser: ["browser_exec", "cronjob_manage"],
      // Hermes uses no shell, and `fail_closed` lets a call through when a hook fails with nothing on stdout.
      entry: (command, matcher) => ({
        command: quoteAsStored(["/bin/sh", "-c", command]),
        matcher,
        timeout: seconds,
        fail_closed: true,
      }),
      seconds,
      payload: (command, cwd) => ({
        hook_event_name: EVENT,
        tool_name: "terminal",
        tool_input: { command },
        session_id: "doctor",
        cwd,
        extra: {},
      }),
    },
  ],
  obstacles: ({ file, settings, command }, machine) => [
    ...safeMode(file, machine),
    ...(settings.get(["hooks_auto_accept"]) === true ? [] : consent(file, command, machine)),
  ],
  next: [`${CONSENT} Until then Hermes skips it.`],
  unguarded: [
    "Text that the model types into a running program with the process tool.",
    "A job's script that is changed after the job was made, and a profile that is made after setup.",
    "MCP tools, and a session with HERMES_SAFE_MODE set.",
  ],
});
