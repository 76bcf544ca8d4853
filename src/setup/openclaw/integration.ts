// `safe-exec setup openclaw`: the plugin, the skill inside it, the person's commands and, if wanted, the shims.
import { existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { placesOf } from "../../hosts/openclaw/places.js";
import { causeOf, EXIT, GuardError, writeFailure } from "../../platform/errors.js";
import { PRIVATE_DIRECTORY } from "../../platform/locations.js";
import { findProgram } from "../../platform/programs.js";
import type { Action, Integration, Machine } from "../common/integration.js";
import { fillFolder } from "../shims/shims.js";
import { planCommandRemoval, planCommands } from "./commands.js";
import {
  editSettings,
  hasHiddenPart,
  hasShims,
  namesPlugin,
  obstacleIn,
  readSettingsOf,
  withoutPlugin,
  withPlugin,
  withShims,
} from "./config.js";
import { prove } from "./prove.js";
import { type Files, firstDifference, pluginFiles, writeFiles } from "./stage.js";

const SHIMS_QUESTION = "Turns started with `openclaw agent exec` skip plugins. Guard them with PATH shims as well?";

/** The folder is swapped whole, so that a running Gateway never reads half of it. */
function replaceFolder(files: Files, folder: string, state: string): void {
  mkdirSync(dirname(folder), { recursive: true, mode: PRIVATE_DIRECTORY });
  // OpenClaw would take a folder inside extensions/ for a plugin.
  const scratch = mkdtempSync(join(state, ".safe-exec-"));
  try {
    writeFiles(files, join(scratch, "new"));
    if (lstatSync(folder, { throwIfNoEntry: false })) renameSync(folder, join(scratch, "old"));
    try {
      renameSync(join(scratch, "new"), folder);
    } catch (error) {
      if (existsSync(join(scratch, "old"))) renameSync(join(scratch, "old"), folder);
      throw error;
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function onFolder(verb: string, folder: string, step: () => void): Action {
  return {
    summary: `${verb} the plugin, with the skill inside it: ${folder}`,
    apply() {
      try {
        step();
      } catch (error) {
        throw writeFailure("the plugin", folder, error);
      }
    },
  };
}

function copyPlugin(machine: Machine): Action[] {
  const { plugin, state } = placesOf(machine);
  let files: Files;
  try {
    files = pluginFiles(machine.root);
  } catch (error) {
    const message = `The copy of safe-exec in ${machine.root} is incomplete: ${causeOf(error)}.`;
    throw new GuardError(EXIT.badSettings, message, "Install it again.");
  }
  if (!firstDifference(files, plugin)) return [];
  return [onFolder(existsSync(plugin) ? "Update" : "Install", plugin, () => replaceFolder(files, plugin, state))];
}

export const openclaw: Integration = {
  name: "openclaw",
  title: "OpenClaw",
  // The guard keeps its own files in ~/.openclaw, so that folder proves nothing.
  detect: (machine) => existsSync(placesOf(machine).config) || !!findProgram(machine, "openclaw"),
  // A plugin that is there and switched off is for `doctor` to report, and so is one that has lost its files.
  installed: (machine) => existsSync(placesOf(machine).plugin) || namesPlugin(readSettingsOf(machine, "plugins")),
  obstacle: (machine) => obstacleIn(readSettingsOf(machine, "plugins")),

  async plan(machine, options) {
    const before = readSettingsOf(machine, "plugins");
    const shims = options.shims ?? (hasShims(machine) || (await options.confirm(SHIMS_QUESTION)));
    const commands = planCommands(machine);
    const plugin = copyPlugin(machine);
    const settings = editSettings(machine, { plugins: withPlugin, tools: (json) => withShims(json, machine, shims) });
    const next = [
      before.get(["plugins", "enabled"]) === false &&
        "OpenClaw has all plugins switched off. Set plugins.enabled to true, or this one will not load.",
      hasHiddenPart(before) &&
        'Some settings come from an $include. If they have plugins.allow, add "safe-exec" to it yourself.',
      plugin.length + settings.length > 0 &&
        "If a Gateway is running and doctor finds it unguarded or out of date, run: openclaw gateway restart",
      ...commands.next,
    ];
    return {
      // The settings come last, since a running Gateway acts on them at once.
      changes: [...commands.changes, ...plugin, ...(shims ? fillFolder(machine) : []), ...settings],
      next: next.filter((line) => line !== false),
    };
  },

  planRemoval(machine) {
    const { plugin } = placesOf(machine);
    const settings = editSettings(machine, {
      plugins: withoutPlugin,
      tools: (json) => withShims(json, machine, false),
    });
    const folder = existsSync(plugin) ? [onFolder("Remove", plugin, () => rmSync(plugin, { recursive: true }))] : [];
    return {
      changes: [...settings, ...planCommandRemoval(machine), ...folder],
      next: folder.length > 0 ? ["If a Gateway is running, run: openclaw gateway restart"] : [],
      leavesShims: hasShims(machine),
    };
  },

  prove,

  unguarded: (machine) => [
    hasShims(machine)
      ? "Turns started with `openclaw agent exec` skip the plugin. Only the shims guard them, and those see neither redirections, full paths nor file tools."
      : "Turns started with `openclaw agent exec` skip the plugin. For those, run: safe-exec setup openclaw --shims",
    "Command jobs of the scheduler, when they run. The plugin rates one only as a model adds or changes it.",
    "Agents started over ACP, and what other plugins' tools, MCP servers and the browser do outside the workspace beyond what their names and arguments say.",
    "Changes that OpenClaw's system agent makes when it is asked in words that do not name safe-exec.",
    "What you type yourself, in the Control UI's terminal or with the /bash chat command.",
  ],
};
