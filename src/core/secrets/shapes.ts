/**
 * Secrets inside one piece of text, such as a word, a comment or a document. The text may be a megabyte of anything,
 * so each repetition that a failure can follow is bounded, or starts only where its run starts.
 */
import { builtInEntry } from "../../catalogue/programs.js";
import type { Range } from "../../languages/bash/syntax/tree.js";
import { TOKEN_SHAPES } from "../../model/credentials.js";
import { isPlainlyNoSecret, looksRandom, NAME_HINT, namesCode, namesSecret } from "./names.js";

/** In each pattern the first group leads up to the secret, which is the second. `hint` spares most text the pattern. */
const SHAPES: { hint: RegExp; patterns: RegExp[] }[] = [
  {
    hint: /authorization|bearer|cookie/i,
    patterns: [
      /(\bauthorization\\?["']?: {0,4}\\?["']?(?:[a-z][a-z\d-]{1,23} (?!-))?)(?![a-z-]{2,24} (?!-))([\w.~+/=:%@!|-]+)/gi,
      /(\bbearer )((?=[a-z]{0,40}[\d_.-])[\w.~+/=-]{12,})/gi,
      /(\bcookie: {0,4})([\w.-]{1,80}=[^\n'"`]+)/gi,
    ],
  },
  {
    hint: /password|identified|secret/i,
    patterns: [
      /(\b(?:password|secret|identified (?:with \w{1,40} )?by)(?: |\()[EN]?')((?:[^'\n]|''){1,1024})(?=')/gi,
      /(\bset password (?:for \S{1,200} ?)?= ?')((?:[^'\n]|''){1,1024})(?=')/gi,
    ],
  },
  {
    hint: /auth|password/i,
    patterns: [
      /(\.(?:auth|changeUserPassword)\( ?\\?["'][^"'\n]{1,200}["'], ?\\?["'])([^"'\n]{0,400}[^"'\n\\])(?=\\?["'] ?\))/g,
    ],
  },
  {
    hint: /pwd|<\//i,
    patterns: [
      // Alone, `pwd` is a folder, except in a connection string or a database's record of a user.
      /(;pwd=|\bpwd["']?: ?["'])(?![$/`~.])([^;'"\n]{1,400})/gi,
      /(<\w{0,40}(?:password|passphrase|secret|token|api_?key)>)([^<\s]{1,1024})(?=<\/)/gi,
    ],
  },
  {
    hint: /:\/\/|@tcp\(/,
    patterns: [
      /(:\/\/[^\s/:@'"]{0,200}:)(?!\d{1,5}[/?#])([^\s/]{1,400}|[^\s@]{1,400})(?=@)/g,
      // A name without a password is a token, except where people log in by name.
      /(\bhttps?:\/\/)(?!git@)([^\s/:@'"?#]{1,400})(?=(?::|:x-oauth-basic)?@)/gi,
      /((?<![\w.-])[\w.-]{1,64}:)([^\s@]{1,200})(?=@tcp\()/g,
      /([?&](?:key|sig|code|(?:x-amz-|x-goog-)?signature)=)([^\s&'"#]{8,})/gi,
      /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/|api\.telegram\.org\/bot)([\w/:-]+)/g,
    ],
  },
  {
    hint: /[\w-]{16}/,
    patterns: TOKEN_SHAPES,
  },
  {
    hint: /PRIVATE KEY/,
    patterns: [
      /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\n){0,40})((?:[\w+/=]{16,}(?:\s|\\n){0,40})+[\w+/=]*)/g,
    ],
  },
];

const FIELD_NAME = /(?<![\w.-])([\w.-]{2,80})(\\?["']\]?)?(=>|:=|=|:| {1,8}(?:=>|:=|=))([ \t]{0,8})(?!=)/g;
const FIELD_VALUE = /(\\"|\$?'|")((?:(?!\\"[,}\s])\\.|(?!\1)[^\n\\]){0,4096})\\?["']|((?:[^\s'"\\;&|<>]|\\[^\sn"'])+)/y;
const LIST_OF_TEXTS = /\[\s{0,40}\\?["'][^\]]{1,4096}\]/y;
const LISTED_TEXT = /(\\?["'])([^"'\n]*?)\1/g;
/** A reference, a call, a type or a template: code that names a secret and does not hold it. */
const REFERENCE =
  /^[$%{[(*/]|^[\w.]+[([]|^[A-Za-z_]+(?:\.[A-Za-z_]+)+[,)]*$|^(?:str|string|int|bool|boolean|number|any|nil|undefined|await|new|lambda|[rbf])[,)]*$/i;
/** The name is only searched for, as in sed's `s/KEY=.*\/…/` and `/KEY=/c\…`. Its value follows later. */
const SEARCHED = /^(?:\\?["'])?\.[*+][/|#@$"'\\)]|^\/[aci]\\/;
const SUBSTITUTION = /\$\(|`.*`/;

const LAST_WORD = /(?<![\w.-])([\w.-]{2,80})[\s\\"':,{]+$/;

/** A field called `value` goes by the word before it: `{"secret": {"value": …}}`, or `name: TOKEN` on the line above. */
function nameOf(field: string, text: string, index: number): string {
  if (field.toLowerCase() !== "value") return field;
  return LAST_WORD.exec(text.slice(Math.max(0, index - 120), index))?.[1] ?? field;
}

/** `name=value`, `name: value` and `"name": "value"`, as in query strings, JSON, YAML and source code. */
function* fields(text: string): Generator<Range> {
  let done = 0;
  for (const { 0: head, 1: field = "", 2: nameQuote, 3: sign, 4: gap, index } of text.matchAll(FIELD_NAME)) {
    const name = nameOf(field, text, index);
    if (index < done || !namesSecret(name, "a1a1a1a1a1")) continue;
    if (SEARCHED.test(text.slice(index + head.length))) continue;
    LIST_OF_TEXTS.lastIndex = index + head.length;
    const items = LIST_OF_TEXTS.exec(text);
    for (const { 2: item = "", 1: quote = "", index: at } of items?.[0].matchAll(LISTED_TEXT) ?? []) {
      const start = index + head.length + at + quote.length;
      if (namesSecret(name, item) && !/^\$[{(\w]/.test(item)) yield { start, end: start + item.length };
    }
    FIELD_VALUE.lastIndex = index + head.length;
    const [, quote = "", quoted, bare = ""] = FIELD_VALUE.exec(text) ?? [];
    const value = quoted ?? bare.replace(/(?<![,)}\]])[,)}\]]+$/, "");
    const start = index + head.length + quote.length;
    const end = start + value.length;
    done = end;
    // Its first word is a scheme, which has a pattern above.
    if (sign === ":" && /authorization$/i.test(name)) continue;
    const isTight = sign === "=" && !gap;
    if (!namesSecret(name, value, sign === ":" && !gap && !nameQuote) || (sign === "=" && gap && !quote)) continue;
    if (/^\$\{?\w+\}?$|^\$?\{\{/.test(value) || (isTight && !quote.endsWith("'") && SUBSTITUTION.test(value))) continue;
    if (!quote && REFERENCE.test(bare) && !looksRandom(value)) continue;
    if (!quote && /^[A-Za-z_]+$/.test(value)) {
      // A plain word is a variable in source code, and the next word in a sentence.
      const standsAlone =
        /(?:^|\n)[-+ \t]*$/.test(text.slice(Math.max(0, index - 40), index)) &&
        /^\r?(?:\n|$)/.test(text.slice(end, end + 2));
      if (value.toLowerCase() === name.toLowerCase() || (isTight ? value !== bare : !standsAlone)) continue;
    }
    yield { start, end };
  }
}

export function mayHaveShape(text: string): boolean {
  return SHAPES.some(({ hint }) => hint.test(text));
}

export function* secretShapes(text: string): Generator<Range> {
  for (const { hint, patterns } of SHAPES) {
    for (const pattern of hint.test(text) ? patterns : []) {
      for (const { 1: lead = "", 2: secret = "", index } of text.matchAll(pattern)) {
        const start = index + lead.length;
        if (!/^\$\{?\w+\}?$|^\$\(|^(?:bearer|basic|token)$/i.test(secret))
          yield { start, end: start + secret.trimEnd().length };
      }
    }
  }
  if (NAME_HINT.test(text)) yield* fields(text);
}

const SETTING = /^([-+]?[ \t]*(?:export |- )?["']?([\w./@:-]{1,200}?)["']?(?: {0,8}=|:(?= |["']))[ \t]*)(.*)$/s;
const LAYOUT = /^[-+]?\s*(?:#|\/\/ |@@|\*\*\* |-{4,}|\[.*\]$|[{}[\],\s]*$|[\w.-]+:$)/;

/** Shell code in a file of secrets runs when the file is sourced. */
function isCode(line: string): boolean {
  const [first = "", second] = line.replace(/^[-+]?\s*/, "").split(/\s+/, 2);
  return second !== undefined && (/[|;&<>`]|\$\(/.test(line) || builtInEntry(first) !== undefined);
}

/** In a file that is kept for secrets, every value is one, whatever its name. */
export function* secretFileValues(text: string): Generator<Range> {
  let openQuote = "";
  // `printf` and `echo -e` are given their line breaks as escapes.
  for (const { 0: whole, index } of text.matchAll(
    /(?:(?<!\\)\\(?!n)|\\\\|[^\r\n\\])(?<!\\n)(?:[^\r\n\\]+|\\[^n\r\n])*/g,
  )) {
    const line = whole.trimEnd();
    if (openQuote) {
      const inside = line.endsWith(openQuote) ? line.slice(0, -1) : line;
      if (inside !== line) openQuote = "";
      if (!isCode(line)) yield { start: index, end: index + inside.length };
      continue;
    }
    // What is commented out is as secret as the rest.
    const comment = /^[-+]?\s*#+ ?(?=\w+=)/.exec(line)?.[0].length ?? 0;
    const [, lead = "", name = "", rest = ""] = SETTING.exec(line.slice(comment)) ?? [];
    if (!lead || (/^=*$/.test(rest) && /^[\w+/]{20,}=+$/.test(line))) {
      if (!LAYOUT.test(line) && !isCode(line)) yield { start: index, end: index + line.length };
      continue;
    }
    const quote = /^["']/.exec(rest)?.[0] ?? "";
    const close = quote ? rest.lastIndexOf(quote) : 0;
    if (quote && !close) openQuote = quote;
    const value = rest.slice(quote.length, close || undefined);
    if (namesCode(name) || isPlainlyNoSecret(value) || /^(?:\d{1,5}|[{[])$/.test(value)) continue;
    if (quote !== "'" && SUBSTITUTION.test(value)) continue;
    const start = index + comment + lead.length + quote.length;
    yield { start, end: start + value.length };
  }
}
