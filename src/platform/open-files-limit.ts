// Node raises its soft limit of open files to the hard one as it starts, and keeps no trace of the old value.
// So the launchers in bin/ begin as bash, which notes both limits in a variable. A request keeps it with the rest
// of the environment, and the approver's run gets the requester's limit too.
import type { Environment } from "../model/environment.js";

export const OPEN_FILES = "SAFE_EXEC_OPEN_FILES";

/** Bash code that puts the soft limit back. Empty if Node has not changed it, or was started without a launcher. */
export function restoreOpenFiles(env: Environment): string {
  const [soft = "", hard] = env[OPEN_FILES]?.split("\n") ?? [];
  // An approver's hard limit may be lower still.
  return /^\d+$/.test(soft) && soft !== hard ? `ulimit -Sn ${soft} 2>/dev/null; ` : "";
}
