/** What an expression gives and a pipeline carries: a list of objects, each known as far as its text. */

import { concat, isExact, sourcesOf, UNKNOWN, type Value, value } from "../../model/value.js";
import type { Frame } from "../shared/origin.js";
import type { Block } from "./syntax/tree.js";

export interface Closure {
  block: Block;
  frame: Frame;
}

export interface Item extends Value {
  /** `path` is a file or a folder, or with wildcards all those that match. `array` is the only item of a list. */
  type?: "true" | "false" | "number" | "path" | "array";
  closure?: Closure;
  /** A hashtable or an object, by its keys in lower case. */
  table?: ReadonlyMap<string, Items>;
}

/** Empty for `$null`. */
export type Items = readonly Item[];

export const unknown = (from: readonly Value[] = []): Items => [value(UNKNOWN, sourcesOf(from))];
export const textOf = (items: Items): Value => concat(items, " ");
export const pathItem = (text: string): Item => ({ text, sources: [], type: "path" });

/** The text of a single item, if all of it is known. */
export function exactText(items: Items | undefined): string | undefined {
  const [item] = items ?? [];
  return item && items?.length === 1 && isExact(item.text) && !item.table ? item.text : undefined;
}

export function boolean(truth: boolean | undefined): Items {
  if (truth === undefined) return unknown();
  return [{ text: truth ? "True" : "False", sources: [], type: truth ? "true" : "false" }];
}

export function truthOf(items: Items): boolean | undefined {
  if (items.length === 0) return false;
  if (!items.every(({ text }) => isExact(text))) return undefined;
  const [{ text, type }] = items as [Item];
  return items.length > 1 || (type === "number" ? Number(text) !== 0 : type !== "false" && text !== "");
}

/** Its text tells two tables apart where branches meet. */
export function tableItem(table: ReadonlyMap<string, Items>, serial: number): Item {
  return { text: `${UNKNOWN}${serial}`, sources: sourcesOf([...table.values()].flat()), table };
}

/** What a program prints is an item for each line. */
export function linesOf(output: Value): Items {
  if (output.file) return [output];
  return output.text
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => value(line, output.sources));
}
