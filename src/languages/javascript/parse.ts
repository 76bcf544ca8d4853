/** Translates JavaScript and TypeScript into the evaluator's language. */

import { parser } from "@lezer/javascript";
import type { Syntax } from "../evaluator/syntax.js";
import { childOf, commaSeparated, cut, inside, parseWith, spanOf, split } from "../evaluator/syntax.js";
import type { Code, Item, Parsed, Reach } from "../evaluator/tree.js";
import { assign, block, callOf, constant, member, NOTHING, named, operation, other } from "../evaluator/tree.js";
import { decodeString } from "../shared/escapes.js";

const LEAVES = {
  ReturnStatement: "return",
  ThrowStatement: "raise",
  BreakStatement: "break",
  ContinueStatement: "continue",
} as const;
/** These have no part in what runs. */
const UNUSED = /^(Type\w+|Optional|Privacy|Decorator|Hashbang|Label|readonly|;|(Interface|Ambient)Declaration)$/;

const used = (nodes: Syntax[]) => nodes.filter(({ type }) => !UNUSED.test(type));
const scoped = (steps: Code[]): Code => ({ is: "block", steps, hasScope: true });
const reachOf = (keyword: Syntax | undefined): Reach => (keyword?.type === "var" ? "function" : "block");

function isHoisted(node: Syntax): boolean {
  const declaration = node.type === "ExportDeclaration" ? node.children.at(-1) : node;
  return declaration?.type === "FunctionDeclaration" || node.type === "ImportDeclaration";
}

class Translator {
  /** Whether the function being translated is a generator. */
  private yields = false;

  constructor(private readonly source: string) {}

  private text(node: Syntax | undefined): string {
    return node ? this.source.slice(node.start, node.end) : "";
  }

  /** Keywords and punctuation are named as they are written. */
  private all(nodes: Syntax[]): Code[] {
    return used(nodes).flatMap((node) => (/^([A-Z\u26a0]|this$|null$)/.test(node.type) ? [this.code(node)] : []));
  }

  code(node: Syntax | undefined): Code {
    if (!node) return other();
    return this.statement(node) ?? this.expression(node) ?? other(this.all(node.children));
  }

  private steps({ children }: Syntax): Code[] {
    return this.all([...children.filter(isHoisted), ...children.filter((child) => !isHoisted(child))]);
  }

  private statement(node: Syntax): Code | undefined {
    const { type } = node;
    const children = used(node.children);
    const [first, second, third] = children;
    switch (type) {
      case "Script":
        return block(this.steps(node));
      case "Block":
        return scoped(this.steps(node));
      case "ExpressionStatement":
      case "LabeledStatement":
      case "SequenceExpression":
        return block(this.all(children));
      case "VariableDeclaration": {
        const rows = commaSeparated(children.slice(first?.type === "await" ? 2 : 1));
        const value = (row: Syntax[]) => (row[2] ? this.code(row[2]) : NOTHING);
        return block(rows.map((row) => assign(this.code(row[0]), value(row), reachOf(first))));
      }
      case "FunctionDeclaration":
      case "ClassDeclaration": {
        const value = type === "ClassDeclaration" ? this.class(node) : this.function(node);
        return assign(named(this.text(childOf(node, "VariableDefinition"))), value, "block");
      }
      case "EnumDeclaration": {
        const rows = commaSeparated(inside(childOf(node, "EnumBody") ?? node));
        const items = rows.map((row) => ({ key: constant(this.key(row[0])), value: this.code(row[2]) }));
        return assign(named(this.text(childOf(node, "TypeDefinition"))), { is: "record", items }, "block");
      }
      case "ImportDeclaration":
        return this.import(node);
      case "ExportDeclaration":
        return this.export(node);
      case "IfStatement":
        return { is: "if", test: this.code(second), yes: this.code(third), no: this.code(children[4]) };
      case "WhileStatement":
        return { is: "while", test: this.code(second), body: this.code(third), at: spanOf(node) };
      case "DoStatement":
        return { is: "while", test: other(), body: block(this.all(children)), at: spanOf(node) };
      case "ForStatement":
        return this.loop(node);
      case "SwitchStatement":
        return this.switch(node);
      case "TryStatement": {
        const bodyOf = (clause: string) => this.all(childOf(node, clause)?.children.slice(-1) ?? []);
        const last = block(bodyOf("FinallyClause"));
        return { is: "try", body: this.code(second), handlers: bodyOf("CatchClause"), last };
      }
      case "ReturnStatement":
      case "ThrowStatement":
      case "BreakStatement":
      case "ContinueStatement":
        return { is: "leave", how: LEAVES[type], value: second ? this.code(second) : NOTHING };
      default:
        return undefined;
    }
  }

