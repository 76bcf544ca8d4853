import { userInfo } from "node:os";
import type { Settings } from "../../core/settings/load.js";
import { agentMarker, agentOf, CHILD_MARKER } from "../../model/agents.js";
import { type Environment, isSet } from "../../model/environment.js";
import { EXIT, GuardError } from "../../platform/errors.js";

/** Who the log names for a decision made in this process. */
export function deciderName(env: Environment): string {
  let user: string;
  try {
    user = userInfo().username;
  } catch {
    // Containers often run under a user id that has no account.
    user = `uid ${process.getuid?.()}`;
  }
  const agent = agentOf(env);
  return agent ? `${user} (${agent})` : user;
}

export interface Caller {
  env: Environment;
  stdinIsTerminal: boolean;
}

function doubt({ env, stdinIsTerminal }: Caller, { requireTerminal }: Settings): string | undefined {
  if (isSet(env[CHILD_MARKER])) return `this is inside a command that safe-exec started (${CHILD_MARKER} is set)`;
  const marker = agentMarker(env);
  if (marker) return `this is an agent's shell (${marker} is set)`;
  return requireTerminal && !stdinIsTerminal ? "standard input is not a terminal" : undefined;
}

/** The error for a caller who may not do what only a person may. `action` reads like "approve a request". */
export function personRefusal(action: string, caller: Caller, settings: Settings): GuardError | undefined {
  const cause = doubt(caller, settings);
  if (!cause) return undefined;
  return new GuardError(
    EXIT.refused,
    `Only a person may ${action}, and ${cause}.`,
    "Run it in a terminal that you opened yourself. An agent should ask the user to.",
  );
}
