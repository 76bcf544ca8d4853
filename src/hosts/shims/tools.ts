// What the packs say about a program, as far as stand-ins care.
import { builtInEntry } from "../../catalogue/programs.js";
import type { Action, Tool } from "../../catalogue/schema.js";
import { list } from "../../model/list.js";

const FILE_EFFECTS: Action["effect"][] = [
  "delete",
  "erase",
  "write",
  "append",
  "create",
  "permit",
  "alter",
  "copy",
  "move",
  "link",
  "print",
];

export function syntaxOf(tool: Tool): Pick<Tool, "does" | "reader">[] {
  return [tool, ...(tool.commands ?? [])];
}

/** Whether all that could hold the program is what it does to the local paths among its arguments. */
export function actsOnPathsOnly(name: string): boolean {
  const entry = builtInEntry(name);
  if (!entry) return false;
  const { tool, rules } = entry;
  return (
    !tool.remotePaths &&
    !tool.commands &&
    !tool.reader &&
    Boolean(tool.does?.every(({ effect }) => FILE_EFFECTS.includes(effect))) &&
    rules().every(({ usualInScripts, when }) => usualInScripts || (when && list(when).every(({ path }) => path)))
  );
}

export function isShell(name: string): boolean {
  return builtInEntry(name)?.tool.names.some((each) => each === "bash" || each === "zsh") ?? false;
}
