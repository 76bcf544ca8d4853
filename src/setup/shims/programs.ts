// Which programs get a stand-in: those that the packs or the user's rules could hold, and that the machine has.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { packs } from "#packs/full";
import data from "../../../rules/shims/programs.json" with { type: "json" };
import type { Policy } from "../../catalogue/policy.js";
import type { Action, ReaderName, Tool } from "../../catalogue/schema.js";
import { actsOnPathsOnly, syntaxOf } from "../../hosts/shims/tools.js";
import type { Environment } from "../../model/environment.js";
import { list } from "../../model/list.js";
import { isProgram, pathFolders, programIn } from "../../platform/programs.js";
import { withoutShims } from "../../platform/shims.js";

export interface Program {
  name: string;
  pathsOnly: boolean;
  /** Shell patterns. If there are any, a call is rated only when one of them matches an argument. */
  onlyWith: string[];
}

/** An agent's PATH may have these although the PATH of whoever runs `setup` does not. */
const SYSTEM_FOLDERS = ["/usr/local/sbin", "/usr/local/bin", "/usr/sbin", "/usr/bin", "/sbin", "/bin"];
const HARMLESS_EFFECTS: Action["effect"][] = ["print", "list", "decode", "setup", "create", "unread"];
const RISKY_READERS: ReaderName[] = ["find", "fd", "sed", "make", "script", "package-run", "package-command"];

/** A pattern may begin or end with `*`. */
function matches(patterns: string[], name: string): boolean {
  return patterns.some((pattern) => {
    if (pattern.startsWith("*")) return name.endsWith(pattern.slice(1));
    return pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : pattern === name;
  });
}

/** A program that only starts another is not: that one meets its own stand-in, unless it starts elsewhere. */
function isRisky(tool: Tool): boolean {
  const risky = ({ effect, language, where }: Action) =>
    effect === "run" ? Boolean(language ?? where) : !HARMLESS_EFFECTS.includes(effect);
  return syntaxOf(tool).some(({ does, reader }) => does?.some(risky) || (reader && RISKY_READERS.includes(reader)));
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

function searchedFolders(env: Environment): string[] {
  return [...new Set([...pathFolders(withoutShims(env)), ...SYSTEM_FOLDERS])];
}

/** A program that a stand-in needs for itself. The system's own copy outlives a package manager's. */
export function systemProgram(name: string, env: Environment): string | undefined {
  return programIn(["/bin", "/usr/bin", ...searchedFolders(env)], name);
}

/** Sorted by name. */
export function shimmedPrograms(env: Environment, policy: Policy): Program[] {
  const tools = packs.flatMap((pack) => pack.tools ?? []);
  const toolOf = (name: string) =>
    tools.find(({ names }) => names.includes(name)) ?? tools.find(({ names }) => matches(names, name));
  const withAliases = (names: string[]) => names.flatMap((name) => [name, ...(toolOf(name)?.names ?? [])]);
  const risky = (source: Pick<Policy, "tools" | "rules">) =>
    withAliases([
      ...(source.tools ?? []).filter(isRisky).flatMap(({ names }) => names),
      ...(source.rules ?? []).flatMap(({ program }) => list(program)),
    ]);

  const builtIn = [...new Set(packs.flatMap(risky))];
  const own = risky(policy);
  const { guard, ...cheap } = data.leftOut;
  const [never, notWorthIt] = [withAliases(guard), withAliases(Object.values(cheap).flat())];
  const wanted = (name: string) =>
    !matches(never, name) && (matches(own, name) || (matches(builtIn, name) && !matches(notWorthIt, name)));

  const found = searchedFolders(env).flatMap((folder) =>
    namesIn(folder).filter((name) => /^\w[\w.+-]*$/.test(name) && wanted(name) && isProgram(join(folder, name))),
  );
  return [...new Set(found)].sort().map((name) => {
    const tool = toolOf(name);
    const filter = Object.entries(data.onlyWith).find(([key]) => tool?.names.includes(key))?.[1];
    const isOwn = matches(own, name);
    return { name, pathsOnly: !isOwn && actsOnPathsOnly(name), onlyWith: (!isOwn && filter) || [] };
  });
}
