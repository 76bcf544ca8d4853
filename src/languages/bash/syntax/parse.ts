/** Turns bash source into the tree of syntax.ts. Only this module and written.ts know the parser library. */

import type * as ast from "unbash";
import { parse as parseBash } from "unbash";
import { LimitReached, MAX_DEPTH } from "../../../model/limits.js";
import type {
  Assignment,
  Expanding,
  Node,
  Parameter,
  Parsed,
  Part,
  Range,
  Redirect,
  SyntaxProblem,
  Test,
  Word,
} from "./tree.js";

const NOTHING: Node = { kind: "list", items: [] };
const ALL_ARGUMENTS: Word = [{ kind: "parameter", quoted: true, name: "@", operands: [] }];
const TEMPLATE_END = "\uFDEFEND";

export function parse(source: string): Parsed<Node> {
  refuseRunawayNesting(source);
  const reader = new TreeReader(source);
  return { tree: reader.script(parseBash(source)), problems: reader.problems };
}

/** Parses text that bash expands as if it stood in double quotes: a prompt, a subscript, an arithmetic expression. */
export function parseTemplate(text: string): Parsed<Word> {
  refuseRunawayNesting(text);
  const reader = new TreeReader(text);
  return { tree: reader.template(text, { pos: 0, end: text.length }), problems: reader.problems };
}

/** The parser needs seconds for thousands of unclosed substitutions, so they are counted first. */
export function refuseRunawayNesting(source: string): void {
  if (source.length < 8 * MAX_DEPTH) return;
  let open = 0;
  for (const [token] of source.matchAll(/[$<>]\(|\$[{[]|[)}\]]/g)) {
    open = token.length === 2 ? open + 1 : Math.max(0, open - 1);
    if (open > 4 * MAX_DEPTH) throw new LimitReached("depth");
  }
}

/** Splits unquoted source text at its backslashes. */
function unquoted(text: string): Part[] {
  if (!text.includes("\\")) return [{ kind: "bare", text }];
  return text.split(/\\(.)/s).flatMap((piece, i): Part[] => {
    if (i % 2 === 0) return piece ? [{ kind: "bare", text: piece }] : [];
    return piece === "\n" ? [] : [{ kind: "quoted", text: piece }];
  });
}

type Positioned = { pos: number; end: number };

class TreeReader {
  readonly problems: SyntaxProblem[] = [];
  private depth = 0;
  private reads: string[] = [];
  /** Set while positions refer to text other than the source, such as the decoded body of backticks. */
  private standIn: Range | undefined;

  constructor(private source: string) {}

  private range(node: Positioned): Range {
    return this.standIn ?? { start: node.pos, end: node.end };
  }

  private nested<T>(read: () => T): T {
    if (++this.depth > MAX_DEPTH) throw new LimitReached("depth");
    const result = read();
    this.depth--;
    return result;
  }

  private within<T>(source: string, at: Positioned, read: () => T): T {
    const outer = { source: this.source, standIn: this.standIn };
    Object.assign(this, { source, standIn: this.range(at) });
    const result = read();
    Object.assign(this, outer);
    return result;
  }

  private expanding<T>(at: Positioned, read: () => T): T & Expanding {
    const first = this.reads.length;
    const node = read() as T & Expanding;
    node.range = this.range(at);
    node.reads = this.reads.slice(first);
    return node;
  }

  private report(errors: ast.ParsedScript["errors"]): void {
    for (const { message, pos } of errors ?? []) {
      if (/nesting/i.test(message)) throw new LimitReached("depth");
      const start = Math.max(0, Math.min(pos, this.source.length - 1));
      this.problems.push({ message, range: this.range({ pos: start, end: start + 1 }) });
    }
  }

  script(script: ast.ParsedScript): Node {
    this.report(script.errors);
    return this.list(script);
  }

  private substitution(part: Positioned & { script: ast.ParsedScript | undefined }): Node {
    const { script } = part;
    if (!script) throw new LimitReached("depth");
    return script.source === undefined
      ? this.script(script)
      : this.within(script.source, part, () => this.script(script));
  }

