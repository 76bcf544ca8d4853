// The one gate of every host that takes a yes or a no and then runs the command itself.

import type { Call, Outcome } from "../../core/gate/types.js";
import { deniedNotice, holdNotice, requestNotice } from "../../core/requests/notice.js";
import type { Settings } from "../../core/settings/load.js";
import type { Action } from "../../model/action.js";
import { MAX_INPUT_BYTES } from "../../model/action.js";
import { escapeLines } from "../../platform/display.js";
import { causeOf, isGuardError } from "../../platform/errors.js";
import { guard } from "./guard.js";

export type HostCall = Action &
  Omit<Call, keyof Action | "runBy" | "wait" | "readInput"> & {
    /** What a file tool would write. If the call is held, the person sees it, and the approval covers it alone. */
    content?: string;
    /** Seconds to wait for a decision; 0 refuses at once. Unset, the settings decide. */
    wait?: number;
    /** The longest wait that the host's own deadline leaves room for. */
    maxWait?: number;
    /** Called before a rated call is let through. */
    onAllow?(settings: Settings): void;
  };

export type Answer =
  | { allow: true; outcome: Extract<Outcome, { kind: "run" }> }
  /** `reason` is for the model. A fault has no `outcome`. */
  | { allow: false; reason: string; outcome?: Outcome };

/** What the model is told when the guard itself has failed. */
export function faultNotice(error: unknown): string {
  const cause = isGuardError(error) ? [error.message, error.remedy] : [`Unexpected failure: ${causeOf(error)}`];
  return [
    "safe-exec: the call was blocked because it could not be checked.",
    `  ${escapeLines(cause.filter(Boolean).join("\n"), "  ")}`,
    "Agent: stop and tell the user, who can run: safe-exec doctor",
  ].join("\n");
}

function refusal(command: string, outcome: Exclude<Outcome, { kind: "run" }>): string {
  if (outcome.kind === "denied") return deniedNotice(command, outcome.verdict);
  return outcome.entry.state === "pending" ? holdNotice(outcome.entry) : requestNotice(outcome.entry);
}

function inputOf(content: string): Call["readInput"] {
  return async () => {
    const bytes = Buffer.from(content);
    return { kind: bytes.length > MAX_INPUT_BYTES ? "oversized" : "complete", bytes };
  };
}

/** Never throws: a fault is a refusal with a reason. */
export async function ask({ content, wait, onAllow, ...call }: HostCall): Promise<Answer> {
  try {
    const outcome = await guard({
      ...call,
      runBy: "host",
      wait: wait === undefined ? "host" : Math.min(wait, call.maxWait ?? wait) || undefined,
      readInput: content ? inputOf(content) : undefined,
    });
    if (outcome.kind === "run" && outcome.verdict) onAllow?.(outcome.settings);
    if (outcome.kind === "run") return { allow: true, outcome };
    return { allow: false, reason: refusal(call.command, outcome), outcome };
  } catch (error) {
    return { allow: false, reason: faultNotice(error) };
  }
}
