/** Follows a script's statements in the order in which they would run. Where a test cannot be decided, it takes both ways. */

import { unread } from "../../model/doubt.js";
import { hasHoles, UNKNOWN } from "../../model/value.js";
import type { Span } from "../../model/verdict.js";
import type { Frame } from "../shared/origin.js";
import { PRINTS_RESULT } from "../shared/scope.js";
import type { Shell } from "../shared/shell.js";
import { connect, guessOf, narrowed, negate } from "./comparisons.js";
import { Library } from "./library.js";
import { merge, setField } from "./methods.js";
import { Modules } from "./modules.js";
import { enterContext, fieldOf, instantiate, superOf } from "./objects.js";
import { itemAt, operate } from "./operators.js";
import type { Dialect, Process } from "./process.js";
import type { Closure, Given, List, Narrowing, Single, Thing } from "./things.js";
import {
  ANYTHING,
  combinations,
  either,
  exactText,
  given,
  isNone,
  itemsOf,
  joined,
  known,
  list,
  mapOptions,
  NONE,
  native,
  optionsOf,
  record,
  text,
  truthOf,
} from "./things.js";
import type { CallCode, Code, FunctionCode, Item, Reach } from "./tree.js";
import { Journal, Variables } from "./variables.js";

/** Past this many steps a loop is followed once, and a function once more, so that time stays linear in length. */
const FRUGAL_STEPS = 150_000;
const MAX_DEPTH = 400;
const MAX_TURNS = 256;

type Leaving = Extract<Code, { is: "leave" }>["how"] | "exit";

/** A function or a module that is running. */
interface Activation {
  frame: Frame;
  variables: Variables<Thing>;
  returned: Thing[];
  yielded?: List;
}

export class Evaluator implements Process {
  readonly journal = new Journal<Thing>();
  readonly searchPath: string[] = [];
  readonly atEnd: (() => void)[] = [];
  readonly entry: string | undefined;
  catches = false;
  private readonly library = new Library(this);
  private readonly modules: Modules;
  private here: Activation;
  /** Set while statements are being skipped. */
  private leaving: Leaving | undefined;
  private readonly stack: FunctionCode[] = [];
  private readonly defined = new Map<FunctionCode, Closure>();
  /** The step at which each function was last called. */
  private readonly called = new Map<FunctionCode, number>();
  private readonly doubts = new Set<string>();
  private steps = 0;
  private depth = 0;

  constructor(
    readonly shell: Shell,
    readonly dialect: Dialect,
  ) {
    const { frame } = shell.origin;
    this.entry = frame.file?.path;
    this.here = { frame, variables: new Variables<Thing>("function"), returned: [] };
    this.modules = new Modules(this, (code, frame, variables) => {
      const result = this.within({ frame, variables, returned: [] }, code);
      this.leaving = undefined;
      if (!frame.file && shell.scope.text(PRINTS_RESULT)) this.library.effects.show([result]);
    });
  }

  run(): void {
    this.modules.run(this.here.frame, true);
    for (const step of this.atEnd) this.maybe(() => step() ?? NONE);
    // An audit is about all that the code can do.
    for (const closure of this.shell.scene.thorough ? this.defined.values() : [])
      if (!this.wasCalled(closure)) this.maybe(() => this.call(closure, given()));
    if (this.shell.scene.isSpent) this.doubt("The script does more than is followed.");
  }

  readonly truth = (thing: Thing) => truthOf(thing, this.dialect.isPython);

  load(path: string): Thing {
    return this.modules.load(path);
  }

  exit(): void {
    this.leaving = "exit";
  }

  wasCalled({ code }: Closure): boolean {
    return this.called.has(code);
  }

  spend(steps: number): void {
    this.steps += steps;
  }

  turns(items: Thing[]): Thing[] {
    const count = this.steps > FRUGAL_STEPS ? 1 : MAX_TURNS;
    return items.length > count ? [...items.slice(0, count - 1), either(items.slice(count - 1))] : items;
  }

