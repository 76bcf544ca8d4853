/** Parses strings, expressions and the arguments of commands. */

import { Scanner } from "./scanner.js";
import type { Block, Expression, Parameter, Statement } from "./tree.js";

const VARIABLE = /\$(?:\{(?:`.|[^`{}])+\}|(?:[\p{L}\d_]+:(?!:))?[\p{L}\d_][\p{L}\d_?]*|[$?^])/suy;
export const NUMBER =
  /(?:0x[\da-f]+|0b[01]+|(?:\d+(?:\.(?!\.)\d*)?|\.\d+)(?:e[+-]?\d+)?)(?:u?[lsy]|[udn])?(?:[kmgtp]b)?(?![\w\\])/iy;
const NAME = /[\p{L}_][\p{L}\d_]*/uy;
const TYPE_NAME = /[\w.`+]+(?:\[[\w.`+,[\] ]*?\](?=\s*[\](]))?(?:, *[\w.=, ]+)?/y;
const STARTS_OPERAND = /[$("'@[{!\d]|[-+][\d$(]|-(?:not|bnot|split|join)\b/iy;
const UNARY = /-(?:not|bnot|[ci]?split|join)\b|\+\+|--|[-+!,]/iy;
const HERE_STRING = /@["'][^\S\r\n]*\r?\n/y;
const WORD_END = /[\s(){};,|&]|$/y;
const ESCAPES: Record<string, string> = {
  0: "\0",
  a: "\x07",
  b: "\b",
  e: "\x1b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

/** From the loosest to the tightest. */
const OPERATORS = [
  /-(?:and|or|xor)\b/iy,
  /-b(?:and|or|xor)\b/iy,
  /-(?:[ci]?(?:eq|ne|[gl][te]|(?:not)?(?:like|match|contains|in)|replace|split)|join|is|isnot|as|sh[lr])(?![a-z])/iy,
  /\?\?(?!=)/y,
  /\+(?![+=])|-(?![-=a-z])/iy,
  /[*/%](?![=>])/y,
  /-f(?![a-z])/iy,
  /\.\./y,
];

/** For each kind of string that expands: what is plain text in it, and what ends it. */
const TEMPLATES = {
  quoted: { plain: /[^"`$]+/y, end: /"(?!")/y },
  here: { plain: /[^\r\n`$]+/y, end: /\r?\n"@|(?<=\n)"@/y },
  bare: { plain: /[^\s(){};,|&"'`$]+/y, end: /(?=[\s(){};,|&]|`\r?\n|$)/y },
};

export const text = (content: string): Expression => ({ kind: "text", text: content });

export abstract class ExpressionParser extends Scanner {
  /** The variables that the statement being parsed has named so far. */
  protected reads: string[] = [];

  protected abstract statement(): Statement;
  protected abstract statements(closer: string): Statement[];
  protected abstract block(): Block;

  /** Between the arguments of a method, a comma makes no list. */
  protected expression(commas = true): Expression {
    const test = this.binary(0, commas);
    if (!this.blanks().take(/\?(?![?.[])/y)) return test;
    return this.nested(() => {
      const yes = this.lines().expression(commas);
      this.lines().expect(":");
      return { kind: "ternary", test, yes, no: this.lines().expression(commas) };
    });
  }

  private binary(level: number, commas: boolean): Expression {
    const pattern = OPERATORS[level];
    if (!pattern) return commas ? this.list(() => this.unary()) : this.unary();
    let left = this.binary(level + 1, commas);
    for (let operator = this.blanks().take(pattern); operator; operator = this.blanks().take(pattern)) {
      left = { kind: "binary", operator: operator.toLowerCase(), left, right: this.lines().binary(level + 1, commas) };
    }
    return left;
  }

  protected list(item: () => Expression): Expression {
    const first = item();
    const items = [first];
    while (this.blanks().take(",")) {
      this.lines();
      items.push(item());
    }
    return items.length > 1 ? { kind: "list", items } : first;
  }

  private unary(): Expression {
    return this.nested(() => {
      const start = this.at;
      const operator = this.take(UNARY)?.toLowerCase();
      if (operator) return { kind: "unary", operator, operand: this.lines().unary() };
      if (this.next !== "[") return this.postfix(this.primary(), start);
      const type = this.type();
      if (!this.sees(/::|\./y) && this.blanks().sees(STARTS_OPERAND))
        return { kind: "cast", type, operand: this.unary() };
      return this.postfix({ kind: "type", name: type }, start);
    });
  }

  /** `[name]`, or an attribute with its arguments, which are constants. */
  protected type(): string {
    this.expect("[");
    const name = this.blanks().expect(TYPE_NAME);
    if (this.blanks().take("(")) {
      this.separated(() => {
        if (!this.take(NAME) || this.blanks().take("=")) this.lines().expression(false);
      });
    }
    this.lines().expect("]");
    return name.toLowerCase().replace(/^system\./, "");
  }

  /** What stands between commas, up to a closing parenthesis. */
  private separated<T>(item: () => T): T[] {
    const items: T[] = [];
    if (this.lines().take(")")) return items;
    do {
      this.lines();
      items.push(item());
    } while (this.lines().take(","));
    this.expect(")");
    return items;
  }

  /** After the opening parenthesis. */
  protected parameters(): Parameter[] {
    return this.separated(() => {
      const attributes: string[] = [];
      while (this.lines().next === "[") attributes.push(this.type());
      const name = this.variable() ?? this.fail();
      return { name, attributes, initial: this.takeAhead("=") ? this.lines().expression(false) : undefined };
    });
  }

  protected variable(): string | undefined {
    const name = this.take(VARIABLE)?.replace(/^\$\{(.*)\}$|^\$/s, "$1");
    if (name) this.reads.push(name);
    return name;
  }

  private postfix(first: Expression, start: number): Expression {
    for (let of = first; ; ) {
      const access = this.take(/::|\??\.(?=[\p{L}_$'"(]|\r?\n)/uy);
      if (access) {
        const plain = this.lines().take(NAME);
        const name = plain ? text(plain) : this.nested(() => this.primary());
        const args = this.take("(")
          ? this.separated(() => this.expression(false))
          : this.next === "{"
            ? [this.block()]
            : undefined;
        of = { kind: "member", of, name, isStatic: access === "::", args, range: { start, end: this.at } };
      } else if (this.take(/\??\[/y)) {
        of = { kind: "index", of, index: this.lines().expression() };
        this.lines().expect("]");
      } else {
        if (this.take(/\+\+|--(?![a-z])|[ \t]+(?:\+\+|--)(?=[ \t]*(?:[\r\n;)}]|$))/y))
          return { kind: "unary", operator: "++", operand: of };
        return of;
      }
    }
  }

  private primary(): Expression {
    const opener = this.take(/[$@]?\(/y);
    if (opener) return { kind: "group", body: this.statements(")"), isArray: opener === "@(" };
    if (this.take("@{")) return this.table();
    if (this.next === "{") return this.block();
    if (this.take('"')) return this.template("quoted");
    if (this.next === "'") return text(this.literal());
    const here = this.take(HERE_STRING);
    if (here) return here[1] === '"' ? this.template("here") : text(this.through(/(?:\r?\n|(?<=\n))'@/g));
    const name = this.variable();
    return name ? { kind: "variable", name } : { kind: "number", text: this.expect(NUMBER) };
  }

  /** The text before the next match, which is taken too. */
  private through(end: RegExp): string {
    const start = this.at;
    end.lastIndex = start;
    const found = end.exec(this.code);
    this.at = found ? end.lastIndex : this.code.length;
    return found ? this.code.slice(start, found.index) : this.fail();
  }

  private literal(): string {
    const pieces: string[] = [];
    while (this.take("'")) pieces.push(this.through(/'/g));
    return pieces.join("'");
  }

  private table(): Expression {
    const entries = [];
    while (!this.lines().take("}")) {
      if (this.take(";")) continue;
      const name = this.take(/[\p{L}_][\p{L}\d_.]*/uy);
      const key = name ? text(name) : this.unary();
      this.blanks().expect("=");
      entries.push({ key, value: this.lines().statement() });
    }
    return { kind: "table", entries };
  }

  private template(style: keyof typeof TEMPLATES): Expression {
    const { plain, end } = TEMPLATES[style];
    const parts: Expression[] = [];
    let isBare = style === "bare";
    while (this.take(end) === undefined) {
      if (this.next === "") this.fail();
      if (style === "bare" && this.sees(/["']/y)) {
        isBare = false;
        parts.push(this.take('"') ? this.template("quoted") : text(this.literal()));
      } else if (this.sees("$(") || this.sees(VARIABLE)) parts.push(this.nested(() => this.primary()));
      else if (this.take("`")) parts.push(text(this.escaped()));
      else parts.push(text(this.take(plain) ?? this.expect(style === "quoted" ? /""|./sy : /./sy).charAt(0)));
    }
    return { kind: "template", parts, isBare };
  }

  private escaped(): string {
    const point = this.take(/u\{(?:10|[\da-f])?[\da-f]{1,4}\}/iy);
    // A noncharacter would pose as a mark.
    if (point) return String.fromCodePoint(Number.parseInt(point.slice(2), 16)).replace(/[\uFDD0-\uFDEF]/, "\uFFFD");
    const character = this.take(/./sy) ?? "`";
    return ESCAPES[character] ?? character;
  }

  /**
   * One argument of a command. One that starts with a quote or a parenthesis ends where that closes, so `"a\"b` is two
   * arguments.
   */
  protected argument(): Expression {
    const start = this.at;
    if (this.sees(WORD_END) !== undefined && !this.sees(/[({]/y)) this.fail();
    const variable = this.sees(VARIABLE);
    const after = variable && this.code.charAt(start + variable.length);
    const isValue = variable ? /^[\s(){};,|&.[>]?$/.test(after ?? "") : this.sees(/[$@]?\(|@?[{"']/y);
    if (!isValue) return this.template("bare");
    const value = this.nested(() => this.primary());
    // The dot of `$base.` or `$HOME..\x` starts no member.
    if (variable && this.sees(/\.(?![\p{L}_$'"(])/uy)) {
      return { kind: "template", parts: [value, this.template("bare")], isBare: true };
    }
    return this.sees(/[.[]|::/y) ? this.postfix(value, start) : value;
  }
}
