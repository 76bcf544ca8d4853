// The command line that a host gives to its shell to start the hook.
import { EXIT, GuardError } from "./errors.js";
import { quoteAsStored } from "./quote.js";
import { isWindows, nativePath } from "./system.js";

export interface HookLine {
  node: string;
  launcher: string;
  /** The launcher's arguments, which need no quotes. */
  words: string;
  /** What the shell does if the hook fails. */
  otherwise: string;
  isGrouped?: boolean;
}

/**
 * On Windows the shell may be Git Bash, PowerShell or cmd. All three take a bare name and double quotes, and they
 * agree on nothing else, so Node comes from PATH and the host itself must treat a failure as a refusal.
 */
export function hookLine({ node, launcher, words, otherwise, isGrouped }: HookLine): string {
  if (!isWindows) {
    const line = `${quoteAsStored([node, launcher])} ${words} || ${otherwise}`;
    return isGrouped ? `{ ${line}; }` : line;
  }
  const path = nativePath(launcher).replaceAll("\\", "/");
  if (!/[$`%]/.test(path)) return `node "${path}" ${words}`;
  throw new GuardError(
    EXIT.badSettings,
    `A shell would change the $, \` or % in ${path}.`,
    "Install safe-exec in another folder, with npm's --prefix.",
  );
}

/** What to start to run such a line. */
export function inHookShell(line: string): { argv: [string, ...string[]]; windowsVerbatimArguments?: true } {
  if (!isWindows) return { argv: ["/bin/sh", "-c", line] };
  return { argv: ["cmd", "/d", "/s", "/c", `"${line}"`], windowsVerbatimArguments: true };
}
