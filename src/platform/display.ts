const NOT_PLAIN = /[^ -~]/gu;
/** So many marks on one letter are writing. More are piled up to draw over other text. */
const MOST_MARKS = 3;

/** It moves the cursor, reorders text, takes no room or passes for a blank, so that what is read differs from what runs. */
function isDeceptive(character: string, index: number, text: string): boolean {
  if (/[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Z}\p{DI}\u2800\ufffc\u{1d159}]/u.test(character)) return true;
  if (!/\p{M}/u.test(character)) return false;
  const before = [...text.slice(Math.max(0, index - 2 * MOST_MARKS), index)].slice(-MOST_MARKS);
  return before.every((each) => /\p{M}/u.test(each));
}

function replaceDeceptive(text: string, spell: (character: string) => string): string {
  return text.replace(NOT_PLAIN, (found, index) => (isDeceptive(found, index, text) ? spell(found) : found));
}

const SHORT_ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

function hex(code: number, digits: number): string {
  return code.toString(16).padStart(digits, "0");
}

function escapeCharacter(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  return SHORT_ESCAPES[character] ?? (code < 0x100 ? `\\x${hex(code, 2)}` : `\\u{${hex(code, 4)}}`);
}

/** Text that is safe to print, on one line. */
export function escapeText(text: string): string {
  return replaceDeceptive(text, escapeCharacter);
}

/**
 * How the character at `index` of shell code is shown. A blank at the end of a line is spelt out too: after a
 * backslash, or the word that ends a here-document, it changes what runs.
 */
export function shownInCode(character: string, index: number, code: string): string {
  if (character === " ") return (code[index + 1] ?? "\n") === "\n" ? escapeCharacter(character) : character;
  return isDeceptive(character, index, code) ? escapeCharacter(character) : character;
}

/** Whole lines of shell code that are safe to print, with their line breaks kept. */
export function escapeCode(code: string): string {
  return code.replace(/[^!-~\n]/gu, shownInCode);
}

/** Text that is safe to print, with its line breaks kept. Indent it, so that it cannot pass for the guard's own. */
export function escapeLines(text: string, indent = ""): string {
  return text.split("\n").map(escapeText).join(`\n${indent}`);
}

/** JSON that is safe to print. `JSON.stringify` alone lets C1 controls and bidirectional marks through. */
export function toJson(value: unknown): string {
  return replaceDeceptive(JSON.stringify(value), (character) =>
    character
      .split("")
      .map((unit) => `\\u${hex(unit.charCodeAt(0), 4)}`)
      .join(""),
  );
}

/** `1 line`, `1,204 lines`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

/** The line of a program's stderr that says what went wrong. Node follows it with a stack and its version. */
export function gist(text: string): string {
  const lines = text.trim().split("\n");
  return (lines.find((line) => /^\w*Error\b/.test(line)) ?? lines.at(-1) ?? "").trim();
}
