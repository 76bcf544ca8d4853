/** An agent's settings keep their classes when a variable such as CODEX_HOME puts them somewhere else. */
import { posix } from "node:path";
import variables from "../../rules/moved-folders.json" with { type: "json" };
import type { Context } from "../model/verdict.js";
import { expandHome } from "../platform/home.js";
import { innerPath } from "../platform/system.js";
import type { Files } from "./files.js";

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
