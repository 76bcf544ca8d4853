import type { Surveyor } from "./loss.js";
import type { Program } from "./programs.js";
import type { Repository } from "./repository.js";
import type { GitLoss } from "./schema.js";

/** One git invocation, with one way in which it loses work. */
export interface GitCall {
  surveyor: Surveyor;
  program: Program;
  spec: GitLoss;
  repository: Repository;
  /** The refs that the line has moved or deleted so far. */
  moved: Set<string>;
  /** The repository, as it is shown. */
  place: string;
  /** Another git command comes first on the line, and may move what this one names. */
  follows: boolean;
}

/** The words that a selector picks after the subcommand. */
export function picked({ program, spec }: GitCall, selector = "$@"): string[] {
  return program.pick(selector, spec.when?.command ?? "*");
}
