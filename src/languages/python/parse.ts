/** Translates Python into the evaluator's language. */

import { parser } from "@lezer/python";
import type { Syntax } from "../evaluator/syntax.js";
import { childOf, commaSeparated, cut, inside, parseWith, spanOf, split } from "../evaluator/syntax.js";
import type { Code, Item, Parsed } from "../evaluator/tree.js";
import { assign, block, callOf, constant, member, NOTHING, named, operation, other } from "../evaluator/tree.js";
import { decodeString } from "../shared/escapes.js";

const OPERATORS: Record<string, string> = { and: "&&", or: "||", is: "==", "is not": "!=" };
const LEAVES = { ReturnStatement: "return", RaiseStatement: "raise", BreakStatement: "break" } as const;

const define = (target: Code, value: Code) => assign(target, value, "function");

class Translator {
  /** Whether the function being translated is a generator. */
  private yields = false;

  constructor(private readonly source: string) {}

  private text(node: Syntax | undefined): string {
    return node ? this.source.slice(node.start, node.end) : "";
  }

  private all(nodes: Syntax[]): Code[] {
    return nodes.map((node) => this.code(node));
  }

  code(node: Syntax | undefined): Code {
    if (!node) return other();
    return this.statement(node) ?? this.expression(node) ?? other(this.all(node.children.filter(isPhrase)));
  }

  private statement(node: Syntax): Code | undefined {
    const { type, children } = node;
    switch (type) {
      case "Script":
      case "Body":
      case "StatementGroup":
        return block(this.all(children.filter(isPhrase)));
      case "ExpressionStatement":
        return this.row(children);
      case "AssignStatement":
      case "NamedExpression": {
        const untyped = children.filter((child) => child.type !== "TypeDef");
        const rows = split(untyped, "AssignOp").map((row) => this.row(row));
        // `name: str` in a class declares a field.
        if (rows.length === 1) rows.push(other());
        return rows.reduceRight((value, target) => define(target, value));
      }
      case "UpdateStatement": {
        const [left, right = []] = cut(children, "UpdateOp");
        const operator = this.text(childOf(node, "UpdateOp")).slice(0, -1);
        return define(this.row(left), operation(operator, this.row(left), this.row(right)));
      }
      case "ImportStatement":
        return children[0]?.type === "from" ? this.importFrom(node) : this.importModules(node);
      case "ScopeStatement":
        return { is: "outer", names: children.slice(1).map((child) => this.text(child)) };
      case "ReturnStatement":
      case "RaiseStatement":
      case "BreakStatement":
        return { is: "leave", how: LEAVES[type], value: this.row(cut(children.slice(1), "from")[0]) };
      case "ContinueStatement":
        return { is: "leave", how: "continue", value: NOTHING };
      case "YieldStatement":
      case "YieldExpression": {
        this.yields = true;
        const [, from] = cut(children, "from");
        const value = from ? named(" item") : this.row(children.slice(1));
        const step: Code = { is: "yield", value };
        return from ? { is: "each", target: value, of: this.row(from), body: step } : step;
      }
      case "FunctionDefinition":
      case "ClassDefinition":
      case "DecoratedStatement":
        return this.definition(node);
      case "MatchStatement":
        return this.match(node);
      case "IfStatement":
      case "ForStatement":
      case "WhileStatement":
      case "TryStatement":
      case "WithStatement":
        return this.compound(node);
      default:
        return undefined;
    }
  }

  private compound(node: Syntax): Code {
    const bodies = this.all(node.children.filter(({ type }) => type === "Body"));
    const heads = split(node.children, "Body").map((row) => row.filter(({ type }) => type !== "async"));
    const clauses = bodies.map((body, i) => ({ word: heads[i]?.[0]?.type, head: heads[i]?.slice(1) ?? [], body }));
    const bodiesOf = (word: string) => clauses.filter((clause) => clause.word === word).map(({ body }) => body);
    const { head = [], body = NOTHING } = clauses[0] ?? {};
    switch (node.type) {
      case "IfStatement":
        return clauses.reduceRight<Code>(
          (no, { word, head, body }) => (word === "else" ? body : { is: "if", test: this.row(head), yes: body, no }),
          NOTHING,
        );
      case "ForStatement": {
        const [target, of = []] = cut(head, "in");
        return block([{ is: "each", target: this.row(target), of: this.row(of), body }, ...bodiesOf("else")]);
      }
      case "WhileStatement":
        return block([{ is: "while", test: this.row(head), body, at: spanOf(node) }, ...bodiesOf("else")]);
      case "TryStatement":
        return {
          is: "try",
          body: block([body, ...bodiesOf("else")]),
          handlers: bodiesOf("except"),
          last: block(bodiesOf("finally")),
        };
      default: {
        const entered = commaSeparated(inside({ ...node, children: head })).map((row) => {
          const [manager, target] = cut(row, "as");
          const value = operation("with", this.row(manager), NOTHING);
          return target ? define(this.row(target), value) : value;
        });
        return block([...entered, body]);
      }
    }
  }

