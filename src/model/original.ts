// All that is kept of safe-exec 0.3, the bash original: its script names and flags, its rules file, and its log.

const SCRIPT = /^safe-exec-(list|approve|reject)(?:\.sh)?$/;
const FLAG = /^--(list|approve|reject|enable|disable|status|cleanup)$/;

/** The plain `safe-exec` arguments for a call of a program by one of `names`. The first script name among them counts. */
export function plainArguments(names: string[], args: string[]): string[] {
  const script = names.map((name) => SCRIPT.exec(name)?.[1]).find(Boolean);
  if (script) return [script, ...args];
  const flag = FLAG.exec(args[0] ?? "")?.[1];
  return flag ? args.with(0, flag) : args;
}

/** Its rules file may be a bare list of rules. */
export function asSettings(stored: unknown): unknown {
  return Array.isArray(stored) ? { rules: stored } : stored;
}

export const ORIGINAL_EVENTS = ["context_aware_allowed", "context_aware_downgrade"];

/** It had no rule ids, so its holds are counted under this prefix and their reason. */
export const ORIGINAL_RULE = "0.3: ";

/** It logged an approval under this name alone. Today the event follows `approved`. */
export const ORIGINAL_APPROVAL = "executed";

/** It doubled the quotes around a rejected command, so that the line is no JSON. */
export function withQuotesMended(line: string): string {
  return line.replace('"command":""', '"command":"').replace(/""}$/, '"}');
}
