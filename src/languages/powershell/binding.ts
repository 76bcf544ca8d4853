/** Gives the arguments of a call to its parameters, as PowerShell does: by name, by the start of a name, by position. */

import { boolean, type Items, truthOf } from "./items.js";

/** `-Name`, a value, or with both `-Name:value`. */
export interface Argument {
  name?: string;
  items?: Items;
  /** It was written without quotes. */
  isBare?: boolean;
  /** It is the rest of the line, after `--%`. */
  isVerbatim?: boolean;
}

export interface Declared {
  /** The first is its name. */
  spellings: string[];
  isSwitch: boolean;
}

/** Each string holds one parameter's spellings, as in a tool spec. */
export function declare(groups: readonly string[] = [], isSwitch: boolean): Declared[] {
  return groups.map((group) => ({ spellings: group.split(" ").map((each) => each.slice(1)), isSwitch }));
}

const COMMON = [
  ...declare(["-WhatIf -wi", "-Confirm -cf", "-Verbose -vb", "-Debug -db"], true),
  ...declare(["-ErrorAction -ea", "-WarningAction -wa", "-InformationAction -infa", "-ProgressAction -proga"], false),
  ...declare(["-ErrorVariable -ev", "-WarningVariable -wv", "-InformationVariable -iv"], false),
  ...declare(["-OutVariable -ov", "-OutBuffer -ob", "-PipelineVariable -pv"], false),
];

/** More than one if the name is cut too short. A command's own parameters come before the common ones. */
function candidates(name: string, declared: readonly Declared[]): Declared[] {
  const given = name.toLowerCase();
  const having = (among: readonly Declared[], fits: (spelling: string) => boolean) =>
    among.filter(({ spellings }) => spellings.some((each) => fits(each.toLowerCase())));
  const choices = [
    having([...declared, ...COMMON], (each) => each === given).slice(0, 1),
    having(declared, (each) => each.startsWith(given)),
    having(COMMON, (each) => each.startsWith(given)),
  ];
  return choices.find((each) => each.length > 0) ?? [];
}

export class Bound {
  readonly named = new Map<string, Items>();
  /** The values that no parameter takes. */
  readonly rest: Items[number][] = [];
  /** Some name is not that of exactly one parameter. */
  isDoubtful = false;

  constructor(args: readonly Argument[], declared: readonly Declared[], positions: readonly string[]) {
    const unnamed: Items[] = [];
    for (let at = 0; at < args.length; at++) {
      const { name, items } = args[at] ?? {};
      if (name === undefined) unnamed.push(items ?? []);
      if (name === undefined || name === "-") continue;
      const found = candidates(name, declared);
      this.isDoubtful ||= found.length !== 1;
      const parameter = found.find(({ isSwitch }) => isSwitch) ?? found[0];
      const next = args[at + 1];
      const takesNext = !items && !parameter?.isSwitch && next !== undefined && next.name === undefined;
      if (takesNext) at++;
      this.named.set(parameter?.spellings[0] ?? name, items ?? (takesNext ? (next.items ?? []) : boolean(true)));
    }
    const isGiven = (name: string) => this.named.has(name) || this.named.has(`Literal${name}`);
    const free = positions.filter((name) => !isGiven(name));
    for (const [i, items] of unnamed.entries()) {
      const name = free[i];
      if (name) this.named.set(name, items);
      else for (const item of items) this.rest.push(item);
    }
  }

  get(name: string): Items {
    return this.named.get(name) ?? [];
  }

  /** Whether it is given, unless as `-Name:$false`. */
  has(name: string): boolean {
    return this.named.has(name) && truthOf(this.get(name)) !== false;
  }
}
