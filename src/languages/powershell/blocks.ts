/** Calling script blocks, functions and scripts. */

import { isExact } from "../../model/value.js";
import { either, follow } from "../shared/flow.js";
import { type Outcome, SUCCESS } from "../shared/shell.js";
import { type Argument, Bound } from "./binding.js";
import { boolean, type Closure, type Item, type Items, tableItem, unknown } from "./items.js";
import type { Session } from "./session.js";
import type { Block } from "./syntax/tree.js";

function bindParameters(session: Session, { parameters }: Block, args: readonly Argument[], input?: Items): void {
  session.shell.spend((parameters.length * (args.length + 1)) / 16);
  const declared = parameters.map(({ name, attributes }) => ({
    spellings: [name],
    isSwitch: attributes.includes("switch"),
  }));
  const positions = declared.filter(({ isSwitch }) => !isSwitch).flatMap(({ spellings }) => spellings);
  const bound = new Bound(args, declared, positions);
  for (const { name, attributes, initial } of parameters) {
    const byDefault = () => {
      if (initial) return session.evaluate(initial);
      if (attributes.includes("switch")) return boolean(false);
      // It may be mandatory, come from the pipeline or have been given under an alias.
      return attributes.includes("parameter") || bound.isDoubtful ? (input ?? unknown()) : [];
    };
    session.set(name, bound.named.get(name) ?? byDefault());
  }
  const given = new Map([...bound.named].map(([name, items]) => [name.toLowerCase(), items]));
  session.set("PSBoundParameters", [tableItem(given, session.shell.scene.serial())]);
  session.set("args", parameters.length ? bound.rest : args.flatMap(spelt));
  if (input) session.set("input", input);
  // Only a function that asks for the common parameters gets them.
  if (bound.named.has("WhatIf") && parameters.length) session.set("WhatIfPreference", bound.get("WhatIf"));
}

/** An argument as `$args` holds it. */
function spelt({ name, items = [] }: Argument): Items {
  return name === undefined ? items : [{ text: `-${name}`, sources: [] }, ...items];
}

/** The reverse, for `@args` and for the words of a script's command line. */
export function asArgument(item: Item): Argument {
  const [, name, attached] = /^-([a-z]\w*)(?::(.*))?$/is.exec(item.text) ?? [];
  if (!name) return { items: [item] };
  if (attached === undefined) return { name };
  const truth = /^\$?(true|false)$/i.exec(attached)?.[1];
  return { name, items: truth ? boolean(/^t/i.test(truth)) : [{ ...item, text: attached }] };
}

export function runBlock(session: Session, block: Block, args: readonly Argument[], input?: Items): Outcome {
  bindParameters(session, block, args, input);
  return session.run(block.body);
}

function inFrame(session: Session, { block, frame }: Closure, body: () => Outcome): Outcome {
  const { shell } = session;
  const { origin } = shell;
  return follow(shell, block, () => {
    // Code from another file is reported at the command that calls it.
    const placed = frame.file && frame !== origin.frame ? { ...frame, caller: origin } : frame;
    shell.origin = { frame: placed, range: frame === origin.frame ? origin.range : { start: 0, end: 0 } };
    const outcome = body();
    shell.origin = origin;
    return outcome;
  });
}

/** Calls it in the scope of its caller. */
export function call(session: Session, closure: Closure, args: readonly Argument[] = [], input?: Items): Outcome {
  return inFrame(session, closure, () => runBlock(session, closure.block, args, input));
}

/** Follows one turn of a loop. A wildcard or something unknown stands for any number of items, or none. */
export function turn(session: Session, item: Item, body: () => Outcome): Outcome {
  const { shell } = session;
  shell.spend();
  return isExact(item.text) ? body() : either(shell, [() => shell.scene.under("loops", body), () => SUCCESS]);
}

export function withCurrent(session: Session, item: Item, body: () => Outcome): Outcome {
  const { scope } = session.shell;
  const before = scope.get("$_");
  session.set("_", [item]);
  const outcome = turn(session, item, body);
  scope.set("$_", before);
  return outcome;
}

/** Runs it with each item as `$_`. */
export function forEach(session: Session, closure: Closure, items: Items): void {
  for (const item of items)
    withCurrent(session, item, () => inFrame(session, closure, () => session.run(closure.block.body)));
}

/** Whatever is handed a block may run it, with any arguments. So may a block in a table, as `Select-Object` takes. */
export function mayRun(session: Session, given: Items, input: Items = unknown()): void {
  const values = given.flatMap((item) => (item.table ? [...item.table.values()].flat() : [item]));
  for (const { closure } of values) {
    if (!closure) continue;
    const run = () => {
      for (const { name } of closure.block.parameters) session.set(name, unknown());
      session.collect(() => forEach(session, closure, input.length ? input : unknown()));
      return {};
    };
    either(session.shell, [() => session.scoped(run), () => SUCCESS]);
  }
}
