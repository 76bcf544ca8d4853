// What `doctor` checks for every host that starts the hook.

import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { decisionOn } from "../../core/decide/decide.js";
import { CANARY, caughtCanary } from "../../core/gate/canary.js";
import { rate } from "../../core/judge/rate.js";
import { fileActionIn } from "../../hosts/common/file-tools.js";
import { ADAPTERS, type Adapter, type HookHost } from "../../hosts/hook/adapters.js";
import { causeOf } from "../../platform/errors.js";
import type { Check, Machine } from "../common/integration.js";

export function fault(message: string, remedy: string): Check {
  return { state: "fault", message, remedy };
}

/** The line of a failure that says most: Node puts a stack around it. */
function gist(text: string): string {
  const lines = text.trim().split("\n");
  return (lines.find((line) => /^\w*Error\b/.test(line)) ?? lines.at(-1) ?? "").trim();
}

function firstRefusal(stdout: string): string | undefined {
  const reason = /"safe-exec: (?:[^"\\]|\\.)*"/.exec(stdout)?.[0];
  return reason && JSON.parse(reason);
}

/** How a host starts a hook's command and gives it an event. */
export type Start = (command: string, event: string) => Launch;

interface Launch {
  argv: [string, ...string[]];
  input: string;
}

export const withStdin: Start = (command, input) => ({ argv: ["/bin/sh", "-c", command], input });

/** `launch` starts the hook with a shell command, as the host would. */
export function passCanary(
  host: HookHost,
  launch: (command: string) => Launch,
  { cwd, env, settings }: Machine,
): Check {
  const again = `Run: safe-exec setup ${host}`;
  const {
    argv: [program, ...args],
    input,
  } = launch(CANARY);
  const { error, status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env,
    input,
    encoding: "utf8",
    timeout: 20_000,
  });
  if (status !== 0)
    return fault(`The hook fails: ${gist(stderr ?? "") || causeOf(error ?? `status ${status}`)}`, again);

  const reason = firstRefusal(stdout);
  if (reason && !caughtCanary(reason)) {
    const [, cause = reason, remedy] = reason.split("\n").map((line) => line.trim());
    return fault(`The hook blocks every call: ${cause}`, remedy && !remedy.startsWith("Agent:") ? remedy : again);
  }
  const adapter: Adapter = ADAPTERS[host];
  if (reason && stdout.trim() === JSON.stringify(adapter.deny(reason))) {
    return { state: "ok", message: "The hook refused a canary." };
  }
  const isOff = settings.bypass || !settings.enabled;
  return fault("The hook let a canary through.", isOff ? "Switch the guard on, as said above." : again);
}

/** The rules know the hosts' usual places, and a variable or a link may lead elsewhere. */
export function protection(path: string, { cwd, env, home, settings }: Machine): Check[] {
  const file = realpathSync(path);
  const action = fileActionIn("Write", [{ action: "edit", path: file }], cwd, home);
  if (decisionOn(rate({ ...action, cwd, env, input: { kind: "none" } }, settings), settings.policy) !== "run")
    return [];
  const remedy = `Add it to "protect" in ${settings.locations.settings}.`;
  return [{ state: "warning", message: `An agent can edit ${file} unasked.`, remedy }];
}

export function unconfined({ settings }: Machine): string[] {
  return settings.features.confine ? ["Its commands are rated but not confined: the host runs them itself."] : [];
}
