// Edits an array of tables in TOML as text. Writing a parsed document back would drop its comments.
import { isDeepStrictEqual } from "node:util";
import type { JSONPath } from "jsonc-parser";
import { parse, stringify, type TomlError } from "smol-toml";
import { unusable } from "../../platform/errors.js";

/** The same edits as JsonText has, for the members of a list at the top level. */
export class TomlText {
  private readonly document: Record<string, unknown>;

  constructor(
    readonly file: string,
    readonly text = "",
  ) {
    try {
      this.document = structuredClone(parse(text, { integersAsBigInt: "asNeeded" }));
    } catch (error) {
      // The rest of the message quotes the file, which holds keys.
      const { message, line } = error as TomlError;
      throw unusable(file, `${message.split("\n")[0]} on line ${line}`);
    }
  }

  get(path: JSONPath): unknown {
    return path.reduce<unknown>((value, key) => (value as Record<string, unknown> | undefined)?.[key], this.document);
  }

  append([name]: JSONPath, value: unknown): TomlText {
    const list = this.list(name);
    // An empty list can only be written inline, and tables cannot be added to that.
    const text =
      list.length > 0 ? this.text : this.text.replace(new RegExp(`^${name} *= *\\[\\s*\\].*\r?\n?`, "m"), "");
    const gap = text === "" ? "" : this.eol.repeat(text.endsWith("\n") ? 1 : 2);
    return this.checked(text + gap + this.table(name, value), name, [...list, value]);
  }

  set([name, index]: JSONPath, value: unknown): TomlText {
    const [head, tail] = this.around(name, Number(index));
    const wanted = this.list(name).map((each, at) => (at === index ? value : each));
    return this.checked(head + this.table(name, value) + tail, name, wanted);
  }

  remove([name, index]: JSONPath): TomlText {
    const [head, tail] = this.around(name, Number(index));
    const wanted = this.list(name).filter((_, at) => at !== index);
    return this.checked(head.replace(/(^|\n)\r?\n$/, "$1") + tail, name, wanted);
  }

  private list(name: unknown): unknown[] {
    return [this.document[String(name)] ?? []].flat();
  }

  /** The text before and after one table, which is taken to end at its last key. */
  private around(name: unknown, index: number): [string, string] {
    const tables = new RegExp(
      `^[ \\t]*\\[\\[ *${name} *\\]\\].*\\r?\\n(?:(?:\\s|#.*\\r?\\n)*\\w+ *=.*\\r?\\n?)+`,
      "gm",
    );
    const found = [...this.text.matchAll(tables)][index];
    if (!found) throw this.notTables(name);
    return [this.text.slice(0, found.index), this.text.slice(found.index + found[0].length)];
  }

  private table(name: unknown, value: unknown): string {
    return `${stringify({ [String(name)]: [value] }).trim()}\n`.replaceAll("\n", this.eol);
  }

  /** Only the parser knows where a table really lies, so it must find the wanted list, and all else as it was. */
  private checked(text: string, name: unknown, wanted: unknown[]): TomlText {
    try {
      const edited = new TomlText(this.file, text);
      const withList = ({ document }: TomlText, list: unknown[]) => ({ ...document, [String(name)]: list });
      if (isDeepStrictEqual(withList(edited, edited.list(name)), withList(this, wanted))) return edited;
    } catch {
      // The edit broke the text, which has the same cause.
    }
    throw this.notTables(name);
  }

  private notTables(name: unknown): Error {
    return unusable(this.file, `"${name}" is not a plain list of tables`, `Write each of them under [[${name}]].`);
  }

  private get eol(): string {
    return this.text.includes("\r\n") ? "\r\n" : "\n";
  }
}
