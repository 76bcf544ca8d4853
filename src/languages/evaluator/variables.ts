/** Names and their values, and how the changes of branches that may or may not run are merged. */

type Store<Thing> = Map<string, Thing>;

export class Variables<Thing> {
  readonly own: Store<Thing> = new Map();
  /** Names that are assigned in an enclosing function or the module. */
  readonly outer = new Set<string>();
  /** The libraries whose every name was imported. */
  readonly opened: string[];

  constructor(
    readonly kind: "function" | "block" | "class",
    readonly parent?: Variables<Thing>,
  ) {
    this.opened = parent?.opened ?? [];
  }

  holderOf(name: string): Variables<Thing> | undefined {
    let at: Variables<Thing> | undefined = this;
    while (at && !at.own.has(name)) at = at.parent;
    return at;
  }

  get(name: string): Thing | undefined {
    return this.holderOf(name)?.own.get(name);
  }

  /** The innermost that is not a mere block. */
  get function(): Variables<Thing> {
    return this.kind === "block" && this.parent ? this.parent.function : this;
  }

  get module(): Variables<Thing> {
    return this.parent?.module ?? this;
  }
}

type Changes<Thing> = Map<Store<Thing>, Map<string, Thing | undefined>>;

/** Every assignment to a variable or a field goes through here, so that it can be taken back. */
export class Journal<Thing> {
  /** For each branch being followed, what was there before it. */
  private readonly open: Changes<Thing>[] = [];

  set(store: Store<Thing>, key: string, thing: Thing): void {
    const changes = this.open.at(-1);
    if (changes) {
      const before = changes.get(store) ?? new Map();
      if (!before.has(key)) changes.set(store, before.set(key, store.get(key)));
    }
    store.set(key, thing);
  }

  /** Runs a branch, takes its changes back, and returns them. */
  try(branch: () => void): Changes<Thing> {
    const changes: Changes<Thing> = new Map();
    this.open.push(changes);
    branch();
    this.open.pop();
    for (const [store, keys] of changes) {
      for (const [key, before] of keys) {
        keys.set(key, store.get(key));
        if (before) store.set(key, before);
        else store.delete(key);
      }
    }
    return changes;
  }

  /** Leaves in each place whatever any of the branches left there. */
  join(branches: Changes<Thing>[], merge: (things: Thing[]) => Thing): void {
    for (const [i, changes] of branches.entries()) {
      for (const [store, keys] of changes) {
        for (const key of keys.keys()) {
          if (branches.slice(0, i).some((earlier) => earlier.get(store)?.has(key))) continue;
          this.set(store, key, merge(branches.flatMap((each) => each.get(store)?.get(key) ?? store.get(key) ?? [])));
        }
      }
    }
  }
}
