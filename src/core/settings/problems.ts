/** Turns the parser's and the schema's complaints into sentences with a place. */
import { findNodeAtLocation, type JSONPath, type Node, type ParseError, printParseErrorCode } from "jsonc-parser";
import type * as v from "valibot";
import { escapeText } from "../../platform/display.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import { closest } from "../../platform/spelling.js";
import type { SettingsDocument } from "./document.js";
import { userOnlyEntries } from "./schema.js";

const MAX_SHOWN = 10;

export interface Problem {
  offset: number;
  cause: string;
}

const SYNTAX_CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: "expected a key in double quotes",
  ValueExpected: "expected a value",
  ColonExpected: "expected a colon",
  CommaExpected: "expected a comma before this",
  CloseBraceExpected: "expected a closing }",
  CloseBracketExpected: "expected a closing ]",
  EndOfFileExpected: "expected the end of the file",
  UnexpectedEndOfComment: "this comment is not closed",
  UnexpectedEndOfString: "this string is not closed",
  InvalidEscapeCharacter: "this string has an unknown escape; write a backslash as \\\\",
  InvalidCharacter: "this string holds a control character; write a tab as \\t",
};

export function syntaxProblem({ text }: SettingsDocument, { error, offset, length }: ParseError): Problem {
  const token = text.slice(offset, offset + Math.min(length, 40));
  const found = /^\s/.test(token) ? "a non-ASCII space" : token;
  const cause =
    SYNTAX_CAUSES[printParseErrorCode(error)] ??
    `${found} is not JSON; keys and text go in straight double quotes, and comments start with //`;
  return { offset, cause };
}

/** JSON parsers keep the last of two equal keys, which would silently drop the rules under the first. */
export function repeatedKeys(node: Node): Problem[] {
  const problems: Problem[] = [];
  const seen = new Set<string>();
  const pending = [node];
  for (const { type, children = [] } of pending) {
    seen.clear();
    for (const child of children) {
      pending.push(child);
      if (type !== "object") continue;
      const key: string = child.children?.[0]?.value;
      if (seen.has(key)) problems.push({ offset: child.offset, cause: `"${key}" is given twice` });
      seen.add(key);
    }
  }
  return problems;
}

type Issue = v.BaseIssue<unknown>;

/** A union reports on all its branches. Those that got inside the value say what is wrong with it. */
function innermost(issue: Issue, above: v.IssuePathItem[]): [Issue, v.IssuePathItem[]][] {
  const path = [...above, ...(issue.path ?? [])];
  const branches = issue.issues?.filter((branch) => branch.path || branch.kind === "validation") ?? [];
  // To the object branch, a list is an object with unknown keys.
  const fitting = branches.filter((branch) => !Array.isArray(issue.input) || branch.path?.[0].type !== "object");
  return fitting.length ? fitting.flatMap((branch) => innermost(branch, path)) : [[issue, path]];
}

interface SchemaParts {
  entries?: Record<string, SchemaParts>;
  wrapped?: SchemaParts;
  getter?: () => SchemaParts;
  item?: SchemaParts;
  options?: SchemaParts[];
}

/** The keys that a schema allows in the object at `path`. */
function keysAt(schema: SchemaParts | undefined, path: JSONPath): string[] {
  if (!schema) return [];
  const inner = schema.wrapped ?? schema.getter?.();
  if (inner) return keysAt(inner, path);
  if (schema.options) return schema.options.flatMap((option) => keysAt(option, path));
  const [step, ...rest] = path;
  if (step === undefined) return Object.keys(schema.entries ?? {});
  return keysAt(typeof step === "number" ? schema.item : schema.entries?.[step], rest);
}

function nameOf(path: JSONPath): string {
  const name = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`)).join("");
  return name.replace(/^\./, "") || "the file";
}

const TYPE_NAMES: Record<string, string> = {
  Array: "a list",
  Object: "an object",
  boolean: "true or false",
  number: "a number",
  string: "text",
};

function inWords(types: string): string {
  return types
    .replace(/^\((.*)\)$/, "$1")
    .split(" | ")
    .map((type) => TYPE_NAMES[type] ?? type.slice(0, 60))
    .join(" or ");
}

function unknownKey(schema: v.GenericSchema, path: JSONPath): string {
  const key = String(path.at(-1));
  if (path.length === 1 && Object.hasOwn(userOnlyEntries, key)) {
    return `"${key}" could loosen the guard, and a project may only tighten it; set it in your own settings file`;
  }
  const known = keysAt(schema as SchemaParts, path.slice(0, -1));
  const meant = closest(key, known);
  return `unknown key "${nameOf(path)}"; ${meant ? `did you mean "${meant}"?` : `the keys are ${known.join(", ")}`}`;
}

export function schemaProblems(root: Node, schema: v.GenericSchema, issues: Issue[]): Problem[] {
  const locate = (path: JSONPath) => findNodeAtLocation(root, root.type === "array" ? path.slice(1) : path);
  return issues
    .flatMap((issue) => innermost(issue, []))
    .map(([issue, steps]) => {
      const path = steps.map((step) => step.key as string | number);
      const node = locate(path);
      if (!node) return { offset: locate(path.slice(0, -1))?.offset ?? 0, cause: `${nameOf(path)} is missing` };
      if (issue.expected === "never") return { offset: node.parent?.offset ?? 0, cause: unknownKey(schema, path) };
      const complaint = issue.message.startsWith("Invalid")
        ? `must be ${inWords(issue.expected ?? "")}, not ${inWords(issue.received)}`
        : issue.message;
      return { offset: node.offset, cause: `${nameOf(path)} ${complaint}` };
    });
}

export function settingsError({ file, text }: SettingsDocument, problems: Problem[]): GuardError {
  const lines = problems
    .toSorted((a, b) => a.offset - b.offset)
    .slice(0, MAX_SHOWN)
    .map(({ offset, cause }) => {
      const before = text.slice(0, offset).split(/\r\n?|\n/);
      return escapeText(`${file}:${before.length}:${(before.at(-1)?.length ?? 0) + 1}: ${cause}`);
    });
  if (problems.length > MAX_SHOWN) lines.push(`and ${problems.length - MAX_SHOWN} more`);
  return new GuardError(EXIT.badSettings, lines.join("\n"), "Nothing runs until that file is mended or moved away.");
}
