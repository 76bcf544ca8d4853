/** What an expression may stand for, as far as it can be known without running anything. */

import type { Source, Value } from "../../model/value.js";
import { hasGlobs, hasHoles, isExact, mergeSources, UNKNOWN, value } from "../../model/value.js";
import type { Frame } from "../shared/origin.js";
import type { FunctionCode } from "./tree.js";
import type { Variables } from "./variables.js";

/** A string or a path, with the marks of model/value.ts. A name from a directory listing is a glob. */
export interface Text extends Value {
  kind: "text";
  isPath?: boolean;
  /** It is all that a file holds. */
  isContent?: boolean;
  /** It is the extension of the name that this glob stands for. */
  suffixOf?: string;
}

export interface List {
  kind: "list";
  items: Thing[];
  /** The items are what may be in it. How many there are, and in which order, is not known. */
  isRough?: boolean;
  /** How many undecided conditions lay around its making. What is added under more of them may not be in it. */
  uncertainty?: number;
}

/** A dictionary, an object, a class or a module. */
export interface Fields {
  kind: "record";
  fields: Map<string, Thing>;
  /** Given if it may have more fields than are known. Those are foreign, under this name. */
  name?: string;
  /** Its class, or the classes that it extends. */
  bases?: Thing[];
  isClass?: boolean;
  /** Gives a field that is worked out on demand, such as a module of a package. */
  find?(key: string): Thing | undefined;
}

export interface Closure {
  kind: "function";
  code: FunctionCode;
  variables: Variables<Thing>;
  frame: Frame;
  /** The object that it was read from. */
  self?: Thing;
  /** How it takes that object, if not as a method does. */
  binding?: "staticmethod" | "classmethod" | "property";
  /** Gives its arguments when a command-line library calls it. */
  fromCommandLine?(): Given;
}

/** What comes from code that is not read: a library, or what one returns. It is known by how it was reached. */
export interface Foreign {
  kind: "foreign";
  /** Such as `boto3.client.delete_bucket`. */
  name: string;
  /** The same with its calls, as rules see it: `boto3.client('').delete_bucket`. */
  shown: string;
  sources: readonly Source[];
  /** It belongs to a database that holds nothing from before, or to one that is a file of the project. */
  database?: "new" | "project";
  /** It belongs to an HTTP client whose paths start from here. */
  address?: string;
}

/** A test has shown that the name behind a glob fits one of these narrower globs. */
export interface Narrowing {
  glob: string;
  to: string[];
}

/** The outcome of a test that cannot be decided, with what each answer would tell. */
export interface Guess {
  kind: "guess";
  ifTrue?: Narrowing;
  ifFalse?: Narrowing;
}

export interface Given {
  args: Thing[];
  keywords: Map<string, Thing>;
}

export type Single =
  | Text
  | List
  | Fields
  | Closure
  | Foreign
  | Guess
  | { kind: "constant"; value: number | boolean | null }
  | { kind: "pattern"; source: string }
  | { kind: "native"; call(given: Given): Thing };

export type Thing = Single | { kind: "either"; options: Single[] };

export const MAX_OPTIONS = 64;
export const MAX_ITEMS = 1024;
const MAX_TEXT = 64 * 1024;
const MAX_NAME = 400;
const MAX_SHOWN = 80;

export function text(content: string, sources: readonly Source[] = []): Text {
  return { kind: "text", text: content.length > MAX_TEXT ? UNKNOWN : content, sources };
}

export const path = (content: string): Text => ({ ...text(content), isPath: true });
export const known = (given: number | boolean | null): Single => ({ kind: "constant", value: given });
export const native = (call: (given: Given) => Thing): Single => ({ kind: "native", call });
export const given = (...args: Thing[]): Given => ({ args, keywords: new Map() });

export function list(items: Thing[], isRough = false): List {
  if (items.length <= MAX_ITEMS) return { kind: "list", items, isRough };
  return { kind: "list", items: [...items.slice(0, MAX_ITEMS - 1), ANYTHING], isRough: true };
}

