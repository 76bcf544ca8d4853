/** Reads zsh's words from its source. parse.ts reads the commands that they stand in. */

import { LimitReached, MAX_DEPTH } from "../../../model/limits.js";
import { NAME } from "../../../model/value.js";
import { decodeEscapes } from "../../shared/escapes.js";
import { optionKey } from "../../shared/scope.js";
import type { Flag, Node, Part, Range, Word, ZshParameter } from "../syntax/tree.js";

/** Thrown where the source stops making sense. */
export class Unreadable extends Error {}

const PARAMETER_NAME = /[A-Za-z_]\w*|\d+|[@*#?$!-]/y;
const BARE_MODIFIERS = /(?::(?:[aAcehlPqQrtu]|g?s([^\w\s"'])[^\s"']*?\1(?:(?!\1)[^\s"';])*\1?))+/y;
const OPERATOR = /::=|:?[-=+?]|:[#|*/]|:\^\^?|##?|%%?|\/[/#%]?/y;
const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}", "<": ">" };
/** How many delimited arguments a flag may take. */
const FLAG_ARGUMENTS: Record<string, number> = { s: 1, j: 1, g: 1, Z: 1, I: 1, _: 1, l: 3, r: 3 };
/** `^a`, `*~a` and `a#*` mean more under EXTENDED_GLOB. */
const MAY_BE_EXTENDED = /(^|\/)\^.|\*.*[~#]|#.*\*|##/;

export const closerOf = (opener: string): string => CLOSERS[opener] ?? opener;

function append(word: Word, kind: "bare" | "quoted", text: string): void {
  const last = word.at(-1);
  if (last?.kind === kind) last.text += text;
  else word.push({ kind, text });
}

export abstract class Scanner {
  protected at = 0;
  /** The variables that have been mentioned so far. */
  protected reads: string[] = [];
  /** Set while the source is not the original, but the body of backticks or of a here-document. */
  private standIn: Range | undefined;
  private depth = 0;

  constructor(protected source: string) {}

  /** Commands, up to whatever closes them. */
  protected abstract list(): Node;

  protected get next(): string {
    return this.source.charAt(this.at);
  }

  protected sees(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    return pattern.exec(this.source)?.[0];
  }

  protected take(pattern: RegExp | string): string | undefined {
    const isText = typeof pattern === "string";
    const found = isText ? (this.source.startsWith(pattern, this.at) ? pattern : undefined) : this.sees(pattern);
    this.at += found?.length ?? 0;
    return found;
  }

  protected expect(pattern: RegExp | string): string {
    const found = this.take(pattern);
    if (found === undefined) throw new Unreadable(`expected ${pattern}`);
    return found;
  }

  protected rangeFrom(start: number): Range {
    return this.standIn ?? { start, end: this.at };
  }

  protected nested<T>(read: () => T): T {
    if (this.depth >= MAX_DEPTH) throw new LimitReached("depth");
    this.depth++;
    try {
      return read();
    } finally {
      this.depth--;
    }
  }

  /** Reads all of `source`, which stands for the text from `start` up to here. */
  protected within<T>(source: string, start: number, read: () => T): T {
    const outer = { source: this.source, at: this.at, standIn: this.standIn };
    Object.assign(this, { source, at: 0, standIn: this.rangeFrom(start) });
    try {
      const result = read();
      if (this.next) throw new Unreadable(`unexpected ${this.next}`);
      return result;
    } finally {
      Object.assign(this, outer);
    }
  }

  /** One word, which is empty if none starts here. */
  protected word(): Word {
    const word: Word = [];
    const start = this.at;
    if (this.take("=(")) word.push({ kind: "process", reads: false, body: this.substitution() });
    for (let braces = 0; this.next; ) {
      const character = this.next;
      if (this.take(/[<>]\(/y)) word.push({ kind: "process", reads: character === ">", body: this.substitution() });
      else if (this.take(/<\d*-\d*>/y)) append(word, "bare", NAME);
      else if (this.sees(/[ \t\n;&|<>)]|\(\)/y)) break;
      else if (character === "(") word.push(this.group());
      // A brace that ends a word closes a block, unless the word opened one.
      else if (braces === 0 && this.sees(/\}(?![^\s;&|<>)])/y)) break;
      else {
        if (character === "{") braces++;
        if (character === "}" && braces > 0) braces--;
        this.unquoted(word);
      }
    }
    if (MAY_BE_EXTENDED.test(this.source.slice(start, Math.min(this.at, start + 256))))
      this.reads.push(optionKey("extendedglob"));
    return word;
  }

  /** `(a|b)`, or the qualifiers of a glob. */
  protected group(): Part & { kind: "group" } {
    const choices: Word[] = [];
    this.nested(() => {
      do {
        this.at++;
        const choice: Word = [];
        while (this.next && !"|)".includes(this.next)) {
          if (this.next === "(") choice.push(this.group());
          else if (this.take(/<\d*-\d*>/y)) append(choice, "bare", NAME);
          else this.unquoted(choice);
        }
        choices.push(choice);
      } while (this.next === "|");
    });
    this.expect(")");
    return { kind: "group", choices };
  }

  /** Adds the next piece of unquoted text. */
  private unquoted(word: Word): void {
    if (this.take("\\\n")) return;
    if (this.take("\\")) append(word, "quoted", this.take(/./sy) ?? "");
    else if (this.next === "'") append(word, "quoted", this.expect(/'[^']*'/y).slice(1, -1));
    else if (this.take("$'")) append(word, "quoted", this.ansiQuoted());
    else if (this.next === '"') this.doubleQuoted(word);
    else if (!this.expansion(word, false)) append(word, "bare", this.expect(/[\w.,+-]+|./sy));
  }

  private ansiQuoted(): string {
    const text = this.upTo("'");
    return text.replace(/\\(?:[xu][\da-fA-F]+|\d+|.)/gs, (each) => decodeEscapes(each).replace(/^\\(?=.)/s, ""));
  }

  /** The text before the next `end` that has no backslash in front. */
  private upTo(end: string): string {
    const start = this.at;
    while (this.next && this.next !== end) this.at += this.next === "\\" ? 2 : 1;
    this.expect(end);
    return this.source.slice(start, this.at - 1);
  }

  private doubleQuoted(word: Word): void {
    this.at++;
    if (this.next === '"') append(word, "quoted", "");
    while (this.next && this.next !== '"') this.quoted(word, /\\[$`"\\]/y);
    this.expect('"');
  }

  /** Adds the next piece of text in which only expansions and `escapes` are special. */
  private quoted(word: Word, escapes: RegExp): void {
    if (this.take("\\\n")) return;
    const escaped = this.take(escapes);
    if (escaped) append(word, "quoted", escaped.slice(1));
    else if (!this.expansion(word, true)) append(word, "quoted", this.expect(/[\w .,+-]+|./sy));
  }

  /** The rest of the source, as in a here-document. */
  protected template(): Word {
    const word: Word = [];
    while (this.next) this.quoted(word, /\\[$`\\]/y);
    return word;
  }

  /** Text up to one of `ends`, passing over the pairs of `brackets` in it. */
  private enclosed(brackets: string, ends: string, isQuoted: boolean, hasStrings = true): Word {
    const word: Word = [];
    for (let open = 0; this.next && (open > 0 || !ends.includes(this.next)); ) {
      if (this.next === brackets[0]) open++;
      if (this.next === brackets[1]) open--;
      if (!isQuoted) this.unquoted(word);
      else if (this.next === '"' && hasStrings) this.doubleQuoted(word);
      else this.quoted(word, /\\[$`"\\{}[\]()]/y);
    }
    return word;
  }

  /** Whether the `((` here closes with `))`. If not, it opens two subshells. */
  protected seesArithmetic(): boolean {
    if (!this.sees(/\(\(/y)) return false;
    let at = this.at + 2;
    for (let open = 1; open > 0 && at < this.source.length; at++) {
      if (this.source[at] === "\\") at++;
      else if (this.source[at] === "(") open++;
      else if (this.source[at] === ")") open--;
    }
    return this.source[at] === ")";
  }

  protected arithmetic(): Word {
    this.expect("((");
    const expression = this.nested(() => this.enclosed("()", ")", true, false));
    this.expect("))");
    return expression;
  }

  protected subscript(): Word {
    this.expect("[");
    const index = this.nested(() => this.enclosed("[]", "]", true, false));
    this.expect("]");
    return index;
  }

  private substitution(): Node {
    const body = this.list();
    this.expect(")");
    return body;
  }

  /** Adds the expansion that starts here, if one does. */
  private expansion(word: Word, quoted: boolean): boolean {
    const start = this.at;
    if (this.take("`")) {
      const code = this.upTo("`").replace(quoted ? /\\([$`\\"])/g : /\\([$`\\])/g, "$1");
      word.push({ kind: "command", quoted, body: this.within(code, start, () => this.list()) });
      return true;
    }
    if (!this.take(/\$(?=[([{\w@*#?$!-]|[=~^+]+[\w@*])/y)) return false;
    if (this.seesArithmetic()) word.push({ kind: "arithmetic", expression: this.arithmetic() });
    else if (this.next === "[") word.push({ kind: "arithmetic", expression: this.subscript() });
    else if (this.take("(")) word.push({ kind: "command", quoted, body: this.substitution() });
    else word.push(this.nested(() => (this.take("{") ? this.braced(quoted) : this.unbraced(quoted))));
    return true;
  }

  private name(): string {
    const name = this.take(PARAMETER_NAME) ?? "";
    this.reads.push(name === "argv" ? "@" : name);
    return name;
  }

  private unbraced(quoted: boolean): ZshParameter {
    const signs = this.take(/[=~^]*(?:[#+](?=[\w@*]))?/y) ?? "";
    const name = this.name();
    const subscripts =
      !/^\d/.test(name) && this.sees(quoted ? /\[[^\n\]]*\]/y : /\[\S*\]|\[\(/y) ? [this.subscript()] : [];
    const start = this.at;
    const modifiers = this.take(BARE_MODIFIERS);
    const operands = modifiers ? [this.within(modifiers, start, () => this.template())] : [];
    return { kind: "zsh", quoted, flags: [], signs, name, subscripts, operator: modifiers && "modify", operands };
  }

  private flags(): Flag[] {
    const flags: Flag[] = [];
    while (!this.take(")")) {
      const flag: Flag = { letter: this.expect(/./sy) };
      const opener = this.next;
      for (let left = FLAG_ARGUMENTS[flag.letter] ?? 0; left > 0 && this.take(opener); left--) {
        const end = this.source.indexOf(closerOf(opener), this.at);
        if (end < 0) throw new Unreadable("unclosed flag");
        flag.argument ??= this.source.slice(this.at, end);
        this.at = end + 1;
      }
      flags.push(flag);
    }
    return flags;
  }

  private braced(quoted: boolean): ZshParameter {
    const flags = this.take("(") ? this.flags() : [];
    const signs = this.take(/[=~^]*(?:[#+](?=[\w@*$"`?#{]|:-))?[=~^]*/y) ?? "";
    const inner: Word = [];
    if (this.next === '"') this.doubleQuoted(inner);
    else if (this.sees(/\$[({]|`/y)) this.expansion(inner, quoted);
    const name = inner.length > 0 ? "" : this.name();
    const subscripts: Word[] = [];
    while (this.next === "[") subscripts.push(this.subscript());
    const operation = this.operation(quoted);
    this.expect("}");
    return {
      kind: "zsh",
      quoted,
      flags,
      signs,
      name,
      inner: inner.length ? inner : undefined,
      subscripts,
      ...operation,
    };
  }

  private operation(quoted: boolean): Pick<ZshParameter, "operator" | "operands"> {
    if (this.next === "}") return { operands: [] };
    // Within double quotes, a plain brace opens no pair.
    const rest = () => this.enclosed(quoted ? "" : "{}", "}", quoted);
    if (this.sees(/:[A-Za-z&]/y)) return { operator: "modify", operands: [rest()] };
    const operator = this.take(OPERATOR) ?? (this.take(":") || "unknown");
    if (/[-=+?]$/.test(operator)) return { operator, operands: [rest()] };
    const divider = operator === ":" ? ":" : operator.includes("/") ? "/" : "";
    const operands = [this.pattern(`}${divider}`, quoted)];
    if (divider && this.take(divider)) operands.push(rest());
    return { operator, operands };
  }

  /** Its globs are live even within double quotes, where an apostrophe may stand alone. */
  private pattern(ends: string, quoted: boolean): Word {
    const word: Word = [];
    for (let open = 0; this.next && (open > 0 || !ends.includes(this.next)); ) {
      if (this.next === "{" && !quoted) open++;
      if (this.next === "}") open--;
      if (quoted && this.sees(/'(?![^'}"]*')/y)) append(word, "quoted", this.expect("'"));
      else this.unquoted(word);
    }
    return word;
  }
}
