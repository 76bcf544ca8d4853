/** What the standard libraries' functions on paths and strings return. */
import { posix } from "node:path";
import { DEEP, hasHoles, markPathGlobs, STAR, UNKNOWN } from "../../model/value.js";
import { expandHome } from "../../platform/home.js";

/** A string or a list. A mapping is a list of pairs. A list of files that is not known yet has a glob for its one item. */
export type Thing = string | Thing[];

export const textOf = (thing: Thing | undefined): string => (typeof thing === "string" ? thing : UNKNOWN);

export const flatten = (thing: Thing): string[] => (typeof thing === "string" ? [thing] : thing.flatMap(flatten));

/** With `restarts`, an absolute part discards those before it, as in Python. */
export function joinPaths(parts: string[], restarts: boolean): string {
  if (parts.length && parts.every((part) => part === UNKNOWN)) return UNKNOWN;
  const first = restarts ? parts.findLastIndex((part) => part.startsWith("/")) : 0;
  return parts.slice(Math.max(first, 0)).join("/") || ".";
}

export function fillTemplate(template: string, values: Thing[]): string {
  let next = 0;
  return template.replace(/%[sdr]|\{\w*\}/g, (slot) => textOf(/\w\}/.test(slot) ? undefined : values[next++]));
}

function wordsOf(line: string): string[] {
  return (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

/** These return their subject, as far as the place that it names goes. */
const TRANSPARENT =
  /^(str|String|to_s|toString|fspath|abspath|realpath|normpath|absolute|as_posix|expandvars|strip|trim|path|sorted|reversed|list|set|tuple|sort|filter|slice|which|items|entries)$/;

/**
 * The result of a function or a method, which is the same thing with its receiver as the first argument:
 * `os.listdir(p)` and `p.iterdir()` differ only in name.
 */
export function apply(name: string, args: Thing[], isMethod: boolean, home: string, restarts: boolean): Thing {
  const [subject = ".", second] = args;
  const text = textOf(subject);
  if (TRANSPARENT.test(name)) return subject;
  switch (name) {
    case "join":
      if (isMethod && args.length === 2 && Array.isArray(second)) return flatten(second).join(text);
      if (isMethod && Array.isArray(subject)) return flatten(subject).join(textOf(second));
      return joinPaths(flatten(args), restarts);
    case "Path":
    case "PurePath":
    case "Pathname":
    case "joinpath":
    case "resolve":
      return joinPaths(flatten(args), true);
    case "expanduser":
    case "expand_path":
      return expandHome(text, home);
    case "parent":
    case "dirname":
      return hasHoles(text) ? UNKNOWN : text === "." ? ".." : posix.dirname(text);
    case "split":
      return second === undefined || second === " " ? wordsOf(text) : UNKNOWN;
    case "format":
      return fillTemplate(text, args.slice(1));
    case "glob":
    case "iglob":
    case "globSync":
    case "sync":
      return [isMethod ? `${text}/${markPathGlobs(textOf(second))}` : markPathGlobs(text)];
    case "rglob":
      return [`${text}/${DEEP}/${markPathGlobs(textOf(second))}`];
    case "listdir":
    case "readdir":
    case "readdirSync":
      return [STAR];
    case "iterdir":
    case "scandir":
      return [`${text}/${STAR}`];
    case "walk":
      return [[`${text}/${DEEP}`, [STAR], [STAR]]];
    case "values":
      return Array.isArray(subject) ? subject.map((pair) => (Array.isArray(pair) && pair[1]) || UNKNOWN) : UNKNOWN;
    case "enumerate":
      return Array.isArray(subject) ? subject.map((item) => [UNKNOWN, item]) : UNKNOWN;
    default:
      return UNKNOWN;
  }
}