  private list(list: { commands: readonly ast.Statement[] }): Node {
    return this.nested(() => ({
      kind: "list",
      items: list.commands.map(({ command, background }): Node => {
        const body = this.node(command);
        return background ? { kind: "subshell", background, body } : body;
      }),
    }));
  }

  private node(node: ast.PipelineNode | ast.AndOr | ast.CompoundList): Node {
    switch (node.type) {
      case "Command":
        return this.expanding(node, () => ({
          kind: "simple" as const,
          assignments: node.prefix.filter((item) => item.type === "Assignment").map((item) => this.assignment(item)),
          words: (node.name ? [node.name, ...node.args] : node.args).map((word) =>
            word.type === "Word" ? this.word(word) : this.assignment(word),
          ),
          redirects: node.redirects.map((redirect) => this.redirect(redirect)),
        }));
      case "CompoundList":
        return this.list(node);
      case "BraceGroup":
        return this.list(node.body);
      case "Subshell":
        return { kind: "subshell", background: false, body: this.list(node.body) };
      case "Coproc":
        return { kind: "subshell", background: true, body: this.node(node.body) };
      case "Function":
        return { kind: "function", name: node.name.value, body: this.node(node.body) };
      case "Pipeline":
        return this.pipeline(node);
      case "AndOr": {
        const [first = NOTHING, ...others] = node.commands.map((command) => this.node(command));
        const rest = others.map((other, i) => ({ onSuccess: node.operators[i] === "&&", node: other }));
        return { kind: "chain", first, rest };
      }
      case "If":
        return [node, ...node.elif].reduceRight<Node>(
          (otherwise, { clause, then }) => ({ kind: "if", test: this.list(clause), body: this.list(then), otherwise }),
          node.else ? this.list(node.else) : NOTHING,
        );
      case "While":
        return {
          kind: "while",
          until: node.kind === "until",
          test: this.list(node.clause),
          body: this.list(node.body),
        };
      case "For":
      case "Select": {
        const head = this.expanding(node, () => ({ words: node.wordlist?.map((word) => this.word(word)) }));
        const words = head.words ?? [ALL_ARGUMENTS];
        return { ...head, kind: "for", name: node.name.value, words, body: this.list(node.body) };
      }
      case "ArithmeticFor": {
        const head = { pos: node.pos, end: node.body.pos };
        const text = this.source.slice(head.pos, head.end);
        const test = this.arithmetic(text.slice(text.indexOf("((") + 2, text.lastIndexOf("))")), head);
        return { kind: "while", until: false, test, body: this.list(node.body) };
      }
      case "Case":
        return {
          ...this.expanding(node.word, () => ({ subject: this.word(node.word) })),
          kind: "case",
          items: node.items.map((item) => ({
            patterns: item.pattern.map((pattern) => this.word(pattern)),
            body: this.list(item.body),
            fallsThrough: item.terminator === ";&" || item.terminator === ";;&",
          })),
        };
      case "Redirected": {
        const at = { pos: node.redirects[0]?.pos ?? node.pos, end: node.end };
        const tail = this.expanding(at, () => ({ redirects: node.redirects.map((each) => this.redirect(each)) }));
        return { ...tail, kind: "redirected", body: this.node(node.command) };
      }
      case "TestCommand":
        return this.expanding(node, () => ({ kind: "test" as const, test: this.test(node.expression) }));
      case "ArithmeticCommand":
        return this.arithmetic(node.body, node);
    }
  }

  private pipeline(node: ast.Pipeline): Node {
    const commands = node.commands.map((command) => this.node(command));
    const [first] = node.commands;
    // An option such as `-l` is meant for the program `time`, which is what sh starts.
    const isForProgram = first?.type === "Command" && /^-/.test(first.name?.value ?? "");
    if (isForProgram && node.prefixes.at(-1)?.type === "Time" && commands[0]?.kind === "simple")
      commands[0].words.unshift([{ kind: "bare", text: "time" }]);
    const body: Node = commands.length > 1 ? { kind: "pipeline", commands } : (commands[0] ?? NOTHING);
    const negations = node.prefixes.filter((prefix) => prefix.type === "Negation").length;
    return negations % 2 ? { kind: "not", body } : body;
  }

