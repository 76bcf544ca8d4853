/** Word expansion, in bash's order: braces, tilde, parameters and substitutions, field splitting, globs. */

import { posix } from "node:path";
import type { Language } from "../../../catalogue/schema.js";
import { BAD_SYNTAX } from "../../../model/doubt.js";
import {
  BRACKET,
  concat,
  EMPTY,
  hasHoles,
  NAME,
  STAR,
  settle,
  UNKNOWN,
  type Value,
  value,
} from "../../../model/value.js";
import { load } from "../../shared/file-effects.js";
import { capture } from "../../shared/flow.js";
import type { Frame } from "../../shared/origin.js";
import type { Binding, Possible } from "../../shared/scope.js";
import { optionKey } from "../../shared/scope.js";
import type { Outcome, Shell } from "../../shared/shell.js";
import { readVariable } from "../../shared/variables.js";
import { parseTemplate } from "../syntax/parse.js";
import type { Assignment, Node, Parsed, Part, Word } from "../syntax/tree.js";
import { expandBraces } from "./braces.js";
import { Fields } from "./fields.js";
import type { Expander } from "./parameter.js";
import { expandParameter } from "./parameter.js";

const ASSIGNED_IN_ARITHMETIC =
  /([A-Za-z_]\w{0,63})\s*(?:\+\+|--|(?:[-+*/%&|^]|<<|>>)?=(?!=))|(?:\+\+|--)\s*([A-Za-z_]\w*)/g;
/** Work is counted in commands; this many characters of expanded text count as one. */
const CHARACTERS_PER_STEP = 256;

/** Most words are like this, and no expansion changes them. */
const PLAIN_WORD = /^[\w./=:@%+,-]+$/;

/** The bash in one process. Words hold commands, so it is handed the way to follow those. */
export class Bash implements Expander {
  readonly language: Language = "shell";
  /** The last command of a pipeline runs in this shell, and not in a subshell. */
  readonly runsLastStage: boolean = false;
  /** For each function being followed, the values that its `local`s hide. */
  readonly locals: Map<string, Possible>[] = [];
  private readonly evaluating = new Set<string>();

  constructor(
    readonly shell: Shell,
    readonly execute: (node: Node, frame?: Frame) => Outcome,
  ) {}

  /** A stream that is redirected several times goes to, or comes from, every one of the files. */
  get hasMultios(): boolean {
    return false;
  }

  /** A dialect's own builtin, which comes before bash's. */
  builtin(_name: string): ((shell: Shell, args: Value[], bash: Bash) => Outcome) | undefined {
    return undefined;
  }

  /** A dialect's own reading of an assignment. */
  assignment(_assignment: Assignment, _isTable: boolean): Binding | undefined {
    return undefined;
  }

  protected parseTemplate(text: string): Parsed<Word> {
    return parseTemplate(text);
  }

  /** The arguments that a word becomes. Globs stay in them as marks. */
  fields(word: Word): Value[] {
    const only = word.length === 1 ? word[0] : undefined;
    if (only?.kind === "bare" && PLAIN_WORD.test(only.text)) return [value(only.text)];
    const globs = !this.shell.scope.text(optionKey("f"));
    const fields = expandBraces(word).flatMap((each) => this.build(each, new Fields(() => this.separators(), globs)));
    if (fields.length > 1) this.shell.spend(fields.length / 16);
    return fields;
  }

  /** One string, as in an assignment or a here-document. */
  text(word: Word): Value {
    return concat(this.build(word, new Fields(() => "", false)), " ");
  }

  /** One string in which unquoted glob characters are live, as in `case`. */
  pattern(word: Word): Value {
    return concat(this.build(word, new Fields(() => "", true)), " ");
  }

