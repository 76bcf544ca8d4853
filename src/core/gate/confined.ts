import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Locations } from "../../platform/locations.js";

/** A folder that only the sandbox's own view of the state folder has. A variable could be set or cleared by anyone. */
export function confinementMarker({ state }: Locations): string {
  return join(state, "confined");
}

/** Whether this process runs inside a confined command, where the log and the queue cannot be written. */
export function isConfined(locations: Locations): boolean {
  return existsSync(confinementMarker(locations));
}

export const HOW_TO_ASK = "safe-exec --unconfined --reason 'WHY' 'COMMAND'";

/** These run no command, and need the queue, which the sandbox hides. Agents add the same few trimmings to them. */
export function isQueueCall(command: string): boolean {
  const words = String.raw`(?: +(?:[\w=.,:-]+|'[^']*'|"[^"$\x60\\!]*"))*`;
  return new RegExp(
    String.raw`^(?:cd [\w~./-]+ && )?safe-exec(?:-list|-reject| (?:result|list|show|reject|status))${words}` +
      String.raw`(?: 2>&1)?(?: \| (?:head|tail)(?: -n| -?\d+)*)?(?:; echo ("?)[\w =:]*\$\?\1)?$`,
  ).test(command.trim());
}
