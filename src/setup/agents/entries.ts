// The guard's entries in a host's lists of hooks. An entry either has a `command`, or a list of such under `hooks`.
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { JSONPath } from "jsonc-parser";
import parse from "shell-quote/parse.js";
import { AFTER_SECONDS, HOOK_SECONDS, type HookEvent, type HookSettings, type Host } from "../../hosts/hook/host.js";
import { type Fields, isFields } from "../../hosts/hook/payload.js";
import { hookLine } from "../../platform/hook-line.js";
import { fault, warning } from "../common/checks.js";
import type { Check, Machine } from "../common/integration.js";
import { setupAgain } from "./canary.js";

export interface Editable {
  text: string;
  get(path: JSONPath): unknown;
  set(path: JSONPath, value: unknown): Editable;
  append(path: JSONPath, value: unknown): Editable;
  remove(path: JSONPath): Editable;
}

export interface Found {
  event: HookEvent;
  /** The entry, or only our part of it if it holds other hooks too. */
  path: JSONPath;
  entry: Fields;
  handler: Fields;
  command: string;
}

const members = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function wordsOf(command: string): string[] {
  try {
    return parse(command, (name) => `$${name}`).map((word) =>
      typeof word === "string" ? word : "op" in word ? word.op : "#",
    );
  } catch {
    return [];
  }
}

/** Whether a command starts the hook and does nothing else. One that does more is the user's own. */
function isOurs(command: string, host: string): boolean {
  const words = wordsOf(command);
  if (words.length === 3 && words[0] === "/bin/sh" && words[1] === "-c") return isOurs(words[2] ?? "", host);
  const shape = words.map((word) => basename(word).replaceAll(" ", "_")).join(" ");
  const hook = `(node\\S* )?safe-exec(\\.sh)? hook ${host}( --(after|wait|timeout)([= ][\\d.]+)?)*( \\|\\| (exit 2|true))?`;
  return new RegExp(`^(${hook}|\\{ ${hook} ; \\})$`).test(shape);
}

const listOf = ({ under, eventField }: HookSettings, { name }: HookEvent) => (eventField ? under : [...under, name]);

export function findEntries({ name, install }: Host<HookSettings>, event: HookEvent, settings: Editable): Found[] {
  const list = listOf(install, event);
  return members(settings.get(list)).flatMap((entry, index) => {
    if (!isFields(entry) || (install.eventField && entry[install.eventField] !== event.name)) return [];
    const handlers = "hooks" in entry ? members(entry.hooks) : [entry];
    return handlers.flatMap((handler, inner) => {
      if (!isFields(handler) || typeof handler.command !== "string" || !isOurs(handler.command, name)) return [];
      const path = handlers.length > 1 ? [...list, index, "hooks", inner] : [...list, index];
      return [{ event, path, entry, handler, command: handler.command }];
    });
  });
}

/** Removes one at a time, since each removal renumbers the rest. */
export function withoutEntry(host: Host<HookSettings>, event: HookEvent, settings: Editable): Editable {
  const [found] = findEntries(host, event, settings);
  return found ? withoutEntry(host, event, settings.remove(found.path)) : settings;
}

/** A `--wait` that the user added to the `present` command is kept. */
function wantedEntry({ name, install }: Host<HookSettings>, event: HookEvent, machine: Machine, present = ""): Fields {
  const seconds = event.isAfter ? AFTER_SECONDS : (install.seconds ?? HOOK_SECONDS);
  const wait = / --wait(=[\d.]+)?/.exec(present)?.[0] ?? "";
  // If Node or the package has gone, the shell's own status would let a call through, or be told to the model after it.
  const [options, otherwise] = event.isAfter ? ["--after", "true"] : [`--timeout=${seconds}${wait}`, "exit 2"];
  const command = hookLine({ ...machine, words: `hook ${name} ${options}`, otherwise, isGrouped: install.isGrouped });
  const entry = install.entry(command, seconds, event);
  return event.matcher ? { matcher: event.matcher, ...entry } : entry;
}

export function withEntry(host: Host<HookSettings>, event: HookEvent, settings: Editable, machine: Machine): Editable {
  const list = listOf(host.install, event);
  const [first, ...more] = findEntries(host, event, settings);
  const entry = wantedEntry(host, event, machine, first?.command);
  if (!first || more.length > 0 || first.path.length > list.length + 1) {
    return withoutEntry(host, event, settings).append(list, entry);
  }
  // Codex ties its trust in the user's other hooks to their places in the list.
  return isDeepStrictEqual(first.entry, entry) ? settings : settings.set(first.path, entry);
}

function matches(matcher: unknown, tool: string): boolean {
  try {
    return !matcher || matcher === "*" || new RegExp(`^(?:${matcher})$`).test(tool);
  } catch {
    return false;
  }
}

export function entryChecks(host: Host<HookSettings>, found: Found, machine: Machine): Check[] {
  const { event, entry, handler, command } = found;
  if (isDeepStrictEqual(entry, wantedEntry(host, event, machine, command))) return [];
  const { unitsPerSecond = 1, lesser = [] } = host.install;
  const given = typeof handler.timeout === "number" ? handler.timeout / unitsPerSecond : host.timeout;
  const assumed = Number(/--timeout[= ]([\d.]+)/.exec(command)?.[1] ?? host.timeout);
  const needed = Object.keys(host.tools).filter((tool) => matches(event.matcher, tool) && !lesser.includes(tool));
  const missed = needed.filter((tool) => !matches(entry.matcher, tool));
  const faults = [
    missed.length > 0 && `The hook is not called for ${missed.join(", ")}.`,
    handler.async === true && "The hook is marked async, so the host does not wait for it.",
    given < assumed && `The host stops the hook after ${given} s, and it may take ${assumed} s.`,
  ].filter((message) => message !== false);

  const again = setupAgain(host);
  if (faults.length > 0 && !event.isAfter) return faults.map((message) => fault(message, again));
  const isNarrow = !matches(entry.matcher, "any_other_tool");
  const cause = isNarrow ? "called for every tool." : `as this safe-exec would write it: ${command}`;
  return [warning(`The hook should be renewed, since it is not ${cause}`, again)];
}
