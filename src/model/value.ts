/**
 * What a word or a stream holds, as far as it can be known without running anything.
 *
 * The parts that are not known, and the glob characters that are live, stand in the text as marks: Unicode
 * noncharacters, which are reserved for a program's internal use. A partly known value can then be split, joined
 * and even parsed again as shell code like any other string.
 */

/** A variable that the environment lacks. It is empty, unless the agent's own shell has set it. */
export const UNSET = "\uFDD0";
/** Any text, perhaps none: the output of a program. */
export const UNKNOWN = "\uFDD1";
/** Some text without a slash, never empty: a number, a date, a name that passed a filter. */
export const NAME = "\uFDD2";
export const STAR = "\uFDD3";
export const ANY_CHARACTER = "\uFDD4";
/** Opens a bracket expression, which runs to the next `]`. */
export const BRACKET = "\uFDD5";
/** As a whole path component, any number of directories. */
export const DEEP = "\uFDD6";

const HOLES = /[\uFDD0-\uFDD2]/;
const GLOBS = /[\uFDD3-\uFDD6]/;
const MARKS = /[\uFDD0-\uFDD6]/;
const SHOWN: Record<string, string> = { [STAR]: "*", [ANY_CHARACTER]: "?", [BRACKET]: "[", [DEEP]: "**" };

export const hasHoles = (text: string): boolean => HOLES.test(text);
export const hasGlobs = (text: string): boolean => GLOBS.test(text);
export const isExact = (text: string): boolean => !MARKS.test(text);

/** For people and for rules: globs as they are typed, holes as an ellipsis. */
export function plain(text: string): string {
  return isExact(text) ? text : text.replace(/[\uFDD0-\uFDD6]/g, (mark) => SHOWN[mark] ?? "…");
}

/** Globs as they are typed, for a program that reads the pattern itself. Holes stay holes. */
export function unmarkGlobs(text: string): string {
  return text.replace(/[\uFDD3-\uFDD6]/g, (mark) => SHOWN[mark] ?? mark);
}

/** Text that is known to be one path component, whatever fills its holes. */
export function asName(text: string): string {
  return text.replace(/[\uFDD0\uFDD1]/g, NAME);
}

/** Whether nothing at all is known of the text. */
export const isHole = (text: string): boolean => text.length === 1 && hasHoles(text);

/** The inverse of `plain`, only for a path that was stored in that form. A name with `*` or `…` in it becomes a pattern. */
export function fromPlain(path: string): string {
  return markPathGlobs(path).replaceAll("…", UNKNOWN);
}

/** The names that the rating makes up for mktemp are numbered. Without the number, one matches the real name. */
export function unnumbered(text: string): string {
  return text.replace(/\d+(?=[\uFDD0-\uFDD2])/g, "");
}

/** Text from outside must not be able to pose as a mark. */
export function unmarked(text: string): string {
  return text.replace(/[\uFDD0-\uFDEF]/g, "\uFFFD");
}

/** Makes the glob characters of unquoted text live. */
export function markGlobs(text: string): string {
  if (!/[*?[]/.test(text)) return text;
  return text.replace(/\*+|\?|\[([!^]?\]?(?:\[:\w{1,8}:\]|[^\][/]){0,64}\])/g, (glob, bracket?: string) => {
    if (bracket === undefined) return glob === "?" ? ANY_CHARACTER : STAR;
    return /^[!^]?\]$/.test(bracket) ? glob : BRACKET + bracket;
  });
}

/** The same for the patterns that programs expand themselves, in which `**` is any number of directories. */
export function markPathGlobs(pattern: string): string {
  return pattern
    .split("/")
    .map((name, i, names) => (name !== "**" ? markGlobs(name) : i < names.length - 1 ? DEEP : `${DEEP}/${STAR}`))
    .join("/");
}

/** `login` is the network too, but as the credentials of a request. */
export type Destination = "screen" | "network" | "login" | "file";

/** A program or a file whose output has gone into a value. */
export interface Source {
  program: string;
  /** The program's first operand, which is its subcommand if it has any. */
  command?: string;
  /** Where that output has ended up so far. */
  reaches: Set<Destination>;
  supplies?: "downloaded" | "decoded";
  /** It is all the variables of a process. What a search picks out of them is not. */
  isEnvironment?: true;
  /** The local file, if it is one. */
  path?: string;
  /** The file or glob that the content is still coming from. It is cleared once a variable or a file holds it. */
  stream?: string;
}

export interface Value {
  text: string;
  sources: readonly Source[];
  /** The value is the whole content of this file, which is read only if something needs the text. */
  file?: string;
  /** It is a glob that leaves no word if, as seems likely, it matches nothing. */
  mayVanish?: boolean;
}

const NO_SOURCES: readonly Source[] = [];
const MAX_SOURCES = 64;
const MAX_TEXT = 4 * 1024 * 1024;

export function value(text: string, sources: readonly Source[] = NO_SOURCES): Value {
  return { text, sources };
}

export const EMPTY = value("");

export function mergeSources(a: readonly Source[], b: readonly Source[]): readonly Source[] {
  if (b.length === 0 || a === b) return a;
  if (a.length === 0) return b;
  const all = [...new Set([...a, ...b])];
  if (all.length > MAX_SOURCES) all.splice(MAX_SOURCES / 2, all.length - MAX_SOURCES);
  return all;
}

export function sourcesOf(values: readonly Value[]): readonly Source[] {
  return values.reduce((sources, each) => mergeSources(sources, each.sources), NO_SOURCES);
}

export function concat(values: readonly Value[], separator = ""): Value {
  if (values.length === 1 && values[0]) return values[0];
  const tooLong = values.reduce((length, each) => length + each.text.length, 0) > MAX_TEXT;
  return value(tooLong ? UNKNOWN : values.map((each) => each.text).join(separator), sourcesOf(values));
}

/** The content has been read to its end, so its files may now be overwritten. */
export function settle(content: Value): Value {
  for (const source of content.sources) source.stream = undefined;
  return content;
}

export function reach(content: Value, destination: Destination): void {
  for (const source of content.sources) source.reaches.add(destination);
}