  private loop(node: Syntax): Code {
    const at = spanOf(node);
    const head = node.children.find(({ type }) => type.endsWith("Spec"));
    const body = this.code(node.children.at(-1));
    if (!head) return body;
    const parts = used(inside(head));
    if (head.type === "ForSpec") {
      // The counter is stepped first, so that the body sees it as any number.
      const [start = NOTHING, ...steps] = this.all(parts);
      return scoped([start, { is: "while", test: other(), body: block([...steps, body]), at }]);
    }
    const [target, [source] = []] = cut(parts, head.type === "ForOfSpec" ? "of" : "in");
    const of = head.type === "ForOfSpec" ? this.code(source) : callOf(member(this.code(source), "keys", at), [], at);
    return scoped([{ is: "each", target: this.code(target.at(-1)), of, body }]);
  }

  /** A loop of one turn gives `break` something to leave. A case runs if it or one before it fits. */
  private switch(node: Syntax): Code {
    const [subject, fits] = [named(" subject"), named(" fits")];
    const cases: { test?: Code; steps: Code[] }[] = [];
    for (const child of childOf(node, "SwitchBody")?.children ?? []) {
      if (child.type === "DefaultLabel") cases.push({ steps: [] });
      else if (child.type !== "CaseLabel") cases.at(-1)?.steps.push(...this.all([child]));
      else cases.push({ test: operation("==", subject, this.code(child.children[1])), steps: [] });
    }
    const anyFits = cases.reduce((left, { test }) => (test ? operation("||", left, test) : left), constant(false));
    const steps = cases.map(({ test = { is: "not", of: anyFits }, steps }): Code => {
      return { is: "if", test: assign(fits, operation("||", fits, test)), yes: block(steps), no: NOTHING };
    });
    const of: Code = { is: "list", items: [{ value: this.code(node.children[1]) }] };
    return scoped([assign(fits, constant(false), "block"), { is: "each", target: subject, of, body: block(steps) }]);
  }

  private load(node: Syntax): Code {
    return { is: "import", module: this.code(childOf(node, "String")), at: spanOf(node) };
  }

  private import(node: Syntax): Code {
    if (childOf(node, "type")) return NOTHING;
    const module = this.load(node);
    const bind = (local: Syntax | undefined, key: string | undefined) =>
      assign(named(this.text(local)), key ? member(module, key, spanOf(node)) : module, "block");
    const steps = node.children.flatMap((child, i) => {
      if (child.type === "ImportGroup")
        return commaSeparated(inside(child)).map((row) => bind(row.at(-1), this.key(row[0])));
      if (child.type !== "VariableDefinition") return [];
      return [bind(child, node.children[i - 1]?.type === "as" ? undefined : "default")];
    });
    return block([module, ...steps]);
  }

  private export(node: Syntax): Code {
    const at = spanOf(node);
    const give = (key: string, value: Code) => assign(member(named("exports"), key, at), value);
    const module = childOf(node, "from") && this.load(node);
    const [, second, third, fourth] = used(node.children);
    if (!second || second.type === "type") return NOTHING;
    if (second.type === "default") return give("default", this.code(third));
    if (module && second.type === "Star") {
      if (third?.type === "as") return give(this.key(fourth), module);
      return callOf(member(named("Object"), "assign", at), [named("exports"), module], at);
    }
    if (second.type === "ExportGroup") {
      const take = (name: string) => (module ? member(module, name, at) : named(name));
      return block(commaSeparated(inside(second)).map((row) => give(this.key(row.at(-1)), take(this.key(row[0])))));
    }
    const names = second.children
      .filter(({ type }) => /^(Variable|Type)Definition$/.test(type))
      .map((name) => this.text(name));
    return block([this.code(second), ...names.map((name) => give(name, named(name)))]);
  }

