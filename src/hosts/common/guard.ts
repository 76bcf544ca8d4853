// The gate with its parts. Every route comes through here.
import { checks } from "../../checks/index.js";
import { finishCall } from "../../core/gate/finish.js";
import { gate } from "../../core/gate/gate.js";
import type { Call, Ending, Outcome, Parts } from "../../core/gate/types.js";
import { recovery } from "../../recovery/index.js";

export const parts: Parts = { checks, recovery };

export function guard(call: Call): Promise<Outcome> {
  return gate(call, parts);
}

/**
 * For a host's after-call hook: closes the call's step and logs its outcome. `call` needs the session and `callId` that
 * the gate was given. A failure is returned. Within one process, use the outcome's own `finish`.
 */
export function finish(call: Call, ending: Ending): unknown {
  return finishCall(call, ending, parts);
}
