/** zsh, as a dialect of bash: it has its own grammar, expansions and builtins, and shares how commands are followed. */

import { posix } from "node:path";
import { type Value, value } from "../../model/value.js";
import { runFile } from "../shared/code.js";
import { optionKey } from "../shared/scope.js";
import type { CodeContext, Outcome } from "../shared/shell.js";
import { followTree, interpreterIn, isRunning } from "./index.js";
import type { Bash } from "./words/expand.js";
import { Zsh } from "./zsh/expand.js";
import { isOn, setOption, takeShellOptions } from "./zsh/options.js";
import { parseZsh } from "./zsh/parse.js";

const START_UP_FILES = { ".zshenv": "rcs", ".zprofile": "login", ".zshrc": "interactive", ".zlogin": "login" };

/** The user's own start-up files are trusted. Those that the command line points zsh to are read. */
function startUp(zsh: Bash): void {
  const { shell } = zsh;
  if (!shell.origin.frame.caller) {
    // A host's shell may have the user's options, and this is the one that many users set.
    shell.scope.set(optionKey("extendedglob"), [{ items: [value("off")] }, { items: [value("on")] }]);
    return;
  }
  setOption(zsh, "extendedglob", false);
  const [program = "", ...args] = shell.scene.invocation?.words.map(({ text }) => text) ?? [];
  if (!posix.basename(program).includes("zsh")) return;
  takeShellOptions(zsh, args);
  const folder = shell.scope.exported("ZDOTDIR") ?? shell.scope.exported("HOME");
  for (const [name, option] of folder && isOn(shell, "rcs") ? Object.entries(START_UP_FILES) : []) {
    const path = shell.resolve(`${folder}/${name}`);
    if (path && isOn(shell, option) && shell.files.kind(path)) runFile(shell, "zsh", value(path));
  }
}

export function readZsh(context: CodeContext, code: Value): Outcome {
  const isNew = !isRunning(context.shell, "zsh");
  const zsh = interpreterIn(context.shell, "zsh", Zsh);
  if (isNew) startUp(zsh);
  return followTree(zsh, context, parseZsh(code.text));
}
