/** Languages that are read as a series of statements, which rules then match one by one. */
import { UNKNOWN_CODE } from "../../model/doubt.js";
import { LimitReached, MAX_DEPTH } from "../../model/limits.js";
import { hasHoles, UNKNOWN, value } from "../../model/value.js";
import type { CodeContext } from "../tools/call.js";

/** Rules look at how a statement starts and whether it is bounded. The rows of a long INSERT tell them nothing. */
const MAX_STATEMENT = 4096;

export function addStatement({ scene, shell, language }: CodeContext, text: string): void {
  const statement = text.replace(/\s+/g, " ").trim();
  if (hasHoles(statement.charAt(0))) scene.doubt(shell.origin, UNKNOWN_CODE, shell.origin.frame.sources);
  else if (statement) scene.add(shell, { kind: "statement", language, detail: statement.slice(0, MAX_STATEMENT) });
}

/** MySQL runs what is inside a comment that starts with `!`, so that is no comment here. */
const SQL_TOKEN =
  /--[^\n]*|^[ \t]*#[^\n]*|\/\*![\d]*|\/\*|\*\/|['"`]|\$(?:[A-Za-z_]\w{0,30})?\$|;|\\g\w*|^[ \t]*(?:[\\.][a-z!][^\n]*|source [^\n;]*|(?:go|\/)[ \t]*$)/gim;

