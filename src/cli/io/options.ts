/** Parsers for the values of commander options. */
import { InvalidArgumentError } from "commander";

/** One or more of `choices`, in any case, separated by commas or given by repeating the option. */
export function someOf(choices: readonly string[]) {
  return (text: string, earlier: string[] = []): string[] => {
    const chosen = text.split(",").map((word) => word.trim().toLowerCase());
    if (chosen.every((word) => choices.includes(word))) return [...earlier, ...chosen];
    throw new InvalidArgumentError(`Choose from ${choices.join(", ")}.`);
  };
}

export function positiveCount(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number above 0.");
}
