// The page loads this too, so it imports nothing of Node's.
import { when } from "../../platform/time.js";

export interface LastRejection {
  at: number;
  reason?: string;
}

/** What a person last said about the same command, if it was no. */
export function rejectedBefore(
  { lastRejection: last }: { lastRejection?: LastRejection },
  at = when,
): string | undefined {
  return last && `the same command was rejected ${at(last.at)}${last.reason ? `: ${last.reason}` : ""}`;
}