  private arithmetic(text: string, at: Positioned): Node {
    return this.expanding(at, () => ({ kind: "arithmetic" as const, expression: this.template(text, at) }));
  }

  private test(test: ast.TestExpression): Test {
    switch (test.type) {
      case "TestUnary":
        return { kind: "compare", operator: test.operator, operands: [this.word(test.operand)] };
      case "TestBinary":
        return { kind: "compare", operator: test.operator, operands: [this.word(test.left), this.word(test.right)] };
      case "TestLogical":
        return { kind: test.operator === "&&" ? "all" : "any", operands: test.operands.map((each) => this.test(each)) };
      case "TestNot": {
        const operand = this.test(test.operand);
        return test.negations.length % 2 ? { kind: "not", operand } : operand;
      }
      case "TestGroup":
        return this.nested(() => this.test(test.expression));
    }
  }

  private assignment(node: ast.Assignment): Assignment {
    const { name, value } = node;
    const append = node.append === true;
    if (append) this.reads.push(name);
    const index = node.index && this.template(node.index.text, node.index);
    if (value.type === "Word") return { name, append, index, value: this.word(value) };
    const elements = value.elements.map((element) => {
      const keyed = /^\[(.*?)\]\+?=(.*)$/s.exec(element.text);
      if (!keyed) return { value: this.word(element) };
      return { key: this.template(keyed[1] ?? "", element), value: this.loneWord(keyed[2] ?? "", element) };
    });
    return { name, append, value: [], elements };
  }

  private loneWord(text: string, at: Positioned): Word {
    const source = `x=${text}`;
    const command = parseBash(source).commands[0]?.command;
    const assignment = command?.type === "Command" ? command.prefix[0] : undefined;
    if (assignment?.type !== "Assignment") return this.template(text, at);
    return this.within(source, at, () => this.nested(() => this.assignment(assignment).value));
  }

  private redirect(node: ast.Redirection): Redirect {
    const given = node.descriptor;
    const named = given?.type === "FileDescriptorVariable" ? this.template(given.name, given) : undefined;
    const descriptor = given?.type === "FileDescriptor" ? given.value : named ? 10 : node.operator[0] === "<" ? 0 : 1;
    if (node.type === "HereDoc") return { operator: "<<", descriptor, target: this.hereDocument(node) };
    const target = node.target ? this.word(node.target) : [];
    // The subscript of `{fds[$(cmd)]}>file` is evaluated too.
    if (named?.some((part) => part.kind !== "quoted")) target.push({ kind: "arithmetic", expression: named });
    switch (node.operator) {
      case ">|":
      case "&>":
        return { operator: ">", descriptor, target };
      case "&>>":
        return { operator: ">>", descriptor, target };
      default:
        return { operator: node.operator, descriptor, target };
    }
  }

