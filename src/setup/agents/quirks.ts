// The checks of one host that its description cannot state as data, and what they are made of.
import { isSet } from "../../model/environment.js";
import { JsonText } from "../../platform/jsonc-edit.js";
import { fault } from "../common/checks.js";
import { readConfig } from "../common/config-file.js";
import type { Check, Machine } from "../common/integration.js";
import type { Launch } from "./canary.js";
import type { Found } from "./entries.js";

export interface Quirks {
  /** Files in which an administrator may have put the hook. `setup` never changes them. */
  managed?(userFile: string): string[];
  /** Why it would not load a text that `setup` can edit. By default, what its JSON does not allow. */
  flaws?(file: string, text: string): Check[];
  /** Why it would skip all hooks of a file. */
  obstacles?(file: string, machine: Machine): Check[];
  /** Why it would skip one entry. */
  entryObstacles?(found: Found, file: string, machine: Machine): Check[];
  /** What only `doctor` finds out, by starting a program. */
  inquire?(found: Found, machine: Machine): Promise<Check[]>;
  /** Throws if making the file would cost the user something. */
  beforeCreating?(file: string): void;
  /** How the host gives an event to a hook's command, if not on a shell's stdin. */
  launch?(command: string, event: string): Launch;
}

export const jsonIn = (file: string) => new JsonText(file, readConfig(file));

export function notLoaded(title: string, file: string, flaw: string, remedy = `Save it without ${flaw}.`): Check[] {
  return [fault(`${title} does not load ${file}, which has ${flaw}.`, remedy)];
}

/** A fault for each of the files in which a setting has a value that switches the hook off. */
export function switchedOff(files: string[], path: string[], isOff: (value: unknown) => boolean): Check[] {
  return [...new Set(files)]
    .filter((file) => isOff(jsonIn(file).get(path)))
    .map((file) => fault(`"${path.join(".")}" in ${file} switches the hook off.`, "Take that setting out."));
}

/** For a list of plugins, in which `-` or `!` before a name or a pattern takes one out, and naming it again puts it back. */
export function excludes(...names: string[]): (list: unknown) => boolean {
  const isNamed = (entry: string) => {
    const pattern = entry
      .replace(/^[-+!]?(\.\/)?/, "")
      .replace(/[^\w*]/g, "\\$&")
      .replace(/\*+/g, ".*");
    return names.some((name) => new RegExp(`^${pattern}$`).test(name));
  };
  return (list) => /^[-!]/.test([list].flat().map(String).findLast(isNamed) ?? "");
}

export function switchedOffByVariable({ env }: Machine, names: string[] = []): Check[] {
  return names
    .filter((name) => isSet(env[name]))
    .map((name) => fault(`${name} is set, which switches the hook off.`, "Unset it."));
}
