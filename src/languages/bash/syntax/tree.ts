/** The syntax tree that the resolver walks: bash, reduced to the distinctions that change what runs. */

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
  | { kind: "alternatives"; negated: boolean; inner: Word };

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

export interface Simple extends Expanding {
  kind: "simple";
  assignments: Assignment[];
  words: (Word | Assignment)[];
  redirects: Redirect[];
}

export interface For extends Expanding {
  kind: "for";
  name: string;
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
  | ({ kind: "redirected"; body: Node; redirects: Redirect[] } & Expanding)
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
