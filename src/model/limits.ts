/** The bounds on one rating. The manual states them; past any of them a command is not run unasked. */
export const MAX_COMMAND_BYTES = 1024 * 1024;
export const MAX_DEPTH = 64;
export const MAX_STEPS = 200_000;
export const MAX_WORDS = 20_000;

/** Past this many steps, a loop is followed once and a function once, so that long scripts still reach their end. */
export const FRUGAL_STEPS = 20_000;

/** How many possible values of its variables a command is rated for. More than that read as unknown. */
export const MAX_ALTERNATIVES = 16;

export class LimitReached extends Error {
  /** Each bundle has a copy of this class, and what one throws another catches. */
  static override [Symbol.hasInstance](error: unknown): boolean {
    return error instanceof Error && "limit" in error;
  }

  constructor(readonly limit: "size" | "depth" | "work" | "time") {
    super(`the ${limit} limit was reached`);
  }
}

/** The work done so far. One simple command is one step, and other work is counted to match. */
export interface Budget {
  steps: number;
}

export function spend(budget: Budget, steps = 1): void {
  budget.steps += steps;
  if (budget.steps > MAX_STEPS) throw new LimitReached("work");
}
