/** Bash. zsh is a dialect of it, in `zsh/`. */

import type { Value } from "../../model/value.js";
import type { CodeContext, Outcome } from "../shared/shell.js";
import { followTree, interpreterIn } from "./interpreter.js";
import { parse } from "./syntax/parse.js";
import { Bash } from "./words/expand.js";

export function readBash(context: CodeContext, code: Value): Outcome {
  return followTree(interpreterIn(context.shell, "shell", Bash), context, parse(code.text));
}
