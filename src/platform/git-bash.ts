// Runs bash source on Windows.
import { dirname, join } from "node:path";
import type { Environment } from "../model/environment.js";
import { EXIT, GuardError } from "./errors.js";
import { pathFolders, programIn } from "./programs.js";
import { nativePath } from "./system.js";

const COMMAND = "SAFE_EXEC_COMMAND";

/** The bash.exe in these starts WSL, where the command's paths would name other files. */
const WSL_LAUNCHERS = /\/(System32|WindowsApps)\/?$/i;

function findBash(env: Environment): string {
  const folders = pathFolders(env).filter((folder) => !WSL_LAUNCHERS.test(folder));
  // Git's installer puts only its cmd folder on PATH.
  const git = programIn(folders, "git");
  const bash = programIn([...(git ? [join(dirname(git), "../bin")] : []), ...folders], "bash");
  if (bash) return bash;
  throw new GuardError(
    EXIT.internal,
    "On Windows safe-exec runs commands in Git Bash, and there is none on PATH.",
    "Install Git for Windows.",
  );
}

/** The command goes in a variable, since this bash would undo the backslashes of an argument and expand its globs. */
export function gitBash(command: string, env: Environment): { argv: string[]; env: Environment } {
  return {
    argv: [nativePath(findBash(env)), "--norc", "-c", `eval "unset ${COMMAND}; $${COMMAND}"`],
    env: { [COMMAND]: command },
  };
}
