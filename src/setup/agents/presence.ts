import { existsSync } from "node:fs";
import { dirname } from "node:path";
import type { Host } from "../../hosts/hook/host.js";
import { findProgram } from "../../platform/programs.js";
import type { Machine } from "../common/integration.js";

/** Whether the host's program or the folder of its settings is on this machine. A plugin lies one level below that. */
export function isPresent({ install, programs }: Host, machine: Machine): boolean {
  const inFolder = "files" in install ? install.files(machine) : [dirname(install.file(machine))];
  return inFolder.some((path) => existsSync(dirname(path))) || programs.some((name) => findProgram(machine, name));
}
