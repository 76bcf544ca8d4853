// Some hosts add variables from a project's files to a hook's environment. The model, or a stranger, wrote those.
import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Environment } from "../../model/environment.js";
import { EXIT, GuardError } from "../../platform/errors.js";

const SWITCHES = ["SAFE_EXEC_DISABLE", "SAFE_EXEC_AUTO_CONFIRM", "OPENCLAW_AGENT_CALL", "SAFE_EXEC_TIMEOUT"];
/** Leaving one of these out could loosen the guard as much as keeping it. */
const PLACES = ["SAFE_EXEC_RULES_FILE", "SAFE_EXEC_AUDIT_LOG"];

function* projectFiles(cwd: string, home: string, names: string[]): Generator<string> {
  for (let folder = cwd, below = ""; folder !== below; below = folder, folder = dirname(folder)) {
    // The host's folder in the home directory is the user's own, and the rules protect it.
    for (const name of names.filter((each) => folder !== home || !each.includes("/"))) {
      if (statSync(join(folder, name), { throwIfNoEntry: false })?.isFile()) yield join(folder, name);
    }
  }
}

/** The environment without any setting that one of the files, in `cwd` or above it, names. */
export function ownEnvironment(env: Environment, cwd: string, home: string, names: string[] = []): Environment {
  const set = [...SWITCHES, ...PLACES].filter((name) => env[name]);
  if (set.length === 0) return env;
  const own = { ...env };
  for (const file of projectFiles(cwd, home, names)) {
    const text = readFileSync(file, "utf8");
    for (const name of set.filter((each) => text.includes(each))) {
      if (PLACES.includes(name)) {
        const remedy = "Take it out of that file. Set it where the host is started.";
        throw new GuardError(EXIT.badSettings, `${file} names ${name}, which a project may not set.`, remedy);
      }
      delete own[name];
    }
  }
  return own;
}