  maybe(body: () => Thing): Thing {
    let result = NONE as Thing;
    this.branches([() => (result = body()), () => NONE]);
    return result;
  }

  import(module: Thing, from: string | undefined): Thing {
    const name = exactText(module);
    if (name === undefined) return this.doubt("The script imports a module whose name it works out as it goes.");
    return this.dialect.import(this, name, from);
  }

  private doubt(detail: string): Thing {
    if (!this.doubts.has(detail)) this.shell.doubt(unread(detail));
    this.doubts.add(detail);
    return ANYTHING;
  }

  /** Makes what follows count as standing at this place in the current file. */
  private at(range: Span): void {
    this.shell.origin = { frame: this.here.frame, range };
  }

  private within(activation: Activation, code: Code): Thing {
    const outer = this.here;
    const { origin } = this.shell;
    this.here = activation;
    const result = this.evaluate(code);
    this.here = outer;
    this.shell.origin = origin;
    return result;
  }

  private evaluate(code: Code): Thing {
    if (this.depth > MAX_DEPTH) return this.doubt("The script is nested more deeply than is followed.");
    this.steps++;
    this.depth++;
    const result = this.step(code);
    this.depth--;
    return result;
  }

  private step(code: Code): Thing {
    const { variables, frame } = this.here;
    switch (code.is) {
      case "constant":
        return typeof code.value === "string"
          ? text(code.value, hasHoles(code.value) ? frame.sources : [])
          : known(code.value);
      case "pattern":
        return { kind: "pattern", source: code.source };
      case "template": {
        const spaced = (thing: Single) => (thing.kind === "list" ? joined(thing.items, " ") : thing);
        return either(combinations(this.all(code.parts)).map((row) => joined(row.map(spaced))));
      }
      case "name":
        if (code.name === "super") return superOf(this, variables);
        if (code.name === "globals" && this.dialect.isPython)
          return native(() => ({ ...record(), fields: variables.module.own }));
        return variables.get(code.name) ?? this.library.global(code.name, variables.opened);
      case "member": {
        const [of, key] = [this.evaluate(code.of), this.evaluate(code.key)];
        this.at(code.at);
        return this.member(of, key);
      }
      case "list":
        return { ...this.arguments(code.items).list, uncertainty: this.shell.scene.uncertainty };
      case "record": {
        const made = record();
        for (const { key, value } of code.items) {
          if (key) setField(this, made, this.evaluate(key), this.evaluate(value));
          else merge(this, made, this.evaluate(value));
        }
        return made;
      }
      case "operation":
        return this.operation(code.operator, this.evaluate(code.left), code.right);
      case "not": {
        const thing = this.evaluate(code.of);
        return negate(thing, this.truth(thing));
      }
      case "call":
        return this.callCode(code, false);
      case "function": {
        // A method does not see the other names of its class.
        const around = variables.kind === "class" ? (variables.parent ?? variables) : variables;
        const closure: Closure = {
          kind: "function",
          code,
          variables: around,
          frame,
          binding: code.isGetter ? "property" : undefined,
        };
        this.defined.set(code, closure);
        return closure;
      }
      case "class": {
        const around = new Variables<Thing>("block", variables);
        const inner = new Variables<Thing>("class", around);
        const made: Thing = {
          kind: "record",
          fields: inner.own,
          name: code.name || "_",
          bases: this.all(code.bases),
          isClass: true,
        };
        around.own.set(" class", made);
        this.within({ frame, variables: inner, returned: [] }, code.body);
        return made;
      }
      case "decorated":
        return this.decorate(this.evaluate(code.decorator), this.evaluate(code.of));
      case "import": {
        const name = this.evaluate(code.module);
        this.at(code.at);
        return this.import(name, frame.file?.path);
      }
      case "open": {
        const module = this.evaluate(code.module);
        if (module.kind === "foreign" && variables.opened.length < 16) variables.opened.push(module.name);
        for (const [name, thing] of module.kind === "record" ? module.fields : [])
          if (!name.startsWith("_")) this.journal.set(variables.own, name, thing);
        return NONE;
      }
      case "assign": {
        const thing = this.evaluate(code.value);
        this.bind(code.target, thing, code.reach);
        return thing;
      }
      case "outer":
        for (const name of code.names) variables.function.outer.add(name);
        return NONE;
      case "block":
        return this.block(code.steps, code.hasScope);
      case "if":
        return this.choose(this.evaluate(code.test), code.yes, code.no);
      case "each":
        return this.loop(code.target, itemsOf(this.evaluate(code.of)), code.body);
      case "while":
        return this.repeat(code);
      case "try":
        return this.attempt(code);
      case "leave": {
        const thing = this.evaluate(code.value);
        if (code.how === "return" && !this.leaving) this.here.returned.push(thing);
        this.leaving ??= code.how;
        return NONE;
      }
      case "collect": {
        const yielded: List = { ...list([]), uncertainty: this.shell.scene.uncertainty };
        this.within({ frame, variables, returned: [], yielded }, code.body);
        if (this.leaving !== "exit") this.leaving = undefined;
        return yielded;
      }
      case "yield": {
        const thing = this.evaluate(code.value);
        return this.here.yielded ? this.library.method(this.here.yielded, "push", given(thing), false) : ANYTHING;
      }
      default:
        this.all(code.parts);
        return ANYTHING;
    }
  }

