/** The small language that Python and JavaScript are both translated into. Statements and expressions are alike in it. */

import type { Span } from "../../model/verdict.js";

/** An argument, a parameter, an item of a list or an entry of a record. */
export interface Item {
  value: Code;
  key?: Code;
  /** It stands for all the items of a list, or all the entries of a record. */
  spreads?: "items" | "entries";
}

/** Where an assignment puts a name. Without one, it changes the name where that is already. */
export type Reach = "block" | "function";

export interface FunctionCode {
  is: "function";
  name: string;
  /** Patterns, as on the left of an assignment. One with a default is itself an `assign`. */
  parameters: Item[];
  body: Code;
  /** It is called by reading it from its object. */
  isGetter?: boolean;
}

export interface CallCode {
  is: "call";
  callee: Code;
  args: Item[];
  at: Span;
  isNew?: boolean;
}

export type Code =
  | { is: "constant"; value: string | number | boolean | null }
  | { is: "pattern"; source: string }
  | { is: "template"; parts: Code[] }
  | { is: "name"; name: string }
  | { is: "member"; of: Code; key: Code; at: Span }
  | { is: "list"; items: Item[] }
  | { is: "record"; items: Item[] }
  | { is: "operation"; operator: string; left: Code; right: Code }
  | { is: "not"; of: Code }
  | CallCode
  | FunctionCode
  | { is: "class"; name: string; bases: Code[]; body: Code }
  | { is: "decorated"; decorator: Code; of: Code }
  | { is: "import"; module: Code; at: Span }
  /** Takes every name of a module into this one. */
  | { is: "open"; module: Code }
  | { is: "assign"; target: Code; value: Code; reach?: Reach }
  /** Assignments to these names go to an enclosing function or the module. */
  | { is: "outer"; names: string[] }
  /** Its value is that of the last step. */
  | { is: "block"; steps: Code[]; hasScope?: boolean }
  | { is: "if"; test: Code; yes: Code; no: Code }
  | { is: "each"; target: Code; of: Code; body: Code }
  | { is: "while"; test: Code; body: Code; at: Span }
  | { is: "try"; body: Code; handlers: Code[]; last: Code }
  | { is: "leave"; how: "return" | "raise" | "break" | "continue"; value: Code }
  /** The list of all that is yielded inside it: a comprehension, or the body of a generator. */
  | { is: "collect"; body: Code }
  | { is: "yield"; value: Code }
  /** Its parts run, and its value is not known. */
  | { is: "other"; parts: Code[] };

export interface Parsed {
  code: Code;
  /** Where the first thing stands that the parser could not make sense of. The rest has been translated. */
  errorAt?: number;
}

export const constant = (value: string | number | boolean | null): Code => ({ is: "constant", value });
export const named = (name: string): Code => ({ is: "name", name });
export const block = (steps: Code[]): Code => ({ is: "block", steps });
export const other = (parts: Code[] = []): Code => ({ is: "other", parts });
export const listOf = (values: Code[]): Code => ({ is: "list", items: values.map((value) => ({ value })) });
export const assign = (target: Code, value: Code, reach?: Reach): Code => ({ is: "assign", target, value, reach });
export const member = (of: Code, key: string, at: Span): Code => ({ is: "member", of, key: constant(key), at });
export const operation = (operator: string, left: Code, right: Code): Code => ({
  is: "operation",
  operator,
  left,
  right,
});
export const callOf = (callee: Code, values: Code[], at: Span): Code => ({
  is: "call",
  callee,
  args: values.map((value) => ({ value })),
  at,
});

export const NOTHING = constant(null);
