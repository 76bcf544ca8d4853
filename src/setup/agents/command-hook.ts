// The integration of a host whose settings list commands to run before each tool call.
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import type { HookHost } from "../../hosts/hook/adapters.js";
import { changeTo, readConfig } from "../common/config-file.js";
import type { Check, Integration, Machine } from "../common/integration.js";
import { findProgram } from "../common/machine.js";
import { fault, passCanary, protection, type Start, unconfined, withStdin } from "./checks.js";
import { type Editable, entryChecks, findEntries, type Slot, withEntry, withoutEntry } from "./entries.js";

interface Hook {
  file: string;
  settings: Editable;
  command: string;
}

export interface CommandHook {
  name: HookHost;
  title: string;
  programs: string[];
  /** Each file that needs the hook. */
  files(machine: Machine): string[];
  open(file: string, text: string | undefined): Editable;
  /** Why the host would not load a file that setup can edit. */
  flaw?(file: string, text: string): Check[];
  /** What the file needs besides the hook. */
  prepare?(settings: Editable): Editable;
  slots: Omit<Slot, "host">[];
  /** By default, the event goes to a shell's stdin. */
  start?: Start;
  /** Why the host would skip a hook that is in its settings, as far as its files tell. */
  obstacles?(hook: Hook, machine: Machine): Check[];
  /** What takes a program to tell. */
  inquire?(hook: Hook, machine: Machine): Promise<Check[]>;
  next: string[];
  unguarded: string[];
}

export function commandHook(host: CommandHook): Integration {
  const { name, title, start = withStdin } = host;
  const slots = host.slots.map((slot) => ({ ...slot, host: name }));
  const again = `Run: safe-exec setup ${name}`;

  function read(machine: Machine) {
    return host.files(machine).map((file) => {
      const before = readConfig(file);
      return { file, before, settings: host.open(file, before) };
    });
  }

  /** Why the host would not call the hook, as far as one file tells. */
  function obstaclesIn(file: string, settings: Editable, machine: Machine): Check[] {
    const hooks = slots.flatMap((slot) => findEntries(slot, settings));
    if (hooks.length === 0) return [fault(`The hook is missing from ${file}.`, again)];
    return [
      ...(host.flaw?.(file, settings.text) ?? []),
      ...hooks.flatMap(({ command }) => host.obstacles?.({ file, settings, command }, machine) ?? []),
    ];
  }

  async function proveIn(file: string, settings: Editable, machine: Machine): Promise<Check[]> {
    const obstacles = obstaclesIn(file, settings, machine);
    const missing = slots.filter((slot) => findEntries(slot, settings).length === 0);
    if (missing.length === slots.length) return obstacles;
    const checks = missing.map(({ list }) => fault(`The hook is missing from ${list.join(".")}.`, again));
    for (const slot of slots) {
      for (const found of findEntries(slot, settings)) {
        const { command } = found;
        checks.push(
          passCanary(name, (canary) => start(command, JSON.stringify(slot.payload(canary, machine.cwd))), machine),
          ...entryChecks(slot, found, machine),
          ...((await host.inquire?.({ file, settings, command }, machine)) ?? []),
        );
      }
    }
    return [...checks, ...obstacles, ...protection(file, machine)];
  }

  async function prove(machine: Machine): Promise<Check[]> {
    const checks: Check[] = [];
    for (const { file, settings } of read(machine)) checks.push(...(await proveIn(file, settings, machine)));
    return [...new Map(checks.map((check) => [check.message, check])).values()];
  }

  return {
    name,
    title,
    detect: (machine) =>
      host.files(machine).some((file) => existsSync(dirname(file))) ||
      host.programs.some((program) => findProgram(machine, program)),
    installed: (machine) =>
      host.files(machine).some((file) => {
        const text = readConfig(file);
        // A broken file is not ours to report unless the hook is in it.
        return text?.includes("safe-exec") && slots.some((slot) => findEntries(slot, host.open(file, text)).length > 0);
      }),
    obstacle: (machine) =>
      read(machine).flatMap(({ file, settings }) => obstaclesIn(file, settings, machine))[0]?.message,
    plan(machine) {
      const edits = read(machine).map(({ file, before, settings }) => {
        const prepared = host.prepare?.(settings) ?? settings;
        return { file, before, text: slots.reduce((edited, slot) => withEntry(edited, slot, machine), prepared).text };
      });
      const changes = edits.flatMap(({ file, before, text }) => changeTo(file, before, text));
      const flaws = edits.flatMap(({ file, text }) => host.flaw?.(file, text) ?? []);
      const mending = flaws.map(({ message, remedy }) => `${message} ${remedy}`);
      return { changes, next: [...mending, ...(changes.length > 0 ? host.next : [])] };
    },
    planRemoval: (machine) => ({
      changes: read(machine).flatMap(({ file, before = "", settings }) =>
        changeTo(file, before, slots.reduce(withoutEntry, settings).text),
      ),
      next: [`Restart ${title}.`],
    }),
    prove,
    unguarded: (machine) => [...host.unguarded, ...unconfined(machine)],
  };
}
