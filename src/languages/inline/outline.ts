/** Reduces inline code to an outline: the code without its comments and strings. */

import type { Language } from "../../catalogue/schema.js";
import { decodeEscapes } from "../shared/escapes.js";

export interface Literal {
  text: string;
  /** Matches what the language fills in, with the expression as its first group that is set. */
  interpolation?: RegExp;
  /** Backticks run a shell. */
  runs: boolean;
  start: number;
  end: number;
}

export interface Outline {
  /** As long as the code. Each string reads `'   '` and each comment is blank, so offsets carry over. */
  text: string;
  /** The strings, by where they start. */
  literals: Map<number, Literal>;
}

const quoted = (quote: string, lines = true) =>
  `${quote}(?:\\\\[^]|[^\\\\${quote}${lines ? "" : "\\n"}])*(?:${quote}|$)`;
const HASH_COMMENT = "(?<![$\\w])#[^\\n]*";
const SLASH_COMMENTS = "//[^\\n]*|/\\*[^]*?(?:\\*/|$)";
const REGEX_LITERAL = "(?<=[(,=:~] ?)/(?![*/])(?:\\\\.|[^\\\\/\\n]){1,200}/";
const DELIMITED = "(?:\\([^)]{0,4096}\\)|\\{[^}]{0,4096}\\}|\\[[^\\]]{0,4096}\\])";
/** Documentation, data after the code, and a here-document from its mark on. */
const PROSE = [
  "(?<![^\\n])=[a-z][^]*?(?:\\n=(?:cut|end)\\b|$)",
  "(?<![^\\n])__(?:END|DATA)__\\b[^]*",
  "<<[<~-]?[\"']?(?<mark>[A-Z_]\\w*)\\b[^]*?(?:\\n[ \\t]*\\k<mark>\\b|$)",
].join("|");
const THREE_QUOTES = [quoted("'"), quoted('"'), quoted("`")].join("|");

const TOKENS: Partial<Record<Language, string>> = {
  ruby: `(${HASH_COMMENT}|${REGEX_LITERAL}|${PROSE})|%[qQx]${DELIMITED}|${THREE_QUOTES}`,
  perl: `(${HASH_COMMENT}|${REGEX_LITERAL}|\\b(?:s|tr|y)([/|#!,])(?:\\\\.|(?!\\2).){0,500}\\2(?:\\\\.|(?!\\2).){0,500}\\2|${PROSE})|\\bq[qx]?${DELIMITED}|${THREE_QUOTES}`,
  r: `(${HASH_COMMENT})|${quoted("'")}|${quoted('"')}`,
  julia: `(#=[^]*?(?:=#|$)|${HASH_COMMENT}|(?<![^\\n])"""[^]*?(?:"""|$))|${quoted('"')}|${quoted("`")}`,
  lua: `(--\\[\\[[^]*?(?:\\]\\]|$)|--[^\\n]*)|${quoted("'", false)}|${quoted('"', false)}`,
  php: `(${HASH_COMMENT}|${SLASH_COMMENTS}|${PROSE})|${THREE_QUOTES}`,
};

function interpolationOf(language: Language, prefix: string, quote: string): RegExp | undefined {
  if (language === "r" || language === "lua" || quote === "'" || /^%?q$/.test(prefix)) return undefined;
  return language === "ruby" ? /#\{([^{}]*)\}/g : /(\$\w+(?:\{\w+\})?)/g;
}

export function outline(language: Language, code: string): Outline {
  const literals = new Map<number, Literal>();
  let text = "";
  for (const { 0: token, 1: comment, index: start } of code.matchAll(new RegExp(TOKENS[language] ?? "$^", "g"))) {
    text += code.slice(text.length, start);
    if (comment !== undefined || token.length < 2) {
      text += " ".repeat(token.length);
      continue;
    }
    const [opening = "", prefix = "", quote = ""] = /^([%\w]*)(.)/s.exec(token) ?? [];
    const inner = token.slice(opening.length, -quote.length);
    literals.set(start, {
      text: decodeEscapes(inner.replace(/\\(["'`])/g, "$1")),
      interpolation: interpolationOf(language, prefix, quote),
      runs: quote === "`" || prefix.endsWith("x"),
      start,
      end: start + token.length,
    });
    text += `'${" ".repeat(token.length - 2)}'`;
  }
  return { text: text + code.slice(text.length), literals };
}
