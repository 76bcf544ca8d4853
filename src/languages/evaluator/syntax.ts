/** What the two translators share: a Lezer parser's tree as plain nodes, and ways to cut a row of them. */

import type { Parser } from "@lezer/common";
import type { Span } from "../../model/verdict.js";

export interface Syntax extends Span {
  type: string;
  children: Syntax[];
}

/** What lies deeper is left out, so that translating it cannot overflow the stack. */
const MAX_NESTING = 250;
/** Recovering from an error is slow, so text that keeps causing them is given up on. */
const MAX_MILLISECONDS = 2000;

/** Comments are left out. So are errors, of which the first is reported. */
export function parseWith(parser: Parser, text: string): { root: Syntax; errorAt?: number } {
  const parse = parser.startParse(text);
  const deadline = Date.now() + MAX_MILLISECONDS;
  let errorAt: number | undefined;
  let tree = parse.advance();
  for (; !tree; tree = parse.advance()) {
    if (errorAt !== undefined || Date.now() < deadline) continue;
    errorAt = parse.parsedPos;
    parse.stopAt(errorAt);
  }

  const cursor = tree.cursor();
  const read = (depth: number): Syntax => {
    const node: Syntax = { type: cursor.name, start: cursor.from, end: cursor.to, children: [] };
    if (!cursor.firstChild()) return node;
    do {
      // The Python grammar wants a value after `yield`.
      const isBareYield = cursor.from === cursor.to && node.children.at(-1)?.type === "yield";
      if (depth > MAX_NESTING || (cursor.type.isError && !isBareYield)) errorAt ??= cursor.from;
      if (depth > MAX_NESTING || cursor.name.endsWith("Comment")) continue;
      const child = read(depth + 1);
      if (!cursor.type.isError || child.children.length > 0) node.children.push(child);
    } while (cursor.nextSibling());
    cursor.parent();
    return node;
  };
  const root = read(0);
  return { root, errorAt };
}

export const childOf = (node: Syntax, type: string) => node.children.find((child) => child.type === type);

/** The children without the brackets around them. */
export function inside({ children }: Syntax): Syntax[] {
  return children.filter(({ type }) => !/^[()[\]{}]$/.test(type));
}

/** The rows between the separators, empty ones included. */
export function split(nodes: Syntax[], separator: string): Syntax[][] {
  const rows: Syntax[][] = [[]];
  for (const node of nodes) {
    if (node.type === separator) rows.push([]);
    else rows.at(-1)?.push(node);
  }
  return rows;
}

export const commaSeparated = (nodes: Syntax[]) => split(nodes, ",").filter((row) => row.length > 0);

/** What comes before the first node of a type, and what comes after it if there is one. */
export function cut(nodes: Syntax[], type: string): [Syntax[], Syntax[] | undefined] {
  const at = nodes.findIndex((node) => node.type === type);
  return at < 0 ? [nodes, undefined] : [nodes.slice(0, at), nodes.slice(at + 1)];
}

export const spanOf = ({ start, end }: Span): Span => ({ start, end });