  private hereDocument({ body, delimiter, operator }: ast.HereDoc): Word {
    const plain = delimiter?.quoted ? body.text : body.text.replace(/\\([$`\\])|\\\n/g, "$1");
    const word: Word = body.parts ? this.parts(body.parts, true) : [{ kind: "quoted", text: plain }];
    if (operator === "<<") return word;
    return word.map((part, i) =>
      part.kind === "quoted" ? { ...part, text: part.text.replace(i ? /(\n)\t+/g : /(^|\n)\t+/g, "$1") } : part,
    );
  }

  /**
   * Bash does not honour single quotes in arithmetic and subscripts: `$(('$(cmd)'))` runs cmd. The parser does
   * honour them, and cuts off long expressions, so such text is read again as the body of a here-document.
   */
  template(text: string, at: Positioned): Word {
    if (!/[$`]/.test(text)) return [{ kind: "quoted", text }];
    const source = `<<${TEMPLATE_END}\n${text} \n${TEMPLATE_END}`;
    const script = parseBash(source);
    const command = script.commands[0]?.command;
    const document = command?.type === "Command" ? command.redirects[0] : undefined;
    return this.within(source, at, () => {
      this.report(script.errors);
      const word = document?.type === "HereDoc" ? this.nested(() => this.hereDocument(document)) : [];
      const last = word.at(-1);
      if (last?.kind === "quoted") last.text = last.text.replace(/ \n$/, "");
      return word;
    });
  }

  private word(word: ast.Word, quoted = false): Word {
    if (word.parts) return this.parts(word.parts, quoted);
    return quoted ? [{ kind: "quoted", text: word.value }] : unquoted(word.text);
  }

  private parts(parts: readonly ast.WordPart[], quoted: boolean): Word {
    return parts.flatMap((part) => this.part(part, quoted));
  }

  private part(part: ast.WordPart, quoted: boolean): Part | Part[] {
    const text = (source: string): Part[] => (quoted ? [{ kind: "quoted", text: source }] : unquoted(source));
    switch (part.type) {
      case "Literal":
        return quoted ? { kind: "quoted", text: part.value } : unquoted(part.text);
      case "SingleQuoted":
        return quoted ? this.template(part.text, part) : { kind: "quoted", text: part.value };
      case "AnsiCQuoted":
        return { kind: "quoted", text: part.value.replace(/\0.*/s, "") };
      case "DoubleQuoted":
      case "LocaleString":
        return part.parts.length ? this.parts(part.parts, true) : { kind: "quoted", text: "" };
      case "Glob":
        if (!part.parts || !/["'\\$`/]/.test(part.text)) return text(part.text);
        return { kind: "bracket", members: this.parts(part.parts, quoted) };
      case "BraceExpansion":
        return part.parts ? [...text("{"), ...this.parts(part.parts, quoted), ...text("}")] : text(part.text);
      case "ExtendedGlob":
        return { kind: "alternatives", negated: part.operator === "!", inner: this.parts(part.parts ?? [], quoted) };
      case "SimpleExpansion": {
        const name = part.text.replaceAll("\\\n", "").slice(1);
        this.reads.push(name);
        return { kind: "parameter", quoted, name, open: true, operands: [] };
      }
      case "ParameterExpansion":
        return this.nested(() => this.parameter(part, quoted));
      case "CommandExpansion":
        return { kind: "command", quoted, body: this.substitution(part) };
      case "ProcessSubstitution":
        return { kind: "process", reads: part.operator === ">", body: this.substitution(part) };
      case "ArithmeticExpansion": {
        const inner = part.text.startsWith("$[") ? part.text.slice(2, -1) : part.text.slice(3, -2);
        return { kind: "arithmetic", expression: this.template(inner, part) };
      }
    }
  }

  private parameter(part: ast.ParameterExpansionPart, quoted: boolean): Parameter {
    this.reads.push(part.parameter);
    return {
      kind: "parameter",
      quoted,
      name: part.parameter,
      prefix: part.prefix,
      index: part.index && this.template(part.index.text, part.index),
      operator: part.operation?.type === "Unknown" ? "unknown" : part.operation?.operator,
      operands: part.operation ? this.operands(part.operation, quoted) : [],
    };
  }

  private operands(operation: ast.ParameterOperation, quoted: boolean): Word[] {
    switch (operation.type) {
      case "Default":
        return [this.word(operation.operand, quoted)];
      case "Remove":
      case "Transform":
      case "CaseModification":
        return operation.operand ? [this.word(operation.operand)] : [];
      case "Replace":
        return [this.word(operation.pattern), this.word(operation.replacement)];
      case "Slice":
        return [operation.offset, operation.length].flatMap((word) => (word ? [this.template(word.text, word)] : []));
      case "Names":
        return [];
      case "Unknown":
        return [this.template(this.source.slice(operation.pos, operation.end), operation)];
    }
  }
}
