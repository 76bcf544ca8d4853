// Edits lists in YAML as text. Writing a parsed document back would change its indentation and its line breaks.
import { isDeepStrictEqual } from "node:util";
import type { JSONPath } from "jsonc-parser";
import { type Document, isCollection, isMap, isNode, type Node, type Pair, parseDocument, stringify } from "yaml";
import { unusable } from "../../platform/errors.js";

const isBlock = (node: unknown) => isCollection(node) && !node.flow;

/** The same edits as JsonText has, for the members of a list. */
export class YamlText {
  private readonly document: Document;

  constructor(
    readonly file: string,
    readonly text = "",
  ) {
    // Hosts that are written in Python read YAML 1.1.
    this.document = parseDocument(text, { version: "1.1" });
    const [error] = this.document.errors;
    if (error) throw unusable(file, (error.message.split("\n")[0] as string).replace(/:$/, ""));
    if (this.get([]) != null && !isMap(this.document.contents)) throw unusable(file, "it does not hold a YAML mapping");
  }

  get(path: JSONPath): unknown {
    try {
      return path.reduce((value, key) => value?.[key], this.document.toJS());
    } catch (error) {
      throw unusable(this.file, (error as Error).message);
    }
  }

  append(path: JSONPath, value: unknown): YamlText {
    const list = this.get(path) ?? [];
    if (!Array.isArray(list)) throw unusable(this.file, `"${path.join(".")}" is not a list`);
    const depth = this.blockDepth(path);
    const wanted = [...list, value];
    if (depth < path.length && this.document.hasIn(path.slice(0, depth + 1))) return this.rewrite(path, wanted, depth);

    const node = this.node(path.slice(0, depth));
    const addition = path.slice(depth).reduceRight<unknown>((inner, key) => ({ [key]: inner }), [value]);
    if (this.get([]) != null && !isBlock(node)) throw this.cannotEdit(path);
    const at = depth === 0 ? this.text.length : this.lineEnd(node);
    const column = isBlock(node) ? this.columnOf(node) : 0;
    const newline = at === 0 || this.text[at - 1] === "\n" ? "" : this.eol;
    return this.splice(
      at,
      at,
      `${newline}${" ".repeat(column)}${this.format(addition, column)}${this.eol}`,
      path,
      wanted,
    );
  }

  /** Removes a member of a list, and then whatever above it holds nothing else. */
  remove(path: JSONPath): YamlText {
    const above = path.slice(0, -1);
    const siblings = Object.entries(this.get(above) as object).filter(([key]) => key !== String(path.at(-1)));
    if (siblings.length === 0 && above.length > 0) return this.remove(above);
    const inList = typeof path.at(-1) === "number";
    const wanted = inList ? siblings.map(([, value]) => value) : Object.fromEntries(siblings);
    const depth = this.blockDepth(above);
    if (depth < above.length) return this.rewrite(above, wanted, depth);
    const first = inList ? this.node(path) : this.pair(path).key;
    const start = this.startOf(first) - this.columnOf(first);
    return this.splice(start, this.lineEnd(this.node(path)), "", above, siblings.length > 0 ? wanted : null);
  }

  set(path: JSONPath, value: unknown): YamlText {
    return this.remove(path).append(path.slice(0, -1), value);
  }

  private node(path: JSONPath): Node {
    return this.document.getIn(path, true) as Node;
  }

  private pair(path: JSONPath): Pair<Node, Node> {
    const map = this.node(path.slice(0, -1));
    const pair = isMap<Node, Node>(map) && map.items.find(({ key }) => String(key) === path.at(-1));
    if (pair) return pair;
    throw this.cannotEdit(path);
  }

  /** How many steps of the path lead through collections that have a line for each member. */
  private blockDepth(path: JSONPath): number {
    const depth = path.findIndex((_, index) => !isBlock(this.node(path.slice(0, index + 1))));
    return depth < 0 ? path.length : depth;
  }

  /** Writes anew the value that lies one step below the blocks, such as `hooks: {}`. */
  private rewrite(path: JSONPath, wanted: unknown, depth: number): YamlText {
    const put = (at: number): unknown => {
      if (at === path.length) return wanted;
      const around = this.get(path.slice(0, at)) ?? {};
      if (typeof around !== "object" || Array.isArray(around)) throw this.cannotEdit(path);
      return { ...around, [path[at] as string]: put(at + 1) };
    };
    const { key, value } = this.pair(path.slice(0, depth + 1));
    const end = this.text.slice(0, value?.range?.[1]).trimEnd().length;
    const text = this.format({ [String(key)]: put(depth + 1) }, this.columnOf(key));
    return this.splice(this.startOf(key), end, text, path, wanted);
  }

  private get eol(): string {
    return this.text.includes("\r\n") ? "\r\n" : "\n";
  }

  private startOf(node: unknown): number {
    return (isNode(node) && node.range?.[0]) || 0;
  }

  private columnOf(node: unknown): number {
    return (
      this.text
        .slice(0, this.startOf(node))
        .split(/^\ufeff|\n/)
        .at(-1) as string
    ).length;
  }

  private lineEnd(node: Node): number {
    const end = this.text.indexOf("\n", this.text.slice(0, node.range?.[1]).trimEnd().length);
    return end < 0 ? this.text.length : end + 1;
  }

  private format(value: unknown, column: number): string {
    const indent = /^ +(?=\w)/m.exec(this.text)?.[0].length ?? 2;
    const text = stringify(value, { version: "1.1", lineWidth: 0, indent });
    return text.trimEnd().replaceAll("\n", this.eol + " ".repeat(column));
  }

  private cannotEdit(path: JSONPath): Error {
    return unusable(this.file, `"${path.join(".")}" is laid out in a way that setup cannot edit`, "Use block style.");
  }

  /** YAML has many layouts, so the result is read back. */
  private splice(start: number, end: number, text: string, path: JSONPath, wanted: unknown): YamlText {
    const edited = this.text.slice(0, start) + text + this.text.slice(end);
    const result = parseDocument(edited).errors.length === 0 ? new YamlText(this.file, edited) : undefined;
    if (!result || !isDeepStrictEqual(result.get(path), wanted)) throw this.cannotEdit(path);
    return result;
  }
}
