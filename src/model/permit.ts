import type { Finding } from "./verdict.js";

/** An earlier yes. Only those that the caller holds, and that are about its action, reach `decide`. */
export interface Permit {
  /** Tells it from every other permit. */
  id: string;
  /**
   * Who may use it. `requester`: whoever asks for the approved action again, or waits for it. `call`: another hook on
   * the call that spent that approval. `descendants`: what a command that was let through starts. `workspace`: anyone
   * who works there. `prompt`: a host that will run the call only if a person says yes at its own prompt.
   */
  holder: "requester" | "call" | "descendants" | "workspace" | "prompt";
  /** The whole action, the action as long as it has only these findings, or the findings of one rule. */
  scope: "action" | { findings: readonly string[] } | { rule: string };
  /** Unix seconds. */
  expiresAt: number;
  /** How many are left. */
  uses: number;
  /** If the person was promised a copy for undo: what they were told that it lacks. */
  promised?: readonly string[];
}

export function findingKey({ rule, target = "" }: Finding): string {
  return `${rule} ${target}`.trim();
}

/** Why only a yes to the very action can cover a finding. */
export function objectionTo({ rule, risk, deny, uncertain, raisedBy, precision }: Finding): string | undefined {
  if (deny || risk === "critical") return "A CRITICAL command is asked about every time.";
  if (uncertain || precision === "unknown") {
    return "Part of what it does cannot be known beforehand, so it is asked about every time.";
  }
  return raisedBy ? `The rule ${rule} is about this one occasion, so it is asked about every time.` : undefined;
}
