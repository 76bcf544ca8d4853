// The files in the folder of stand-ins.
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { leaseFolder } from "../../hosts/shims/lease.js";
import { replaceFile } from "../../platform/atomic.js";
import { EXIT, GuardError, writeFailure } from "../../platform/errors.js";
import { ensurePrivateDirectory, PRIVATE_FILE } from "../../platform/locations.js";
import { hasProc } from "../../platform/processes.js";
import { quoteWords } from "../../platform/quote.js";
import { SHIM_MARKER, shimFolder } from "../../platform/shims.js";
import type { Machine } from "../common/integration.js";
import { type Program, shimmedPrograms, systemProgram } from "./programs.js";

const EXECUTABLE = 0o700;

/** The names of the files that are missing, that differ from what is wanted, and that are not wanted. */
export interface Difference {
  missing: string[];
  stale: string[];
  extra: string[];
}

function required(name: string, { env }: Machine): string {
  const file = systemProgram(name, env);
  if (file) return file;
  throw new GuardError(EXIT.internal, `The stand-ins need ${name}, which is not on PATH.`, `Install ${name}.`);
}

/** Its second line is how one stand-in knows another. With -p, bash reads no BASH_ENV and imports no functions. */
function standIns(machine: Machine, readsProc: boolean): (program: Program) => string {
  const { locations } = machine.settings;
  const bash = required("bash", machine);
  const body = quoteWords([join(machine.root, "bin/stand-in.bash")]);
  const shared = Object.entries({
    folder: shimFolder(locations),
    builds: leaseFolder(locations),
    home: locations.home,
    node: machine.node,
    launcher: machine.launcher,
    ps: readsProc ? "" : required("ps", machine),
  }).map(([key, value]) => `se_${key}=${quoteWords([value])}`);
  return ({ name, pathsOnly, onlyWith }) =>
    [
      `#!${bash} -p`,
      "# safe-exec stand-in 1, written by `safe-exec setup shims`.",
      `se_name=${name} se_paths=${pathsOnly ? 1 : ""} se_only=(${quoteWords(onlyWith)})`,
      ...shared,
      `[[ -r ${body} && -r $se_launcher ]] && . ${body}`,
      'echo "safe-exec: $se_name has not run, because the guard has been moved or removed." >&2',
      'echo "  Run safe-exec setup shims again, or take $se_folder off PATH." >&2',
      `exit ${EXIT.internal}\n`,
    ].join("\n");
}

/** The content of each file by its name. */
export function wantedFiles(machine: Machine, readsProc = hasProc()): Map<string, string> {
  const textOf = standIns(machine, readsProc);
  const programs = shimmedPrograms(machine.env, machine.settings.policy);
  return new Map([[SHIM_MARKER, "1\n"], ...programs.map((program) => [program.name, textOf(program)] as const)]);
}

const modeOf = (name: string) => (name === SHIM_MARKER ? PRIVATE_FILE : EXECUTABLE);

export function compare(folder: string, wanted: Map<string, string>): Difference {
  const present = existsSync(folder) ? readdirSync(folder) : [];
  const isCurrent = (name: string) => {
    const stats = lstatSync(join(folder, name));
    const hasMode = stats.isFile() && (stats.mode & 0o777) === modeOf(name);
    return hasMode && readFileSync(join(folder, name), "utf8") === wanted.get(name);
  };
  return {
    missing: [...wanted.keys()].filter((name) => !present.includes(name)),
    stale: present.filter((name) => wanted.has(name) && !isCurrent(name)),
    extra: present.filter((name) => !wanted.has(name)),
  };
}

/** Each file is replaced whole, since an agent may be using the folder. */
export function fill(machine: Machine, wanted: Map<string, string>): void {
  const { locations } = machine.settings;
  const folder = shimFolder(locations);
  ensurePrivateDirectory(folder);
  try {
    const { missing, stale, extra } = compare(folder, wanted);
    for (const name of extra) rmSync(join(folder, name), { recursive: true });
    for (const name of [...missing, ...stale]) {
      replaceFile(join(folder, name), wanted.get(name) as string, { mode: modeOf(name), flush: false });
    }
  } catch (error) {
    throw writeFailure("the stand-ins in", folder, error);
  }
}

export function empty({ settings: { locations } }: Machine): void {
  for (const folder of [shimFolder(locations), leaseFolder(locations)]) {
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch (error) {
      throw writeFailure("the folder", folder, error);
    }
  }
}

/** The start of a long list. */
export function someOf(names: string[]): string {
  return `${names.slice(0, 8).join(", ")}${names.length > 8 ? ` and ${names.length - 8} more` : ""}`;
}