  private match(node: Syntax): Code {
    const subject = named(" subject");
    const fits = (pattern: Syntax | undefined): Code => {
      if (pattern?.type === "LiteralPattern") return operation("==", subject, this.code(pattern.children[0]));
      if (pattern?.type !== "OrPattern") return pattern?.type === "CapturePattern" ? constant(true) : other();
      const choices = pattern.children.filter(({ type }) => type.endsWith("Pattern")).map(fits);
      return choices.reduce((left, right) => operation("||", left, right), constant(false));
    };
    const clauses = childOf(node, "MatchBody")?.children.filter(({ type }) => type === "MatchClause") ?? [];
    const chain = clauses.reduceRight<Code>((no, clause) => {
      const test = operation("&&", fits(clause.children[1]), childOf(clause, "Guard") ? other() : constant(true));
      return { is: "if", test, yes: this.code(childOf(clause, "Body")), no };
    }, NOTHING);
    return block([define(subject, this.code(node.children[1])), chain]);
  }

  private load(name: string, node: Syntax): Code {
    return { is: "import", module: constant(name), at: spanOf(node) };
  }

  private dotted(nodes: Syntax[]): string {
    return nodes.map((node) => this.text(node)).join("");
  }

  private importModules(node: Syntax): Code {
    const steps = commaSeparated(node.children.slice(1)).flatMap((row) => {
      const [path, alias] = cut(row, "as");
      const whole = this.load(this.dotted(path), node);
      const top = this.text(path[0]);
      return alias ? [define(this.row(alias), whole)] : [whole, define(named(top), this.load(top, node))];
    });
    return block(steps);
  }

  private importFrom(node: Syntax): Code {
    const [path, names = []] = cut(inside(node).slice(1), "import");
    const module = this.load(this.dotted(path), node);
    const steps = commaSeparated(names).map((row): Code => {
      const name = this.text(row[0]);
      if (name === "*") return { is: "open", module };
      return define(named(this.text(row.at(-1))), member(module, name, spanOf(node)));
    });
    return block(steps);
  }

  private definition(whole: Syntax): Code {
    const node = whole.type === "DecoratedStatement" ? (whole.children.at(-1) ?? whole) : whole;
    const name = this.text(childOf(node, "VariableName"));
    const body = childOf(node, "Body");
    const bases = this.items(childOf(node, "ArgList")).flatMap(({ key, value }) => (key ? [] : [value]));
    const plain: Code =
      node.type === "ClassDefinition"
        ? { is: "class", name, bases, body: this.code(body) }
        : this.function(name, node, () => this.code(body));
    const decorated = whole.children
      .filter(({ type }) => type === "Decorator")
      .reduceRight<Code>((of, each) => ({ is: "decorated", decorator: this.decorator(each), of }), plain);
    return define(named(name), decorated);
  }

  private decorator(node: Syntax): Code {
    const at = spanOf(node);
    const [first = "", ...rest] = node.children.filter(({ type }) => type === "VariableName").map((n) => this.text(n));
    const callee = rest.reduce((of, key) => member(of, key, at), named(first));
    const args = childOf(node, "ArgList");
    return args ? { is: "call", callee, args: this.items(args), at } : callee;
  }

  private function(name: string, node: Syntax, translateBody: () => Code): Code {
    const outer = this.yields;
    this.yields = false;
    const steps = translateBody();
    const body: Code = this.yields ? { is: "leave", how: "return", value: { is: "collect", body: steps } } : steps;
    this.yields = outer;
    const list = childOf(node, "ParamList");
    const parameters = commaSeparated(list ? inside(list) : []).flatMap((row): Item[] => {
      const [declared, fallback] = cut(row, "AssignOp");
      const variable = declared.find(({ type }) => type === "VariableName");
      const target = named(this.text(variable));
      const value = fallback ? assign(target, this.row(fallback)) : target;
      return variable ? [{ value, spreads: this.spreadOf(row) }] : [];
    });
    return { is: "function", name, parameters, body };
  }

  private spreadOf([first]: Syntax[]): Item["spreads"] {
    return first?.type === "*" ? "items" : first?.type === "**" ? "entries" : undefined;
  }

  private item(row: Syntax[]): Item {
    const value = this.code(row.at(-1));
    if (row[1]?.type === ":") return { key: this.code(row[0]), value };
    if (this.text(row[1]) === "=") return { key: constant(this.text(row[0])), value };
    return { value, spreads: this.spreadOf(row) };
  }

  private items(node: Syntax | undefined): Item[] {
    if (node && childOf(node, "for")) return [{ value: this.comprehension(node) }];
    return commaSeparated(node ? inside(node) : []).map((row) => this.item(row));
  }

