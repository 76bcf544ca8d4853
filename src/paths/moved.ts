/** An agent's settings keep their classes when a variable such as CODEX_HOME, or a link, puts them somewhere else. */
import { posix } from "node:path";
import { compiled } from "#packs/compiled";
import variables from "../../rules/moved-folders.json" with { type: "json" };
import type { Context } from "../model/verdict.js";
import { expandHome } from "../platform/home.js";
import { innerPath } from "../platform/system.js";
import { type Files, isWithin } from "./files.js";

export interface MovedFolder {
  path: string;
  /** Where it would be without the variable. */
  usual: string;
}

export function movedFolders(env: Context["env"], home: string, files: Pick<Files, "real">): MovedFolder[] {
  return Object.entries<{ below?: string; standsFor: string }>(variables).flatMap(([name, { below, standsFor }]) => {
    const given = innerPath(expandHome(env[name] ?? "", home));
    if (!given?.startsWith("/")) return [];
    return [{ path: files.real(posix.resolve(given, below ?? "")), usual: posix.join(home, standsFor) }];
  });
}

/** Where the links among the agents' settings lead, as into a repository of dotfiles. */
export function linkedSettings(
  moved: readonly MovedFolder[],
  home: string,
  workspace: string | undefined,
  files: Pick<Files, "real" | "onDisk">,
): string[] {
  const globs = compiled.paths.flatMap((entry) => (entry.class === "host-settings" && entry.match) || []);
  return globs.flatMap((glob) => {
    // Without its wildcards, a glob is the usual name: `~/.openclaw*` also takes the profiles.
    const [first = "", ...rest] = glob.replaceAll("*", "").split("/");
    const [root, names] = first === "~" ? [home, rest] : [first && workspace, [first, ...rest]];
    if (!root) return [];
    const usual = `${root}/${names.join("/")}`;
    const places = moved.flatMap((each) =>
      isWithin(usual, each.usual) ? each.path + usual.slice(each.usual.length) : [],
    );
    if (files.onDisk(`${root}/${names[0]}`)) places.push(usual);
    return places.flatMap((place) => (files.real(place) === place ? [] : files.real(place)));
  });
}
