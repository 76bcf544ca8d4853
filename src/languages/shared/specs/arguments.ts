/** Reads a program's arguments into options and operands, by its tool spec. */

import type { Tool } from "../../../catalogue/schema.js";
import { globMatches } from "../../../model/glob.js";
import { list } from "../../../model/list.js";
import { markGlobs, plain, type Value } from "../../../model/value.js";

export type Syntax = Pick<Tool, "flags" | "values" | "attached" | "optionsEndAfter" | "inert" | "does" | "reader">;

/** The tool itself or one of its subcommands, with the index of its first own operand. */
export interface Section {
  syntax: Syntax;
  start: number;
}

export interface Operand extends Value {
  /** It follows an option that the spec does not list, so it may be that option's value. */
  maybeValue: boolean;
}

interface Option {
  name: string;
  value?: Value;
  listed?: boolean;
}

interface Declared {
  name: string;
  takes: "flags" | "values" | "attached";
}

const optionTables = new WeakMap<Syntax, Map<string, Declared>>();
const commandPatterns = new Map<string, string[][]>();

function commandWords(pattern: string): string[][] {
  let words = commandPatterns.get(pattern);
  if (!words) {
    words = pattern.split(/\s+/).map((word) => (word === "**" ? [] : word.split("|").map(markGlobs)));
    commandPatterns.set(pattern, words);
  }
  return words;
}

/** `**` looks this many operands ahead. Subcommands do not nest deeper. */
const MAX_SKIPPED = 8;

export class Arguments {
  readonly options: Option[] = [];
  readonly operands: Operand[] = [];
  readonly sections: Section[];
  /** The index of the first operand after `--`. */
  afterDashes: number | undefined;

  constructor(
    readonly tool: Tool,
    readonly words: readonly Value[],
  ) {
    this.sections = [{ syntax: tool, start: 0 }];
    this.read();
  }

  /** The deepest subcommand. */
  get section(): Section {
    return this.sections.at(-1) ?? { syntax: this.tool, start: 0 };
  }

  /** The operands after the deepest subcommand. */
  get own(): Operand[] {
    return this.operands.slice(this.section.start);
  }

  /** The operands that may be the first subcommand, in lower case: the first, and the next if that may be a value. */
  get subcommands(): string[] {
    const words: string[] = [];
    for (const { text, maybeValue } of this.operands) {
      if (words.push(plain(text).toLowerCase()) > MAX_SKIPPED || !maybeValue) break;
    }
    return words;
  }

  private spelling(option: string): string {
    const name = this.tool.style === "words" ? option.replace(/^--/, "-") : option;
    return this.tool.ignoreCase && name.length > 2 ? name.toLowerCase() : name;
  }

  private table(syntax: Syntax): Map<string, Declared> {
    let table = optionTables.get(syntax);
    if (!table) {
      table = new Map();
      for (const takes of ["flags", "values", "attached"] as const) {
        for (const group of syntax[takes] ?? []) {
          const spellings = group.split(" ").map((option) => this.spelling(option));
          for (const spelling of spellings) table.set(spelling, { name: spellings[0] ?? spelling, takes });
        }
      }
      optionTables.set(syntax, table);
    }
    return table;
  }

  private declared(option: string): Declared | undefined {
    const name = this.spelling(option);
    for (let i = this.sections.length - 1; i >= 0; i--) {
      const found = this.table(this.sections[i]?.syntax ?? this.tool).get(name);
      if (found) return found;
    }
    return undefined;
  }

  private abbreviated(option: string): Declared | undefined {
    if (!this.tool.abbreviates || !option.startsWith("--")) return undefined;
    const candidates = this.sections
      .flatMap(({ syntax }) => [...this.table(syntax)])
      .filter(([name]) => name.startsWith(option));
    return new Set(candidates.map(([, each]) => each.name)).size === 1 ? candidates[0]?.[1] : undefined;
  }

  private read(): void {
    const { style } = this.tool;
    const queue = [...this.words].reverse();
    let ended = false;
    let open = false;
    for (let word = queue.pop(); word; word = queue.pop()) {
      const bundled = style === "tar" && word === this.words[0] && /^[A-Za-z]+$/.test(word.text);
      const isOption = /^-./s.test(word.text) || (style === "shell" && /^\+./.test(word.text));
      if (ended || !(isOption || bundled)) {
        ended = this.addOperand(word, open, ended);
        open = false;
      } else if (word.text === "--") {
        ended = true;
        open = false;
        this.afterDashes = this.operands.length;
      } else if (bundled) {
        for (const letter of word.text) this.addOption(`-${letter}`, undefined, queue);
      } else {
        open = this.addOptions(word, queue);
      }
    }
  }

