import type { Command } from "commander";
import { deciderName } from "../../approval/service/person.js";
import { enableGuard } from "../../approval/service/toggle.js";
import { print, tell, warn } from "../io/output.js";
import { openQueue } from "../io/session.js";

export function enable(command: Command): void {
  command.description("switch the guard on").action(async () => {
    const { settings } = openQueue();
    warn(await enableGuard(settings, deciderName(process.env)));
    print("safe-exec is enabled.");
    if (settings.bypass) tell("safe-exec: SAFE_EXEC_DISABLE is set, so commands from this shell still run unasked.");
  });
}
