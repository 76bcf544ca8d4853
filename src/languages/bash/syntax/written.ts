/** The simple commands of a line as they are written: nothing is expanded, and each character knows its place. */

import type * as ast from "unbash";
import { parse as parseBash } from "unbash";
import { LimitReached, MAX_DEPTH } from "../../../model/limits.js";
import { firstThat } from "../../../model/sorted.js";
import { UNKNOWN } from "../../../model/value.js";
import { withDeadline } from "../../../platform/deadline.js";
import { decodeEscapes } from "../../shared/escapes.js";
import { refuseRunawayNesting } from "./parse.js";
import type { Range } from "./tree.js";

/** Text that was taken out of `outer`. */
export interface Text {
  text: string;
  outer?: Text;
  stretches?: Stretch[];
}

/** The characters of a text from `at` on, and where its `outer` spells them: one by one, or else all together. */
interface Stretch extends Range {
  at: number;
  isCopy: boolean;
}

/** Its words are without their quotes, and each expansion in them is one `UNKNOWN`. */
export interface WrittenCommand {
  words: Text[];
  /** How many of the words are assignments in front of the program. */
  assignments: number;
  /** Here-documents and here-strings. */
  documents: Text[];
  /** The files that its output is redirected to. */
  outputs: Text[];
  /** What takes its output: the next command of a pipeline, or the redirections of a group that it stands in. */
  next?: WrittenCommand;
}

export interface Written {
  /** Substitutions included. A command comes after its `next`. */
  commands: WrittenCommand[];
  /** What the parser passed over, such as comments. */
  skipped: Text[];
  /** Whether it is valid bash. */
  valid: boolean;
}

const BARE_ESCAPE = /\\./gs;
const QUOTED_ESCAPE = /\\[$`"\\\n]/g;
const DOCUMENT_ESCAPE = /\\[$`\\\n]/g;
const ANSI_ESCAPE = /\\(?:x[\da-fA-F]{1,2}|u[\da-fA-F]{1,4}|[0-7]{1,3}|.)/gs;

export function textOf(text: string, outer?: Text): Text {
  return { text, outer, stretches: undefined };
}

/** Where the character at `index` is spelt in the text's `outer`. */
export function placeOf({ stretches = [] }: Text, index: number): Range {
  const after = firstThat((each) => (stretches[each]?.at ?? 0) > index, 0, stretches.length);
  const { at = 0, start = 0, end = 0, isCopy = false } = stretches[after - 1] ?? {};
  return isCopy ? { start: start + index - at, end: start + index - at + 1 } : { start, end };
}

function add(to: Text, characters: string, start: number, end: number, isCopy = false): void {
  if (!characters) return;
  const stretch = { at: to.text.length, start, end, isCopy };
  // Most words are one stretch, and a list that was pushed to keeps room for many.
  if (to.stretches) to.stretches.push(stretch);
  else to.stretches = [stretch];
  to.text += characters;
}

function copy(to: Text, start: number, end: number): void {
  add(to, to.outer?.text.slice(start, end) ?? "", start, end, true);
}

function decode(to: Text, start: number, end: number, escapes: RegExp): void {
  const source = to.outer?.text.slice(start, end) ?? "";
  let at = start;
  for (const { 0: sequence, index } of source.includes("\\") ? source.matchAll(escapes) : []) {
    copy(to, at, start + index);
    at = start + index + sequence.length;
    const meaning =
      escapes === ANSI_ESCAPE ? decodeEscapes(sequence).replace(/^\\(?=.)/s, "") : sequence.slice(1).replace("\n", "");
    add(to, meaning, start + index, at);
  }
  copy(to, at, end);
}

/** The inside of a JSON string. Its escapes mean what they do in `$'…'`. */
export function unescapedJson(outer: Text, start: number, end: number): Text {
  const result = textOf("", outer);
  decode(result, start, end, ANSI_ESCAPE);
  return result;
}

export function excerpt(outer: Text, start: number, end: number): Text {
  const result = textOf("", outer);
  copy(result, start, end);
  return result;
}

type Positioned = { pos: number; end: number };

class Reader {
  readonly written: Written = { commands: [], skipped: [], valid: true };
  private read: Positioned[] = [];
  private depth = 0;