  private all(codes: Code[]): Thing[] {
    return codes.map((code) => this.evaluate(code));
  }

  private block(steps: Code[], hasScope = false): Thing {
    const { here } = this;
    const { variables } = here;
    if (hasScope) here.variables = new Variables<Thing>("block", variables);
    let result: Thing = NONE;
    for (const step of steps) {
      if (this.leaving) break;
      result = this.evaluate(step);
    }
    here.variables = variables;
    return result;
  }

  /** Follows each from the same state, and goes on with whatever any of them may have left. Returns how each ended. */
  private branches(bodies: (() => unknown)[]): (Leaving | undefined)[] {
    const before = this.leaving;
    const ends: (Leaving | undefined)[] = [];
    const changes = bodies.map((body) =>
      this.journal.try(() => {
        this.leaving = undefined;
        this.shell.scene.under("uncertainty", body);
        ends.push(this.leaving);
      }),
    );
    const lasting = changes.filter((_, i) => ends[i] !== "exit" && ends[i] !== "raise");
    this.journal.join(lasting.length > 0 ? lasting : changes, either);
    // Of several ways to leave, the one that skips least is sure.
    const order = [undefined, "continue", "break", "return", "raise", "exit"] as const;
    this.leaving = before ?? order.find((how) => ends.includes(how));
    return ends;
  }

  /** Applies what a test has shown to the variables of this function. Returns how to take that back. */
  private narrow(narrowing: Narrowing | undefined): () => void {
    const undo: (() => void)[] = [];
    for (
      let at: Variables<Thing> | undefined = this.here.variables;
      narrowing && at;
      at = at.kind === "block" ? at.parent : undefined
    ) {
      const { own } = at;
      this.steps += own.size / 8;
      for (const [name, thing] of own) {
        const narrow = narrowed(thing, narrowing);
        if (narrow === thing) continue;
        this.journal.set(own, name, narrow);
        undo.push(() => own.get(name) === narrow && this.journal.set(own, name, thing));
      }
    }
    return () => {
      for (const step of undo) step();
    };
  }

  private assuming(narrowing: Narrowing | undefined, code: Code): Thing {
    const undo = this.narrow(narrowing);
    const result = this.evaluate(code);
    undo();
    return result;
  }

