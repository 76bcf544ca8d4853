/** Members and calls of whatever the script has not defined itself: strings, lists, and the libraries that it imports. */

import { UNKNOWN } from "../../model/value.js";
import { exportVariable } from "../shared/variables.js";
import { commandLineFunction, sharedCommander } from "./command-line.js";
import { fitsPattern } from "./comparisons.js";
import { Effects } from "./effects.js";
import { listMethod, mapItems, recordMethod, textMethod } from "./methods.js";
import { itemAt } from "./operators.js";
import { pathAttribute } from "./paths.js";
import type { Process } from "./process.js";
import { ENVIRONMENT, environmentVariable, onPaths, standardFunction, standardValue } from "./standard.js";
import type { Foreign, Given, Single, Text, Thing } from "./things.js";
import {
  ANYTHING,
  asValue,
  combinations,
  databaseOf,
  either,
  exactText,
  foreign,
  GUESS,
  given,
  itemsOf,
  known,
  mapOptions,
  NONE,
  native,
  numberOf,
  optionOf,
  optionsOf,
  show,
  showArguments,
  suppliersOf,
  text,
  textOf,
} from "./things.js";

/** The methods of a path that paths.ts has. */
const ON_PATH = /^(joinpath|resolve|absolute|as_posix|expanduser|with_\w+|r?glob|iterdir|walk)$/;

export class Library {
  readonly effects: Effects;
  private commander: Thing | undefined;

  constructor(private readonly process: Process) {
    this.effects = new Effects(process);
  }

  /** A name that the script has not defined. `opened` are the modules that it has imported everything from. */
  global(name: string, opened: string[]): Thing {
    const module = opened.find((each) => this.effects.specsOf(`${each}.${name}`).length > 0);
    return foreign(module ? `${module}.${name}` : name);
  }

  private child(of: Single, key: string): Foreign {
    if (of.kind === "foreign")
      return { ...of, ...foreign(`${of.name}.${key}`, `${of.shown}.${key}`, suppliersOf([of])) };
    const owner = of.kind === "function" ? of.code.name || "_" : of.kind === "text" && of.isPath ? "Path" : show(of, 0);
    return foreign(`${owner}.${key}`, undefined, suppliersOf([of]));
  }

  member(of: Single, key: Single): Thing {
    const name = exactText(key);
    if (of.kind === "list") {
      if (name === "length" || name === "size") return of.isRough ? ANYTHING : known(of.items.length);
      return itemAt(of, numberOf(key));
    }
    if (of.kind === "constant") return of.value === null ? NONE : ANYTHING;
    if (of.kind === "foreign" && ENVIRONMENT.test(of.name) && of.name !== "Deno.env")
      return environmentVariable(this.process, key);
    if (name === undefined || key.kind !== "text")
      return of.kind === "foreign" ? this.child(of, "_") : text(UNKNOWN, suppliersOf([of]));
    if (name === "default") return of;
    if (of.kind === "text") {
      // What a command printed or a file held stands for the result that has it.
      if (name === "stdout" || name === "parsed") return of;
      if (name === "length" && exactText(of) !== undefined) return known(of.text.length);
      return (of.text === UNKNOWN ? undefined : pathAttribute(of, name)) ?? this.child(of, name);
    }
    const child = this.child(of, name);
    if (child.name === "commander.program") this.commander ??= sharedCommander(this.process);
    return (child.name === "commander.program" ? this.commander : standardValue(this.process, child.name)) ?? child;
  }

  assign(of: Single, key: Thing, thing: Thing): void {
    const name = exactText(key);
    if (of.kind === "foreign" && ENVIRONMENT.test(of.name) && name)
      exportVariable(this.process.shell, name, asValue(thing));
    if (of.kind === "list") listMethod(this.process, Object.assign(of, { isRough: true }), "push", given(thing));
  }