  constructor(private source: Text) {
    this.whole(parseBash(source.text));
  }

  private whole(script: ast.ParsedScript): void {
    this.script(script);
    const { length } = this.source.text;
    let at = 0;
    for (const { pos, end } of [...this.read.sort((a, b) => a.pos - b.pos), { pos: length, end: length }]) {
      if (pos > at + 4) this.written.skipped.push(excerpt(this.source, at, pos));
      at = Math.max(at, end);
    }
  }

  private script(script: ast.ParsedScript): void {
    if (script.errors?.length) this.written.valid = false;
    this.node(script);
  }

  private command(next?: WrittenCommand): WrittenCommand {
    const command = { words: [], assignments: 0, documents: [], outputs: [], next };
    this.written.commands.push(command);
    return command;
  }

  /** Returns the command that gets the node's input. */
  private node(node: ast.SyntaxNode | undefined, next?: WrittenCommand): WrittenCommand | undefined {
    if (++this.depth > 8 * MAX_DEPTH) throw new LimitReached("depth");
    const first = node && this.visit(node, next);
    this.depth--;
    return first;
  }

  private visit(node: ast.SyntaxNode, next?: WrittenCommand): WrittenCommand | undefined {
    const all = (nodes: readonly (ast.SyntaxNode | undefined)[]) => nodes.map((each) => this.node(each, next))[0];
    switch (node.type) {
      case "Script":
      case "CompoundList":
      case "AndOr":
        return all(node.commands);
      case "Pipeline":
        return node.commands.reduceRight((reader, each) => this.node(each, reader), next);
      case "Statement":
        return all([node.command]);
      case "Command": {
        const command = this.redirected(node.redirects, next);
        const prefix = node.prefix.filter((each) => each.type === "Assignment");
        command.assignments = prefix.length;
        command.words = [...prefix, ...(node.name ? [node.name] : []), ...node.args].map((each) => this.word(each));
        return command;
      }
      case "Redirected":
        return this.node(node.command, this.redirected(node.redirects, next));
      case "If":
        return all([node.clause, node.then, ...node.elif, node.else]);
      case "Elif":
        return all([node.clause, node.then]);
      case "While":
        return all([node.clause, node.body]);
      case "For":
      case "Select":
        return all([node.body, ...(node.wordlist ?? [])]);
      case "Case":
        return all([...node.items, node.word]);
      case "TestCommand":
        return all([node.expression]);
      case "TestLogical":
        return all(node.operands);
      case "TestBinary":
        return all([node.left, node.right]);
      case "TestUnary":
      case "TestNot":
        return all([node.operand]);
      case "Word":
        this.command().words.push(this.word(node));
        return undefined;
      default:
        return "body" in node && typeof node.body === "object" ? all([node.body]) : undefined;
    }
  }

  private redirected(redirects: readonly ast.Redirection[], next?: WrittenCommand): WrittenCommand {
    const command = this.command(next);
    for (const redirect of redirects) {
      if (redirect.type === "HereDoc") command.documents.push(this.document(redirect));
      else if (redirect.target) {
        const target = this.word(redirect.target);
        if (redirect.type === "HereString") command.documents.push(target);
        else if (redirect.operator.includes(">")) command.outputs.push(target);
      }
    }
    return command;
  }

  private document({ body, delimiter }: ast.HereDoc): Text {
    this.read.push(body);
    if (delimiter?.quoted) return excerpt(this.source, body.pos, body.end);
    const document = textOf("", this.source);
    this.parts(document, body, DOCUMENT_ESCAPE);
    return document;
  }

  private word(node: ast.Word | ast.Assignment): Text {
    this.read.push(node);
    const word = textOf("", this.source);
    if (node.type === "Word") this.parts(word, node, BARE_ESCAPE);
    else {
      const { name, value } = node;
      add(word, `${name}=`, node.pos, node.pos);
      if (value.type === "Word") this.parts(word, value, BARE_ESCAPE);
      else this.command().words = value.elements.map((element) => this.word(element));
    }
    return word;
  }

