// A host's file tools, put as the commands that would do the same, so that one set of rules judges both.
import { join, resolve } from "node:path";
import { expandHome } from "../../platform/home.js";
import { quoteAsStored } from "../../platform/quote.js";

/** `write` replaces a whole file and `edit` changes part of one. `search` prints the lines that match. */
export type FileAccess =
  | { action: "search"; path: string; glob?: string }
  | { action: "read" | "write" | "edit" | "delete"; path: string }
  | { action: "move"; path: string; to: string };

const PROGRAMS = {
  read: ["cat"],
  search: ["grep", "PATTERN"],
  write: ["tee"],
  edit: ["patch"],
  delete: ["rm"],
  move: ["mv"],
};

/** Only wildcards and braces keep their meaning. To ripgrep, unlike bash, `{a}` is `a`. */
function shellGlob(glob: string): string {
  return glob.replace(/\{([^{},]*)\}/g, "$1").replace(/\\?([^\w./*?[\]{},!^-])/gsu, "\\$1");
}

/** The command to rate. It is never run. Relative paths start at `cwd`, and `~` is `home`. */
export function fileCommand(accesses: FileAccess[], cwd: string, home: string): string {
  const absolute = (path: string) => resolve(cwd, expandHome(path, home));
  return accesses
    .map((access) => {
      const paths = access.action === "move" ? [access.path, access.to] : [access.path];
      const command = quoteAsStored([...PROGRAMS[access.action], ...paths.map(absolute)]);
      return access.action === "search" && access.glob ? `${command}/${shellGlob(access.glob)}` : command;
    })
    .join("; ");
}

const PATCH_HEADER = /^\s*\*\*\*\s*(?:(Add|Update|Delete|Move)\s+File|Move to):(.*)/s;
const PATCH_ACTIONS = { Add: "write", Update: "edit", Delete: "delete" } as const;

/** The files that a `*** Begin Patch` envelope touches. Its relative paths start at `folder`. */
export function patchAccesses(patch: string, folder = "."): FileAccess[] {
  const inFolder = (name: string) => (/^[/~]/.test(name) ? name : join(folder, name));
  const accesses: FileAccess[] = [];
  for (const line of patch.split("\n")) {
    const [header, verb, rest = ""] = PATCH_HEADER.exec(line) ?? [];
    if (!header) continue;
    const path = inFolder(rest.trim());
    if (verb === undefined) accesses.push({ action: "move", path: accesses.at(-1)?.path ?? path, to: path });
    else if (verb === "Move") {
      const [from = "", to = ""] = rest.split("->").map((name) => inFolder(name.trim()));
      accesses.push({ action: "move", path: from, to });
    } else accesses.push({ action: PATCH_ACTIONS[verb as keyof typeof PATCH_ACTIONS], path });
  }
  return accesses;
}
