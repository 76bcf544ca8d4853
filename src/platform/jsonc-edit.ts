// Edits JSON with comments as text. jsonc-parser's own `modify` reformats the neighbours of an edit and drops comments.
import {
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  type JSONPath,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { unusable } from "./errors.js";

const endOf = (node: Node) => node.offset + node.length;

/** Each edit returns a new text, in which everything that it does not concern is as it was. */
export class JsonText {
  private readonly root: Node | undefined;

  /** A missing or empty file counts as an empty object. Throws a GuardError for one that is broken. */
  constructor(
    readonly file: string,
    readonly text = "",
  ) {
    const errors: ParseError[] = [];
    try {
      this.root = parseTree(text.replace(/^\ufeff/, " "), errors, {
        allowTrailingComma: true,
        allowEmptyContent: true,
      });
    } catch {
      throw unusable(file, "it is nested too deeply");
    }
    const [first] = errors;
    if (first) {
      const words = printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&");
      throw unusable(file, `${words.toLowerCase()} on line ${text.slice(0, first.offset).split("\n").length}`);
    }
    if (this.root && this.root.type !== "object") throw unusable(file, "it does not hold a JSON object");
  }

  get(path: JSONPath): unknown {
    const node = this.find(path);
    // The parser's objects have no prototype, which comparisons would trip over.
    return node && JSON.parse(JSON.stringify(getNodeValue(node)));
  }

  /** Sets a value, and makes the objects above it. */
  set(path: JSONPath, value: unknown): JsonText {
    if (!this.root) {
      const kept = this.text.trim() ? this.text.trimEnd() + this.eol : "";
      return new JsonText(this.file, `${kept}{}${this.eol}`).set(path, value);
    }
    const node = this.find(path);
    if (node) return this.splice(node.offset, endOf(node), this.format(value, this.indentAt(node.offset)));
    const [above, key] = [path.slice(0, -1), String(path.at(-1))];
    const parent = this.find(above);
    if (!parent || parent.type === "null") return this.set(above, { [key]: value });
    if (parent.type !== "object") throw unusable(this.file, `"${above.join(".")}" is not an object`);
    return this.add(parent, `${JSON.stringify(key)}: `, value);
  }

  /** Adds to the end of a list, which is made if need be. */
  append(path: JSONPath, value: unknown): JsonText {
    const list = this.find(path);
    if (!list || list.type === "null") return this.set(path, [value]);
    if (list.type !== "array") throw unusable(this.file, `"${path.join(".")}" is not a list`);
    return this.add(list, "", value);
  }

  /** Adds to the front of a list, which is made if need be. */
  prepend(path: JSONPath, value: unknown): JsonText {
    const list = this.find(path);
    const first = list?.type === "array" ? list.children?.[0] : undefined;
    if (!list || !first) return this.append(path, value);
    const at = list.offset + 1;
    const gap = this.text.slice(at, first.offset).includes("\n") ? this.eol + this.indentAt(first.offset) : "";
    return this.splice(at, at, `${gap}${JSON.stringify(value)},`);
  }

  /** Removes a value, and then whatever above it holds nothing else, not even a comment. */
  remove(path: JSONPath): JsonText {
    const value = this.find(path);
    const node = value?.parent?.type === "property" ? value.parent : value;
    if (!node?.parent) return this;
    const previous = node.parent.children?.findLast(({ offset }) => offset < node.offset);
    const comma = this.commaAfter(node) ?? (previous && this.commaAfter(previous));
    const piece = (start: number, end: number) =>
      comma !== undefined && comma >= start && comma < end
        ? this.text.slice(start, comma) + this.text.slice(comma + 1, end)
        : this.text.slice(start, end);
    const [head, tail] = [piece(0, node.offset), piece(endOf(node), this.text.length)];
    // Joining the rest of this line to the one above would comment it out, if that ends in a comment.
    const text = (/^[ \t]*\r?\n/.test(tail) ? head.trimEnd() : head) + tail;
    const edited = new JsonText(this.file, text);

    const above = path.slice(0, -1);
    const parent = edited.find(above) as Node;
    if (text.slice(parent.offset + 1, endOf(parent) - 1).trim()) return edited;
    return above.length > 0 ? edited.remove(above) : edited.splice(parent.offset, endOf(parent), "{}");
  }

  private find(path: JSONPath): Node | undefined {
    let node = this.root;
    for (const [depth, key] of path.entries()) {
      // Hosts read the last of two equal keys, and the parser finds the first.
      if (
        node?.type === "object" &&
        (node.children ?? []).filter((each) => each.children?.[0]?.value === key).length > 1
      ) {
        throw unusable(this.file, `it has "${path.slice(0, depth + 1).join(".")}" twice`, "Merge the two.");
      }
      node = node && findNodeAtLocation(node, [key]);
    }
    return node;
  }

  private get eol(): string {
    return this.text.includes("\r\n") ? "\r\n" : "\n";
  }

  private get step(): string {
    return /^[ \t]+(?=")/m.exec(this.text)?.[0] ?? "  ";
  }

  private indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.text.slice(this.text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
  }

  private format(value: unknown, indent: string): string {
    return JSON.stringify(value, null, this.step).replaceAll("\n", this.eol + indent);
  }

  private splice(start: number, end: number, text: string): JsonText {
    return new JsonText(this.file, this.text.slice(0, start) + text + this.text.slice(end));
  }

  private commaAfter(node: Node): number | undefined {
    const scanner = createScanner(this.text, true);
    scanner.setPosition(endOf(node));
    scanner.scan();
    return this.text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
  }

  /** Puts a member last in an object or a list, after any comments there. */
  private add(parent: Node, label: string, value: unknown): JsonText {
    const { text, eol } = this;
    const close = endOf(parent) - 1;
    const at = text.slice(0, close).trimEnd().length;
    const last = parent.children?.at(-1);
    const trailingComma = last !== undefined && this.commaAfter(last) !== undefined;
    const head =
      last && !trailingComma ? `${text.slice(0, endOf(last))},${text.slice(endOf(last), at)}` : text.slice(0, at);
    const comma = trailingComma ? "," : "";
    const closesOnOwnLine = text.slice(at, close).includes("\n");
    if (last && !closesOnOwnLine) {
      return new JsonText(this.file, `${head}${label}${JSON.stringify(value)}${comma}${text.slice(at)}`);
    }
    const outer = this.indentAt(parent.offset);
    const indent =
      last && text.slice(parent.offset, last.offset).includes("\n") ? this.indentAt(last.offset) : outer + this.step;
    const tail = closesOnOwnLine ? text.slice(at) : eol + outer + text.slice(close);
    return new JsonText(this.file, `${head}${eol}${indent}${label}${this.format(value, indent)}${comma}${tail}`);
  }
}