function clientCommand(context: CodeContext, line: string): void {
  const [, command = "", argument = ""] = /^(\\!|\S+)\s*(.*)$/.exec(line) ?? [];
  if (/^(\\ir?|\\include|\\\.|\.read|source)$/i.test(command))
    context.runFile("sql", argument.replace(/^["']|["';]+$/g, ""));
  else if (/^(\\!|\.shell|\.system)$/.test(command)) context.run("shell", value(argument));
  else if (command.length > 1 && !/^go$/i.test(command)) addStatement(context, line);
}

/** The statements that one holds: `EXPLAIN ANALYZE` runs its own, and so do the parts of `WITH`, `BEGIN` and `IF`. */
function innerStatements(statement: string): string[] {
  const text = statement.trim();
  const wraps = /^(WITH|BEGIN|DECLARE|IF|ELSE|ELSIF|LOOP|FOR|WHILE|EXPLAIN\b.{0,40}\bANALY[SZ]E)\b/is.test(text);
  if (!wraps) return [text];
  const starts = text
    .slice(0, MAX_STATEMENT)
    .matchAll(/(?<!\b(?:FOR|DO|ON|KEY)\s)\b(?:DELETE|UPDATE|DROP|TRUNCATE|ALTER)\s/gi);
  return [text, ...[...starts].slice(0, 16).map(({ index }) => untilUnmatchedParenthesis(text.slice(index)))];
}

function untilUnmatchedParenthesis(text: string): string {
  let depth = 0;
  for (const { 0: parenthesis, index } of text.matchAll(/[()]/g)) {
    depth += parenthesis === "(" ? 1 : -1;
    if (depth < 0) return text.slice(0, index);
  }
  return text;
}

/** The index after the closing quote. */
function closingQuote(code: string, from: number, quote: string, backslashes: boolean): number {
  for (let at = code.indexOf(quote, from); at >= 0; at = code.indexOf(quote, at + 1)) {
    let escapes = 0;
    while (backslashes && code[at - 1 - escapes] === "\\") escapes++;
    if (escapes % 2 === 0) return at + quote.length;
  }
  return code.length;
}

/** What a string says is data, except that a pattern of wildcards alone matches every row. */
function blanked(text: string): string {
  return /^%+$/.test(text) ? "'%'" : "''";
}

function scanSql(context: CodeContext, code: string, offset: number, backslashes: boolean, depth: number): void {
  if (depth > MAX_DEPTH) throw new LimitReached("depth");
  const tokens = new RegExp(SQL_TOKEN);
  let statement = "";
  let start = -1;
  let from = 0;
  const append = (end: number) => {
    const text = code.slice(from, end);
    if (start < 0 && text.trim()) start = from + text.search(/\S/);
    if (statement.length < MAX_STATEMENT || /\bwhere\b/i.test(text)) statement += text;
  };
  const finish = (end: number) => {
    context.at(offset + Math.max(start, 0), offset + end);
    for (const each of innerStatements(statement)) addStatement(context, each);
    statement = "";
    start = -1;
  };

  for (let found = tokens.exec(code); found; found = tokens.exec(code)) {
    const token = found[0].trim();
    append(found.index);
    from = tokens.lastIndex;
    if (/^(--|#|\/\*!|\*\/)/.test(token)) {
      statement += " ";
    } else if (token === "/*") {
      from = closingQuote(code, from, "*/", false);
      statement += " ";
    } else if (/^['"`$]/.test(token)) {
      const end = closingQuote(code, from, token, backslashes && token === "'");
      const inner = code.slice(from, end - token.length);
      const isCode = /(^\s*DO(\s+LANGUAGE\s+\w+)?|\bEXEC(UTE)?(\s+IMMEDIATE)?)[\s(]*$/i.test(statement.slice(-64));
      if (isCode) scanSql(context, inner, offset + from, backslashes, depth + 1);
      statement += /["`]/.test(token) ? `"${inner.replace(/\W/g, "_")}"` : blanked(inner);
      from = end;
    } else if (/^(\.|source)/i.test(token) && statement.trim()) {
      // In the middle of a statement this is a column, not a command of the client.
      statement += token.charAt(0);
      from = found.index + found[0].indexOf(token) + 1;
    } else {
      finish(found.index);
      context.at(offset + found.index, offset + from);
      if (token !== ";") clientCommand(context, token);
    }
    tokens.lastIndex = from;
  }
  append(code.length);
  finish(code.length);
}

export function readSql(context: CodeContext, code: string): void {
  scanSql(context, code, 0, false, 0);
  // Whether a backslash escapes a quote depends on the server, so both readings are rated.
  if (code.includes("\\'")) scanSql(context, code, 0, true, 0);
}

/** Redis commands and LDIF records have one statement to a line. */
export function readLines(context: CodeContext, code: string): void {
  for (const { 0: line, index } of code.matchAll(/[^\n]+/g)) {
    context.at(index, index + line.length);
    addStatement(context, line.replace(/["']/g, ""));
  }
}

/** A shell escape or a comment, which take the rest of the line, or one command up to `;`, `&` or `|`. */
const FTP_COMMAND = /[-@]*!([^\n]*)|#[^\n]*|(?=[^\s(])(?:"[^"\n]*"|'[^'\n]*'|[^;&|\n])+/g;

/** The commands of sftp, lftp, ftp and smbclient. */
export function readFtp(context: CodeContext, code: string): void {
  for (const { 0: command, 1: escaped, index } of code.matchAll(FTP_COMMAND)) {
    context.at(index, index + command.length);
    if (escaped) context.run("shell", value(escaped));
    else if (!command.startsWith("#")) addStatement(context, command.replace(/^[-@]+|["']/g, ""));
  }
}

const AWK_STRING = String.raw`"(?:\\.|[^"\\\n])*"`;
const AWK_TOKEN = new RegExp(
  String.raw`\bsystem\s*\(((?:${AWK_STRING}|[^")])*)\)|\|&?\s*(${AWK_STRING})|(${AWK_STRING})(\s*\|\s*getline)?`,
  "g",
);

/** An awk expression as text: its strings, with a hole for everything else. */
function awkText(expression: string): string {
  return expression.replace(new RegExp(`\\s*(?:(${AWK_STRING})|[^"]+)`, "g"), (_, string?: string) =>
    string ? string.slice(1, -1).replace(/\\(.)/g, "$1") : UNKNOWN,
  );
}

/** awk runs a shell in three ways: `system(cmd)`, `print | cmd` and `cmd | getline`. */
export function readAwk(context: CodeContext, code: string): void {
  if (!/system|\|/.test(code)) return;
  for (const { 0: whole, 1: argument, 2: consumer, 3: producer, 4: read, index } of code.matchAll(AWK_TOKEN)) {
    const command = argument ?? (code[index - 1] === "|" ? undefined : consumer) ?? (read ? producer : undefined);
    if (command === undefined) continue;
    context.at(index, index + whole.length);
    const { stdin } = context.shell;
    context.shell.stdin = value(UNKNOWN, stdin.sources);
    context.run("shell", value(awkText(command.trim()), stdin.sources));
    context.shell.stdin = stdin;
  }
}
