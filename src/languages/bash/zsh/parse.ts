/** Turns zsh source into the tree that bash's is turned into. Short forms become their long ones. */

import type { Assignment, Case, Expanding, Node, Parsed, Redirect, Simple, Test, Word } from "../syntax/tree.js";
import { Scanner, Unreadable } from "./scanner.js";

const NOTHING: Node = { kind: "list", items: [] };
const ANONYMOUS = "(anon)";
const MAX_PROBLEMS = 16;

const reserved = (names: string) => new RegExp(`(?:${names})(?![^\\s;&|<>()}])`, "y");
const OPENER = reserved("if|while|until|foreach|for|select|repeat|case|function|\\[\\[");
const CLOSER = reserved("then|elif|else|fi|do|done|esac|end");
const PREFIX = /(?:!|time(?![ \t]+-)|coproc|nocorrect)(?=[ \t])/y;
const [THEN, ELIF, ELSE, FI, DO, DONE, IN, ESAC, END] = "then elif else fi do done in esac end"
  .split(" ")
  .map(reserved) as [RegExp, RegExp, RegExp, RegExp, RegExp, RegExp, RegExp, RegExp, RegExp];
const REDIRECTION = /(?:\d|\{\w+\})?(?:<<<|<<-?|<>|<&|<(?!\(|\d*-\d*>)|>>?&[|!]?|>>[|!]?|>(?!\()[|!]?)|&>>?[|!]?/y;
const ASSIGNMENT = /(?:[A-Za-z_]\w*|\d+)(?=(?:\[[^\n;]{0,256}?\])?\+?=)/y;
const DECLARING = /^(typeset|local|declare|export|readonly|integer|float|private)$/;
/** The shell calls functions with these names by itself. */
const HOOK = /^(TRAP[A-Z0-9]+|zshexit|chpwd|precmd|preexec|periodic|command_not_found_handler)$/;

const bare = (text: string): Word => [{ kind: "bare", text }];

function literal(word: Word | Assignment | undefined): string {
  return Array.isArray(word) && word.length === 1 && word[0]?.kind === "bare" ? word[0].text : "";
}

/** For `noglob`. */
function withoutGlobs(word: Word): Word {
  return word.flatMap((part): Word => {
    const quoted = (text: string) => ({ kind: "quoted" as const, text });
    if (part.kind === "group")
      return [...part.choices.flatMap((choice, i) => [quoted(i ? "|" : "("), ...withoutGlobs(choice)]), quoted(")")];
    if (part.kind !== "bare") return [part];
    return part.text.split(/([*?[^#])/).flatMap((text, i) => (i % 2 ? [quoted(text)] : text ? bare(text) : []));
  });
}

function trimmed(word: Word): Word {
  return word.map((part) => (part.kind === "bare" ? { ...part, text: part.text.replace(/^\s+|\s+$/g, "") } : part));
}

interface PendingDocument {
  redirect: Redirect;
  delimiter: string;
  isLiteral: boolean;
  stripsTabs: boolean;
  /** Those of the command that it belongs to. */
  reads?: string[];
}

class Parser extends Scanner {
  private documents: PendingDocument[] = [];

  /** After a fault it goes on at the next line. */
  script(): Parsed<Node> {
    const items: Node[] = [];
    const problems: Parsed<Node>["problems"] = [];
    while (this.next && problems.length < MAX_PROBLEMS) {
      const problem = this.problemIn(() => {
        this.statements(items);
        if (this.next) throw new Unreadable(`unexpected ${this.next}`);
      });
      problems.push(...problem);
      this.take(/[^\n]*/y);
    }
    return { tree: { kind: "list", items }, problems };
  }

  wholeTemplate(): Parsed<Word> {
    let tree: Word = [];
    const problems = this.problemIn(() => {
      tree = this.template();
    });
    return { tree, problems };
  }

  private problemIn(read: () => void): Parsed<Node>["problems"] {
    try {
      read();
      return [];
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const start = Math.max(0, Math.min(this.at, this.source.length - 1));
      return [{ message: error.message, range: { start, end: start + 1 } }];
    }
  }

  private blanks(): void {
    while (this.take(/[ \t]+|\\\n|#[^\n]*/y));
  }

  /** Passes over blanks and line ends, and with `semicolons` over those too. */
  private lines(semicolons = false): void {
    for (this.blanks(); this.next === "\n" || (semicolons && this.sees(/;(?![;&|])/y)); this.blanks()) {
      if (this.source[this.at++] === "\n") for (const each of this.documents.splice(0)) this.document(each);
    }
  }

  private document({ redirect, delimiter, isLiteral, stripsTabs, reads }: PendingDocument): void {
    const [start, first] = [this.at, this.reads.length];
    let text = "";
    while (this.next) {
      const given = this.expect(/[^\n]*\n?/y);
      const line = stripsTabs ? given.replace(/^\t+/, "") : given;
      if (line === delimiter || line === `${delimiter}\n`) break;
      text += line;
    }
    redirect.target = isLiteral ? [{ kind: "quoted", text }] : this.within(text, start, () => this.template());
    for (const name of this.reads.slice(first)) reads?.push(name);
  }

  private expanding<T extends object>(read: () => T): T & Expanding {
    const [start, first] = [this.at, this.reads.length];
    const node = read();
    let { start: from, end } = this.rangeFrom(start);
    while (end === this.at && end > from && /[ \t]/.test(this.source.charAt(end - 1))) end--;
    const reads = this.reads.slice(first);
    for (const document of this.documents) document.reads ??= reads;
    return { ...node, range: { start: from, end }, reads };
  }

  protected list(): Node {
    const items: Node[] = [];
    this.nested(() => this.statements(items));
    return { kind: "list", items };
  }

  /** It stops where a command has no separator after it, as the test has in `if [[ a ]] b`. */
  private statements(items: Node[]): void {
    for (this.lines(true); this.next && !this.sees(/[;)}]/y) && !this.sees(CLOSER); this.lines(true)) {
      const body = this.chain();
      const background = this.take(/&[!|]?/y) !== undefined;
      items.push(background ? { kind: "subshell", background, body } : body);
      if (!background && !this.sees(/[;\n]/y)) return;
    }
  }

  private chain(): Node {
    const first = this.pipeline();
    const rest = [];
    for (let link = this.take(/&&|\|\|/y); link; link = this.take(/&&|\|\|/y)) {
      this.lines();
      rest.push({ onSuccess: link === "&&", node: this.next ? this.pipeline() : NOTHING });
    }
    return rest.length ? { kind: "chain", first, rest } : first;
  }

  private pipeline(): Node {
    this.blanks();
    const prefix = this.take(PREFIX);
    if (prefix) {
      const body = this.nested(() => this.pipeline());
      if (prefix === "coproc") return { kind: "subshell", background: true, body };
      return prefix === "!" ? { kind: "not", body } : body;
    }
    let last = this.command();
    const commands = [last];
    while (this.take(/\|(?!\|)&?/y)) {
      if ("redirects" in last) last.piped = true;
      this.lines();
      last = this.command();
      commands.push(last);
    }
    return commands.length > 1 ? { kind: "pipeline", commands } : last;
  }

  private command(): Node {
    return this.nested(() => {
      this.blanks();
      const before = this.redirects();
      const body = this.compound();
      if (!body) return this.simple(before);
      const after = this.redirects();
      const redirects = [...before.redirects, ...after.redirects];
      const reads = [...before.reads, ...after.reads];
      return redirects.length ? { kind: "redirected", body, redirects, reads, range: after.range } : body;
    });
  }

  private redirects(): { redirects: Redirect[] } & Expanding {
    this.blanks();
    return this.expanding(() => {
      const redirects: Redirect[] = [];
      while (this.redirect(redirects)) this.blanks();
      return { redirects };
    });
  }

  private redirect(into: Redirect[]): boolean {
    const spelling = this.take(REDIRECTION);
    if (!spelling) return false;
    const [, given = "", sign = ""] = /^(\d|\{\w+\})?(.*?)[|!]?$/.exec(spelling) ?? [];
    const descriptor = given.length > 1 ? 10 : Number(given || (sign[0] === "<" ? 0 : 1));
    this.blanks();
    const start = this.at;
    const target = this.requiredWord();
    const operator = sign === "<<-" ? "<<" : sign === ">>&" ? ">>" : sign.replace(/^&/, "");
    const redirect = { operator: operator as Redirect["operator"], descriptor, target };
    if (operator === "<<") {
      const written = this.source.slice(start, this.at);
      const delimiter = written.replace(/['"\\]/g, "");
      this.documents.push({ redirect, delimiter, isLiteral: delimiter !== written, stripsTabs: sign === "<<-" });
    }
    into.push(redirect);
    return true;
  }

  private requiredWord(): Word {
    const word = this.word();
    if (word.length === 0) throw new Unreadable("expected a word");
    return word;
  }

  /** Words to the end of the command. */
  private words(): Word[] {
    const words: Word[] = [];
    for (this.blanks(); !this.sees(REDIRECTION); this.blanks()) {
      const word = this.word();
      if (word.length === 0) break;
      words.push(word);
    }
    return words;
  }

  /** Words up to `)`, over any number of lines. */
  private wordsInParentheses(): Word[] {
    const words: Word[] = [];
    for (this.lines(true); !this.take(")"); this.lines(true)) words.push(this.requiredWord());
    return words;
  }

  private assignment(): Assignment | undefined {
    const name = this.take(ASSIGNMENT);
    if (!name) return undefined;
    const index = this.next === "[" ? this.subscript() : undefined;
    const append = this.expect(/\+?=/y) === "+=";
    if (append || index) this.reads.push(name);
    if (!this.take("(")) return { name, append, index, value: this.word() };
    return { name, append, index, value: [], elements: this.wordsInParentheses().map((value) => ({ value })) };
  }

  private simple(before: { redirects: Redirect[] } & Expanding): Node {
    const { redirects } = before;
    const { assignments, words, range, reads } = this.expanding(() => {
      const read: Pick<Simple, "assignments" | "words"> = { assignments: [], words: [] };
      for (; ; this.blanks()) {
        if (this.redirect(redirects)) continue;
        const isFirst = read.words.length === 0;
        const assignment = isFirst || DECLARING.test(literal(read.words[0])) ? this.assignment() : undefined;
        const word = assignment ?? this.word();
        if (Array.isArray(word) && word.length === 0) return read;
        if (assignment && isFirst) read.assignments.push(assignment);
        else read.words.push(word);
      }
    });
    if (words.length > 0 && this.take("()")) return this.definition(words.map(literal));
    if (words.length + assignments.length + redirects.length === 0) throw new Unreadable("expected a command");
    // Redirections alone run NULLCMD.
    if (words.length + assignments.length === 0) words.push(bare("cat"));
    const first = words.findIndex((word) => !/^(noglob|nocorrect|-)$/.test(literal(word)));
    const globs = !words.slice(0, Math.max(first, 0)).some((word) => literal(word) === "noglob");
    for (const name of before.reads) reads.push(name);
    return {
      kind: "simple",
      assignments,
      words: words.slice(Math.max(first, 0)).map((word) => (globs || !Array.isArray(word) ? word : withoutGlobs(word))),
      redirects,
      range: { start: before.range.start, end: Math.max(range.end, before.range.end) },
      reads,
    };
  }

  /** A function's body. One without a name is called at once, with the words after it. */
  private definition(names: string[]): Node {
    this.lines(true);
    const body = names.length ? this.command() : (this.nested(() => this.compound()) ?? this.command());
    const items = (names.length ? names : [ANONYMOUS]).map((name): Node => ({ kind: "function", name, body }));
    if (names.some((name) => HOOK.test(name))) items.push({ kind: "subshell", background: false, body });
    if (names.length > 0) return { kind: "list", items };
    const call = this.expanding(() => ({ words: [[{ kind: "quoted", text: ANONYMOUS }] as Word, ...this.words()] }));
    return { kind: "list", items: [...items, { ...call, kind: "simple", assignments: [], redirects: [] }] };
  }

  private closedBy(closer: RegExp | string): Node {
    const body = this.list();
    this.expect(closer);
    return body;
  }

  private compound(): Node | undefined {
    if (this.take("()")) return this.definition([]);
    if (this.seesArithmetic()) return this.arithmeticCommand();
    if (this.take("(")) return { kind: "subshell", background: false, body: this.closedBy(")") };
    if (this.take("{")) {
      const body = this.closedBy("}");
      if (!this.take(/[ \t]*always(?![^\s{])/y)) return body;
      this.lines(true);
      this.expect("{");
      return { kind: "always", body, after: this.closedBy("}") };
    }
    const opener = this.take(OPENER);
    if (!opener) return undefined;
    this.blanks();
    switch (opener) {
      case "if":
        return this.conditional();
      case "while":
      case "until":
        return { kind: "while", until: opener === "until", test: this.list(), body: this.loopBody() };
      case "repeat": {
        const test = this.expanding(() => ({ kind: "arithmetic" as const, expression: this.requiredWord() }));
        return { kind: "while", until: false, test, body: this.loopBody() };
      }
      case "case":
        return this.caseCommand();
      case "function": {
        const names: string[] = [];
        for (; !this.sees(/\{|[\n;]|\(\)|$/y); this.blanks()) names.push(literal(this.requiredWord()));
        this.take("()");
        return this.definition(names);
      }
      case "[[": {
        const node = this.expanding(() => ({ kind: "test" as const, test: this.tests("any") }));
        this.expect("]]");
        return node;
      }
      default:
        return this.forLoop(opener === "foreach");
    }
  }

  private arithmeticCommand(): Node {
    return this.expanding(() => ({ kind: "arithmetic" as const, expression: this.arithmetic() }));
  }

  private conditional(): Node {
    const test = this.list();
    const isLong = this.take(THEN) !== undefined;
    if (!isLong && !this.take("{")) return { kind: "if", test, body: this.chain(), otherwise: NOTHING };
    const body = isLong ? this.list() : this.closedBy("}");
    this.blanks();
    if (this.take(ELIF)) return { kind: "if", test, body, otherwise: this.nested(() => this.conditional()) };
    if (!this.take(ELSE)) {
      if (isLong) this.expect(FI);
      return { kind: "if", test, body, otherwise: NOTHING };
    }
    this.lines(true);
    return { kind: "if", test, body, otherwise: this.closedBy(!isLong && this.take("{") ? "}" : FI) };
  }

  private loopBody(isForeach = false): Node {
    this.lines(true);
    if (this.take(DO)) return this.closedBy(DONE);
    if (this.take("{")) return this.closedBy("}");
    if (isForeach) return this.closedBy(END);
    return this.sees(/[)}]|$/y) ? NOTHING : this.chain();
  }

  private forLoop(isForeach: boolean): Node {
    if (this.seesArithmetic())
      return { kind: "while", until: false, test: this.arithmeticCommand(), body: this.loopBody() };
    const name = this.expect(/\w+/y);
    const more: string[] = [];
    for (this.blanks(); !this.sees(IN) && !this.sees(DO) && this.sees(/\w/y); this.blanks())
      more.push(this.expect(/\w+/y));
    this.lines();
    const head = this.expanding(() => {
      if (this.take(IN)) return { words: this.words() };
      return { words: this.take("(") ? this.wordsInParentheses() : [this.within('"$@"', this.at, () => this.word())] };
    });
    return { ...head, kind: "for", name, more, body: this.loopBody(isForeach) };
  }

  private caseCommand(): Node {
    const head = this.expanding(() => ({ subject: this.requiredWord() }));
    this.lines(true);
    const closer = this.take(IN) ? ESAC : this.expect("{") && "}";
    const items: Case["items"] = [];
    for (this.lines(true); !this.take(closer); this.lines(true)) {
      const patterns = this.casePatterns();
      const body = this.list();
      items.push({ patterns, body, fallsThrough: /[&|]/.test(this.take(/;[;&|]/y) ?? "") });
    }
    return { ...head, kind: "case", items };
  }

  /** A leading parenthesis is either the pair of the closing one, or a part of the first pattern. */
  private casePatterns(): Word[] {
    let first: Word = [];
    if (this.next === "(") {
      const group = this.group();
      if (!this.sees(/[^\s;&]*[ \t]*[)|]/y)) return group.choices.map(trimmed);
      first = [group];
    }
    const patterns = [[...first, ...this.word()]];
    for (this.blanks(); this.take("|"); this.blanks()) {
      this.blanks();
      patterns.push(this.word());
    }
    this.expect(")");
    return patterns;
  }

  private tests(kind: "any" | "all"): Test {
    const operands: Test[] = [];
    do operands.push(kind === "any" ? this.tests("all") : this.nested(() => this.test()));
    while (this.take(kind === "any" ? "||" : "&&"));
    return { kind, operands };
  }

  private test(): Test {
    this.lines();
    if (this.take(/!(?=[\s(])/y)) return { kind: "not", operand: this.nested(() => this.test()) };
    if (this.take("(")) {
      const inner = this.tests("any");
      this.expect(")");
      this.lines();
      return inner;
    }
    const words: Word[] = [];
    for (; !this.sees(/&&|\|\||\)|\]\](?![^\s;&|<>)}])/y); this.lines()) {
      const sign = this.take(/[<>](?!\(|\d*-\d*>)/y);
      words.push(sign ? bare(sign) : this.requiredWord());
    }
    const [first = [], second = [], third = []] = words;
    if (words.length === 1) return { kind: "compare", operator: "-n", operands: [first] };
    if (words.length === 2) return { kind: "compare", operator: literal(first), operands: [second] };
    return { kind: "compare", operator: literal(second), operands: [first, third] };
  }
}

export function parseZsh(source: string): Parsed<Node> {
  return new Parser(source).script();
}

/** Parses text that zsh expands as if it stood in double quotes. */
export function parseZshTemplate(text: string): Parsed<Word> {
  return new Parser(text).wholeTemplate();
}
