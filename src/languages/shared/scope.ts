/** The state of one shell process, where a name may have several possible values after a branch. */

import { MAX_ALTERNATIVES } from "../../model/limits.js";
import { sourcesOf, UNKNOWN, type Value, value } from "../../model/value.js";
import type { Frame } from "./origin.js";

export interface Binding {
  /** One item for a scalar, none for a variable that is unset. */
  items: readonly Value[];
  /** The keys of the items, if they are not 0, 1, 2... */
  keys?: readonly string[];
  /** Set where it matters that even one item is an array, as in zsh. */
  isArray?: boolean;
  /** Neither the environment nor the command line mentions the name. */
  absent?: true;
  /** A function, whose body only its own language can follow. */
  definition?: { body: object; frame: Frame };
}

/** Every binding that a name may have. Never empty. */
export type Possible = readonly Binding[];
export type Changes = Map<string, Possible>;
export type Environment = (name: string) => Possible | undefined;

/** State that is not a variable lives under names that no variable can have. */
export const CWD = "<cwd>";
export const DIRECTORY_STACK = "<dirs>";
export const ARGUMENTS = "@";
/** Set once code that could not be read has run in this shell: any variable may have been given a value. */
export const OPEN = "<open>";
/** Set for statements whose database is in memory, or is a file that a checkpoint covers. */
export const PROJECT_DATABASE = "<project database>";
/** Set for an interpreter that prints what its code comes to. */
export const PRINTS_RESULT = "<prints result>";
export const optionKey = (letter: string): string => `<set ${letter}>`;
export const functionKey = (name: string): string => `${name}()`;
/** Set for a name that has been declared as an associative array. */
export const tableKey = (name: string): string => `<table ${name}>`;
export const aliasKey = (name: string): string => `<alias ${name}>`;

const MAX_LISTED_EXPORTS = 64;
const ABSENT: Possible = [{ items: [], absent: true }];

export function scalar(content: Value): Possible {
  return [{ items: [content] }];
}

function same(a: Binding, b: Binding): boolean {
  if (a === b) return true;
  if (a.definition !== b.definition || a.absent !== b.absent || a.items.length !== b.items.length) return false;
  return a.items.every(
    (item, i) => item.text === b.items[i]?.text && item.sources.length === b.items[i].sources.length,
  );
}

function unknownOf(possible: Possible): Binding {
  return { items: [value(UNKNOWN, sourcesOf(possible.flatMap((binding) => binding.items)))] };
}

export function union(possibles: readonly Possible[]): Possible {
  const all: Binding[] = [];
  for (const binding of possibles.flat()) {
    if (all.some((other) => same(other, binding))) continue;
    if (all.push(binding) > MAX_ALTERNATIVES) return [unknownOf(all)];
  }
  return all;
}

export class Scope {
  private readonly bindings = new Map<string, Possible>();
  /** Every change with the value that it replaced, so that a branch or a subshell can be taken back. */
  private readonly trail: [name: string, before: Possible][] = [];
  private readonly inherited = new Map<string, Possible | undefined>();
  private readonly exports = new Set<string>();

  constructor(
    private readonly environment: Environment,
    private readonly parent?: Scope,
  ) {}

  get(name: string): Possible {
    return this.bindings.get(name) ?? this.fromEnvironment(name) ?? ABSENT;
  }

  private fromEnvironment(name: string): Possible | undefined {
    if (!this.inherited.has(name)) this.inherited.set(name, this.environment(name));
    return this.inherited.get(name);
  }

  /** The one binding of a name. Several possible ones read as unknown. */
  one(name: string): Binding {
    const possible = this.get(name);
    return possible.length === 1 && possible[0] ? possible[0] : unknownOf(possible);
  }

  text(name: string): string | undefined {
    return this.one(name).items[0]?.text;
  }

  set(name: string, possible: Possible): void {
    this.trail.push([name, this.get(name)]);
    this.bindings.set(name, possible);
  }

  setText(name: string, text: string): void {
    this.set(name, scalar(value(text)));
  }

  export(name: string): void {
    this.exports.add(name);
  }

  /** The scope of a program that this shell starts. */
  child(): Scope {
    return new Scope((name) => {
      const inherited = this.fromEnvironment(name);
      return inherited || this.exports.has(name) || name === CWD || name === OPEN ? this.get(name) : undefined;
    }, this);
  }

  /** The value of a variable that the command line itself has put into the environment. */
  exported(name: string): string | undefined {
    // An inherited variable is exported already, so a plain assignment is enough.
    const inherited = this.fromEnvironment(name);
    const isChanged = inherited && this.get(name) !== inherited && this.text(name) !== inherited[0]?.items[0]?.text;
    return this.exports.has(name) || isChanged ? this.text(name) : this.parent?.exported(name);
  }

  /** All such variables, if there are any. A script that exports hundreds gives only some, to bound the work. */
  exportedValues(): Record<string, string> | undefined {
    const found = new Map<string, string>();
    for (let scope: Scope | undefined = this; scope; scope = scope.parent) {
      for (const name of scope.exports) {
        if (found.size >= MAX_LISTED_EXPORTS) break;
        if (!found.has(name)) found.set(name, scope.text(name) ?? "");
      }
    }
    return found.size > 0 ? Object.fromEntries(found) : undefined;
  }

  mark(): number {
    return this.trail.length;
  }

  /** Takes back everything since the mark, and returns what it had changed. */
  undo(mark: number): Changes {
    const changes: Changes = new Map();
    for (const [name, before] of this.trail.splice(mark).reverse()) {
      if (!changes.has(name)) changes.set(name, this.get(name));
      this.bindings.set(name, before);
    }
    return changes;
  }

  /** Continues after branches of which one was taken. */
  join(branches: readonly Changes[]): void {
    const changed = new Map<string, Possible[]>();
    for (const changes of branches) {
      for (const [name, possible] of changes) {
        if (!changed.get(name)?.push(possible)) changed.set(name, [possible]);
      }
    }
    // A branch that leaves a name alone keeps the value that it had.
    for (const [name, values] of changed)
      this.set(name, union(values.length < branches.length ? [...values, this.get(name)] : values));
  }

  /** Continues after code that may have stopped anywhere since the mark. */
  widen(mark: number): void {
    const earlier = new Map<string, Possible>();
    for (const [name, before] of this.trail.slice(mark)) earlier.set(name, union([earlier.get(name) ?? [], before]));
    const latest = this.undo(mark);
    for (const [name, possible] of earlier) this.set(name, union([possible, latest.get(name) ?? []]));
  }
}
