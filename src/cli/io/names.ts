/** The subcommands in the human bundle. Any other first word starts a command to guard. */
export const HUMAN_COMMANDS = [
  "list",
  "show",
  "approve",
  "reject",
  "result",
  "status",
  "enable",
  "disable",
  "cleanup",
  "audit",
  "rules",
  "setup",
  "doctor",
  "review",
  "undo",
  "always",
  "skills",
  "completion",
] as const;

export type HumanCommand = (typeof HUMAN_COMMANDS)[number];

export function isSubcommand(word: string): boolean {
  return word === "check" || word === "hook" || HUMAN_COMMANDS.some((name) => name === word);
}
