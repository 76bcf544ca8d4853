/** Confinement for a host that runs the command itself, from shell text that the guard may replace. */

import { skillLimits } from "../../checks/skills/index.js";
import { isQueueCall } from "../../core/gate/confined.js";
import type { ShellChoice } from "../../model/action.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import { quoteWord, quoteWords } from "../../platform/quote.js";
import { sandboxRefused, sandboxWords } from "./bubblewrap.js";
import type { Confinable } from "./types.js";

export { isQueueCall };

/** Text for bash, zsh or sh that runs the command confined. Throws for another shell, or without bubblewrap. */
export function confinedCommand(call: Omit<Confinable, "skills"> & ShellChoice & { skill?: string }): string {
  if (isQueueCall(call.command)) return call.command;
  if (call.shell === "powershell" || call.shell === "cmd")
    throw new GuardError(
      EXIT.badSettings,
      `A command for ${call.shell} cannot be confined.`,
      "Set SHELL to bash or zsh for the host.",
    );
  const { bubblewrap, supervisor } = sandboxWords({ ...call, skills: skillLimits(call) }, 9);
  // It must run in the shell that it was rated for.
  const shell = call.shell === "zsh" ? ["zsh", "-f"] : ["bash", "--norc"];
  const inner = [...supervisor, ...shell, "-c", "--", call.command];
  const { message, remedy } = sandboxRefused();
  return [
    "trap : INT QUIT",
    `{ ended=$(${quoteWords(bubblewrap)} --chdir "$PWD" ${quoteWords(inner)} 9>&1 >&8 8>&-); } 8>&1`,
    `case $ended in *' ') exit 137 ;; ?*) exit "\${ended##* }" ;; esac`,
    `echo ${quoteWord(`safe-exec: ${message}\n  ${remedy}`)} >&2`,
    `exit ${EXIT.badSettings}`,
  ].join("\n");
}
