import { markGlobs, mergeSources, type Source, type Value, value } from "../../../model/value.js";

/** Builds the fields of one word from its expanded parts, splitting the unquoted ones as bash does. */
export class Fields {
  private readonly done: Value[] = [];
  private text = "";
  private sources: readonly Source[] = [];
  /** The current field exists even if it is empty, because some part of it was quoted. */
  private started = false;
  /** White space has just ended a field, so a separator such as `:` right after it ends no other. */
  private afterSpace = false;

  /** `separators` is `$IFS`, or empty where words are not split. */
  constructor(
    private readonly separators: () => string,
    readonly globs: boolean,
  ) {}

  addQuoted(content: Value): void {
    this.text += content.text;
    this.sources = mergeSources(this.sources, content.sources);
    this.started = true;
    this.afterSpace = false;
  }

  addBare(content: Value, isLive = true): void {
    if (content.text) this.addQuoted(this.globs && isLive ? value(markGlobs(content.text), content.sources) : content);
  }

  /** Without `isLive`, glob characters in it stay text. */
  addExpanded({ text, sources }: Value, isLive = true): void {
    const separators = this.separators();
    let start = 0;
    for (let at = 0; separators && at < text.length; at++) {
      const character = text.charAt(at);
      if (!separators.includes(character)) continue;
      this.addBare(value(text.slice(start, at), sources), isLive);
      start = at + 1;
      const isSpace = " \t\n".includes(character);
      const afterSpace = isSpace && (this.started || this.afterSpace);
      this.started ||= !isSpace && !this.afterSpace;
      this.end();
      this.afterSpace = afterSpace;
    }
    this.addBare(value(text.slice(start), sources), isLive);
  }

  end(): void {
    if (this.started) this.done.push(value(this.text, this.sources));
    this.text = "";
    this.sources = [];
    this.started = false;
  }

  finish(): Value[] {
    this.end();
    return this.done;
  }
}
