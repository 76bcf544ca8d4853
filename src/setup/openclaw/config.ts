// OpenClaw's folders and settings. They are edited here as text, because OpenClaw's own commands drop comments.
import { dirname, resolve } from "node:path";
import { PLUGIN_ID } from "../../hosts/openclaw/api.js";
import { placesOf } from "../../hosts/openclaw/places.js";
import { unusable } from "../../platform/errors.js";
import type { JsonText } from "../../platform/jsonc-edit.js";
import { shimFolder } from "../../platform/shims.js";
import { changeTo, readConfig } from "../common/config-file.js";
import type { FileChange, Machine } from "../common/integration.js";
import { openJson5 } from "./json5.js";

const ENTRY = ["plugins", "entries", PLUGIN_ID];
const ALLOW = ["plugins", "allow"];
const DENY = ["plugins", "deny"];
const PATH_PREPEND = ["tools", "exec", "pathPrepend"];

type Section = "plugins" | "tools";
type Edit = (json: JsonText) => JsonText;

/** A settings file, opened so that a section has the same path in it wherever that section is kept. */
interface Source {
  file: string;
  before?: string;
  json: JsonText;
  save(edited: JsonText): string;
}

/** A key added beside an `$include` would stop OpenClaw's own commands from writing to that section. */
function sourceOf(machine: Machine, section: Section): Source {
  const { config } = placesOf(machine);
  const text = readConfig(config);
  const main = { file: config, before: text, ...openJson5(config, text) };
  const included = main.json.get([section, "$include"]);
  if (typeof included !== "string" || Object.keys(main.json.get([section]) as object).length > 1) return main;
  const file = resolve(dirname(config), included);
  const before = readConfig(file);
  if (before === undefined) throw unusable(config, `it includes ${file}, which does not exist`);
  const mark = before.startsWith("\ufeff") ? "\ufeff" : "";
  const [head, tail] = [`{"${section}":`, "\n}"];
  const { json, save } = openJson5(file, head + before.slice(mark.length) + tail);
  const unwrap = (edited: JsonText) => (edited.get([section]) ? save(edited).slice(head.length, -tail.length) : "{}\n");
  return { file, before, json, save: (edited) => mark + unwrap(edited) };
}

export function readSettingsOf(machine: Machine, section: Section): JsonText {
  return sourceOf(machine, section).json;
}

export function editSettings(machine: Machine, edits: Record<Section, Edit>): FileChange[] {
  const [plugins, tools] = [sourceOf(machine, "plugins"), sourceOf(machine, "tools")];
  const change = ({ file, before, json, save }: Source, edit: Edit) => {
    const edited = edit(json);
    return edited.text === json.text ? [] : changeTo(file, before, save(edited));
  };
  if (plugins.file === tools.file) return change(plugins, (json) => edits.tools(edits.plugins(json)));
  return [...change(tools, edits.tools), ...change(plugins, edits.plugins)];
}

/** Whether some of the plugins' settings lie in files that are not followed. */
export function hasHiddenPart(json: JsonText): boolean {
  return [["$include"], ["plugins", "$include"], [...ALLOW, "$include"]].some((path) => json.get(path) !== undefined);
}

function items(json: JsonText, path: string[]): unknown[] {
  const value = json.get(path);
  return Array.isArray(value) ? value : [];
}

function without(json: JsonText, path: string[], item: string): JsonText {
  const index = items(json, path).indexOf(item);
  return index < 0 ? json : without(json.remove([...path, index]), path, item);
}

/** An empty list allows every plugin, as no list does. */
function isLeftOut(json: JsonText): boolean {
  const allowed = items(json, ALLOW);
  return allowed.length > 0 && !allowed.includes(PLUGIN_ID);
}

/** The setting that keeps the plugin from loading. */
export function obstacleIn(json: JsonText): string | undefined {
  if (json.get(["plugins", "enabled"]) === false) return "plugins.enabled is false";
  if (json.get([...ENTRY, "enabled"]) === false) return `${ENTRY.join(".")}.enabled is false`;
  if (items(json, DENY).includes(PLUGIN_ID)) return "plugins.deny names it";
  return isLeftOut(json) ? "plugins.allow leaves it out" : undefined;
}

export function namesPlugin(json: JsonText): boolean {
  return json.get([...ENTRY, "enabled"]) === true;
}

export function withPlugin(given: JsonText): JsonText {
  let json = namesPlugin(given) ? given : given.set([...ENTRY, "enabled"], true);
  if (isLeftOut(json)) json = json.append(ALLOW, PLUGIN_ID);
  return without(json, DENY, PLUGIN_ID);
}

export function withoutPlugin(given: JsonText): JsonText {
  const json = given.remove(ENTRY);
  // Emptying the list would let every other plugin in.
  return items(json, ALLOW).every((id) => id === PLUGIN_ID) ? json : without(json, ALLOW, PLUGIN_ID);
}

export function hasShims(machine: Machine): boolean {
  return items(readSettingsOf(machine, "tools"), PATH_PREPEND).includes(shimFolder(machine.settings.locations));
}

export function withShims(json: JsonText, machine: Machine, wanted: boolean): JsonText {
  const folder = shimFolder(machine.settings.locations);
  if (!wanted) return without(json, PATH_PREPEND, folder);
  return items(json, PATH_PREPEND).includes(folder) ? json : json.prepend(PATH_PREPEND, folder);
}
