/** Parses cmd's commands. It works on lines whose `%VAR%` are expanded already, since cmd does that first. */

import { LimitReached, MAX_DEPTH } from "../../model/limits.js";

export interface Redirect {
  operator: string;
  target: string;
}

export type Node =
  /** The text has its quotes, and has lost its carets. */
  | { kind: "simple"; text: string; redirects: Redirect[] }
  | { kind: "group"; body: Node[]; redirects: Redirect[] }
  | { kind: "pipe"; stages: Node[] }
  | { kind: "chain"; first: Node; rest: { operator: string; node: Node }[] }
  /** `compares` holds both sides of a test for equality. Other tests are not decided. */
  | { kind: "if"; compares?: [string, string]; isNegated: boolean; body: Node; otherwise?: Node }
  | { kind: "for"; options: string; variable: string; set: string; body: Node };

const WORD = /(?:"[^"\n]*"?|\^.|[^\s&|<>"^])+/y;
const OPERAND = /(?:"[^"\n]*"?|\^.|[^\s&|<>"^=])+/y;
const NOTHING: Node = { kind: "simple", text: "", redirects: [] };

export class Parser {
  isValid = true;
  private line = "";
  private at = 0;
  /** How many parentheses are open. Outside of any, a closing one is plain text. */
  private open = 0;
  private depth = 0;

  constructor(private readonly nextLine: () => string | undefined) {}

  /** One line, with the further ones that its parentheses and carets take in. */
  statement(): Node | undefined {
    this.isValid = true;
    return this.advance() ? this.chain() : undefined;
  }

  private advance(): boolean {
    const line = this.nextLine();
    this.line = line ?? "";
    this.at = 0;
    return line !== undefined;
  }

  private take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.line)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  private after(pattern: RegExp): string | undefined {
    this.take(/\s*/y);
    return this.take(pattern);
  }

  private chain(): Node {
    if (++this.depth > MAX_DEPTH) throw new LimitReached("depth");
    const first = this.pipe();
    const rest = [];
    for (let operator = this.after(/&&?|\|\|/y); operator; operator = this.after(/&&?|\|\|/y))
      rest.push({ operator, node: this.pipe() });
    this.depth--;
    return rest.length ? { kind: "chain", first, rest } : first;
  }

  private pipe(): Node {
    const first = this.command();
    const stages = [first];
    while (this.after(/\|(?!\|)/y)) stages.push(this.command());
    return stages.length > 1 ? { kind: "pipe", stages } : first;
  }

  private command(): Node {
    this.take(/[\s@,;=]*/y);
    if (this.take(/(?:rem(?![^\s,;=/])|:).*/iy)) return NOTHING;
    if (this.take(/\(/y)) return this.group();
    if (this.take(/if(?=[\s/])/iy)) return this.if();
    return this.take(/for(?=[\s/])/iy) ? this.for() : this.simple();
  }

  private group(): Node {
    const body: Node[] = [];
    this.open++;
    while (!this.after(/\)/y)) {
      if (this.at < this.line.length) body.push(this.chain());
      else if (!this.advance()) {
        this.isValid = false;
        break;
      }
    }
    this.open--;
    const redirects: Redirect[] = [];
    do this.take(/\s*/y);
    while (this.redirect(redirects));
    return { kind: "group", body, redirects };
  }

  private if(): Node {
    this.after(/\/i\b/iy);
    let isNegated = Boolean(this.after(/not\s/iy));
    let compares: [string, string] | undefined;
    if (this.after(/(?:exist|defined|errorlevel|cmdextversion)\s/iy)) this.after(WORD);
    else {
      const left = this.after(OPERAND) ?? "";
      const operator = this.after(/==|(?:equ|neq|lss|leq|gtr|geq)\b/iy)?.toLowerCase();
      const right = operator && this.after(WORD);
      if (operator === "neq") isNegated = !isNegated;
      if (right && /^(==|equ|neq)$/.test(operator)) compares = [left, right];
    }
    const body = this.chain();
    return { kind: "if", compares, isNegated, body, otherwise: this.after(/else\b/iy) ? this.chain() : undefined };
  }

  private for(): Node {
    const head = /^(.*?)%(\S)\s+in\s*\($/is.exec(this.take(/(?:"[^"]*"|[^"(])*\(/y) ?? "");
    let set = "";
    while (head && !this.take(/\)/y)) {
      const piece = this.take(/"[^"]*"?|\^.?|[^")^]+/y);
      if (piece === undefined && !this.advance()) break;
      set += piece?.replace(/^\^/, "") ?? " ";
    }
    if (head && this.after(/do\b/iy))
      return { kind: "for", options: head[1] ?? "", variable: head[2] ?? "", set, body: this.chain() };
    this.isValid = false;
    return this.simple();
  }

  private redirect(redirects: Redirect[]): boolean {
    const operator = this.take(/(?:(?<![^\s)])\d)?(?:>>?|<)/y);
    if (!operator || this.take(/&\d/y)) return operator !== undefined;
    const target = this.after(this.open ? /(?:"[^"]*"?|\^.|[^\s&|<>"^)])+/y : WORD) ?? "";
    redirects.push({ operator, target: target.replace(/\^(.)/g, "$1") });
    return true;
  }

  private simple(): Node {
    const redirects: Redirect[] = [];
    let text = "";
    while (this.at < this.line.length) {
      if (this.redirect(redirects)) continue;
      if (this.take(/\^$/y)) {
        this.advance();
        continue;
      }
      const piece = this.take(this.open ? /"[^"]*"?|\^.|\s+|[^\s"^&|<>)]+/sy : /"[^"]*"?|\^.|\s+|[^\s"^&|<>]+/sy);
      if (piece === undefined) break;
      text += piece.replace(/^\^/, "");
    }
    return { kind: "simple", text, redirects };
  }
}
