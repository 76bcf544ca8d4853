/** The methods of strings, lists and records, under their names in both languages. */

import { hasGlobs, isExact, NAME, UNKNOWN } from "../../model/value.js";
import { contains, fitsPattern, guessOf, hasPart, narrowed } from "./comparisons.js";
import { fill, itemAt } from "./operators.js";
import type { Process } from "./process.js";
import type { Fields, Given, List, Single, Text, Thing } from "./things.js";
import {
  ANYTHING,
  combinations,
  either,
  exactText,
  GUESS,
  given,
  isNone,
  itemsOf,
  joined,
  known,
  list,
  MAX_ITEMS,
  mapOptions,
  NONE,
  numberOf,
  text,
  textOf,
} from "./things.js";

/** These give the same content in another form. */
const SAME_CONTENT = /^(toString|valueOf|decode|encode|read|readlines?|text|json|communicate|__enter__|getvalue)$/;

export function wordsOf(line: string): string[] {
  return (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

function joinAll(items: List, separator: string): Thing {
  return either(combinations(items.items).map((row) => joined(row, separator)));
}

/** A bound is a number, or absent. */
const isBound = (bound: Thing | undefined) => isNone(bound) || numberOf(bound) !== undefined;

export function textMethod(subject: Text, name: string, args: Single[], { keywords }: Given): Thing | undefined {
  const [first, second] = args;
  const whole = subject.text;
  const changed = (result: string): Text => text(result, subject.sources);
  if (SAME_CONTENT.test(name)) return { ...subject, isPath: false };
  switch (name) {
    case "strip":
    case "trim":
    case "trimEnd":
    case "rstrip":
    case "lstrip":
      if (first) return changed(textOf(first) === "/" && name === "rstrip" ? whole.replace(/\/$/, "") : UNKNOWN);
      return { ...subject, text: whole.trim() };
    case "lower":
    case "toLowerCase":
      return { ...subject, text: whole.toLowerCase() };
    case "upper":
    case "toUpperCase":
      return changed(whole.toUpperCase());
    case "startswith":
    case "startsWith":
      return hasPart(subject, first, "start");
    case "endswith":
    case "endsWith":
      return hasPart(subject, first, "end");
    case "includes":
      return hasPart(subject, first, "anywhere");
    case "match":
      return first?.kind === "pattern" ? fitsPattern(subject, first.source) : GUESS;
    case "format":
      return fill(whole, /\{(\w*)(?:[:!][^{}]{0,20})?\}/, args, keywords);
    case "concat":
      return joined([subject, ...args]);
    case "join":
      return first && joinAll(itemsOf(first), whole);
    // The values of a file that has been parsed are its content. Its keys give nothing away.
    case "items":
      return list([list([ANYTHING, changed(UNKNOWN)])], true);
    case "splitlines":
      return isExact(whole)
        ? list(
            whole
              .split("\n")
              .filter(Boolean)
              .map((line) => text(line)),
          )
        : list([changed(UNKNOWN)], true);
    case "split": {
      const separator = isNone(first) ? /\s+/ : exactText(first);
      if (separator === undefined || whole === UNKNOWN || second) return list([ANYTHING], true);
      return list((isNone(first) ? whole.trim() : whole).split(separator).map((part) => text(part)));
    }
    case "replace":
    case "replaceAll": {
      const from = first?.kind === "pattern" && /^\^?~$/.test(first.source) ? "~" : exactText(first);
      // A name that is made from another is no longer one of those that were listed.
      if (hasGlobs(whole)) return changed(whole.replace(/[\uFDD3-\uFDD5]/g, NAME));
      return from ? joined(whole.split(from).map(changed), textOf(second)) : changed(UNKNOWN);
    }
    case "slice":
    case "substring":
      return isExact(whole) && args.every(isBound) ? text(whole.slice(numberOf(first), numberOf(second))) : ANYTHING;
    default:
      return undefined;
  }
}

/** Calls a function for each item, as `map` does. */
export function mapItems(process: Process, { items, isRough }: List, callback: Thing): List {
  const turns = process.turns(items);
  const isPlain = callback.kind === "function" && !process.dialect.isPython;
  const results = turns.map((item) =>
    process.maybe(() => process.call(callback, isPlain ? given(item, ANYTHING) : given(item))),
  );
  return list(results, isRough || turns !== items);
}

export function filterItems(process: Process, subject: List, callback: Thing): List {
  const items = process.turns(subject.items);
  const answers = mapItems(process, list(items), callback).items;
  const kept = items.flatMap((item, i) => {
    const answer = answers[i] ?? GUESS;
    const { ifTrue } = guessOf(answer);
    return process.truth(answer) === false ? [] : [ifTrue ? narrowed(item, ifTrue) : item];
  });
  return list(kept, subject.isRough || answers.some((answer) => process.truth(answer) === undefined));
}

function flattened({ items, isRough }: List): List {
  const inner = items.map((item) => (item.kind === "list" ? item : list([item])));
  return list(
    inner.flatMap((each) => each.items),
    isRough || inner.some((each) => each.isRough),
  );
}

export function listMethod(process: Process, subject: List, name: string, { args }: Given): Thing {
  const [first = NONE, second] = args;
  const { items, isRough } = subject;
  const add = (more: List, at = items.length) => {
    subject.items = [...items.slice(0, at), ...more.items, ...items.slice(at)].slice(0, MAX_ITEMS);
    subject.isRough ||= more.isRough || process.shell.scene.uncertainty > (subject.uncertainty ?? 0);
    return ANYTHING;
  };
  switch (name) {
    case "append":
    case "push":
    case "add":
      return add(list(args));
    case "extend":
    case "update":
      return add(itemsOf(first));
    case "unshift":
      return add(list(args), 0);
    case "insert":
      return add(list(args.slice(1)), numberOf(first));
    case "concat":
      return flattened(list([subject, ...args]));
    case "flat":
      return flattened(subject);
    case "join":
      return joinAll(subject, isNone(first) ? "," : textOf(first));
    case "includes":
    case "has":
      return mapOptions(first, (wanted) => contains(process, subject, wanted));
    case "index":
    case "indexOf": {
      const texts = items.map(exactText);
      const wanted = exactText(first);
      return isRough || wanted === undefined || texts.includes(undefined) ? ANYTHING : known(texts.indexOf(wanted));
    }
    case "at":
      return itemAt(subject, numberOf(first));
    case "slice":
      return isRough || !args.every(isBound) ? list(items, true) : list(items.slice(numberOf(first), numberOf(second)));
    case "forEach":
    case "map":
      return mapItems(process, subject, first);
    case "flatMap":
      return flattened(mapItems(process, subject, first));
    case "filter":
      return filterItems(process, subject, first);
    case "find": {
      const found = filterItems(process, subject, first);
      return found.isRough ? either([...found.items, NONE]) : itemAt(found, 0);
    }
    case "some":
    case "every": {
      const answers = mapItems(process, subject, first);
      return name === "some" ? anyTrue(process, answers) : GUESS;
    }
    case "reduce":
      return process
        .turns(items)
        .reduce((sum, item) => process.maybe(() => process.call(first, given(sum, item))), second ?? ANYTHING);
    case "entries":
      return list(
        items.map((item) => list([ANYTHING, item])),
        isRough,
      );
    case "copy":
    case "values":
      return list(items, isRough);
    case "sort":
    case "reverse":
    case "toSorted":
      subject.isRough = true;
      return subject;
    default:
      // `pop`, `splice` and the like: what is left, and what they give, is some of what was there.
      subject.isRough = true;
      return /^(pop|shift|popleft)$/.test(name) ? either(items) : name === "splice" ? list(items, true) : ANYTHING;
  }
}

/** Whether any of the answers is true, with what that would tell about a name. */
export function anyTrue(process: Process, { items }: List): Thing {
  const open = items.filter((item) => process.truth(item) !== false);
  const narrowings = open.flatMap((item) => guessOf(item).ifTrue ?? []);
  const [first] = narrowings;
  if (open.length === 0) return known(false);
  if (!first || narrowings.length < open.length) return GUESS;
  return { kind: "guess", ifTrue: { glob: first.glob, to: narrowings.flatMap(({ to }) => to).slice(0, 64) } };
}

export function merge(process: Process, target: Fields, source: Thing): void {
  if (source.kind === "record") for (const [key, each] of source.fields) process.journal.set(target.fields, key, each);
  else if (source.kind === "list")
    for (const pair of source.items) setField(process, target, itemAt(itemsOf(pair), 0), itemAt(itemsOf(pair), 1));
  else if (!isNone(source)) target.name ??= "_";
  if (source.kind === "record" && source.name) target.name ??= "_";
}

export function setField(process: Process, target: Fields, key: Thing, thing: Thing): void {
  const name = exactText(key);
  // What is stored under a key that is not known is still among the values.
  const earlier = name === undefined ? target.fields.get(UNKNOWN) : undefined;
  process.journal.set(target.fields, name ?? UNKNOWN, earlier ? either([earlier, thing]) : thing);
  if (name === undefined) target.name ??= "_";
}

export function recordMethod(
  process: Process,
  subject: Fields,
  name: string,
  { args, keywords }: Given,
): Thing | undefined {
  const [first = NONE, second = NONE] = args;
  const entries = () => [...subject.fields];
  const isRough = subject.name !== undefined;
  switch (name) {
    case "keys":
      return itemsOf(subject);
    case "values":
      return list([...subject.fields.values(), ...(isRough ? [ANYTHING] : [])], isRough);
    case "items":
    case "entries":
      return list(
        [...entries().map(([key, each]) => list([text(key), each])), ...(isRough ? [ANYTHING] : [])],
        isRough,
      );
    case "get":
    case "pop":
    case "setdefault":
      return mapOptions(process.member(subject, first), (found) => (isNone(found) ? second : found));
    case "set":
      setField(process, subject, first, second);
      return subject;
    case "has":
      return mapOptions(first, (key) => contains(process, subject, key));
    case "update":
      merge(process, subject, first);
      merge(process, subject, { kind: "record", fields: keywords });
      return NONE;
    case "copy":
      return { ...subject, fields: new Map(subject.fields) };
    default:
      return undefined;
  }
}
