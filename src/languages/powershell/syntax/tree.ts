/** The syntax tree of PowerShell. Operators, keywords and type names are in lower case. */

import type { Span } from "../../../model/verdict.js";

export interface Parameter {
  name: string;
  /** Its type and attributes, by name. */
  attributes: string[];
  initial?: Expression;
}

export interface Block {
  kind: "block";
  parameters: Parameter[];
  body: Statement[];
  /** The code between the braces. */
  text: string;
}

/** A property, or with `args` a call of a method. */
export interface Member {
  kind: "member";
  of: Expression;
  name: Expression;
  isStatic: boolean;
  args?: Expression[];
  range: Span;
}

export type Expression =
  | Block
  | Member
  | { kind: "text"; text: string }
  | { kind: "number"; text: string }
  /** A string that expands. If `isBare`, it is an argument without quotes. */
  | { kind: "template"; parts: Expression[]; isBare: boolean }
  /** The name is as it was written, with its scope or drive. */
  | { kind: "variable"; name: string }
  | { kind: "list"; items: Expression[] }
  | { kind: "table"; entries: { key: Expression; value: Statement }[] }
  /** `( )`, `$( )` and `@( )`. */
  | { kind: "group"; body: Statement[]; isArray: boolean }
  | { kind: "type"; name: string }
  | { kind: "cast"; type: string; operand: Expression }
  | { kind: "index"; of: Expression; index: Expression }
  | { kind: "unary"; operator: string; operand: Expression }
  | { kind: "binary"; operator: string; left: Expression; right: Expression }
  | { kind: "ternary"; test: Expression; yes: Expression; no: Expression };

export type Element =
  | { kind: "parameter"; name: string; value?: Expression }
  | { kind: "argument"; value: Expression }
  | { kind: "splat"; name: string }
  /** What follows `--%`. */
  | { kind: "verbatim"; text: string };

export interface Redirect {
  /** `1` to `6`, or `*`. */
  stream: string;
  append: boolean;
  target: Expression;
}

export interface Command {
  kind: "command";
  operator?: "&" | ".";
  name: Expression;
  elements: Element[];
  redirects: Redirect[];
  range: Span;
}

export type Stage = Command | { kind: "value"; value: Expression; redirects: Redirect[]; range: Span };

/** `reads` lists the variables that a statement names outside its blocks. */
interface Simple {
  reads: string[];
  range: Span;
}

export type Pipeline = Simple & { kind: "pipeline"; stages: Stage[] };
export type Assignment = Simple & { kind: "assign"; target: Expression; operator: string; value: Statement };

export type Statement =
  | Pipeline
  | Assignment
  | { kind: "chain"; first: Statement; rest: { onSuccess: boolean; statement: Statement }[] }
  | { kind: "if"; clauses: { test: Statement; body: Statement[] }[]; otherwise: Statement[] }
  | { kind: "foreach"; name: string; over: Statement; body: Statement[] }
  /** `for`, `while` and `do`: `head` runs at least once. */
  | { kind: "loop"; head: Statement[]; body: Statement[] }
  | { kind: "switch"; subject: Statement[]; isExact: boolean; clauses: { test: Expression; body: Statement[] }[] }
  | { kind: "try"; body: Statement[]; handlers: Statement[][]; last: Statement[] }
  | { kind: "function"; name: string; block: Block }
  | { kind: "jump"; word: string; value?: Statement }
  /** `begin`, `process`, `end` and the like. */
  | { kind: "section"; name: string; body: Statement[] }
  /** Code that runs at some other time: a trap, or the members of a class. */
  | { kind: "later"; blocks: Block[] };
