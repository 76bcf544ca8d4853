/** What stands in for something that could not be read. Every doubt is recorded; the policy decides whether it asks. */
import type { LimitReached } from "./limits.js";

/** rules/doubt.yaml has a rule for each cause. */
export type Cause =
  | "syntax"
  | "code"
  | "program"
  | "subcommand"
  | "fork-bomb"
  | "large-script"
  | "unknown-program"
  | "unread-script"
  | LimitReached["limit"]
  | "fault";

export interface Doubt {
  cause: Cause;
  /** What could not be read and why, as a sentence for people. */
  detail: string;
}

export function isDoubt(result: object | undefined): result is Doubt {
  return result !== undefined && "cause" in result;
}

/** Code in a file or a program that was not read, or not all of it. */
export function unread(detail: string): Doubt {
  return { cause: "unread-script", detail };
}

export const UNKNOWN_CODE: Doubt = { cause: "code", detail: "The code is put together as the command runs." };
export const BAD_SYNTAX: Doubt = { cause: "syntax", detail: "The shell code has a syntax error." };
