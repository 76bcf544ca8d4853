import { join } from "node:path";
import { CANARY } from "../../core/gate/canary.js";
import { claudeCode, managedSettings } from "../../hosts/agents/claude-code.js";
import { cursor } from "../../hosts/agents/cursor.js";
import { isSet } from "../../model/environment.js";
import { isWindows } from "../../platform/system.js";
import type { Check, Machine } from "../common/integration.js";
import { passCanary } from "./canary.js";
import { withHereDocument } from "./cursor.js";
import { type Found, findEntries } from "./entries.js";
import { isPresent } from "./presence.js";
import { jsonIn, type Quirks, switchedOff, switchedOffByVariable } from "./quirks.js";

const SWITCHES = ["CLAUDE_CODE_SIMPLE", "CLAUDE_CODE_SAFE_MODE"];

function obstacles(file: string, machine: Machine): Check[] {
  const managed = managedSettings(file);
  const isManaged = managed.some((each) => findEntries(claudeCode, { name: "PreToolUse" }, jsonIn(each)).length > 0);
  // A hook that is itself in the managed settings is switched off only from there.
  if (isManaged) return switchedOff(managed, ["disableAllHooks"], Boolean);
  const all = [
    ...managed,
    file,
    ...["settings.json", "settings.local.json"].map((name) => join(machine.cwd, ".claude", name)),
  ];
  const locksHooks = (locked: unknown) => (Array.isArray(locked) ? locked.includes("hooks") : Boolean(locked));
  return [
    ...switchedOff(all, ["disableAllHooks"], Boolean),
    ...switchedOff(managed, ["allowManagedHooksOnly"], Boolean),
    ...switchedOff(managed, ["strictPluginOnlyCustomization"], locksHooks),
    ...SWITCHES.flatMap((name) => switchedOff(all, ["env", name], (value) => isSet(String(value ?? "")))),
    ...switchedOffByVariable(machine, SWITCHES),
  ];
}

/** Cursor runs Claude Code's hooks as well as its own. */
async function underCursor({ command, event }: Found, machine: Machine): Promise<Check[]> {
  if (event.isAfter || isWindows || !isPresent(cursor, machine)) return [];
  const call = { cursor_version: "1", conversation_id: "doctor", tool_name: "Shell", tool_input: { command: CANARY } };
  const check = passCanary(claudeCode, withHereDocument(command, JSON.stringify(call)), machine);
  return check.state === "ok" ? [] : [{ ...check, message: `Cursor runs this hook too. ${check.message}` }];
}

export const claudeCodeQuirks: Quirks = { managed: managedSettings, obstacles, inquire: underCursor };
