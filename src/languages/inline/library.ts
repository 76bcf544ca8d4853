/** What the standard libraries' functions on paths and strings return. */
import { posix } from "node:path";
import { hasHoles, markPathGlobs, STAR, UNKNOWN } from "../../model/value.js";
import { expandHome } from "../../platform/home.js";

/** A string or a list. A list of files that is not known yet has a glob for its one item. */
export type Thing = string | Thing[];

export const textOf = (thing: Thing | undefined): string => (typeof thing === "string" ? thing : UNKNOWN);

export const flatten = (thing: Thing): string[] => (typeof thing === "string" ? [thing] : thing.flatMap(flatten));

/** With `restarts`, an absolute part discards those before it. */
export function joinPaths(parts: string[], restarts: boolean): string {
  if (parts.length && parts.every((part) => part === UNKNOWN)) return UNKNOWN;
  const first = restarts ? parts.findLastIndex((part) => part.startsWith("/")) : 0;
  return parts.slice(Math.max(first, 0)).join("/") || ".";
}

export function fillTemplate(template: string, values: Thing[]): string {
  let next = 0;
  return template.replace(/%[sd]/g, () => textOf(values[next++]));
}

function wordsOf(line: string): string[] {
  return (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

/** These return their subject, as far as the place that it names goes. */
const TRANSPARENT = /^(to_s|abspath|realpath|normpath|strip|trim|path|sort|reverse|which)$/;

/**
 * The result of a function or a method, which is the same thing with its receiver as the first argument:
 * `File.dirname(p)` and `p.dirname` are one.
 */
export function apply(name: string, args: Thing[], isMethod: boolean, home: string): Thing {
  const [subject = ".", second] = args;
  const text = textOf(subject);
  if (TRANSPARENT.test(name)) return subject;
  switch (name) {
    case "join":
      if (isMethod && args.length === 2 && Array.isArray(second)) return flatten(second).join(text);
      if (isMethod && Array.isArray(subject)) return flatten(subject).join(textOf(second));
      return joinPaths(flatten(args), false);
    case "Pathname":
    case "joinpath":
      return joinPaths(flatten(args), true);
    case "expanduser":
    case "expand_path":
      return expandHome(text, home);
    case "parent":
    case "dirname":
      return hasHoles(text) ? UNKNOWN : text === "." ? ".." : posix.dirname(text);
    case "split":
      return second === undefined || second === " " ? wordsOf(text) : UNKNOWN;
    case "glob":
      return [isMethod ? `${text}/${markPathGlobs(textOf(second))}` : markPathGlobs(text)];
    case "readdir":
    case "scandir":
      return [STAR];
    default:
      return UNKNOWN;
  }
}
