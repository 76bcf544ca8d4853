/** Statements, which rules match one by one. */

import { UNKNOWN_CODE } from "../../model/doubt.js";
import { hasHoles } from "../../model/value.js";
import type { CodeContext, Shell } from "./shell.js";

/** Rules look at how a statement starts and whether it is bounded. The rows of a long INSERT tell them nothing. */
export const MAX_STATEMENT = 4096;

export function addStatement({ shell, language }: CodeContext, text: string): void {
  const statement = text.replace(/\s+/g, " ").trim();
  if (hasHoles(statement.charAt(0))) shell.doubt(UNKNOWN_CODE, shell.origin.frame.sources);
  else if (statement) shell.add({ kind: "statement", language, detail: statement.slice(0, MAX_STATEMENT) });
}

/** `name` is what an embedded database is opened with. One that is worked out is most often the project's too. */
export function isProjectDatabase(shell: Shell, name: string): boolean {
  if (/^(:memory:|$)/.test(name) || hasHoles(name.charAt(0))) return true;
  if (/^\w\w+:/.test(name)) return false;
  return shell.targets
    .of(name, shell.vantage, { follow: true })
    .every(({ classes }) => classes.has("workspace") || classes.has("temp"));
}
