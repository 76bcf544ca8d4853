/** The syntax tree that the resolver walks: bash or zsh, reduced to the distinctions that change what runs. */

import type { Value } from "../../../model/value.js";

export interface Range {
  start: number;
  end: number;
}

export interface Parameter {
  kind: "parameter";
  quoted: boolean;
  name: string;
  /** Written without braces, so that text which brace expansion puts after it lengthens the name. */
  open?: true;
  prefix?: "!" | "#";
  index?: Word;
  operator?: string;
  operands: Word[];
}

export interface Flag {
  letter: string;
  argument?: string;
}

export interface ZshParameter {
  kind: "zsh";
  quoted: boolean;
  flags: Flag[];
  /** Any of `=`, `~`, `^`, `#` and `+` before the name. */
  signs: string;
  name: string;
  /** The expansion that stands in the name's place. */
  inner?: Word;
  subscripts: Word[];
  /** `modify` has modifiers such as `:h:t` for its operand. */
  operator?: string;
  operands: Word[];
}

export type Part =
  /** Unquoted text, in which braces, tildes and globs are live. */
  | { kind: "bare"; text: string }
  | { kind: "quoted"; text: string }
  /** A bracket expression with quoted members, which cannot be read from bare text alone. */
  | { kind: "bracket"; members: Word }
  | Parameter
  | { kind: "command"; quoted: boolean; body: Node }
  | { kind: "process"; reads: boolean; body: Node }
  | { kind: "arithmetic"; expression: Word }
  /** An extended glob such as `!(a|b)`. */
  | { kind: "alternatives"; negated: boolean; inner: Word }
  | ZshParameter
  /** In zsh: `(a|b)`, or the qualifiers of a glob. */
  | { kind: "group"; choices: Word[] }
  /** In zsh: a parameter that has been expanded already, as it is before braces are. */
  | { kind: "values"; items: readonly Value[]; keepsEmpty: boolean };

export type Word = Part[];

export interface Assignment {
  name: string;
  append: boolean;
  index?: Word;
  value: Word;
  /** Set for `name=(...)`. */
  elements?: { key?: Word; value: Word }[];
}

export interface Redirect {
  /** The target of `<<` is the text of the here-document. */
  operator: "<" | ">" | ">>" | "<>" | "<&" | ">&" | "<<" | "<<<";
  descriptor: number;
  target: Word;
}

export type Test =
  | { kind: "compare"; operator: string; operands: Word[] }
  | { kind: "not"; operand: Test }
  | { kind: "all" | "any"; operands: Test[] };

/** A node that expands words. `reads` names the variables that they mention. */
export interface Expanding {
  range: Range;
  reads: string[];
}

export interface Redirecting {
  redirects: Redirect[];
  /** In zsh: a pipe takes the output too. */
  piped?: true;
}

export interface Simple extends Expanding, Redirecting {
  kind: "simple";
  assignments: Assignment[];
  words: (Word | Assignment)[];
}

export interface For extends Expanding {
  kind: "for";
  name: string;
  /** In zsh: further names, which take the next words in each turn. */
  more?: string[];
  words: Word[];
  body: Node;
}

export interface While {
  kind: "while";
  until: boolean;
  test: Node;
  body: Node;
}

export interface Case extends Expanding {
  kind: "case";
  subject: Word;
  items: { patterns: Word[]; body: Node; fallsThrough: boolean }[];
}

export interface Chain {
  kind: "chain";
  first: Node;
  rest: { onSuccess: boolean; node: Node }[];
}

export interface If {
  kind: "if";
  test: Node;
  body: Node;
  otherwise: Node;
}

export type Node =
  | Simple
  | For
  | While
  | Case
  | Chain
  | If
  | { kind: "list"; items: Node[] }
  | { kind: "pipeline"; commands: Node[] }
  | { kind: "not"; body: Node }
  | { kind: "subshell"; background: boolean; body: Node }
  | { kind: "function"; name: string; body: Node }
  | ({ kind: "redirected"; body: Node } & Redirecting & Expanding)
  | { kind: "always"; body: Node; after: Node }
  | ({ kind: "test"; test: Test } & Expanding)
  | ({ kind: "arithmetic"; expression: Word } & Expanding);

export interface SyntaxProblem {
  message: string;
  range: Range;
}

export interface Parsed<T> {
  tree: T;
  problems: SyntaxProblem[];
}
