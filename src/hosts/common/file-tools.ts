// What the hosts' file tools have in common.
import { join, resolve } from "node:path";
import { fileAction } from "../../languages/file-tools/render.js";
import type { FileAction, FileOperation } from "../../model/action.js";
import { expandHome } from "../../platform/home.js";

/** Relative paths start at `cwd`, and `~` is `home`. */
export function fileActionIn(tool: string, operations: FileOperation[], cwd: string, home: string): FileAction {
  const absolute = (path: string) => resolve(cwd, expandHome(path, home));
  const placed = (each: FileOperation): FileOperation =>
    each.action === "move"
      ? { ...each, path: absolute(each.path), to: absolute(each.to) }
      : { ...each, path: absolute(each.path) };
  return fileAction(tool, operations.map(placed));
}

const PATCH_HEADER = /^\s*\*\*\*\s*(?:(Add|Update|Delete|Move)\s+File|Move to):(.*)/s;
const PATCH_ACTIONS = { Add: "write", Update: "edit", Delete: "delete" } as const;

/** The files that a `*** Begin Patch` envelope touches. Its relative paths start at `folder`. */
export function patchAccesses(patch: string, folder = "."): FileOperation[] {
  const inFolder = (name: string) => (/^[/~]/.test(name) ? name : join(folder, name));
  const accesses: FileOperation[] = [];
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