  /** `isChained`: another call follows on the result, and rules see the two as one statement. */
  method(of: Single, name: string, call: Given, isChained: boolean): Thing {
    const { process } = this;
    const [first = NONE, ...rest] = call.args;
    if (!process.dialect.isPython) {
      // A promise is taken for its value.
      if (name === "then") return process.maybe(() => process.call(first, given(of)));
      if (name === "catch" || name === "finally") process.maybe(() => process.call(first, given(ANYTHING)));
      if (name === "catch" || name === "finally") return of;
      if (of.kind === "foreign" && first.kind === "function" && /^(forEach|map)$/.test(name)) {
        // The call before this one was held back as the start of a chain, which ends here.
        if (of.database !== "new") this.effects.state(of.shown);
        return mapItems(process, itemsOf(of), first);
      }
      if (of.kind === "function" || (of.kind === "foreign" && /^(call|apply|bind)$/.test(name))) {
        const bound = of.kind === "function" ? { ...of, self: first } : of;
        if (name === "call") return process.call(bound, given(...rest));
        if (name === "apply") return process.call(bound, given(...itemsOf(rest[0] ?? NONE).items));
        if (name === "bind") return native(({ args }) => process.call(bound, given(...rest, ...args)));
      }
    }
    if (of.kind === "constant") return ANYTHING;
    if (of.kind === "list") return listMethod(process, of, name, call);
    if (of.kind === "pattern")
      return mapOptions(first, (each) => (each.kind === "text" ? fitsPattern(each, of.source) : GUESS));
    const own =
      of.kind === "text"
        ? this.onText(of, name, call)
        : of.kind === "record" && !of.bases
          ? recordMethod(process, of, name, call)
          : undefined;
    return own ?? this.call(name === "default" && of.kind === "foreign" ? of : this.child(of, name), call, isChained);
  }

  private onText(of: Text, name: string, call: Given): Thing | undefined {
    const done = this.effects.perform({ ...call, callee: this.child(of, name), receiver: of });
    if (done) return done;
    if (ON_PATH.test(name)) return onPaths(this.process, name, [{ ...of, isPath: true }, ...call.args], call);
    const results = combinations(call.args).map((row) => textMethod(of, name, row, call));
    return results.every((result) => result !== undefined) ? either(results) : undefined;
  }

  call(callee: Foreign, call: Given, isChained: boolean, isNew = false): Thing {
    const { process, effects } = this;
    const { name } = callee;
    const standard = standardFunction(process, name, call) ?? commandLineFunction(process, name, call);
    // Node's functions hand their result to a callback, if they are given one.
    const callback =
      process.dialect.isPython || !/^(fs|child_process|glob)\b/.test(name) ? undefined : call.args.at(-1);
    const finish = (result: Thing) => {
      if (callback?.kind === "function") process.maybe(() => process.call(callback, given(ANYTHING, result)));
      return result;
    };
    if (standard) return finish(standard);

    const shown = (isNew ? "new " : "") + callee.shown + showArguments(call);
    const specs = effects.specsOf(name);
    const things = [...call.args, ...call.keywords.values()];
    const isConnection = (each: Thing) =>
      each.kind === "foreign" && effects.specsOf(each.name).some(({ effect }) => effect === "database");
    const isOnNew = databaseOf([callee, ...things.filter(isConnection)]) === "new";
    if (!isChained && !isOnNew && !specs.some(({ effect }) => effect === "show")) effects.state(shown);
    const done = effects.perform({ ...call, callee });
    if (done && callback) return finish(done);
    if (done && specs.some(({ effect }) => effect === "register" || effect === "show")) return done;
    const database = databaseOf([callee, ...things]);
    const base = optionOf(call, "base_url") ?? optionOf(call, "baseURL");
    const address = base && textOf(base);
    const result = done ?? { ...foreign(name, shown, suppliersOf([callee, ...things])), database, address };
    this.handOver(name, call, result);
    return result;
  }

  /** A library calls the functions that it is given, and may add to the lists. */
  private handOver(name: string, { args, keywords }: Given, result: Thing): void {
    const { process } = this;
    const isCallable = (each: Thing) =>
      optionsOf(each).some((one) => one.kind === "function" || one.kind === "native") ||
      (each.kind === "foreign" && each.name === each.shown && this.effects.specsOf(each.name).length > 0);
    const passed = keywords.get("args");
    const unknown = {
      ...foreign("_", undefined, suppliersOf([result])),
      database: databaseOf([result]),
    };
    for (const [i, each] of [...args, ...keywords.values()].entries()) {
      if (each.kind === "list" && each.items.length === 0) Object.assign(each, { items: [ANYTHING], isRough: true });
      if (!isCallable(each)) continue;
      const after = passed ? itemsOf(passed).items : args.slice(i + 1);
      const items = /map(_\w+)?$/i.test(name) ? (after[0] ?? args[0]) : undefined;
      const known = process.dialect.isPython && after.length > 0;
      const count =
        each.kind === "function" ? each.code.parameters.filter(({ value }) => value.is !== "assign").length : 1;
      if (items) mapItems(process, itemsOf(items), each);
      else process.maybe(() => process.call(each, given(...(known ? after : Array<Thing>(count).fill(unknown)))));
    }
  }
}
