/** Finds the places in a command where a secret stands. */
import { compiled } from "#packs/compiled";
import type { SecretUse } from "../../catalogue/schema.js";
import type { Range } from "../../languages/bash/syntax/tree.js";
import {
  excerpt,
  placeOf,
  readRoughly,
  readWritten,
  type Text,
  type WrittenCommand,
} from "../../languages/bash/syntax/written.js";
import { toolActionIn } from "../../languages/tool-calls/render.js";
import type { ShellName } from "../../model/action.js";
import { UNKNOWN } from "../../model/value.js";
import { Classifier } from "../../paths/classes.js";
import { namesIgnoreCase } from "../../platform/system.js";
import { jsonFields } from "./json.js";
import { isPlainlyNoSecret, isSecretName, NAME_HINT, namesSecret } from "./names.js";
import { mayHaveShape, secretFileValues, secretShapes } from "./shapes.js";
import { mentionsTool, programName, toolSecrets } from "./tools.js";
import { windowsSecrets } from "./windows.js";

export interface Found {
  value: string;
  /** The command, or its input. */
  source: Text;
  /** Where the value is spelt there. Quotes and expansions lie between the ranges. */
  ranges: Range[];
  /** The shell whose way of writing it is, unless that is bash. */
  shell?: ShellName;
}

/** How much of the text that reaches a command is secret. `file`: it is the content of a file of secrets. */
type Intake = SecretUse["input"] | "file";

/** Quotes within quotes are followed this deep. */
const MAX_NESTING = 4;
const SHELLS = /^(?:(?:ba|z|da|k|a)?sh|ssh|su|eval)$/;
const PRINTERS = /^(?:echo|printf|yes)$/;
/** Programs that write their input to the files that they name. */
const WRITERS = /^(?:tee|patch|sponge|dd|install)$/;
const ORDINARY_WORD = /^[A-Za-z]?[a-z-]*[.,:;)]*$|^[A-Z_]+$|^</;

/** `NAME=value` and `--name=value`; then the same as an option's value, as in `--env=NAME=value`. */
const ASSIGNMENTS = [/^([\w.:/@[\]-]{1,200}?)\+?=/, /^--[\w-]{1,40}=([\w.-]{1,200})=/];
const SETS_VARIABLE = /^(?:env|export|-[edF]|--(?:env|build-arg|set|set-string|var|data-urlencode))$/;
const HEADER = /^(?:-H|--(?:proxy-)?header=)?([A-Za-z][\w-]{0,80}):[ \t]*/;
const SCHEME = /^[A-Za-z][\w-]{1,23} +(?=\S)/;

const COMMAND_FIELD = /(?:^|_)(?:commands?|cmd|args|argv)$/i;
const PATH_FIELD = /(?:path|file|file_?name)$/i;
const CONTENT_FIELD = /(?:contents?|text|str|string)$/i;

