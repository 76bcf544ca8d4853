/** The secrets that programs take in options, operands and input, by the `secrets` of the packs. */
import { compiled } from "#packs/compiled";
import type { SecretUse } from "../../catalogue/schema.js";
import type { Text } from "../../languages/bash/syntax/written.js";

/** A word is secret from `start` on, up to `end` if there is one. */
export interface SecretWord {
  word: Text;
  start: number;
  end?: number;
}

type Lists = Record<"options" | "attached" | "others" | "inputWith" | "keywords", string[]>;

/** A pack's entry, with its lists split. Each word of `command` is a list of alternatives. */
type Use = Omit<SecretUse, keyof Lists | "command"> & Lists & { command: string[][] };

/** A use whose program has been met, and how far its arguments have been read. */
interface Progress {
  use: Use;
  /** How many words of its subcommand have come. */
  met: number;
  operands: number;
  /** The word that its last option took for a value. */
  taken?: Text;
}

/** After these, as in `find -name mysql`, a word starts no program. */
const NAMING_OPTION = /^--?i?(?:name|path|user|group|type)$/;

const listIn = (text?: string) => text?.split(" ") ?? [];

function usesByProgram(): Map<string, Use[]> {
  const uses = new Map<string, Use[]>();
  for (const entry of compiled.secrets) {
    const use = {
      ...entry,
      command: listIn(entry.command).map((word) => word.split("|")),
      options: listIn(entry.options),
      attached: listIn(entry.attached),
      others: listIn(entry.others),
      inputWith: listIn(entry.inputWith),
      keywords: listIn(entry.keywords),
    };
    for (const name of listIn(entry.program)) uses.set(name, [...(uses.get(name) ?? []), use]);
  }
  return uses;
}

let programs: Set<string> | undefined;
let byProgram: Map<string, Use[]> | undefined;

function usesOf(name: string): Use[] {
  // Most commands name no such program, and never need the table.
  programs ??= new Set(compiled.secretPrograms.trim().split(" "));
  if (!programs.has(name)) return [];
  byProgram ??= usesByProgram();
  return byProgram.get(name) ?? [];
}

export function programName({ text }: Text): string {
  return text.slice(text.lastIndexOf("/") + 1);
}

export function mentionsTool(text: string): boolean {
  const words = new Set(text.match(/[\w.:-]+/g));
  const isMet = ({ command }: Use) => command[0]?.some((word) => words.has(word)) ?? true;
  return [...words].some((word) => usesOf(word).some(isMet));
}

/** Where the option's value starts in the word. That is the word's length if the value is the next word. */
function valueStart(text: string, option: string, switches = ""): number | undefined {
  if (option.length > 2)
    return text === option ? text.length : text.startsWith(`${option}=`) ? option.length + 1 : undefined;
  if (!text.startsWith("-")) return undefined;
  let at = 1;
  while (at < text.length && text[at] !== option[1] && switches.includes(text.charAt(at))) at++;
  return text[at] === option[1] ? at + 1 : undefined;
}

function optionStart({ switches }: Use, options: string[], text: string): number | undefined {
  for (const option of options) {
    const start = valueStart(text, option, switches);
    if (start !== undefined) return start;
  }
  return undefined;
}

function secretPart({ after, before }: Use, word: Text, start: number): SecretWord[] {
  if (!after) return [{ word, start }];
  const end = before ? word.text.lastIndexOf(before) : undefined;
  const scheme = before ? /^\w+:\/\//.exec(word.text.slice(start))?.[0] : undefined;
  const at = word.text.slice(0, end && Math.max(end, 0)).indexOf(after, start + (scheme?.length ?? 0));
  return at < 0 ? [] : [{ word, start: at + after.length, end }];
}

/**
 * A program counts wherever it stands among the words, so that whatever wraps it needs no description.
 * `input` says how much of its standard input is secret.
 */
export function toolSecrets(words: readonly Text[]): { words: SecretWord[]; input?: SecretUse["input"] } {
  const found: ReturnType<typeof toolSecrets> = { words: [] };
  const active = new Map<Use, Progress>();

  /** Returns whether the option takes the next word. */
  const readOption = ({ use }: Progress, word: Text, next: Text | undefined): boolean => {
    const { text } = word;
    if (optionStart(use, use.inputWith, text) !== undefined) found.input = use.input;
    const attached = optionStart(use, use.attached, text);
    const start = attached ?? optionStart(use, use.options, text);
    if (start === undefined) return optionStart(use, use.others, text) === text.length;
    if (start < text.length) found.words.push(...secretPart(use, word, start));
    // A container that is named after a program has ports, not passwords.
    else if (attached === undefined && next && !/^[\d.:]+:\d+$/.test(next.text)) {
      found.words.push(...secretPart(use, next, 0));
      return true;
    }
    return false;
  };

  const readOperand = (progress: Progress, word: Text): void => {
    const { use } = progress;
    if (use.wraps) active.delete(use);
    const position = ++progress.operands;
    if (use.operands && position >= use.operands && !word.text.startsWith("@", word.text.indexOf("=") + 1)) {
      found.words.push(...secretPart(use, word, 0));
    }
  };

  const given = new Set(words.map(({ text }) => text));
  words.forEach((word, at) => {
    const previous = words[at - 1]?.text ?? "";
    for (const progress of active.values()) {
      const awaited = progress.use.command[progress.met];
      if (progress.taken === word) continue;
      if (awaited) progress.met += Number(awaited.includes(word.text));
      else if (progress.use.keywords.includes(previous)) found.words.push({ word, start: 0 });
      else if (!/^-./.test(word.text)) readOperand(progress, word);
      else if (readOption(progress, word, words[at + 1])) progress.taken = words[at + 1];
    }
    if (NAMING_OPTION.test(previous)) return;
    for (const use of usesOf(programName(word))) {
      if (active.has(use) || (use.only && !given.has(use.only))) continue;
      active.set(use, { use, met: 0, operands: 0 });
    }
  });
  for (const { use, met } of active.values()) {
    if (met === use.command.length && use.inputWith.length === 0) found.input ??= use.input;
  }
  return found;
}