export function record(entries: Record<string, Thing> = {}, name?: string): Fields {
  return { kind: "record", fields: new Map(Object.entries(entries)), name };
}

export function foreign(name: string, shown = name, sources: readonly Source[] = []): Foreign {
  return { kind: "foreign", name: name.slice(-MAX_NAME), shown: shown.slice(-MAX_NAME), sources };
}

export const ANYTHING = text(UNKNOWN);
export const NONE = known(null);
export const GUESS: Guess = { kind: "guess" };

export const optionsOf = (thing: Thing): Single[] => (thing.kind === "either" ? thing.options : [thing]);
export const isNone = (thing: Thing | undefined) => !thing || (thing.kind === "constant" && thing.value === null);

function identity(thing: Single): unknown {
  if (thing.kind === "constant") return thing.value;
  if (thing.kind !== "text" && thing.kind !== "foreign") return thing;
  return thing.sources.length > 0 ? thing : thing.kind === "text" ? `'${thing.text}` : thing.shown;
}

export function either(things: Thing[]): Thing {
  if (things.length === 1 && things[0]) return things[0];
  const options = [...new Map(things.flatMap(optionsOf).map((each) => [identity(each), each])).values()];
  if (options.length < 2) return options[0] ?? ANYTHING;
  return {
    kind: "either",
    options: options.length > MAX_OPTIONS ? [...options.slice(0, MAX_OPTIONS - 1), ANYTHING] : options,
  };
}

/** Every way to take one option of each. Where that would be too many, a thing counts as not known. */
export function combinations(things: Thing[]): Single[][] {
  let rows: Single[][] = [[]];
  for (const thing of things) {
    const all = optionsOf(thing);
    const options = rows.length * all.length > MAX_OPTIONS ? [ANYTHING] : all;
    if (options.length > 1) rows = rows.flatMap((row) => options.map((option) => [...row, option]));
    else for (const row of rows) row.push(options[0] ?? ANYTHING);
  }
  return rows;
}

export const mapOptions = (thing: Thing, change: (option: Single) => Thing): Thing =>
  thing.kind === "either" ? either(thing.options.map(change)) : change(thing);

export function textOf(thing: Thing | undefined): string {
  if (thing?.kind === "text") return thing.text;
  return thing?.kind === "constant" && typeof thing.value === "number" ? String(thing.value) : UNKNOWN;
}

export function exactText(thing: Thing | undefined): string | undefined {
  return isExact(textOf(thing)) ? textOf(thing) : undefined;
}

export function numberOf(thing: Thing | undefined): number | undefined {
  return thing?.kind === "constant" && typeof thing.value === "number" ? thing.value : undefined;
}

/** The files, variables and downloads whose content is in these, or near the top of a list or a record. */
export function sourcesIn(things: Thing[], depth = 3): readonly Source[] {
  let sources: readonly Source[] = [];
  for (const thing of things) {
    if (thing.kind === "text" || thing.kind === "foreign") sources = mergeSources(sources, thing.sources);
    else if (depth > 0) sources = mergeSources(sources, sourcesIn(partsOf(thing).slice(0, 16), depth - 1));
  }
  return sources;
}

function partsOf(thing: Thing): Thing[] {
  if (thing.kind === "either") return thing.options;
  return thing.kind === "list" ? thing.items : thing.kind === "record" && !thing.name ? [...thing.fields.values()] : [];
}

/** Whatever is worked out from a download still comes from the network. A part of a secret is no longer the secret. */
export const suppliersOf = (things: Thing[]) => sourcesIn(things, 1).filter(({ supplies }) => supplies);

export const asValue = (thing: Thing): Value =>
  thing.kind === "text" ? thing : value(textOf(thing), sourcesIn([thing]));

