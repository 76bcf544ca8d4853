/** The classes that a script defines, and their instances. */

import type { Process } from "./process.js";
import type { Fields, Given, Thing } from "./things.js";
import { ANYTHING, either, exactText, given, mapOptions, NONE, native, text } from "./things.js";
import type { Variables } from "./variables.js";

const MAX_ANCESTORS = 32;

function inherited(object: Fields, name: string): Thing | undefined {
  const line = [object];
  for (const each of line) {
    const found = each.fields.get(name) ?? each.find?.(name);
    if (found) return found;
    for (const base of each.bases ?? []) if (base.kind === "record" && line.length < MAX_ANCESTORS) line.push(base);
  }
  return undefined;
}

/** A field of the object or of its classes. A method comes bound to `self`. A key that is not known may be any. */
export function fieldOf(process: Process, object: Fields, key: Thing, self: Thing = object): Thing | undefined {
  if (key.kind === "either") return mapOptions(key, (each) => fieldOf(process, object, each, self) ?? NONE);
  const name = exactText(key);
  if (name === undefined)
    return object.bases || object.find
      ? undefined
      : either([...object.fields.values(), ...(object.name ? [ANYTHING] : [])]);
  const found = inherited(object, name);
  const { isPython } = process.dialect;
  if (!found) return name === "default" && !isPython ? object : undefined;
  return mapOptions(found, (each) => {
    if (each.kind !== "function" || each.self || each.binding === "staticmethod") return each;
    const isInstance = self.kind === "record" && !self.isClass;
    if (each.binding === "property") return isInstance ? process.call({ ...each, self }, given()) : ANYTHING;
    if (each.binding === "classmethod") return { ...each, self: isInstance ? (self.bases?.[0] ?? self) : self };
    // In Python only what an instance finds in its class is a method.
    return !isPython || (isInstance && !object.fields.has(name)) ? { ...each, self } : each;
  });
}

function construct(process: Process, type: Fields, self: Thing, call: Given): boolean {
  const name = process.dialect.isPython ? "__init__" : "constructor";
  const initialise = inherited(type, name);
  if (initialise?.kind === "function") process.call({ ...initialise, self }, call);
  return initialise !== undefined;
}

export function instantiate(process: Process, type: Fields, call: Given): Thing {
  const self: Fields = { kind: "record", fields: new Map(), name: type.name, bases: [type] };
  if (construct(process, type, self, call)) return self;
  // A data class takes its fields in the order in which it declares them.
  const declared = [...type.fields].filter(([, each]) => each.kind !== "function").map(([name]) => name);
  for (const [i, each] of call.args.entries()) self.fields.set(declared[i] ?? "", each);
  for (const [name, each] of call.keywords) self.fields.set(name, each);
  return self;
}

/** `super` in JavaScript, and the function of that name in Python. */
export function superOf(process: Process, variables: Variables<Thing>): Thing {
  const { isPython } = process.dialect;
  const type = variables.get(" class");
  const self = variables.get(isPython ? " self" : "this") ?? ANYTHING;
  const bases: Fields = { kind: "record", fields: new Map(), bases: type?.kind === "record" ? type.bases : [] };
  const initialise = native((call) => {
    construct(process, bases, self, call);
    return NONE;
  });
  const find = (name: string) => (name === "__call__" ? initialise : fieldOf(process, bases, text(name), self));
  const parent: Fields = { kind: "record", fields: new Map(), name: "super", find };
  return isPython ? native(() => parent) : parent;
}

/** What Python's `with` gives. Leaving the block is followed at once: what matters is that it happens. */
export function enterContext(process: Process, manager: Thing): Thing {
  // One that is written as a generator yields it.
  if (manager.kind === "list") return either(manager.items);
  if (manager.kind !== "record" || !manager.bases) return manager;
  const call = (name: string) => {
    const method = fieldOf(process, manager, text(`__${name}__`)) ?? fieldOf(process, manager, text(`__a${name}__`));
    return method && process.call(method, given());
  };
  const entered = call("enter");
  call("exit");
  return entered ?? manager;
}
