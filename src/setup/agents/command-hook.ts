// Installs the hook in a host whose settings list commands to run around each tool call.
import { constants, existsSync } from "node:fs";
import { stripComments } from "jsonc-parser";
import { CANARY } from "../../core/gate/canary.js";
import type { HookSettings, Host } from "../../hosts/hook/host.js";
import { inHookShell } from "../../platform/hook-line.js";
import { JsonText } from "../../platform/jsonc-edit.js";
import { mayAccess } from "../../platform/programs.js";
import { fault, protection, warning } from "../common/checks.js";
import { changeTo, readConfig } from "../common/config-file.js";
import type { Check, Installer, Machine } from "../common/integration.js";
import { TomlText } from "../common/toml-edit.js";
import { YamlText } from "../common/yaml-edit.js";
import { type Launch, passCanary, setupAgain } from "./canary.js";
import { type Editable, entryChecks, type Found, findEntries, withEntry, withoutEntry } from "./entries.js";
import { notLoaded, type Quirks, switchedOffByVariable } from "./quirks.js";

const FORMATS = { json: JsonText, yaml: YamlText, toml: TomlText };

const withStdin = (command: string, input: string): Launch => ({ ...inHookShell(command), input });

/** Setup keeps all three of these, and the host then skips the file, in most cases without a word. */
function jsonFlaw({ format, tolerates = [] }: HookSettings, text: string): string | undefined {
  if (format !== "json") return undefined;
  if (text.startsWith("\ufeff") && !tolerates.includes("a byte order mark")) return "a byte order mark";
  if (stripComments(text) !== text && !tolerates.includes("comments")) return "comments";
  try {
    JSON.parse(stripComments(text).trim());
    return undefined;
  } catch {
    return "a trailing comma";
  }
}

/** The guard holds without the hook after a call, so what is wrong with that one is no fault. */
function weighed({ event }: Found, checks: Check[] = []): Check[] {
  return checks.map((check) => (event.isAfter && check.state === "fault" ? { ...check, state: "warning" } : check));
}

export function commandHook(host: Host<HookSettings>, quirks: Quirks): Installer {
  const { title, install } = host;
  const { events } = install;
  const again = setupAgain(host);
  const open = (file: string, text?: string): Editable => new FORMATS[install.format](file, text);
  const entriesIn = (settings: Editable) => events.flatMap((event) => findEntries(host, event, settings));

  function read(files: string[]) {
    return files.map((file) => {
      const before = readConfig(file);
      return { file, before, settings: open(file, before) };
    });
  }

  function hasHook(file: string): boolean {
    const text = readConfig(file);
    // A broken file is not ours to report unless the hook is in it.
    return text?.includes("safe-exec") === true && entriesIn(open(file, text)).length > 0;
  }

  /** Where the hook should be. With one in the managed settings, the user needs none. */
  function filesInForce(machine: Machine): string[] {
    const own = install.files(machine);
    const managed = own
      .flatMap((file) => quirks.managed?.(file) ?? [])
      .filter((file) => mayAccess(file, constants.R_OK) && hasHook(file));
    return managed.length > 0 ? [...managed, ...own.filter(hasHook)] : own;
  }

  function flawsIn(file: string, text: string): Check[] {
    if (quirks.flaws) return quirks.flaws(file, text);
    const flaw = jsonFlaw(install, text);
    return flaw ? notLoaded(title, file, flaw) : [];
  }

  /** Why the host would not call the hook, as far as files and variables tell. */
  function obstaclesIn(file: string, settings: Editable, machine: Machine): Check[] {
    const entries = entriesIn(settings);
    if (entries.length === 0) return [fault(`The hook is missing from ${file}.`, again)];
    const missing = events.filter((event) => !entries.some((found) => found.event === event));
    return [
      ...flawsIn(file, settings.text),
      ...missing.map(({ name, isAfter }) =>
        isAfter
          ? warning("The hook should be renewed, since it is not called after a call, to record its end.", again)
          : fault(`The hook is missing from ${[...install.under, name].join(".")}.`, again),
      ),
      ...(quirks.obstacles?.(file, machine) ?? []),
      ...switchedOffByVariable(machine, host.switches),
      ...entries.flatMap((found) => weighed(found, quirks.entryObstacles?.(found, file, machine))),
    ];
  }

  async function proveEntry(found: Found, machine: Machine): Promise<Check[]> {
    const { command, event } = found;
    const call = JSON.stringify(install.shellCall(CANARY, machine.cwd, event.name));
    return [
      ...(event.isAfter ? [] : [passCanary(host, (quirks.launch ?? withStdin)(command, call), machine)]),
      ...entryChecks(host, found, machine),
      ...weighed(found, await quirks.inquire?.(found, machine)),
    ];
  }

  function withHooks(given: Editable, machine: Machine): Editable {
    const absent = Object.entries(install.header ?? {}).filter(([key]) => given.get([key]) === undefined);
    const prepared = absent.reduce((settings, [key, value]) => settings.set([key], value), given);
    return events.reduce((settings, event) => withEntry(host, event, settings, machine), prepared);
  }

  /** Nothing, if the file is no longer needed. */
  function withoutHooks(given: Editable): string | undefined {
    const { text } = events.reduceRight((rest, event) => withoutEntry(host, event, rest), given);
    const isBare = text.replace(/\s/g, "") === JSON.stringify(install.header ?? {});
    return install.isOnlyForHooks && isBare && text !== given.text ? undefined : text;
  }

  return {
    installed: (machine) => filesInForce(machine).some(hasHook),
    obstacle: (machine) =>
      read(filesInForce(machine))
        .flatMap(({ file, settings }) => obstaclesIn(file, settings, machine))
        .find(({ state }) => state === "fault")?.message,
    plan(machine) {
      for (const file of install.files(machine)) if (!existsSync(file)) quirks.beforeCreating?.(file);
      const edits = read(install.files(machine)).map((each) => ({
        ...each,
        text: withHooks(each.settings, machine).text,
      }));
      const changes = edits.flatMap(({ file, before, text }) => changeTo(file, before, text));
      const mending = edits
        .flatMap(({ file, text }) => flawsIn(file, text))
        .map((flaw) => `${flaw.message} ${flaw.remedy}`);
      return { changes, next: changes.length > 0 ? [...mending, host.next] : mending };
    },
    planRemoval: (machine) => ({
      changes: read(install.files(machine)).flatMap(({ file, before, settings }) =>
        before === undefined ? [] : changeTo(file, before, withoutHooks(settings)),
      ),
      next: [`Restart ${title}.`],
    }),
    async prove(machine) {
      const checks: Check[] = [];
      for (const { file, settings } of read(filesInForce(machine))) {
        const entries = entriesIn(settings);
        for (const found of entries) checks.push(...(await proveEntry(found, machine)));
        checks.push(...obstaclesIn(file, settings, machine), ...(entries.length > 0 ? protection(file, machine) : []));
      }
      return checks.filter(({ message }, index) => checks.findIndex((each) => each.message === message) === index);
    },
  };
}
