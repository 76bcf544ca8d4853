/** Parses PowerShell's statements and commands. The tests hold it to PowerShell's own parser. */

import type { Span } from "../../../model/verdict.js";
import { ExpressionParser, NUMBER, text } from "./expressions.js";
import { SyntaxProblem } from "./scanner.js";
import type { Block, Command, Element, Parameter, Redirect, Stage, Statement } from "./tree.js";

const KEYWORD = new RegExp(
  [
    "(?:if|while|for|foreach|param)(?=\\s*[(#])",
    "(?:do|try|begin|process|end|clean|dynamicparam)(?=\\s*(?:[{#]|<#))",
    "(?:switch|trap|function|filter|class|enum|using|data|return|throw|exit|break|continue)(?![^\\s;(){}|&])",
  ].join("|"),
  "iy",
);
const ENDS_COMMAND = /[\r\n;|)}&]|$/y;
const ASSIGNS = /(?:[-+*/%]|\?\?)?=/y;
const REDIRECT = /[1-6*]?>(?:&[12]|>)?/y;
const PARAMETER = /-[\p{L}_?][\p{L}\d_?-]*(?::|(?=[\s(){};,|&]|`\r?\n|$))/uy;
const STARTS_EXPRESSION = /[$(@[{"',+!-]/y;

class Parser extends ExpressionParser {
  readonly problems: Span[] = [];
  /** Those of the block being parsed. */
  private declared: Parameter[] = [];

  /** After a syntax error it goes on with the next line, since the error may be this parser's own. */
  script(): Block {
    const body: Statement[] = [];
    while (this.skipSeparators().next) {
      const start = this.at;
      try {
        body.push(this.terminated(""));
      } catch (error) {
        if (!(error instanceof SyntaxProblem)) throw error;
        this.take(/[^\n]*/y);
        this.problems.push({ start, end: this.at });
      }
    }
    return { kind: "block", parameters: this.declared, body, text: this.code };
  }

  private skipSeparators(): this {
    while (this.lines().take(";"));
    return this;
  }

  private terminated(closer: string): Statement {
    const statement = this.statement();
    const needsEnd = ["pipeline", "chain", "assign"].includes(statement.kind);
    if (needsEnd && !this.blanks().take(/[\r\n;&]/y) && this.next !== closer && this.code[this.at - 1] !== "}")
      this.fail();
    return statement;
  }

  protected statements(closer: string): Statement[] {
    const body: Statement[] = [];
    while (!this.skipSeparators().take(closer)) body.push(this.terminated(closer));
    return body;
  }

  protected block(): Block {
    const { declared, reads } = this;
    this.lines().expect("{");
    const start = this.at;
    this.declared = [];
    this.reads = [];
    const body = this.statements("}");
    const block: Block = { kind: "block", parameters: this.declared, body, text: this.code.slice(start, this.at - 1) };
    this.declared = declared;
    this.reads = reads;
    return block;
  }

  private body(): Statement[] {
    return this.block().body;
  }

  private condition(): Statement {
    this.lines().expect("(");
    const test = this.lines().statement();
    this.lines().expect(")");
    return test;
  }

  protected statement(): Statement {
    return this.nested(() => {
      if (this.take(/:\w+(?=\s)/y)) this.lines();
      while (this.sees(/\[[\w.]+\(/y)) {
        this.type();
        this.lines();
      }
      const keyword = this.take(KEYWORD)?.toLowerCase();
      return keyword ? this.compound(keyword) : this.chain();
    });
  }

  private compound(keyword: string): Statement {
    switch (keyword) {
      case "if": {
        const clauses = [];
        do clauses.push({ test: this.condition(), body: this.body() });
        while (this.takeAhead(/elseif\b/iy));
        return { kind: "if", clauses, otherwise: this.takeAhead(/else(?![\w-])/iy) ? this.body() : [] };
      }
      case "foreach": {
        this.lines().expect("(");
        const name = this.lines().variable() ?? this.fail();
        this.lines().expect(/in\b/iy);
        const over = this.lines().statement();
        this.lines().expect(")");
        return { kind: "foreach", name, over, body: this.body() };
      }
      case "for":
      case "while":
        this.lines().expect("(");
        return { kind: "loop", head: this.statements(")"), body: this.body() };
      case "do": {
        const body = this.body();
        this.lines().expect(/while|until/iy);
        return { kind: "loop", head: [], body: [...body, this.condition()] };
      }
      case "switch":
        return this.switch();
      case "try": {
        const body = this.body();
        const handlers = [];
        while (this.takeAhead(/catch\b/iy)) handlers.push(this.afterTypes().body());
        return { kind: "try", body, handlers, last: this.takeAhead(/finally\b/iy) ? this.body() : [] };
      }
      case "trap":
        return { kind: "later", blocks: [this.afterTypes().block()] };
      case "function":
      case "filter":
        return this.function(keyword === "filter");
      case "class":
      case "enum":
        return this.class();
      case "param":
        this.lines().expect("(");
        this.declared = this.parameters();
        return { kind: "later", blocks: [] };
      case "using":
        this.take(/[^\r\n;]*/y);
        return { kind: "later", blocks: [] };
      case "return":
      case "throw":
      case "exit":
      case "break":
      case "continue": {
        const isLabelled = /^(break|continue)$/.test(keyword) && this.blanks().take(/\w+/y);
        const isAlone = isLabelled || this.blanks().sees(/[\r\n;)}]|$/y) !== undefined;
        return { kind: "jump", word: keyword, value: isAlone ? undefined : this.statement() };
      }
      default:
        if (keyword === "data") this.take(/[^{]*/y);
        return { kind: "section", name: keyword, body: this.body() };
    }
  }

  private afterTypes(): this {
    while (this.lines().take(",") || (this.next === "[" && this.type()));
    return this;
  }

  private switch(): Statement {
    const options: string[] = [];
    while (this.lines().next === "-") options.push(this.expect(/-\w+/y).toLowerCase());
    const subject = options.at(-1)?.startsWith("-f") ? [] : [this.condition()];
    if (subject.length === 0) this.argument();
    this.lines().expect("{");
    const clauses = [];
    while (!this.skipSeparators().take("}")) clauses.push({ test: this.argument(), body: this.body() });
    return { kind: "switch", subject, isExact: options.length === 0, clauses };
  }

  private function(isFilter: boolean): Statement {
    const name = this.lines().expect(/[^\s(){};]+/y);
    const parameters = this.lines().take("(") ? this.parameters() : undefined;
    const block = this.block();
    const body: Statement[] = isFilter ? [{ kind: "section", name: "process", body: block.body }] : block.body;
    return { kind: "function", name, block: { ...block, body, parameters: parameters ?? block.parameters } };
  }

  private class(): Statement {
    this.expect(/[^{]*/y);
    this.expect("{");
    const blocks: Block[] = [];
    let parameters: Parameter[] = [];
    while (!this.skipSeparators().take("}")) {
      if (this.next === "[") this.type();
      else if (this.take("(")) parameters = this.parameters();
      else if (this.take(/:\s*base\b/iy)) this.lines().argument();
      else if (this.next === "{") blocks.push({ ...this.block(), parameters });
      else if (this.take("="))
        blocks.push({ kind: "block", parameters: [], body: [this.lines().statement()], text: "" });
      else this.expect(/\$?\w+/y);
    }
    return { kind: "later", blocks };
  }

  private chain(): Statement {
    const first = this.pipeline();
    const rest = [];
    for (let link = this.blanks().take(/&&|\|\|/y); link; link = this.blanks().take(/&&|\|\|/y)) {
      rest.push({ onSuccess: link === "&&", statement: this.lines().pipeline() });
    }
    return rest.length ? { kind: "chain", first, rest } : first;
  }

  private pipeline(): Statement {
    const outer = this.reads;
    const reads: string[] = [];
    this.reads = reads;
    const first = this.stage();
    const { start } = first.range;
    const operator = first.kind === "value" && this.blanks().take(ASSIGNS);
    if (operator) {
      const value = this.lines().statement();
      this.reads = outer;
      return { kind: "assign", target: first.value, operator, value, reads, range: { start, end: this.at } };
    }
    const stages = [first];
    while (this.takeAhead(/\|(?!\|)/y)) stages.push(this.lines().stage());
    this.reads = outer;
    return { kind: "pipeline", stages, reads, range: { start, end: stages.at(-1)?.range.end ?? start } };
  }

  private stage(): Stage {
    const start = this.at;
    const number = this.sees(NUMBER);
    const isNumber = number && !/^[.-][a-z]/i.test(this.code.slice(start + number.length, start + number.length + 2));
    if (!isNumber && !this.sees(STARTS_EXPRESSION)) return this.command();
    const value = this.expression();
    const redirects: Redirect[] = [];
    while (this.blanks().redirect(redirects));
    return { kind: "value", value, redirects, range: this.since(start) };
  }

  private since(start: number): Span {
    let end = this.at;
    while (end > start && /\s/.test(this.code.charAt(end - 1))) end--;
    return { start, end };
  }

  private redirect(redirects: Redirect[]): boolean {
    if (this.next === "<") this.fail();
    const operator = this.take(REDIRECT);
    if (operator && !operator.includes("&")) {
      const stream = operator.startsWith(">") ? "1" : operator.charAt(0);
      redirects.push({ stream, append: operator.endsWith(">>"), target: this.blanks().argument() });
    }
    return operator !== undefined;
  }

  private command(): Command {
    const start = this.at;
    const operator = this.take(/&(?!&)|\.(?=[\s$("'{])/y) as Command["operator"];
    const name = this.blanks().argument();
    const elements: Element[] = [];
    const redirects: Redirect[] = [];
    let range = this.since(start);
    let takesParameters = true;
    while (this.blanks().sees(ENDS_COMMAND) === undefined) {
      if (this.take(/--(?=\s)/y)) {
        elements.push({ kind: "parameter", name: "-" });
        takesParameters = false;
      } else if (!this.redirect(redirects)) elements.push(this.element(takesParameters));
      range = this.since(start);
    }
    return { kind: "command", operator, name, elements, redirects, range };
  }

  private element(takesParameters: boolean): Element {
    if (this.take(/--%(?=\s)/y)) return { kind: "verbatim", text: this.expect(/(?:"[^"\r\n]*"?|[^"|\r\n]+)*/y).trim() };
    const splat = this.take(/@[\p{L}\d_:]+(?=[\s;|)}]|$)/uy)?.slice(1);
    if (splat) {
      this.reads.push(splat);
      return { kind: "splat", name: splat };
    }
    const parameter = takesParameters ? this.take(PARAMETER) : undefined;
    const value = () => this.list(() => (this.next === "," ? text("") : this.argument()));
    if (!parameter) return { kind: "argument", value: value() };
    if (!parameter.endsWith(":")) return { kind: "parameter", name: parameter.slice(1) };
    this.blanks();
    return { kind: "parameter", name: parameter.slice(1, -1), value: value() };
  }
}

export function parse(code: string): { script: Block; problems: Span[] } {
  const parser = new Parser(code);
  return { script: parser.script(), problems: parser.problems };
}
