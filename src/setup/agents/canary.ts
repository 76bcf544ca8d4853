// Starts an installed hook as its host would, with a command that the guard must refuse.

import { spawnSync } from "node:child_process";
import { caughtCanary } from "../../core/gate/canary.js";
import type { Dialect } from "../../hosts/hook/host.js";
import { gist } from "../../platform/display.js";
import { causeOf } from "../../platform/errors.js";
import { fault, ok } from "../common/checks.js";
import type { Check, Machine } from "../common/integration.js";

export interface Launch {
  argv: [string, ...string[]];
  input?: string;
  windowsVerbatimArguments?: boolean;
}

export const setupAgain = ({ name }: Dialect) => `Run: safe-exec setup ${name}`;

function firstRefusal(stdout: string): string | undefined {
  const reason = /"safe-exec: (?:[^"\\]|\\.)*"/.exec(stdout)?.[0];
  return reason && JSON.parse(reason);
}

/** `deny` gives what must be printed, if that is not the host's own refusal. */
export function passCanary(host: Dialect, launch: Launch, { cwd, env, settings }: Machine, deny = host.deny): Check {
  const again = setupAgain(host);
  const { argv, ...how } = launch;
  const [program, ...args] = argv;
  const options = { cwd, env, ...how, encoding: "utf8", timeout: 20_000 } as const;
  const { error, status, stdout, stderr } = spawnSync(program, args, options);
  if (status !== 0)
    return fault(`The hook fails: ${gist(stderr ?? "") || causeOf(error ?? `status ${status}`)}`, again);

  const reason = firstRefusal(stdout);
  if (reason && !caughtCanary(reason)) {
    const [, cause = reason, remedy] = reason.split("\n").map((line) => line.trim());
    return fault(`The hook blocks every call: ${cause}`, remedy && !remedy.startsWith("Agent:") ? remedy : again);
  }
  if (reason && stdout.trim() === JSON.stringify(deny(reason))) return ok("The hook refused a canary.");
  const isOff = settings.bypass || !settings.enabled;
  return fault("The hook let a canary through.", isOff ? "Switch the guard on, as said above." : again);
}
