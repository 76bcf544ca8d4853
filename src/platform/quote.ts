// Words as text for bash, zsh or sh.
import { isUtf8 } from "node:buffer";
import backslashed from "shell-quote/quote.js";

export function singleQuoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** In the form that is easiest to read. Bytes that are not UTF-8 become escapes. */
export function quoteWord(word: Buffer | string): string {
  if (typeof word !== "string" && !isUtf8(word)) {
    const bytes = word.toString("latin1");
    return `$'${bytes.replace(/[^ -&(-[\]-~]/g, (byte) => `\\x${Buffer.from(byte, "latin1").toString("hex")}`)}'`;
  }
  const text = word.toString();
  return /^[\w@%+=:,./-]+$/.test(text) ? text : singleQuoted(text);
}

export function quoteWords(words: (Buffer | string)[]): string {
  return words.map(quoteWord).join(" ");
}

/** The spelling of the commands in stored approvals and hook entries, which are matched by their text. */
export function quoteAsStored(words: string[]): string {
  return backslashed(words);
}