  /** Expands text a second time, as bash does with prompts and subscripts. */
  rescan(content: Value): Value {
    if (!/[$`]/.test(content.text)) return content;
    const { shell } = this;
    const { origin } = shell;
    const { tree, problems } = this.parseTemplate(content.text);
    if (problems.length) shell.doubt(BAD_SYNTAX);
    const frame = {
      code: content.text,
      caller: origin,
      established: origin.frame.established,
      sources: content.sources,
    };
    shell.origin = { frame, range: { start: 0, end: content.text.length } };
    const result = shell.scene.deeper(() => this.text(tree));
    shell.origin = origin;
    return result;
  }

  /**
   * The value of an arithmetic expression, if it is a number or names one. Bash evaluates the values of the
   * variables in it as expressions too, and runs the substitutions in their subscripts.
   */
  arithmetic(expression: Value): Value {
    const text = this.rescan(expression).text.trim();
    const literal = /^\(?\s*(-?)\s*([1-9]\d{0,14}|0?)\s*\)?$/.exec(text);
    if (literal) return value(String(Number(`${literal[1]}0${literal[2]}`)));
    let result = value(NAME);
    for (const name of new Set(text.match(/[A-Za-z_]\w*/g))) {
      const [content] = readVariable(this.shell, name).items;
      if (!content || this.evaluating.has(name)) continue;
      this.shell.spend(1 + content.text.length / CHARACTERS_PER_STEP);
      this.evaluating.add(name);
      const evaluated = this.shell.scene.deeper(() => this.arithmetic(content));
      this.evaluating.delete(name);
      if (name === text) result = evaluated;
    }
    for (const [, before, after] of text.matchAll(ASSIGNED_IN_ARITHMETIC)) {
      this.shell.scope.setText(before ?? after ?? "", NAME);
    }
    return result;
  }

  separators(): string {
    const text = readVariable(this.shell, "IFS").items[0]?.text;
    return text === undefined || hasHoles(text) ? " \t\n" : text;
  }

  private build(word: Word, fields: Fields): Value[] {
    this.addWord(word, fields, false);
    const built = fields.finish();
    for (const field of built) this.shell.spend(field.text.length / CHARACTERS_PER_STEP);
    return built;
  }

  private addWord(word: Word, fields: Fields, split: boolean): void {
    for (const [i, part] of word.entries()) {
      if (part.kind !== "bare") {
        this.addPart(part, fields);
        continue;
      }
      const rest = value(i === 0 ? this.addTilde(part.text, word.length === 1, fields) : part.text);
      if (split) fields.addExpanded(rest);
      else fields.addBare(rest);
    }
  }

  /** Expands a tilde at the start of a word, or after the `=` of one that looks like an assignment. */
  private addTilde(text: string, isWholeWord: boolean, fields: Fields): string {
    const [prefix, name = "", user = ""] = /^([A-Za-z_]\w*=)?~([\w.-]*|\+)(?=\/|$)/.exec(text) ?? [];
    if (prefix === undefined || (prefix === text && !isWholeWord)) return text;
    fields.addQuoted(value(name + this.tildeDirectory(user)));
    return text.slice(prefix.length);
  }

  protected tildeDirectory(user: string): string {
    const own = this.shell.home;
    if (user === "" || user === posix.basename(own)) return own;
    if (user === "+") return this.shell.cwd;
    if (user === "-") return this.shell.scope.text("OLDPWD") ?? UNKNOWN;
    return user === "root" ? "/root" : `/home/${user}`;
  }

  protected addPart(part: Exclude<Part, { kind: "bare" }>, fields: Fields): void {
    switch (part.kind) {
      case "quoted":
        // Holes in nested code were filled by whatever made that code.
        fields.addQuoted(value(part.text, hasHoles(part.text) ? this.shell.origin.frame.sources : undefined));
        break;
      case "parameter": {
        const expansion = expandParameter(this, part);
        if ("word" in expansion) {
          if (part.quoted) fields.addQuoted(EMPTY);
          this.addWord(expansion.word, fields, true);
          break;
        }
        const joined = part.quoted && expansion.several === "*";
        const items = joined ? [concat(expansion.items, this.separators().charAt(0))] : expansion.items;
        for (const [i, item] of items.entries()) {
          if (i > 0) fields.end();
          if (part.quoted) fields.addQuoted(item);
          else fields.addExpanded(item);
        }
        break;
      }
      case "command":
        if (part.quoted) fields.addQuoted(this.substitute(part.body));
        else fields.addExpanded(this.substitute(part.body));
        break;
      case "process":
        fields.addQuoted(part.reads ? this.consumer(part.body) : this.offer(part.body));
        break;
      case "arithmetic":
        fields.addQuoted(this.arithmetic(this.text(part.expression)));
        break;
      case "bracket": {
        const members = this.text(part.members);
        const live = hasHoles(members.text) ? NAME : `${BRACKET}${members.text}]`;
        fields.addQuoted(value(fields.globs ? live : `[${members.text}]`, members.sources));
        break;
      }
      case "alternatives":
        this.text(part.inner);
        fields.addQuoted(value(part.negated ? STAR : NAME + STAR));
        break;
    }
  }

  protected substitute(body: Node): Value {
    const { text, sources } = settle(load(this.shell, this.output(body)));
    let end = text.length;
    while (text[end - 1] === "\n") end--;
    return value(text.slice(0, end), sources);
  }

  private output(body: Node): Value {
    const { shell } = this;
    return capture(shell, () => shell.subshell(() => this.execute(body)));
  }

  /** `<(cmd)`: the name of a file that holds what the command prints. */
  private offer(body: Node): Value {
    const content = this.output(body);
    const path = `/dev/fd/${62 + this.shell.scene.serial()}`;
    this.shell.files.change(path, { kind: "file", content });
    return value(path);
  }

  /** `>(cmd)`: the command reads something that is not known yet. */
  private consumer(body: Node): Value {
    const { shell } = this;
    shell.subshell(() => {
      shell.stdin = value(UNKNOWN);
      return this.execute(body);
    });
    return value("/dev/stdout");
  }
}
