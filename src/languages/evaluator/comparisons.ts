/** Tests, and what they tell about a name that came from a directory listing. */

import { posix } from "node:path";
import { hasGlobs, isExact, markGlobs, NAME, STAR } from "../../model/value.js";
import type { Process } from "./process.js";
import type { Guess, Narrowing, Single, Text, Thing } from "./things.js";
import { either, exactText, GUESS, itemsOf, known, mapOptions, optionsOf } from "./things.js";

/** `if (name.endsWith(".log"))` makes `*.log` of `*`. `globs` are what the last part of the path must fit. */
export function fitsGlobs(subject: Text, globs: string[]): Guess {
  const glob = subject.suffixOf ?? posix.basename(subject.text);
  if (!hasGlobs(glob)) return GUESS;
  const to = globs.map((each) => (subject.suffixOf ? STAR + each : each.replace(/^.*\//, "")));
  return { kind: "guess", ifTrue: { glob, to: to.map((each) => both(glob, each)) } };
}

/** A glob for the names that fit two. Where that cannot be written, the wider of the two is still true of them. */
function both(first: string, second: string): string {
  if (first === STAR || isExact(second)) return second;
  if (first.endsWith(STAR) && second.startsWith(STAR)) return first + second.slice(1);
  return second.endsWith(STAR) && first.startsWith(STAR) ? second + first.slice(1) : first;
}

/** A regular expression is never run. A plain one reads as globs, and any other as a filter that some names pass. */
export function fitsPattern(subject: Text, source: string): Guess {
  const [, start, before = "", choices = "", end] =
    /^(\^?)((?:[\w-]|\\\.)*)(?:\((?:\?:)?([\w|]+)\))?(\$?)$/.exec(source) ?? [];
  if (start === undefined) return fitsGlobs(subject, [NAME]);
  const glob = (choice: string) => (start ? "" : STAR) + before.replaceAll("\\", "") + choice + (end ? "" : STAR);
  return fitsGlobs(subject, choices.split("|").map(glob));
}

export const fitsWildcards = (subject: Text, wildcards: string) => fitsGlobs(subject, [markGlobs(wildcards)]);

/** `startsWith` and its like, which in Python take several strings. */
export function hasPart(subject: Text, wanted: Thing | undefined, where: "start" | "end" | "anywhere"): Thing {
  const parts = (wanted?.kind === "list" ? wanted.items : [wanted]).map(exactText);
  if (!parts.every((part) => part !== undefined)) return fitsGlobs(subject, [NAME]);
  const method = where === "start" ? "startsWith" : where === "end" ? "endsWith" : "includes";
  const isFound = parts.some((part) => subject.text[method](part));
  if (isFound || isExact(subject.text)) return known(isFound);
  return fitsGlobs(
    subject,
    parts.map((part) => (where === "start" ? "" : STAR) + part + (where === "end" ? "" : STAR)),
  );
}

export function equals(left: Single, right: Single): Thing {
  if (left.kind === "constant" && right.kind === "constant") return known(left.value === right.value);
  if (left.kind === "text" && right.kind === "text") {
    if (isExact(left.text) && isExact(right.text)) return known(left.text === right.text);
    if (isExact(right.text)) return fitsGlobs(left, [right.text]);
    return isExact(left.text) ? fitsGlobs(right, [left.text]) : GUESS;
  }
  // Two modules, as in `require.main === module`.
  if (left.kind === "record" && right.kind === "record" && left.name && right.name && !left.bases)
    return known(left === right);
  const isVague = (each: Single) =>
    each.kind === "foreign" || each.kind === "guess" || (each.kind === "text" && !isExact(each.text));
  const isNull = (each: Single) => each.kind === "constant" && each.value === null;
  return !isVague(left) && !isVague(right) && (isNull(left) || isNull(right)) ? known(false) : GUESS;
}

export function contains(process: Process, container: Single, wanted: Single): Thing {
  if (container.kind === "text") return hasPart(container, wanted, "anywhere");
  const { items, isRough } = itemsOf(container);
  process.spend(items.reduce((count, item) => count + optionsOf(item).length, 0) / 8);
  const answers = items.map((item) => mapOptions(item, (option) => equals(wanted, option)));
  const answer = answers.reduce(anyOf, known(false));
  return isRough && answer.kind === "constant" && answer.value ? GUESS : answer;
}

export function negate(thing: Thing, truth: boolean | undefined): Thing {
  if (truth !== undefined) return known(!truth);
  const { ifTrue, ifFalse } = guessOf(thing);
  return { kind: "guess", ifTrue: ifFalse, ifFalse: ifTrue };
}

export const guessOf = (thing: Thing): Guess => (thing.kind === "guess" ? thing : GUESS);

function union(first: Narrowing | undefined, second: Narrowing | undefined): Narrowing | undefined {
  return first && first.glob === second?.glob
    ? { glob: first.glob, to: [...first.to, ...second.to].slice(0, 64) }
    : undefined;
}

function intersection(first: Narrowing | undefined, second: Narrowing | undefined): Narrowing | undefined {
  if (!first || first.glob !== second?.glob) return first ?? second;
  return { glob: first.glob, to: first.to.flatMap((one) => second.to.map((two) => both(one, two))).slice(0, 64) };
}

function anyOf(left: Thing, right: Thing): Thing {
  if (left.kind === "constant") return left.value ? left : right;
  if (right.kind === "constant") return right.value ? right : left;
  const [first, second] = [guessOf(left), guessOf(right)];
  return {
    kind: "guess",
    ifTrue: union(first.ifTrue, second.ifTrue),
    ifFalse: intersection(first.ifFalse, second.ifFalse),
  };
}

/** `left || right` or `left && right`, where `left` cannot be decided. */
export function connect(
  operator: string,
  left: Thing,
  right: Thing,
  truth: (thing: Thing) => boolean | undefined,
): Thing {
  const isOr = operator !== "&&";
  if (left.kind !== "guess" && right.kind !== "guess")
    return either([...optionsOf(left).filter((option) => truth(option) !== !isOr), right]);
  if (truth(right) === isOr) return isOr ? either([left, right]) : right;
  if (isOr) return anyOf(left, right);
  return negate(anyOf(negate(left, undefined), negate(right, truth(right))), undefined);
}

/** The thing with the glob at the end of its path made narrower. */
export function narrowed(thing: Thing, { glob, to }: Narrowing): Thing {
  const isHit = (each: Single): each is Text =>
    each.kind === "text" && (each.text === glob || each.text.endsWith(`/${glob}`));
  if (!optionsOf(thing).some(isHit)) return thing;
  return mapOptions(thing, (each) =>
    isHit(each) ? either(to.map((name) => ({ ...each, text: each.text.slice(0, -glob.length) + name }))) : each,
  );
}
