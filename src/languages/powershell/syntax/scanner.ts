/** A position in PowerShell code. It only ever moves forward past what it has parsed, which keeps the time linear. */

import { LimitReached, MAX_DEPTH } from "../../../model/limits.js";

export class SyntaxProblem extends Error {}

const BLANKS = /[^\S\r\n]+|`\r?\n|`(?=[^\S\r\n])|#[^\r\n]*|<#.*?(?:#>|$)/sy;
const BREAKS = /[\r\n]+/y;

export class Scanner {
  at = 0;
  readonly code: string;
  private depth = 0;

  constructor(code: string) {
    // PowerShell takes typographic quotes and dashes for plain ones.
    this.code = code
      .replace(/[\u2018-\u201B]/g, "'")
      .replace(/[\u201C-\u201E]/g, '"')
      .replace(/(?<=\s)[\u2013-\u2015]/g, "-");
  }

  get next(): string {
    return this.code.charAt(this.at);
  }

  /** What stands here, if it is this text or matches this sticky pattern. */
  sees(pattern: RegExp | string): string | undefined {
    if (typeof pattern === "string") return this.code.startsWith(pattern, this.at) ? pattern : undefined;
    pattern.lastIndex = this.at;
    return pattern.exec(this.code)?.[0];
  }

  take(pattern: RegExp | string): string | undefined {
    const found = this.sees(pattern);
    this.at += found?.length ?? 0;
    return found;
  }

  expect(pattern: RegExp | string): string {
    return this.take(pattern) ?? this.fail();
  }

  fail(): never {
    throw new SyntaxProblem();
  }

  /** Skips blanks and comments. */
  blanks(): this {
    while (this.take(BLANKS));
    return this;
  }

  /** Skips line breaks too. */
  lines(): this {
    while (this.blanks().take(BREAKS));
    return this;
  }

  /** Takes something that may stand on a later line, or else stays where it is. */
  takeAhead(pattern: RegExp | string): string | undefined {
    const start = this.at;
    const found = this.lines().take(pattern);
    if (found === undefined) this.at = start;
    return found;
  }

  protected nested<T>(body: () => T): T {
    try {
      if (++this.depth > MAX_DEPTH * 2) throw new LimitReached("depth");
      return body();
    } finally {
      this.depth--;
    }
  }
}
