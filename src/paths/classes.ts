/** Gives a path its classes, by name alone. rules/paths.yaml says what the classes are and lists the computed ones. */

import {
  anchorKey,
  type ClassTable,
  floatingKeys,
  inLowerCase,
  isAnchored,
  type Pattern,
} from "../catalogue/class-table.js";
import { globMatches, pathMatches } from "../model/glob.js";
import { DEEP, hasGlobs, isExact, plain, UNKNOWN } from "../model/value.js";
import { usualName } from "../platform/system.js";
import { isAdrift, isWithin } from "./files.js";

/** A directory that is a place for this command only, such as the workspace. */
export interface LocalPlace {
  class: string;
  directory: string;
}

const EVERYTHING = /^(\*\*?|\.\*|\*\.\*|\.\[[!^]\.\]\*|\.\?\?\*|\.\.\?\*)$/;
const HOME_DIRECTORY = /^\/(root|(home|((mnt\/)?[a-z]\/)?Users)\/(?!(Shared|Public)\b)[^/]+)(?=\/|$)/;

const isEverything = (name: string): boolean => !isExact(name) && EVERYTHING.test(plain(name));

/** The directory that `dir/*` empties; any other path is its own container. */
function containerOf(names: readonly string[]): string[] {
  const last = names.findLastIndex((name) => !isEverything(name));
  return names.slice(0, Math.max(0, last) + 1);
}

function covers(pattern: readonly string[], names: readonly string[], from = 0): boolean {
  for (let at = 0; at < pattern.length; at++) {
    const glob = pattern[at] ?? "";
    const name = names[from + at];
    if (glob === DEEP) return pathMatches([...pattern.slice(at), DEEP], names.slice(from + at));
    if (name === undefined || !globMatches(glob, name)) return false;
  }
  return true;
}

function matches({ names: globs, exact }: Pattern, names: readonly string[], from = 0): boolean {
  return covers(globs, names, from) && (!exact || from + globs.length === names.length);
}

export class Classifier {
  private readonly tables: readonly ClassTable[];

  constructor(
    tables: readonly ClassTable[],
    private readonly home: string,
    /** Of two places at the same depth, the later one counts. */
    private readonly localPlaces: readonly LocalPlace[],
    private readonly ignoresCase = false,
  ) {
    this.tables = ignoresCase ? tables.map(inLowerCase) : tables;
  }

  private split(path: string): string[] {
    return usualName(this.ignoresCase ? path.toLowerCase() : path).split("/");
  }

  /** Anyone's home directory reads as `~`. */
  private namesOf(path: string): string[] {
    const own = this.home !== "/" && isWithin(path, this.home);
    const home = own ? this.home : HOME_DIRECTORY.exec(path)?.[0];
    return this.split(home ? `~${path.slice(home.length)}` : path.replace(/\/$/, ""));
  }

  private placeOf(path: string, names: string[], local: boolean): { class: string; below: number } {
    let place = { class: "unknown", below: names.length - 1 };
    if (isAdrift(path)) return place;
    for (const table of this.tables) {
      const candidates = [...(table.places.get("") ?? []), ...(table.places.get(anchorKey(names)) ?? [])];
      for (const candidate of candidates.sort((a, b) => a.order - b.order)) {
        const below = names.length - candidate.names.length;
        if (below <= place.below && covers(candidate.names, names)) place = { class: candidate.class, below };
      }
    }
    for (const candidate of local ? this.localPlaces : []) {
      if (!isWithin(path, candidate.directory)) continue;
      const below = path.slice(candidate.directory.length).split("/").length - 1;
      if (below <= place.below) place = { class: candidate.class, below };
    }
    return place;
  }

  private excepted(table: ClassTable, pattern: Pattern, names: string[]): boolean {
    return (table.exceptions[pattern.except] ?? []).some((glob) =>
      isAnchored(glob) ? covers(glob, names) : covers(glob, names, Math.max(0, names.length - glob.length)),
    );
  }

  /** The classes that a path has by its whole name, whatever place it lies in. */
  addAnchored(path: string, classes: Set<string>): void {
    const names = this.namesOf(path);
    const absolute = this.split(path);
    const containers = { home: containerOf(names), root: containerOf(absolute) };
    // The root and a home directory hold patterns of every key.
    const keys = containers.home.length > 1 && new Set([anchorKey(names), anchorKey(absolute), ""]);
    for (const table of this.tables) {
      for (const key of keys || table.anchored.keys()) {
        for (const pattern of table.anchored.get(key) ?? []) {
          const fromRoot = pattern.names[0] === "";
          if (matches(pattern, fromRoot ? absolute : names)) {
            if (!this.excepted(table, pattern, names)) classes.add(pattern.class);
          } else if ((fromRoot ? containers.root : containers.home).every((name, i) => name === pattern.names[i])) {
            classes.add(`holds-${pattern.class}`);
          }
        }
      }
    }
  }

  private addFloating(names: string[], from: number, classes: Set<string>): void {
    for (let at = from; at < names.length; at++) {
      const keys = floatingKeys(names[at] ?? "");
      for (const table of this.tables) {
        for (const key of keys) {
          for (const pattern of table.floating.get(key) ?? []) {
            if (matches(pattern, names, at) && !this.excepted(table, pattern, names)) classes.add(pattern.class);
          }
        }
      }
    }
  }

  /** The classes that a name has by itself, wherever it lies. */
  classesOfName(name: string): Set<string> {
    const classes = new Set<string>();
    this.addFloating(this.split(name), 0, classes);
    return classes;
  }

  /** The first class is the place. On another machine (`local` false) nothing is the workspace. */
  classify(path: string, local: boolean): Set<string> {
    const names = this.namesOf(path);
    const place = this.placeOf(path, names, local);
    const classes = new Set([place.class]);
    const below = names.slice(names.length - place.below);
    const last = names.at(-1) ?? "";
    if (place.class !== "unknown" && below.every(isEverything)) classes.add("whole");
    if (isEverything(last)) classes.add("all");
    if (hasGlobs(last.charAt(0)) || last.startsWith(UNKNOWN) || names.includes(DEEP)) classes.add("sweep");
    this.addAnchored(path, classes);
    this.addFloating(names, place.class === "unknown" ? 0 : names.length - place.below, classes);

    const container = containerOf(path.split("/")).join("/") || "/";
    const enclosed = [
      { class: "home", directory: this.home },
      ...this.localPlaces.filter((each) => each.class === "workspace"),
    ];
    for (const inner of local ? enclosed : []) {
      if (isWithin(inner.directory, container)) classes.add(`holds-${inner.class}`);
    }
    return classes;
  }
}
