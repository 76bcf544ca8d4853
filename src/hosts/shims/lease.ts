/**
 * `configure` calls rm, mv and cp hundreds of times, and starting Node for each would make it crawl. A lease tells the
 * stand-ins below one script or build tool which folders a file tool may work in without asking. It is given only
 * when the settings hold nothing that could object to such a call. bin/stand-in.bash reads it.
 */

import { join } from "node:path";
import { compiled } from "#packs/compiled";
import { type Layer, layersOf } from "../../catalogue/policy.js";
import { rate } from "../../core/judge/rate.js";
import { FLOOR_FILE } from "../../core/settings/floor.js";
import type { Settings } from "../../core/settings/load.js";
import type { Environment } from "../../model/environment.js";
import { list } from "../../model/list.js";
import { plain } from "../../model/value.js";
import { replaceFile } from "../../platform/atomic.js";
import { names, remove } from "../../platform/files.js";
import { ensurePrivateDirectory, type Locations } from "../../platform/locations.js";
import { quoteWords } from "../../platform/quote.js";
import { type Build, HOST_VARIABLES } from "./origin.js";
import { actsOnPathsOnly } from "./tools.js";

const VERSION = 1;
const PLAIN_CLASSES = ["workspace", "holds-workspace", "temp", "scratch", "whole", "existing", "directory"];

export function leaseFolder({ state }: Pick<Locations, "state">): string {
  return join(state, "builds");
}

/** Protected paths with a fixed place are not counted here: the classes of a folder say whether it holds one. */
function mayObject([{ tools = [], paths = [], rules = [], protect = [], levels = {} }]: Layer): boolean {
  return (
    paths.length > 0 ||
    protect.some((path) => !/^~?\/[^*?[]*$/.test(path)) ||
    Object.values(levels).some((level) => level === "deny" || level === "critical") ||
    tools.some((tool) => tool.names.some(actsOnPathsOnly)) ||
    rules.some(({ pattern, effect, program }) => pattern || effect || list(program).some(actsOnPathsOnly))
  );
}

/** The real paths of the workspace and of the temporary folders that hold nothing special. The workspace is first. */
function plainFolders(start: string, env: Environment, settings: Settings): string[] {
  const probe = (folder: string) =>
    rate({ command: quoteWords(["rm", "-r", `${folder}/`]), cwd: start, env, input: { kind: "none" } }, settings);
  const realOf = (folder: string) =>
    probe(folder).effects.flatMap(({ path = "", classes = [] }) =>
      /^\/[^\t\n]+$/.test(path) && classes.every((name) => PLAIN_CLASSES.includes(name)) ? [path] : [],
    );
  const { workspace } = probe(start);
  const own = workspace ? realOf(workspace) : [];
  return own.length > 0 ? [...own, ...["/tmp", ...list(env.TMPDIR)].flatMap(realOf)] : [];
}

/** The names that are asked about wherever they lie, even in a script: an agent's settings, for one. */
function reservedNames(): string[] {
  const classes = compiled.effectRules
    .filter(({ usualInScripts }) => !usualInScripts)
    .flatMap(({ effect }) => list(effect))
    .filter(({ is }) => list(is).some((kind) => kind !== "read"))
    .flatMap(({ path }) => list(path).map((each) => each.split("+")[0]));
  const { floating } = compiled.classTable;
  const patterns = [...floating.keys()].flatMap((key) => floating.get(key) ?? []);
  return patterns.filter((each) => classes.includes(each.class)).map(({ names }) => plain(names.join("/")));
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch {
    return true;
  }
}

export function grantLeases({ start, members }: Build, env: Environment, settings: Settings): void {
  const { policy, features, locations, sources } = settings;
  if (features.reviewer || layersOf(policy).some(mayObject)) return;
  const roots = plainFolders(start, env, settings);
  if (roots.length === 0) return;

  const folder = leaseFolder(locations);
  ensurePrivateDirectory(folder);
  for (const name of names(folder)) if (hasEnded(Number.parseInt(name, 10))) remove(join(folder, name));
  const reserved = reservedNames().join("\t");
  const absent = HOST_VARIABLES.filter((name) => !env[name]);
  // A change to any of these ends the lease.
  const files = [FLOOR_FILE, ...sources.map(({ file }) => file)].join("\t");
  for (const { pid, stamp } of members) {
    const lines = [`${VERSION} ${stamp}`, files, absent.join(" "), roots.join("\t"), reserved];
    replaceFile(join(folder, String(pid)), `${lines.join("\n")}\n`, { flush: false });
  }
}
