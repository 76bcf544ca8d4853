/** Statements, which rules match one by one. */

import { UNKNOWN_CODE } from "../../model/doubt.js";
import { hasHoles } from "../../model/value.js";
import type { CodeContext } from "./shell.js";

/** Rules look at how a statement starts and whether it is bounded. The rows of a long INSERT tell them nothing. */
export const MAX_STATEMENT = 4096;

export function addStatement({ shell, language }: CodeContext, text: string): void {
  const statement = text.replace(/\s+/g, " ").trim();
  if (hasHoles(statement.charAt(0))) shell.doubt(UNKNOWN_CODE, shell.origin.frame.sources);
  else if (statement) shell.add({ kind: "statement", language, detail: statement.slice(0, MAX_STATEMENT) });
}
