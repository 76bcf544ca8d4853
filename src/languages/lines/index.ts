import type { Value } from "../../model/value.js";
import type { CodeContext } from "../shared/shell.js";
import { addStatement } from "../shared/statements.js";

/** Redis commands and LDIF records have one statement to a line. */
export function readLines(context: CodeContext, { text: code }: Value): undefined {
  for (const { 0: line, index } of code.matchAll(/[^\n]+/g)) {
    context.at(index, index + line.length);
    addStatement(context, line.replace(/["']/g, ""));
  }
}
