import { join } from "node:path";
import { warning } from "../common/checks.js";
import type { Check } from "../common/integration.js";
import { jsonIn, type Quirks, switchedOff } from "./quirks.js";

/** The list holds hashes of Copilot's own making. */
function disabledOneByOne(settings: string): Check[] {
  if (Object.keys(jsonIn(settings).get(["disabledHooks"]) ?? []).length === 0) return [];
  const message = `"disabledHooks" in ${settings} switches some hooks off, and does not show which.`;
  return [warning(message, "See in Copilot CLI that the guard's are on, or take that setting out.")];
}

export const copilotQuirks: Quirks = {
  obstacles(file, { cwd }) {
    const user = join(file, "../../settings.json");
    const project = ["settings.json", "settings.local.json"].map((name) => join(cwd, ".github/copilot", name));
    return [
      ...switchedOff([file, user, ...project], ["disableAllHooks"], Boolean),
      ...switchedOff(["/etc/github-copilot/managed-settings.json"], ["allowManagedHooksOnly"], Boolean),
      ...disabledOneByOne(user),
    ];
  },
};
