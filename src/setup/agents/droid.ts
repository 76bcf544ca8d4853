import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import * as v from "valibot";
import { unusable } from "../../platform/errors.js";
import { managedFolder } from "../../platform/system.js";
import type { Check, Machine } from "../common/integration.js";
import { jsonIn, notLoaded, type Quirks, switchedOff } from "./quirks.js";

const HANDLER = v.object({ type: v.literal("command"), command: v.string(), timeout: v.optional(v.number()) });
const ENTRIES = v.array(v.object({ matcher: v.optional(v.string()), hooks: v.array(HANDLER) }));

/** One entry that Droid finds invalid makes it drop the whole file. */
function invalidEntries(file: string): Check[] {
  return Object.entries(jsonIn(file).get([]) ?? {})
    .filter(([, entries]) => Array.isArray(entries) && !v.is(ENTRIES, entries))
    .flatMap(([event]) => notLoaded("Droid", file, `an invalid entry under ${event}`, "Mend it or take it out."));
}

function obstacles(file: string, { cwd, env }: Machine): Check[] {
  const project = (name: string) => join(cwd, ".factory", name);
  const folder = managedFolder({ linux: "factory", mac: "Factory", windows: "Program Files/Factory" });
  const managed = env.FACTORY_ORG_MANAGED_SETTINGS_LOCAL_PATH || join(folder, "settings.json");
  const settings = [managed, project("settings.json"), project("settings.local.json")];
  return [
    ...invalidEntries(file),
    ...switchedOff([file, project("hooks.json"), project("hooks/hooks.json")], ["hooksDisabled"], Boolean),
    ...switchedOff(settings, ["hooks", "hooksDisabled"], Boolean),
    ...switchedOff([managed], ["allowManagedHooksOnly"], Boolean),
  ];
}

/** Droid reads its older places for hooks only while there is no hooks.json. */
function beforeCreating(file: string): void {
  const [older, settings] = [join(dirname(file), "hooks/hooks.json"), join(dirname(file), "settings.json")];
  const hidden = existsSync(older) ? older : Object.keys(jsonIn(settings).get(["hooks"]) ?? {}).length > 0 && settings;
  if (!hidden) return;
  throw unusable(hidden, `Droid would drop its hooks once ${file} exists`, "Move them there, then try again.");
}

export const droidQuirks: Quirks = { obstacles, beforeCreating };
