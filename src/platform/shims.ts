// Where the PATH stand-ins live, and how the guard's own child processes keep clear of them.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Environment } from "../model/environment.js";
import type { Locations } from "./locations.js";

/** Marks a folder of stand-ins, whichever home it belongs to. */
export const SHIM_MARKER = ".safe-exec-shims";

export function shimFolder({ state }: Pick<Locations, "state">): string {
  return join(state, "shims");
}

export function isShimFolder(directory: string): boolean {
  return existsSync(join(directory, SHIM_MARKER));
}

/** The environment for a program that the guard starts for itself, which must not call the guard again. */
export function withoutShims(env: Environment): Environment {
  if (env.PATH === undefined) return env;
  const kept = env.PATH.split(delimiter).filter((directory) => !isShimFolder(directory));
  return { ...env, PATH: kept.join(delimiter) };
}