  private key(node: Syntax | undefined): string {
    return node?.type === "String" ? decodeString(this.text(node).slice(1, -1)) : this.text(node);
  }

  private function(node: Syntax): Code {
    const outer = this.yields;
    this.yields = false;
    const last = node.children.at(-1);
    const list = childOf(node, "ParamList");
    const rows = commaSeparated(list ? inside(list) : []);
    // TypeScript's `constructor(private root)` makes a field of the parameter.
    const fields = rows
      .filter(([first]) => first?.type === "Privacy" || first?.type === "readonly")
      .map((row) => this.text(used(row)[0]))
      .map((name) => assign(member(named("this"), name, spanOf(node)), named(name)));
    const steps = block([...fields, this.code(last)]);
    const value: Code = this.yields ? { is: "collect", body: steps } : steps;
    const body: Code = last?.type === "Block" && !this.yields ? steps : { is: "leave", how: "return", value };
    this.yields = outer;
    const name = this.text(childOf(node, "VariableDefinition"));
    const parameters = rows.map((row) => this.item(row));
    return { is: "function", name, parameters, body, isGetter: childOf(node, "get") !== undefined };
  }

  private class(node: Syntax): Code {
    const [, [base] = []] = cut(node.children, "extends");
    const members = (childOf(node, "ClassBody")?.children ?? []).flatMap((child) => {
      const name = named(this.text(child.children.find(({ type }) => type.endsWith("PropertyDefinition"))));
      if (child.type === "MethodDeclaration" && !childOf(child, "set"))
        return [assign(name, this.function(child), "function")];
      const [, [value] = []] = cut(child.children, "Equals");
      return value ? [assign(name, this.code(value), "function")] : [];
    });
    const name = this.text(childOf(node, "VariableDefinition"));
    return { is: "class", name, bases: base ? [this.code(base)] : [], body: block(members) };
  }

  /** An argument, an element or a parameter, perhaps with a default. */
  private item(row: Syntax[]): Item {
    const [declared, fallback] = cut(used(row), "Equals");
    const target = this.code(declared.at(-1));
    const value = fallback ? assign(target, this.code(fallback[0])) : target;
    return { value, spreads: row[0]?.type === "Spread" ? "items" : undefined };
  }

  private items(node: Syntax | undefined): Item[] {
    const rows = split(node ? inside(node) : [], ",");
    return rows.slice(0, rows.at(-1)?.length ? undefined : -1).map((row) => this.item(row));
  }

  private property(node: Syntax): Item {
    const { children } = node;
    const [first, second] = children;
    if (first?.type === "Spread") return { value: this.code(second), spreads: "entries" };
    const name = childOf(node, "PropertyDefinition") ?? first;
    const key = first?.type === "[" ? this.code(second) : constant(this.key(name));
    if (childOf(node, "ParamList")) return { key, value: this.function(node) };
    return { key, value: this.item(cut(children, ":")[1] ?? children).value };
  }

  private template(node: Syntax | undefined): Code {
    if (!node) return other();
    const parts: Code[] = [];
    let from = node.start + 1;
    const literal = (end: number) => constant(decodeString(this.source.slice(from, end)));
    for (const slot of node.children.filter(({ type }) => type === "Interpolation")) {
      parts.push(literal(slot.start), this.code(slot.children[1]));
      from = slot.end;
    }
    return { is: "template", parts: [...parts, literal(node.end - 1)] };
  }

