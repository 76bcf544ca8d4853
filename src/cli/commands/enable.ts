import type { Command } from "commander";
import { tell } from "../io/output.js";
import { openDesk, printReply } from "../io/session.js";

export function enable(command: Command): void {
  command.description("switch the guard on").action(async () => {
    const desk = openDesk();
    printReply(await desk.switchOn());
    if (desk.settings.bypass)
      tell("safe-exec: SAFE_EXEC_DISABLE is set, so commands from this shell still run unasked.");
  });
}