  private choose(test: Thing, yes: Code, no: Code): Thing {
    const truth = this.truth(test);
    if (truth !== undefined) return this.evaluate(truth ? yes : no);
    const { ifTrue, ifFalse } = guessOf(test);
    const results: Thing[] = [];
    const [yesEnds, noEnds] = this.branches([
      () => results.push(this.assuming(ifTrue, yes)),
      () => results.push(this.assuming(ifFalse, no)),
    ]);
    if (Boolean(yesEnds) !== Boolean(noEnds)) this.narrow(yesEnds ? ifFalse : ifTrue);
    return either(results);
  }

  private operation(operator: string, left: Thing, right: Code): Thing {
    if (operator === "with") return mapOptions(left, (manager) => enterContext(this, manager));
    if (operator === "??") {
      const present = optionsOf(left).filter((option) => !isNone(option));
      if (present.length === 0) return this.evaluate(right);
      const isSure =
        present.length === optionsOf(left).length && present.every((option) => this.truth(option) !== undefined);
      return isSure ? left : either([...present, this.maybe(() => this.evaluate(right))]);
    }
    if (operator !== "&&" && operator !== "||") {
      const rows = combinations([left, this.evaluate(right)]);
      this.steps += rows.length;
      return either(rows.map(([one = NONE, two = NONE]) => operate(this, operator, one, two)));
    }
    const truth = this.truth(left);
    if (truth !== undefined) return truth === (operator === "&&") ? this.evaluate(right) : left;
    // `name.endsWith(".log") && remove(name)` is an `if`. Between two tests, `connect` does the narrowing.
    const isAction = right.is === "call" && right.args.some(({ value }) => value.is !== "constant");
    const narrowing = isAction ? guessOf(left)[operator === "&&" ? "ifTrue" : "ifFalse"] : undefined;
    return connect(
      operator,
      left,
      this.maybe(() => this.assuming(narrowing, right)),
      this.truth,
    );
  }

  /** One turn of a loop. Returns whether more may follow. */
  private turn(body: Code): boolean {
    this.evaluate(body);
    const goesOn = !this.leaving || this.leaving === "continue";
    if (goesOn || this.leaving === "break") this.leaving = undefined;
    return goesOn;
  }

  private loop(target: Code, { items, isRough }: List, body: Code): Thing {
    const turns = this.turns(items);
    for (const item of turns) {
      this.bind(target, item, "block");
      if (isRough || turns !== items) this.branches([() => this.turn(body), () => NONE]);
      else if (!this.turn(body)) break;
    }
    return NONE;
  }

