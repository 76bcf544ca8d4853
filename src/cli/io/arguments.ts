// The hot path reads its few options by hand: they end at the first word of the command, and commander costs 8 ms.
import type { Wait } from "../../core/requests/wait.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import { quoteAsStored } from "../../platform/quote.js";

const MAX_WAIT_SECONDS = 7 * 24 * 3600;

export function usageError(message: string): GuardError {
  return new GuardError(EXIT.usage, message, "safe-exec --help lists the commands and options.");
}

/** `optional` takes its value only after `=`. */
type OptionKind = "flag" | "value" | "optional";

export interface Arguments<Name extends string> {
  options: Partial<Record<Name, string | true>>;
  words: string[];
}

export function parseArguments<Name extends string>(args: string[], kinds: Record<Name, OptionKind>): Arguments<Name> {
  const options: Arguments<Name>["options"] = {};
  const words = [...args];
  while (words[0]?.startsWith("-")) {
    const word = words.shift() as string;
    if (word === "--") break;
    const [, name, attached] = (/^--([^=]+)(?:=(.*))?$/s.exec(word) ?? []) as [string?, Name?, string?];
    if (!name || !Object.hasOwn(kinds, name)) throw usageError(`Unknown option ${word}.`);
    const kind = kinds[name];
    if (kind === "flag" && attached !== undefined) throw usageError(`--${name} takes no value.`);
    if (kind === "optional" && attached === undefined && /^[\d.]+$/.test(words[0] ?? "")) {
      throw usageError(`Write --${name}=${words[0]}, with an equals sign.`);
    }
    const value = attached ?? (kind === "value" ? words.shift() : true);
    if (value === undefined) throw usageError(`--${name} needs a value.`);
    options[name] = value;
  }
  return { options, words };
}

export function parseWait(value: string | true | undefined): Wait | undefined {
  if (typeof value !== "string") return value && "expiry";
  if (/^\d+(\.\d+)?$/.test(value) && Number(value) <= MAX_WAIT_SECONDS) return Number(value) || undefined;
  throw usageError(`--wait takes a number of seconds up to ${MAX_WAIT_SECONDS}, not "${value}".`);
}

/** Bash leaves such an argument alone, and a person reads `HEAD~1` more easily than shell-quote's `HEAD\~1`. */
const PLAIN_ARGUMENT = /^(?!~|.*[=:]~)[\w@%+=:,./^~-]+$/;

function quoteArgument(word: string, position: number): string {
  return position > 0 && PLAIN_ARGUMENT.test(word) ? word : quoteAsStored([word]);
}

/** One word is bash source. Several are an argument vector, quoted so that bash passes each on unchanged. */
export function commandFrom(words: string[]): string {
  const command = words.length > 1 ? words.map(quoteArgument).join(" ") : (words[0] ?? "");
  if (command.trim() === "") throw usageError("No command was given.");
  return command;
}
