// The settings and variables with which a host skips a hook that it has.
import { isSet } from "../../model/environment.js";
import { JsonText } from "../../platform/jsonc-edit.js";
import { readConfig } from "../common/config-file.js";
import type { Check, Machine } from "../common/integration.js";
import { fault } from "./checks.js";

export const jsonIn = (file: string) => new JsonText(file, readConfig(file));

/** A fault for each of the files in which a setting has a value that switches the hook off. */
export function switchedOff(files: string[], path: string[], isOff: (value: unknown) => boolean): Check[] {
  return [...new Set(files)]
    .filter((file) => isOff(jsonIn(file).get(path)))
    .map((file) => fault(`"${path.join(".")}" in ${file} switches the hook off.`, "Take that setting out."));
}

export function switchedOffByVariable({ env }: Machine, ...names: string[]): Check[] {
  return names
    .filter((name) => isSet(env[name]))
    .map((name) => fault(`${name} is set, which switches the hook off.`, "Unset it."));
}
