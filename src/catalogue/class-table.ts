/** Path classes, arranged so that a path is compared with few of them. The build does this for the built-in ones. */

import { BRACKET, DEEP, isExact, markGlobs } from "../model/value.js";
import { type Filed, file } from "./filed.js";
import type { PathClass } from "./schema.js";

/** The components of a glob. Those of an anchored one start with `~`, or with an empty one for the root. */
export type Components = string[];

export interface Pattern {
  class: string;
  names: Components;
  /** An index into `exceptions`. */
  except: number;
  /** It leaves out what lies below a match. */
  exact?: boolean;
}

export interface Place {
  class: string;
  names: Components;
  order: number;
}

export interface ClassTable {
  /** Filed like `anchored`. Of two that reach equally deep, the later in the packs counts. */
  places: Filed<Place>;
  /** Patterns that start at `/` or `~`, by `anchorKey`; those with a wildcard there under "". */
  anchored: Filed<Pattern>;
  /** Patterns that match anywhere, by whatever their first component spells out: see `floatingKeys`. */
  floating: Filed<Pattern>;
  exceptions: Components[][];
}

function markedComponents(glob: string): Components {
  const names = glob.replace(/\/+$/, "").split("/");
  return names.map((name) => (name === "**" ? DEEP : markGlobs(name)));
}

export const isAnchored = (names: Components): boolean => names[0] === "" || names[0] === "~";

/** The first two components. */
export const anchorKey = (names: readonly string[]): string => `${names[0]}/${names[1]}`;

const extension = (name: string): string => name.slice(Math.max(0, name.lastIndexOf(".")));

/** The keys under which a pattern that matches this name may be filed: all of it, its extension, its start or its end. */
export function floatingKeys(name: string): string[] {
  return [`/${name}`, `*${extension(name)}`, `^${name.charAt(0)}`, name.slice(-1), ""];
}

function floatingKey(glob: string): string {
  if (isExact(glob)) return `/${glob}`;
  // What follows the opening of a bracket expression may be one of its members.
  const spellsEnd = !glob.includes(BRACKET);
  if (spellsEnd && isExact(extension(glob))) return `*${extension(glob)}`;
  if (isExact(glob.charAt(0))) return `^${glob.charAt(0)}`;
  return spellsEnd && isExact(glob.slice(-1)) ? glob.slice(-1) : "";
}

const fixedAnchor = (names: Components): string =>
  isAnchored(names) && isExact(names[1] ?? DEEP) ? anchorKey(names) : "";

/** Globs that have their marks already need another `components`. */
export function arrange(classes: readonly PathClass[], components = markedComponents): ClassTable {
  const table = {
    places: new Map<string, Place[]>(),
    anchored: new Map<string, Pattern[]>(),
    floating: new Map<string, Pattern[]>(),
    exceptions: [] as Components[][],
  };
  let order = 0;
  for (const entry of classes) {
    const except = table.exceptions.push((entry.except ?? []).map(components)) - 1;
    for (const names of (entry.at ?? []).map(components)) {
      file(table.places, fixedAnchor(names), { class: entry.class, names, order: order++ });
    }
    for (const glob of entry.match ?? []) {
      const pattern = { class: entry.class, names: components(glob.replace(/^\.\//, "")), except, exact: entry.exact };
      if (isAnchored(pattern.names)) file(table.anchored, fixedAnchor(pattern.names), pattern);
      else file(table.floating, floatingKey(pattern.names[0] ?? ""), pattern);
    }
  }
  return table;
}

const lower = (names: Components): Components => names.map((name) => name.toLowerCase());

function lowerIndex<T extends { names: Components }>(index: Filed<T>): Filed<T> {
  const spellings = new Map<string, string[]>();
  for (const key of index.keys()) file(spellings, key.toLowerCase(), key);
  const opened = new Map<string, T[]>();
  return {
    keys: () => spellings.keys(),
    get(key) {
      const unread = opened.has(key) ? undefined : spellings.get(key);
      const entries = unread?.flatMap((each) => index.get(each) ?? []);
      if (entries)
        opened.set(
          key,
          entries.map((entry) => ({ ...entry, names: lower(entry.names) })),
        );
      return opened.get(key);
    },
  };
}

/** For a disk whose names ignore case. */
export function inLowerCase({ places, anchored, floating, exceptions }: ClassTable): ClassTable {
  return {
    places: lowerIndex(places),
    anchored: lowerIndex(anchored),
    floating: lowerIndex(floating),
    exceptions: exceptions.map((globs) => globs.map(lower)),
  };
}
