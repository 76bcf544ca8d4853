import type { EffectSummary, Verdict } from "../../model/verdict.js";
import { gitRemovals } from "./git-removals.js";

function isPlain({ kind, reaches = [], classes = [] }: EffectSummary): boolean {
  if (kind === "fetch" || kind === "opaque" || classes.includes("sink") || classes.includes("terminal")) return true;
  return kind === "read" && !reaches.includes("network") && !classes.some((name) => /secret|dotenv/.test(name));
}

/** Whether a command has anything to do with its session's record. */
export function concernsSession(verdict: Verdict): boolean {
  const { risk, executed, effects } = verdict;
  return risk !== "low" || executed.length > 0 || !effects.every(isPlain) || gitRemovals(verdict).length > 0;
}