  /** Returns whether options have ended. */
  private addOperand(word: Value, maybeValue: boolean, ended: boolean): boolean {
    const count = this.operands.push({ text: word.text, sources: word.sources, file: word.file, maybeValue });
    for (const syntax of count <= MAX_SKIPPED && (!ended || this.afterDashes !== undefined)
      ? (this.tool.commands ?? [])
      : []) {
      const known = this.sections.some((section) => section.syntax === syntax);
      if (!known && this.commandEnd(syntax.command) === count) this.sections.push({ syntax, start: count });
    }
    const { syntax, start } = this.section;
    return ended || count - start >= (syntax.optionsEndAfter ?? Number.POSITIVE_INFINITY);
  }

  /** Returns whether the next word may be the value of an option that is not declared. */
  private addOptions(word: Value, queue: Value[]): boolean {
    const { text } = word;
    const rest = (from: number): Value => ({ sources: word.sources, text: text.slice(from) });
    const equals = text.indexOf("=");
    const name = equals < 0 ? text : text.slice(0, equals);
    if (text.startsWith("--") || this.tool.style === "words" || (name.length > 2 && this.declared(name))) {
      return this.addOption(name, equals < 0 ? undefined : rest(equals + 1), queue);
    }
    // A spec that does not give the style may still name `-delete` or `-15`.
    if (name.length > 2)
      this.options.push({ name: this.spelling(name), value: equals < 0 ? undefined : rest(equals + 1) });
    let open = false;
    for (let at = 1; at < text.length && text[at] !== "="; at++) {
      const option = `${text.charAt(0)}${text.charAt(at)}`;
      const valued = (this.declared(option)?.takes ?? "flags") !== "flags";
      const attached =
        valued && at + 1 < text.length ? rest(/^=./s.test(text.slice(at + 1)) ? at + 2 : at + 1) : undefined;
      open = this.addOption(option, attached, queue);
      if (valued) break;
    }
    return open && equals < 0;
  }

  private addOption(option: string, attached: Value | undefined, queue: Value[]): boolean {
    const declared = this.declared(option) ?? this.abbreviated(option);
    const value = attached ?? (declared?.takes === "values" ? queue.pop() : undefined);
    this.options.push({ name: declared?.name ?? this.spelling(option), value, listed: declared !== undefined });
    return !declared && !attached;
  }

  /** The occurrences of an option. `-f|--force` names alternatives. */
  private find(options: string): { value?: Value }[] {
    if (this.options.length === 0) return [];
    const canonical = (option: string) => this.declared(option)?.name ?? this.spelling(option);
    const wanted = options.split("|");
    const names = wanted.map(canonical);
    const shortens = (name: string) =>
      this.tool.abbreviates &&
      /^--../.test(name) &&
      !this.declared(name) &&
      wanted.some((full) => full.startsWith(name));
    // An option keeps the meaning that it had where it stood: git's own `-C` is not that of `git switch`.
    const isWanted = ({ name, listed }: Option) =>
      listed ? names.includes(name) || wanted.includes(name) : names.includes(canonical(name)) || shortens(name);
    return this.options.filter(isWanted);
  }

  has(options: string): boolean {
    const last = this.find(options).at(-1);
    const isSwitch = () => this.declared(options.split("|")[0] ?? "")?.takes !== "values";
    return last !== undefined && !(last.value?.text.toLowerCase() === "false" && isSwitch());
  }

  values(options: string): Value[] {
    return this.find(options).flatMap(({ value }) => value ?? []);
  }

  /** The index after the leading operands that one of the patterns matches, or -1. */
  commandEnd(patterns: string | readonly string[]): number {
    for (const pattern of list(patterns)) {
      if (!this.mayLead(pattern)) continue;
      const end = this.matchWords(commandWords(this.tool.ignoreCase ? pattern.toLowerCase() : pattern), 0, 0);
      if (end >= 0) return end;
    }
    return -1;
  }

  /** Spares most patterns from being parsed: one without wildcards has to spell out one of the first operands. */
  private mayLead(pattern: string): boolean {
    if (this.operands.length === 0) return pattern.startsWith("**");
    for (let at = 0; at <= MAX_SKIPPED; at++) {
      const operand = this.operands[at];
      if (operand && pattern.includes(operand.text)) return true;
      if (!operand?.maybeValue) break;
    }
    return this.tool.ignoreCase === true || /[*?[]/.test(pattern);
  }

  private matchWords(words: string[][], next: number, at: number): number {
    const word = words[next];
    if (!word) return at;
    for (let skipped = 0; skipped <= MAX_SKIPPED; skipped++) {
      const operand = this.operands[at + skipped];
      const text = operand && plain(this.tool.ignoreCase ? operand.text.toLowerCase() : operand.text);
      const fits = text !== undefined && word.some((choice) => globMatches(choice, text));
      const end = word.length === 0 || fits ? this.matchWords(words, next + 1, at + skipped + Number(fits)) : -1;
      if (end >= 0) return end;
      if (!operand || (word.length > 0 && !operand.maybeValue)) break;
    }
    return -1;
  }
}
