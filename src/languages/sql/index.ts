/** SQL and the commands of its clients, as a series of statements. */

import { unread } from "../../model/doubt.js";
import { LimitReached, MAX_DEPTH } from "../../model/limits.js";
import type { Value } from "../../model/value.js";
import { value } from "../../model/value.js";
import { PROJECT_DATABASE } from "../shared/scope.js";
import type { CodeContext } from "../shared/shell.js";
import { addStatement, MAX_STATEMENT } from "../shared/statements.js";

/** MySQL runs what is inside a comment that starts with `!`, so that is no comment here. */
const SQL_TOKEN =
  /--[^\n]*|^[ \t]*#[^\n]*|\/\*![\d]*|\/\*|\*\/|['"`]|\$(?:[A-Za-z_]\w{0,30})?\$|;|\\g\w*|^[ \t]*(?:[\\.][a-z!][^\n]*|source [^\n;]*|(?:go|\/)[ \t]*$)/gim;

const INNER_START = /(?<!\b(?:FOR|DO|ON|KEY)\s)\b(?:DELETE|UPDATE|DROP|TRUNCATE|ALTER)\s/gi;
const MAX_INNER = 16;

function clientCommand(context: CodeContext, line: string): void {
  const [, command = "", argument = ""] = /^(\\!|\S+)\s*(.*)$/.exec(line) ?? [];
  if (/^(\\ir?|\\include|\\\.|\.read|source)$/i.test(command))
    context.readFile("sql", argument.replace(/^["']|["';]+$/g, ""));
  else if (/^(\\!|\.shell|\.system)$/.test(command)) context.read("shell", value(argument));
  else if (command.length > 1 && !/^go$/i.test(command)) addStatement(context, line);
}

/**
 * The statements that one holds: `EXPLAIN ANALYZE` runs its own, and so do the parts of `WITH`, `BEGIN` and `IF`.
 * Where undo cannot bring the old table back, `CREATE OR REPLACE TABLE` is told as `REPLACE TABLE`.
 */
function innerStatements({ shell }: CodeContext, statement: string): string[] {
  const text = statement.trim();
  const replaced = /^CREATE\s+OR\s+REPLACE\s+(?:TRANSIENT\s+)?(TABLE\s+[^\s(]+)/i.exec(text)?.[1];
  if (replaced && !shell.scope.text(PROJECT_DATABASE)) return [`REPLACE ${replaced}`];
  const wraps = /^(WITH|BEGIN|DECLARE|IF|ELSE|ELSIF|LOOP|FOR|WHILE|EXPLAIN\b.{0,40}\bANALY[SZ]E)\b/is.test(text);
  if (!wraps) return [text];
  const starts = [...text.slice(0, MAX_STATEMENT).matchAll(INNER_START)];
  if (statement.length >= MAX_STATEMENT || starts.length > MAX_INNER)
    shell.doubt(unread("A compound SQL statement is too long to read whole."));
  return [text, ...starts.slice(0, MAX_INNER).map(({ index }) => untilUnmatchedParenthesis(text.slice(index)))];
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

/**
 * Keeps count of the temporary tables that the code has made, and says whether a statement changes only those. They
 * are forgotten at any statement that might end or rename them, since the name could then mean a lasting table.
 */
function isOnTemporary(tables: Set<string>, statement: string): boolean {
  const text = statement.replace(/\s+/g, " ").trim().toLowerCase();
  const made = /^create (?:local )?temp(?:orary)? table (?:if not exists )?(\w+)[ (](?!.*\bon commit\b)/.exec(
    text,
  )?.[1];
  const [, verb, dropped] = /^(drop table|truncate(?: table)?)(?: if exists)? (\w+(?: ?, ?\w+)*)$/.exec(text) ?? [];
  const names = (dropped ?? /^(?:delete from (\w+)$|update (\w+) set )/.exec(text)?.slice(1).join(""))?.split(/ ?, ?/);
  const isTemporary = names?.every((name) => tables.has(name)) === true;
  if (made) tables.add(made);
  else if (isTemporary && verb === "drop table") for (const name of names) tables.delete(name);
  else if (!isTemporary && !/^($|(select|insert|update|delete|create|analyze|explain|begin)\b)/.test(text))
    tables.clear();
  return isTemporary;
}

function scanSql(context: CodeContext, code: string, offset: number, backslashes: boolean, depth: number): void {
  if (depth > MAX_DEPTH) throw new LimitReached("depth");
  const tokens = new RegExp(SQL_TOKEN);
  const temporary = new Set<string>();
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
    if (!isOnTemporary(temporary, statement))
      for (const each of innerStatements(context, statement)) addStatement(context, each);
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
      if (token !== ";") {
        temporary.clear();
        clientCommand(context, token);
      }
    }
    tokens.lastIndex = from;
  }
  append(code.length);
  finish(code.length);
}

export function readSql(context: CodeContext, { text: code }: Value): undefined {
  scanSql(context, code, 0, false, 0);
  // Whether a backslash escapes a quote depends on the server, so both readings are rated.
  if (code.includes("\\'")) scanSql(context, code, 0, true, 0);
}
