// What the integrations' checks have in common.
import { realpathSync } from "node:fs";
import { decisionOn } from "../../core/decide/decide.js";
import { rate } from "../../core/judge/rate.js";
import { fileActionIn } from "../../hosts/common/file-tools.js";
import type { Check, Machine } from "./integration.js";

export const ok = (message: string): Check => ({ state: "ok", message });
export const warning = (message: string, remedy: string): Check => ({ state: "warning", message, remedy });
export const fault = (message: string, remedy: string): Check => ({ state: "fault", message, remedy });

/** The rules know the hosts' usual places, and not every file that a host's settings may lead to. */
export function protection(path: string, { cwd, env, home, settings }: Machine): Check[] {
  const file = realpathSync(path);
  const action = fileActionIn("Write", [{ action: "edit", path: file }], cwd, home);
  const verdict = rate({ ...action, cwd, env, input: { kind: "none" } }, settings);
  if (decisionOn(verdict, settings.policy) !== "run") return [];
  return [warning(`An agent can edit ${file} unasked.`, `Add it to "protect" in ${settings.locations.settings}.`)];
}