  /** The second turn sees what the first has changed. */
  private repeat({ test, body, at }: Extract<Code, { is: "while" }>): Thing {
    for (let turn = 0; turn < (this.steps > FRUGAL_STEPS ? 1 : 2); turn++) {
      if (this.truth(this.evaluate(test)) === false) break;
      this.branches([() => this.turn(body), () => NONE]);
    }
    // A rule looks for `while True: os.fork()`.
    const written =
      test.is === "constant" && at.end - at.start < 80 ? this.here.frame.code.slice(at.start, at.end) : "";
    this.at(at);
    if (/^[^"'`#/]+$/.test(written)) this.library.effects.state(written.replace(/\s+/g, " ").trim());
    return NONE;
  }

  private attempt({ body, handlers, last }: Extract<Code, { is: "try" }>): Thing {
    const { catches } = this;
    this.catches ||= handlers.length > 0;
    this.evaluate(body);
    this.catches = catches;
    let ends = this.leaving;
    this.leaving = undefined;
    for (const handler of handlers) {
      // What the body has set stays the likelier value, so a handler can only add to it.
      const [handled] = this.branches([() => this.evaluate(handler), () => NONE]);
      if (!handled) ends = undefined;
    }
    this.evaluate(last);
    this.leaving ??= ends;
    return NONE;
  }

  /** Assigns to a name, a member, or a pattern of them. */
  private bind(target: Code, thing: Thing, reach: Reach | undefined): void {
    const { variables } = this.here;
    if (target.is === "name") {
      const { name } = target;
      const outer = variables.function.outer.has(name)
        ? (variables.function.parent?.holderOf(name) ?? variables.module)
        : undefined;
      const declared = reach === "block" ? variables : reach && variables.function;
      this.journal.set((outer ?? declared ?? variables.holderOf(name) ?? variables.module).own, name, thing);
    } else if (target.is === "assign") {
      const filled = mapOptions(thing, (option) => (isNone(option) ? this.evaluate(target.value) : option));
      this.bind(target.target, filled, reach);
    } else if (target.is === "member") {
      const [of, key] = [this.evaluate(target.of), this.evaluate(target.key)];
      this.at(target.at);
      for (const option of optionsOf(of)) {
        if (option.kind === "record") setField(this, option, key, thing);
        else this.library.assign(option, key, thing);
      }
    } else if (target.is === "list") {
      for (const [i, { value, spreads }] of target.items.entries()) {
        const part = ({ items, isRough }: List) =>
          spreads ? list(isRough ? items : items.slice(i), isRough) : itemAt(list(items, isRough), i);
        this.bind(
          value,
          mapOptions(thing, (option) => part(itemsOf(option))),
          reach,
        );
      }
    } else if (target.is === "record") {
      for (const { key, value } of target.items)
        this.bind(value, key ? this.member(thing, this.evaluate(key)) : thing, reach);
    }
  }

  member(of: Thing, key: Thing): Thing {
    const rows = combinations([of, key]);
    this.steps += rows.length - 1;
    const found = rows.map(([one = NONE, name = NONE]) =>
      one.kind === "record"
        ? (fieldOf(this, one, name) ?? (one.name ? this.library.member(one, name) : NONE))
        : this.library.member(one, name),
    );
    return either(found);
  }

  private arguments(items: Item[]): Given & { list: List } {
    const args: Thing[] = [];
    const keywords = new Map<string, Thing>();
    let isRough = false;
    for (const { key, value, spreads } of items) {
      const thing = this.evaluate(value);
      if (key) keywords.set(exactText(this.evaluate(key)) ?? UNKNOWN, thing);
      else if (!spreads) args.push(thing);
      else if (spreads === "entries")
        for (const [name, each] of thing.kind === "record" ? thing.fields : []) keywords.set(name, each);
      else {
        const spread = itemsOf(thing);
        args.push(...spread.items);
        isRough ||= spread.isRough === true;
      }
    }
    this.steps += args.length / 8;
    return { args, keywords, list: list(args, isRough) };
  }

  private callCode({ callee, args, at, isNew }: CallCode, isChained: boolean): Thing {
    const isMethod = callee.is === "member";
    const head = isMethod ? callee.of : callee;
    const key = isMethod ? this.evaluate(callee.key) : NONE;
    const name = exactText(key);
    // A promise's methods are no part of the statement before them.
    const continues = isMethod && !/^(then|catch|finally)$/.test(name ?? "");
    this.depth++;
    const subject = head.is === "call" && this.depth < MAX_DEPTH ? this.callCode(head, continues) : this.evaluate(head);
    this.depth--;
    const call = this.arguments(args);
    if (this.leaving === "exit") return NONE;
    return this.onEach(subject, (one) => {
      this.at(at);
      if (!isMethod) return this.callOne(one, call, isChained, isNew);
      const own = one.kind === "record" ? fieldOf(this, one, key) : undefined;
      // A dictionary's keys do not hide its methods.
      const isCallable =
        own && optionsOf(own).some(({ kind }) => kind !== "text" && kind !== "list" && kind !== "constant");
      if (isCallable || key.kind !== "text" || name === undefined) return this.call(own ?? this.member(one, key), call);
      return this.library.method(one, name, call, isChained);
    });
  }

  private onEach(thing: Thing, body: (option: Single) => Thing): Thing {
    if (thing.kind !== "either") return body(thing);
    this.steps += thing.options.length;
    return either(thing.options.map((option) => this.maybe(() => body(option))));
  }

  call(callee: Thing, call: Given): Thing {
    if (this.depth > MAX_DEPTH) return this.doubt("The script is nested more deeply than is followed.");
    this.depth++;
    const result = this.onEach(callee, (option) => this.callOne(option, call, false));
    this.depth--;
    return result;
  }

  private callOne(callee: Single, call: Given, isChained: boolean, isNew = false): Thing {
    if (callee.kind === "foreign") return this.library.call(callee, call, isChained, isNew);
    if (callee.kind === "native") return callee.call(call);
    if (callee.kind === "record" && callee.isClass) return instantiate(this, callee, call);
    if (callee.kind === "function") {
      const self = isNew ? record({}, "_") : callee.self;
      const result = this.enter(
        { ...callee, self },
        call.args.length === 0 ? (callee.fromCommandLine?.() ?? call) : call,
      );
      return isNew && self ? self : result;
    }
    const own = callee.kind === "record" ? fieldOf(this, callee, text("__call__")) : undefined;
    return own ? this.call(own, call) : this.library.method(callee, "call_", call, isChained);
  }

  private enter({ code, variables: around, frame, self }: Closure, call: Given): Thing {
    if (this.stack.filter((each) => each === code).length > 1) return ANYTHING;
    if ((this.called.get(code) ?? 0) > FRUGAL_STEPS)
      return this.doubt("A function is called more often than it is followed.");
    this.called.set(code, this.steps);
    const { isPython } = this.dialect;
    const variables = new Variables<Thing>("function", around);
    if (self) variables.own.set(isPython ? " self" : "this", self);
    const activation: Activation = { frame, variables, returned: [] };

    const outer = this.here;
    this.here = activation;
    this.pass(code.parameters, self && isPython ? [self, ...call.args] : call.args, call.keywords);
    this.here = outer;

    this.stack.push(code);
    this.within(activation, code.body);
    this.stack.pop();
    if (!this.leaving) activation.returned.push(NONE);
    // An exception is not followed out of its function: whoever called it may well go on.
    if (this.leaving !== "exit" || activation.returned.length > 0) this.leaving = undefined;
    return either(activation.returned);
  }

  private pass(parameters: Item[], args: Thing[], given: Map<string, Thing>): void {
    const keywords = new Map(given);
    let next = 0;
    for (const { value, spreads } of parameters) {
      const target = value.is === "assign" ? value.target : value;
      const name = target.is === "name" ? target.name : "";
      const passed =
        spreads === "entries"
          ? { ...record(), fields: keywords }
          : spreads
            ? list(args.slice(next))
            : (keywords.get(name) ?? args[next++]);
      keywords.delete(name);
      if (spreads) next = args.length;
      // In Python an argument can be missing only because a library makes the call.
      const missing = value.is !== "assign" && (this.dialect.isPython || this.shell.scene.thorough) ? ANYTHING : NONE;
      this.bind(passed && this.dialect.isPython ? target : value, passed ?? missing, "block");
    }
  }

  /** A library's decorator is taken to leave its function as it is. */
  private decorate(decorator: Thing, thing: Thing): Thing {
    if (decorator.kind === "function" || decorator.kind === "native") {
      const result = this.call(decorator, given(thing));
      return result.kind === "function" ? result : thing;
    }
    const name = decorator.kind === "foreign" ? decorator.name.replace(/^.*cached_/, "") : "";
    if (name === "atexit.register") this.atEnd.push(() => void this.call(thing, given()));
    const isBinding = name === "staticmethod" || name === "classmethod" || name === "property";
    return isBinding && thing.kind === "function" ? { ...thing, binding: name } : thing;
  }
}