export function joined(things: Thing[], separator = ""): Text {
  const parts = things.map(textOf);
  const isTooLong = parts.reduce((length, part) => length + part.length + separator.length, 0) > MAX_TEXT;
  return text(isTooLong ? UNKNOWN : parts.join(separator).replace(/\uFDD1+/g, UNKNOWN), sourcesIn(things));
}

/** What a loop over it meets. */
export function itemsOf(thing: Thing): List {
  if (thing.kind === "list") return thing;
  if (thing.kind === "either")
    return list(
      thing.options.flatMap((each) => (isNone(each) ? [] : itemsOf(each).items)),
      true,
    );
  if (thing.kind === "foreign") return list([{ ...thing, name: `${thing.name}._`, shown: `${thing.shown}[]` }], true);
  // The lines of a file.
  if (thing.kind === "text" && thing.isContent)
    return list(thing.text.split("\n").flatMap((line) => (line ? [text(line, thing.sources)] : [])));
  if (thing.kind !== "record") return list([text(UNKNOWN, sourcesIn([thing]))], true);
  const keys = [...thing.fields.keys()].map((key) => text(key));
  return thing.name ? list([...keys, ANYTHING], true) : list(keys);
}

/** `undefined` if it cannot be told. Empty lists and records are false in Python and true in JavaScript. */
export function truthOf(thing: Thing, emptyIsFalse: boolean): boolean | undefined {
  switch (thing.kind) {
    case "constant":
      return Boolean(thing.value);
    case "text":
      if (hasHoles(thing.text) && !hasGlobs(thing.text) && !/[^\uFDD0-\uFDD2]/.test(thing.text)) return undefined;
      return thing.text !== "";
    case "list":
      return !emptyIsFalse || (thing.isRough ? undefined : thing.items.length > 0);
    case "record":
      return !emptyIsFalse || thing.fields.size > 0 || (thing.name ? undefined : false);
    case "either": {
      const truths = new Set(thing.options.map((option) => truthOf(option, emptyIsFalse)));
      return truths.size === 1 ? [...truths][0] : undefined;
    }
    case "foreign":
    case "guess":
      return undefined;
    default:
      return true;
  }
}

/** How rules see an argument. Strings are blank, so that no text in one can pass for code. */
export function show(thing: Thing, depth = 2): string {
  if (thing.kind === "foreign")
    return thing.shown.length > MAX_SHOWN ? `_${thing.shown.slice(-MAX_SHOWN)}` : thing.shown;
  if (thing.kind === "constant") return String(thing.value);
  if (thing.kind === "text") return thing.text === UNKNOWN ? "_" : "''";
  if (thing.kind === "record" && thing.name) return thing.name;
  if (depth === 0 || (thing.kind !== "list" && thing.kind !== "record")) return "_";
  if (thing.kind === "list")
    return `[${thing.items
      .slice(0, 4)
      .map((item) => show(item, depth - 1))
      .join(", ")}]`;
  const entries = [...thing.fields]
    .slice(0, 8)
    .map(([key, each]) => `${/^[\w$]+$/.test(key) ? key : "''"}: ${show(each, depth - 1)}`);
  return `{${entries.join(", ")}}`;
}

export function showArguments({ args, keywords }: Given): string {
  const named = [...keywords].slice(0, 8).map(([key, each]) => `${key}=${show(each)}`);
  return `(${[...args.slice(0, 8).map((each) => show(each)), ...named].join(", ")})`;
}

/** The database that a call works on, by its callee or else its arguments. */
export function databaseOf(things: Thing[]): Foreign["database"] {
  return things.flatMap((each) => (each.kind === "foreign" && each.database) || [])[0];
}

/** A keyword argument, or a field of an object of options. */
export function optionOf({ args, keywords }: Given, name: string): Thing | undefined {
  const fields = args.flatMap((each) => (each.kind === "record" ? (each.fields.get(name) ?? []) : []));
  return keywords.get(name) ?? fields[0];
}

/** A table's own entry: `constructor` is in every object. */
export function entryOf<T>(table: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