  private expression(node: Syntax): Code | undefined {
    const { type } = node;
    const children = used(node.children);
    const [first, second, third] = children;
    const at = spanOf(node);
    switch (type) {
      case "VariableName":
      case "VariableDefinition":
      case "PropertyDefinition":
      case "this":
      case "super":
        return this.text(node) === "undefined" ? NOTHING : named(this.text(node));
      case "ImportMeta":
        return named("import.meta");
      case "Number":
        return constant(Number(this.text(node)));
      case "BooleanLiteral":
        return constant(this.text(node) === "true");
      case "null":
        return NOTHING;
      case "String":
        return constant(this.key(node));
      case "RegExp":
        return { is: "pattern", source: this.text(node).replace(/^\/|\/\w*$/g, "") };
      case "TemplateString":
        return this.template(node);
      case "TaggedTemplateExpression":
        return callOf(this.code(first), [this.template(children.at(-1))], at);
      case "ParenthesizedExpression":
        return this.code(second);
      case "AwaitExpression":
      case "PrefixCast":
        return this.code(children.at(-1));
      case "InstantiationExpression":
        return this.code(first);
      case "ArrayExpression":
      case "ArrayPattern":
        return { is: "list", items: this.items(node) };
      case "ObjectExpression":
      case "ObjectPattern": {
        const properties = children.filter((child) => child.type.endsWith("Property"));
        return { is: "record", items: properties.map((property) => this.property(property)) };
      }
      case "FunctionExpression":
      case "ArrowFunction":
        return this.function(node);
      case "ClassExpression":
        return this.class(node);
      case "DynamicImport":
        return { is: "import", module: this.code(third), at };
      case "CallExpression":
        return { is: "call", callee: this.code(first), args: this.items(childOf(node, "ArgList")), at };
      case "NewExpression":
        return { is: "call", callee: this.code(second), args: this.items(childOf(node, "ArgList")), at, isNew: true };
      case "MemberExpression": {
        const [, [index] = []] = cut(children, "[");
        const key = index ? this.code(index) : constant(this.text(children.at(-1)));
        return { is: "member", of: this.code(first), key, at };
      }
      case "YieldExpression": {
        this.yields = true;
        const value = this.code(children.at(-1));
        const item = named(" item");
        if (second?.type !== "Star") return { is: "yield", value };
        return { is: "each", target: item, of: value, body: { is: "yield", value: item } };
      }
      case "ConditionalExpression":
        return { is: "if", test: this.code(first), yes: this.code(third), no: this.code(children[4]) };
      case "AssignmentExpression": {
        const [target, value] = [this.code(first), this.code(third)];
        const operator = this.text(second).slice(0, -1);
        return assign(target, operator ? operation(operator, target, value) : value);
      }
      case "PostfixExpression":
        return this.text(second) === "!" ? this.code(first) : assign(this.code(first), other());
      case "UnaryExpression": {
        const operator = this.text(first);
        if (operator === "!") return { is: "not", of: this.code(second) };
        if (operator === "++" || operator === "--") return assign(this.code(second), other());
        return operation(operator, constant(0), this.code(second));
      }
      case "BinaryExpression":
        if (second?.type === "as" || second?.type === "satisfies") return this.code(first);
        return operation(this.text(second).replace(/^([=!]=)=$/, "$1"), this.code(first), this.code(third));
      default:
        return undefined;
    }
  }
}

/** `path` is the file's, if the code is in one. Its name tells whether `<T>` is a type or a tag. */
export function parse(text: string, path = ""): Parsed {
  const dialect = /\.[cm]?jsx?$/.test(path) ? "jsx" : path.endsWith(".tsx") ? "ts jsx" : "ts";
  // The grammar lacks `import fs = require("fs")` and import attributes. Only the parser sees this copy.
  const copy = text
    .replace(/^import(?= \w+ = require\()/gm, "const ")
    .replace(/(?<=["'] )(with|assert) \{ ?type: ["']json["'] ?\}/g, (found) => " ".repeat(found.length));
  const { root, errorAt } = parseWith(parser.configure({ dialect }), copy);
  return { code: new Translator(text).code(root), errorAt };
}