  private parts(to: Text, whole: Positioned & { parts?: readonly ast.WordPart[] }, escapes: RegExp): void {
    if (!whole.parts) decode(to, whole.pos, whole.end, escapes);
    for (const part of whole.parts ?? []) this.part(to, part, escapes);
  }

  private part(to: Text, part: ast.WordPart, escapes: RegExp): void {
    const { pos, end } = part;
    const closed = (quote: string) => (part.text.length > 1 && part.text.endsWith(quote) ? end - 1 : end);
    if (part.type === "Literal") decode(to, pos, end, escapes);
    else if (part.type === "SingleQuoted") copy(to, pos + 1, closed("'"));
    else if (part.type === "AnsiCQuoted") decode(to, pos + 2, closed("'"), ANSI_ESCAPE);
    else if (part.type === "DoubleQuoted" || part.type === "LocaleString") this.parts(to, part, QUOTED_ESCAPE);
    else if (part.type === "Glob" || part.type === "BraceExpansion" || part.type === "ExtendedGlob") {
      // Quotes and expansions inside a pattern are parts of their own, between its brackets.
      let at = pos;
      for (const inner of part.parts ?? []) {
        decode(to, at, inner.pos, escapes);
        this.part(to, inner, escapes);
        at = inner.end;
      }
      decode(to, at, end, escapes);
    } else {
      add(to, UNKNOWN, pos, end);
      if (part.type === "ParameterExpansion") this.fallback(to, part, escapes);
      else if ("script" in part && part.script) this.substitution(part, part.script);
    }
  }

  /** `${NAME:-value}` may come to the value, which also counts as an assignment. */
  private fallback(to: Text, { parameter, operation, pos }: ast.ParameterExpansionPart, escapes: RegExp): void {
    if (operation?.type !== "Default" || !/[-=]/.test(operation.operator)) return;
    const assignment = textOf("", this.source);
    add(assignment, `${parameter}=`, pos, pos);
    const from = assignment.text.length;
    this.parts(assignment, operation.operand, escapes);
    Object.assign(this.command(), { words: [assignment], assignments: 1 });
    for (let i = from; i < assignment.text.length; i++) {
      const { start, end } = placeOf(assignment, i);
      add(to, assignment.text.charAt(i), start, end);
    }
  }

  private substitution({ pos, end }: Positioned, script: ast.ParsedScript): void {
    if (script.source === undefined) {
      this.script(script);
      return;
    }
    // Backticks with escapes in them: the positions refer to the text without its escapes.
    const outer = { source: this.source, read: this.read };
    const body = textOf("", this.source);
    decode(body, pos + 1, end - 1, script.source.includes('\\"') ? DOCUMENT_ESCAPE : QUOTED_ESCAPE);
    Object.assign(this, { source: body, read: [] });
    this.whole(body.text === script.source ? script : parseBash(body.text));
    Object.assign(this, outer);
  }
}

/** The parser's time can grow with the square of a malformed text's length, so a long one gets a deadline. */
const LONG = { length: 32_768, milliseconds: 1000 };

export function readWritten(source: Text): Written {
  const read = () => new Reader(source).written;
  try {
    refuseRunawayNesting(source.text);
    return source.text.length < LONG.length ? read() : withDeadline(read, LONG.milliseconds);
  } catch (error) {
    if (!(error instanceof LimitReached || error instanceof RangeError)) throw error;
    return { commands: [], skipped: [], valid: false };
  }
}

/** For text that is not valid bash: blanks end words, operators end commands, and quotes count for nothing. */
export function readRoughly(source: Text): WrittenCommand[] {
  const commands: WrittenCommand[] = [];
  for (const { 0: line, index: start } of source.text.replaceAll("\\\n", "  ").matchAll(/[^\n;&|()`]+/g)) {
    const words = [...line.matchAll(/\S+/g)].map(({ 0: spelling, index }) => {
      const word = textOf("", source);
      for (const piece of spelling.matchAll(/(\$\{?\w*\}?)|[^'"$]+/g)) {
        const at = start + index + piece.index;
        if (piece[1]) add(word, UNKNOWN, at, at + piece[0].length);
        else copy(word, at, at + piece[0].length);
      }
      return word;
    });
    commands.push({ words, assignments: 0, documents: [], outputs: [] });
  }
  return commands;
}
