// The guard's entries in a host's lists of hooks. An entry either has a `command`, or a list of such under `hooks`.
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { JSONPath } from "jsonc-parser";
import parse from "shell-quote/parse.js";
import { ADAPTERS, type HookHost } from "../../hosts/hook/adapters.js";
import { type Fields, isFields } from "../../hosts/hook/payload.js";
import { quoteAsStored } from "../../platform/quote.js";
import type { Check, Machine } from "../common/integration.js";
import { fault } from "./checks.js";

export interface Editable {
  text: string;
  get(path: JSONPath): unknown;
  set(path: JSONPath, value: unknown): Editable;
  append(path: JSONPath, value: unknown): Editable;
  remove(path: JSONPath): Editable;
}

/** One list that takes an entry. */
export interface Slot {
  host: HookHost;
  list: string[];
  /** The tools that the entry must match, if not all that the hook knows. */
  tools?: string[];
  /** Side routes. An entry that misses only these still guards the shell and the files. */
  lesser?: string[];
  /** Cursor appends a here-document, which reaches the hook only if the command is one group. */
  isGrouped?: true;
  entry(command: string, matcher: string): Fields;
  /** The seconds that the hook gets, and how many of the units of an entry's `timeout` make one. */
  seconds: number;
  unitsPerSecond?: number;
  /** A shell command as the host would put it to this entry. */
  payload(command: string, cwd: string): unknown;
}

/** The longest wait, and the time to act on its answer. */
export const HOOK_SECONDS = 330;

export function toolCall(event: string, tool: string): Slot["payload"] {
  return (command, cwd) => ({
    session_id: "doctor",
    cwd,
    hook_event_name: event,
    tool_name: tool,
    tool_input: { command },
  });
}

interface Found {
  /** The entry, or only our part of it if it holds other hooks too. */
  path: JSONPath;
  entry: Fields;
  handler: Fields;
  command: string;
}

const toolsOf = ({ host, tools }: Slot) => tools ?? Object.keys(ADAPTERS[host].tools);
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
function isOurs(command: string, host: HookHost): boolean {
  const words = wordsOf(command);
  if (words.length === 3 && words[0] === "/bin/sh" && words[1] === "-c") return isOurs(words[2] ?? "", host);
  const shape = words.map((word) => basename(word).replaceAll(" ", "_")).join(" ");
  const hook = `(node\\S* )?safe-exec(\\.sh)? hook ${host}( --(wait|timeout)([= ][\\d.]+)?)*( \\|\\| exit 2)?`;
  return new RegExp(`^(${hook}|\\{ ${hook} ; \\})$`).test(shape);
}

export function findEntries({ host, list }: Pick<Slot, "host" | "list">, settings: Editable): Found[] {
  return members(settings.get(list)).flatMap((entry, index) => {
    if (!isFields(entry)) return [];
    const handlers = "hooks" in entry ? members(entry.hooks) : [entry];
    return handlers.flatMap((handler, inner) => {
      if (!isFields(handler) || typeof handler.command !== "string" || !isOurs(handler.command, host)) return [];
      const path = handlers.length > 1 ? [...list, index, "hooks", inner] : [...list, index];
      return [{ path, entry, handler, command: handler.command }];
    });
  });
}

/** Removes one at a time, since each removal renumbers the rest. */
export function withoutEntry(settings: Editable, slot: Slot): Editable {
  const [found] = findEntries(slot, settings);
  return found ? withoutEntry(settings.remove(found.path), slot) : settings;
}

/** A `--wait` that the user added is kept. */
function wantedEntry(slot: Slot, { node, launcher }: Machine, present = ""): Fields {
  const wait = / --wait(=[\d.]+)?/.exec(present)?.[0] ?? "";
  // If Node or the package has gone, the shell's own status would let the call through.
  const command = `${quoteAsStored([node, launcher])} hook ${slot.host} --timeout=${slot.seconds}${wait} || exit 2`;
  return slot.entry(slot.isGrouped ? `{ ${command}; }` : command, toolsOf(slot).join("|"));
}

export function withEntry(settings: Editable, slot: Slot, machine: Machine): Editable {
  const [first, ...more] = findEntries(slot, settings);
  const entry = wantedEntry(slot, machine, first?.command);
  if (!first || more.length > 0 || first.path.length > slot.list.length + 1) {
    return withoutEntry(settings, slot).append(slot.list, entry);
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

export function entryChecks(slot: Slot, { entry, handler, command }: Found, machine: Machine): Check[] {
  const usual = ADAPTERS[slot.host].timeout;
  const given = typeof handler.timeout === "number" ? handler.timeout / (slot.unitsPerSecond ?? 1) : usual;
  const assumed = Number(/--timeout[= ]([\d.]+)/.exec(command)?.[1] ?? usual);
  const missed = toolsOf(slot).filter((tool) => !matches(entry.matcher, tool));
  const faults = [
    missed.some((tool) => !slot.lesser?.includes(tool)) && `The hook is not called for ${missed.join(", ")}.`,
    handler.async === true && "The hook is marked async, so the host does not wait for it.",
    given < assumed && `The host stops the hook after ${given} s, and it may take ${assumed} s.`,
  ].filter((message) => message !== false);

  const remedy = `To renew it, run: safe-exec setup ${slot.host}`;
  if (faults.length > 0) return faults.map((message) => fault(message, remedy));
  if (isDeepStrictEqual(entry, wantedEntry(slot, machine, command))) return [];
  const cause = missed.length > 0 ? `called for ${missed.join(", ")}.` : `as this safe-exec would write it: ${command}`;
  return [{ state: "warning", message: `The hook should be renewed, since it is not ${cause}`, remedy }];
}