  /** One expression, or several with commas between them, which make a tuple. */
  private row(nodes: Syntax[]): Code {
    if (!nodes.some(({ type }) => type === ",")) return nodes.length > 0 ? this.code(nodes[0]) : NOTHING;
    return { is: "list", items: commaSeparated(nodes).map((row) => this.item(row)) };
  }

  private comprehension(node: Syntax): Code {
    const words = inside(node).filter(({ type }) => type !== "async");
    const [result = [], ...loops] = split(words, "for");
    const { key, value } = this.item(result);
    const yielded: Code = key ? { is: "list", items: [{ value: key }, { value }] } : value;
    const body = loops.reduceRight<Code>(
      (inner, loop) => {
        const [target, rest = []] = cut(loop, "in");
        const [of = [], ...tests] = split(rest, "if");
        const body = tests.reduceRight<Code>(
          (yes, test) => ({ is: "if", test: this.row(test), yes, no: NOTHING }),
          inner,
        );
        return { is: "each", target: this.row(target), of: this.row(of), body };
      },
      { is: "yield", value: yielded },
    );
    const list: Code = { is: "block", steps: [{ is: "collect", body }], hasScope: true };
    return key ? callOf(named("dict"), [list], spanOf(node)) : list;
  }

  private expression(node: Syntax): Code | undefined {
    const { type, children } = node;
    const [first, second] = children;
    const at = spanOf(node);
    if (type.endsWith("ComprehensionExpression")) return this.comprehension(node);
    switch (type) {
      case "VariableName":
        return named(this.text(node));
      case "Number":
        return constant(Number(this.text(node)));
      case "Boolean":
        return constant(this.text(node) === "True");
      case "None":
        return NOTHING;
      case "String":
      case "FormatString":
        return this.string(node);
      case "ContinuedString":
        return { is: "template", parts: this.all(children) };
      case "ParenthesizedExpression":
        return this.row(inside(node));
      case "AwaitExpression":
        return this.code(second);
      case "ArrayExpression":
      case "TupleExpression":
      case "SetExpression":
        return { is: "list", items: this.items(node) };
      case "DictionaryExpression":
        return { is: "record", items: this.items(node) };
      case "CallExpression":
        return { is: "call", callee: this.code(first), args: this.items(second), at };
      case "MemberExpression":
        return this.member(node);
      case "LambdaExpression":
        return this.function("", node, () => ({ is: "leave", how: "return", value: this.code(children.at(-1)) }));
      case "ConditionalExpression":
        return { is: "if", test: this.code(children[2]), yes: this.code(first), no: this.code(children[4]) };
      case "UnaryExpression":
        if (first?.type === "not") return { is: "not", of: this.code(second) };
        return operation(this.text(first), constant(0), this.code(second));
      case "BinaryExpression": {
        const words = children.slice(1, -1).map((child) => this.text(child));
        const operator = words.join(" ");
        return operation(OPERATORS[operator] ?? operator, this.code(first), this.code(children.at(-1)));
      }
      default:
        return undefined;
    }
  }

  private member(node: Syntax): Code {
    const at = spanOf(node);
    const of = this.code(node.children[0]);
    const subscript = childOf(node, "Subscript");
    if (!subscript) return member(of, this.text(node.children[2]), at);
    const slice = childOf(subscript, "Slice");
    if (!slice) return { is: "member", of, key: this.row(inside(subscript)), at };
    const bounds = split(slice.children, ":").map((row) => this.row(row));
    return callOf(member(of, "slice", at), bounds, at);
  }

  private string(node: Syntax): Code {
    const [opening = "", prefix = "", quote = ""] = /^(\w*)('''|"""|.)/.exec(this.text(node)) ?? [];
    const literal = (start: number, end: number) => {
      const written = this.source.slice(start, end);
      const text = node.type === "FormatString" ? written.replace(/([{}])\1/g, "$1") : written;
      return constant(/r/i.test(prefix) ? text : decodeString(text));
    };
    const parts: Code[] = [];
    let from = node.start + opening.length;
    for (const slot of node.children.filter(({ type }) => type === "FormatReplacement")) {
      const value = this.code(slot.children[1]);
      const quoted = this.text(childOf(slot, "FormatConversion")) === "!r" ? [constant("'")] : [];
      parts.push(literal(from, slot.start), ...quoted, value, ...quoted);
      from = slot.end;
    }
    const last = literal(from, node.end - quote.length);
    return parts.length > 0 ? { is: "template", parts: [...parts, last] } : last;
  }
}

/** Keywords and punctuation are named as they are written. */
const isPhrase = ({ type }: Syntax) => /^[A-Z\u26a0]/.test(type);

export function parse(text: string): Parsed {
  // The grammar lacks numbers that end in a dot. Only the parser sees this copy, which has the same offsets.
  const { root, errorAt } = parseWith(
    parser,
    text.replace(/(?<![\w.])(\d{1,20})\.(?![\w.])/g, (_, digits) => `${digits}0`),
  );
  return { code: new Translator(text).code(root), errorAt };
}