const EDITORS = /^(?:g?sed|perl)$/;
const IN_PLACE = /^(?:-[a-zA-Z]{0,4}i|--in-place)/;
/** `s/old/new/`, with any of the usual delimiters. */
const REPLACING = /(?<![A-Za-z_\\])s([/|#@,!:~%+])((?:\\.|(?!\1)[^\\\n]){0,4096})\1((?:\\.|(?!\1)[^\\\n]){0,4096})\1/g;
/** The stretches of a regular expression that stand for themselves. */
const LITERAL = /(?:[^*[\]()^$.\\]|\.(?![*+])|\\[^\w()])+/g;
const FIRST_GROUP = /^(?:\\1|\$1|\$\{1\})/;

/** Longer text is mostly a source file, of which only single lines are read as shell code. */
const LONG_TEXT = 1024;
const DOTENV_DOCUMENT = /[ />]\.env\b[^\n]{0,40}(?:<<|\n)/;
const OPTION_OR_ASSIGNMENT = /(?<![\w-])-[\w.-]{2,80}|\b\w{2,80}(?==)|\b(?:set|config) \S{1,200}/g;

function mayReplaceInFile(text: string): boolean {
  return /\b(?:g?sed|perl)\b/.test(text) && /s[/|#@,!:~%+]/.test(text) && /\s-[a-zA-Z-]{0,4}i|>/.test(text);
}

function mayTakeSecret(text: string): boolean {
  if (mayReplaceInFile(text)) return true;
  return mentionsTool(text) || (NAME_HINT.test(text) && NAME_HINT.test(text.match(OPTION_OR_ASSIGNMENT)?.join() ?? ""));
}

/** Where names ignore case, making one copies the whole table. */
let classifier: Classifier | undefined;

function isSecretPath(text: string): boolean {
  const path = text.replace(/^of=/, "").replace(new RegExp(`^(?:~|${UNKNOWN})/`), "/root/");
  if (path.length > 4096) return false;
  const absolute = path.startsWith("/") ? path : `/project/${path}`;
  classifier ??= new Classifier([compiled.classTable], "/root", [], namesIgnoreCase);
  const classes = classifier.classify(absolute, false);
  return (classes.has("secret") || classes.has("dotenv")) && !classes.has("startup");
}

/** The secret values of fish's `set -gx NAME VALUE`, and of `printf -v NAME`. */
function assignedBy([program, ...rest]: Text[]): Text[] {
  const isPrintf = program?.text === "printf" && rest[0]?.text === "-v";
  if (!isPrintf && program?.text !== "set") return [];
  const at = rest.findIndex(({ text }) => !text.startsWith("-"));
  const [name, ...values] = at > 0 && rest[at - 1]?.text !== "--" ? rest.slice(at) : [];
  const hasFormat = isPrintf && values.length > 1;
  return values.slice(Number(hasFormat)).filter(({ text }) => namesSecret(name?.text ?? "", text));
}

/** A range of a text, as ranges of the outermost text, without the expansions in it. */
function spelt(text: Text, range: Range): Pick<Found, "source" | "ranges"> {
  let source = text;
  let ranges = [range];
  for (; source.outer; source = source.outer) {
    const outer: Range[] = [];
    for (const { start, end } of ranges) {
      for (let i = start; i < end; i++) {
        const [{ start: from, end: to }, last] = [placeOf(source, i), outer.at(-1)];
        if (source.text[i] === UNKNOWN || from === to) continue;
        if (last?.end === from) last.end = to;
        else outer.push({ start: from, end: to });
      }
    }
    ranges = outer;
  }
  return { source, ranges };
}

/** How the expansion that stands at `index` of a text is written. */
function expansionAt(text: Text, index: number): string {
  if (!text.outer) return "";
  const { start, end } = placeOf(text, index);
  const spelling = text.outer.text.slice(start, end);
  return spelling === UNKNOWN ? expansionAt(text.outer, start) : spelling;
}

class Finder {
  private readonly found: Found[] = [];
  /** The variables that are expanded where a secret stands, and the assignments that may have set them. */
  private readonly carriers = new Set<string>();
  private readonly assignments: { word: Text; name: string }[] = [];
  /** A long script writes to the same few files again and again. */
  private readonly secretFiles = new Map<string, boolean>();

  private isSecretFile({ text }: Text): boolean {
    const isSecret = this.secretFiles.get(text) ?? isSecretPath(text);
    this.secretFiles.set(text, isSecret);
    return isSecret;
  }

  results(): Found[] {
    for (const { word, name } of this.assignments.reverse()) {
      const isSecret = this.carriers.has(name) && !isPlainlyNoSecret(word.text.slice(name.length + 1));
      if (isSecret) this.mark(word, name.length + 1);
    }
    return this.found;
  }

  private mark(text: Text, start: number, end = text.text.length): void {
    const value = text.text.slice(start, end);
    for (let at = value.indexOf(UNKNOWN); at >= 0; at = value.indexOf(UNKNOWN, at + 1)) {
      this.carriers.add(/^\$\{?(\w+)/.exec(expansionAt(text, start + at))?.[1] ?? "");
    }
    // What only joins expansions, or has been masked before, is no secret.
    if (/[^\s*:\uFDD1]/.test(value)) this.found.push({ value, ...spelt(text, { start, end }) });
  }

  /** `certain` is false for text that may be code, and may as well be prose or another language. */
  code(source: Text, certain: boolean, depth: number, input?: Text): void {
    const { commands, skipped, valid } = readWritten(source);
    const intakes = new Map<WrittenCommand | undefined, Intake>();
    for (const command of commands) {
      const intake = this.command(command, certain, depth, intakes.get(command.next), Boolean(input));
      intakes.set(command, intake);
      if (input && intake) this.content(input, intake);
    }
    for (const text of skipped) this.text(text, false, text.text === source.text ? MAX_NESTING : depth);
    if (valid) return;
    this.shapes(source);
    for (const command of readRoughly(source)) this.command(command, false, MAX_NESTING, undefined, false);
  }

  /** The arguments of a tool, which start at `start`. */
  toolArguments(source: Text, start: number, tool: string): void {
    const fields = [...jsonFields(source, start, tool)];
    const editsSecrets = fields.some(({ name, text }) => PATH_FIELD.test(name) && this.isSecretFile(text));
    for (const { text, name, isSecret } of fields) {
      if (isSecret) this.mark(text, 0);
      else if (editsSecrets && CONTENT_FIELD.test(name)) this.content(text, "file");
      this.text(text, COMMAND_FIELD.test(name), 0);
    }
    const words = fields.filter((each) => COMMAND_FIELD.test(each.name)).map((each) => each.text);
    this.command({ words, assignments: 0, documents: [], outputs: [] }, true, MAX_NESTING, undefined, false);
  }

  private shapes(text: Text): void {
    for (const { start, end } of secretShapes(text.text)) this.mark(text, start, end);
  }

  text(text: Text, certain: boolean, depth: number): void {
    if (text.text.length < 4) return;
    this.shapes(text);
    if (depth >= MAX_NESTING || !/[\s'"]/.test(text.text)) return;
    if (certain || text.text.length < LONG_TEXT || DOTENV_DOCUMENT.test(text.text)) {
      if ((certain && NAME_HINT.test(text.text)) || mayTakeSecret(text.text) || />|\btee\b/.test(text.text))
        this.code(text, certain, depth + 1);
      return;
    }
    for (const { 0: line, index } of text.text.matchAll(/(?:[^\n\\]+|\\.?)+/gs)) {
      if (mayTakeSecret(line)) this.code(excerpt(text, index, index + line.length), false, depth + 1);
    }
  }

  private content(text: Text, intake: Intake): void {
    if (intake === "file") for (const { start, end } of secretFileValues(text.text)) this.mark(text, start, end);
    else if (intake === "line") this.mark(text, 0, /^.*?(?=\n|\\n|$)/.exec(text.text)?.[0].length);
    else if (intake) this.mark(text, 0, text.text.trimEnd().length);
  }

  private command(command: WrittenCommand, certain: boolean, depth: number, downstream: Intake, fed: boolean): Intake {
    const { words, assignments, documents, outputs } = command;
    const names = words.map(programName);
    const tools = toolSecrets(words);
    for (const { word, start, end } of tools.words) {
      if (certain || start > 0 || !ORDINARY_WORD.test(word.text)) this.mark(word, start, end);
    }
    words.forEach((word, at) => {
      this.named(word, words[at - 1]?.text ?? "", at < assignments, certain);
      this.header(word, words[at - 1]?.text ?? "");
      this.afterName(word, words[at - 1]?.text ?? "", words[at - 2]?.text ?? "", certain);
    });
    for (const word of certain ? assignedBy(words.slice(assignments)) : []) this.mark(word, 0);

    const writer = names.findIndex((name) => WRITERS.test(name));
    const files =
      writer < 0 || (names[writer] === "install" && !fed) ? outputs : [...outputs, ...words.slice(writer + 1)];
    const output = files.some((file) => this.isSecretFile(file)) ? "file" : downstream;
    const readsSecret =
      words.some(({ text }) => /^--[\w-]+-stdin$/.test(text) && isSecretName(text.slice(0, -6))) ||
      (names[assignments] === "read" && isSecretName(names.at(-1) ?? ""));
    const intake = output === "file" ? output : (tools.input ?? (readsSecret ? "all" : output));
    for (const document of documents) this.content(document, intake);
    const printer = names.findIndex((name) => PRINTERS.test(name));
    if (output && printer >= 0) this.printed(words.slice(printer + 1), names[printer] === "printf", output);
    if (names.some((name) => EDITORS.test(name))) {
      const editsSecrets =
        words.some(({ text }) => IN_PLACE.test(text)) && words.some((word) => this.isSecretFile(word));
      for (const word of words) this.replacements(word, editsSecrets || output === "file");
    }

    const runsCode = certain && names.some((name) => SHELLS.test(name));
    for (const text of [...words, ...documents, ...outputs]) this.text(text, runsCode, depth);
    return intake;
  }

  private printed(words: Text[], formats: boolean, intake: Intake): void {
    const operands = words.filter(({ text }) => !/^-(?:[neE]+|-)$/.test(text));
    const hasFormat = formats && operands.length > 1 && operands[0]?.text.includes("%");
    for (const word of operands.slice(hasFormat ? 1 : 0)) this.content(word, intake);
  }

  /** Each side of `s/old/new/` by itself, since a value ends at the delimiter. */
  private replacements(word: Text, intoSecretFile: boolean): void {
    for (const { 2: old = "", 3: fresh = "", index } of word.text.matchAll(REPLACING)) {
      const oldAt = index + "s/".length;
      for (const { 0: literal, index: at } of old.matchAll(LITERAL)) {
        this.shapes(excerpt(word, oldAt + at, oldAt + at + literal.length));
      }
      const freshAt = oldAt + old.length + "/".length;
      const group = FIRST_GROUP.exec(fresh)?.[0] ?? "";
      const replacement = excerpt(word, freshAt + group.length, freshAt + fresh.length);
      this.shapes(replacement);
      // In `s/(TOKEN=).*/\1value/`, the group puts the name back.
      const name = group && /([\w-]{2,80}) ?[=:]/.exec(old)?.[1];
      if (name && namesSecret(name, replacement.text)) this.mark(replacement, 0);
      else if (intoSecretFile) this.content(replacement, "file");
    }
  }

  /** A word that is `NAME=value`. */
  private named(word: Text, previous: string, isAssignment: boolean, certain: boolean): void {
    const { text } = word;
    const variable = certain && /^(\w+)=/.exec(text)?.[1];
    if (variable && (isAssignment || /^(?:export|local|readonly)$/.test(previous))) {
      this.assignments.push({ word, name: variable });
    }
    if (!NAME_HINT.test(text)) return;
    for (const pattern of ASSIGNMENTS) {
      const [lead = "", name = ""] = pattern.exec(text) ?? [];
      const value = text.slice(lead.length);
      if (!namesSecret(name, value) || (!certain && /^[a-z]/.test(name))) continue;
      // With the name inside the same quotes, `TOKEN=x make` may be a command for a program to run.
      const nameAt = lead.lastIndexOf(name);
      const quotedApart =
        !/["']/.test(word.outer?.text[placeOf(word, nameAt).start - 1] ?? "") ||
        placeOf(word, lead.length).start > placeOf(word, lead.length - 1).end;
      const isSetting = SETS_VARIABLE.test(text.slice(0, nameAt).replace(/=$/, "") || previous);
      const isForm = /&[\w.-]+=/.test(value) && /^[a-z]/.test(name);
      const isOneValue =
        !/\s/.test(value) || quotedApart || name.startsWith("-") || (isSetting && !/[;(] ?\w+[ (]/.test(value));
      if (isAssignment || (isOneValue && !isForm)) this.mark(word, lead.length);
    }
  }

  /** A word that is `Header: value`. */
  private header(word: Text, previous: string): void {
    const { text } = word;
    const [head = "", header = ""] = HEADER.exec(text) ?? [];
    const isHeader = /^(?:-[a-zA-Z]*H|--(?:proxy-)?header)$/.test(previous) || text.startsWith("-");
    if (!head || !(isHeader || /^x-|^authorization$/i.test(header)) || text.includes("\n")) return;
    const rest = text.slice(head.length);
    const scheme = /authorization$/i.test(header) ? (SCHEME.exec(rest)?.[0] ?? "") : "";
    if (namesSecret(header, rest)) this.mark(word, head.length + scheme.length);
  }

  /** A word that follows its name: `--api-key value`, `config set password value`. */
  private afterName(word: Text, name: string, before: string, certain: boolean): void {
    const { text } = word;
    const follows =
      /^--?[\w.-]{2,80}$/.test(name) ||
      (/^(?:set|config|setenv|--global|--local|--arg)$/i.test(before) && /^[\w.:/@-]+$/.test(name));
    if (!follows || /^--?[a-z][a-z-]*(?:=|$)/i.test(text) || (!certain && ORDINARY_WORD.test(text))) return;
    if (namesSecret(name, text)) this.mark(word, 0);
  }
}

/** Spares most text the parser. Quotes are dropped first, since they may stand in the middle of a name. */
function isWorthReading({ text }: Text): boolean {
  const bare = text.replace(/\\\n|\$?["']|\\/g, "");
  const mayWrite = /\b(?:echo|printf|yes)\b|<</.test(bare) && />|\b(?:tee|patch|sponge|dd)\b/.test(bare);
  if (mayWrite || mayReplaceInFile(bare)) return true;
  return NAME_HINT.test(bare) || mayHaveShape(bare) || mentionsTool(bare) || /\\[\dnxu]/.test(text);
}

function inWindowsForms(source: Text): Found[] {
  return [...windowsSecrets(source.text)].map(({ shell, start, end }) => ({
    value: source.text.slice(start, end),
    source,
    ranges: [{ start, end }],
    shell,
  }));
}

/** In a command, and in what it gets on standard input. */
export function findInCommand(command: Text, input?: Text): Found[] {
  const call = toolActionIn(command.text, input?.text);
  const elsewhere = call ? [] : inWindowsForms(command);
  if (!call && !input && !isWorthReading(command)) return elsewhere;
  const finder = new Finder();
  if (call) {
    finder.toolArguments(command, call.tool.length, call.tool);
    if (input) finder.toolArguments(input, 0, call.tool);
    return finder.results();
  }
  finder.code(command, true, 0, input);
  if (input) finder.text(input, false, 0);
  return [...finder.results(), ...elsewhere];
}

/** In text of any kind. */
export function findInText(text: Text): Found[] {
  if (!isWorthReading(text)) return [];
  const finder = new Finder();
  finder.text(text, false, 0);
  return finder.results();
}
