/** Works out what an expression of inline code may stand for, as far as literals and common idioms tell. */

import { STAR, UNKNOWN, UNSET } from "../../model/value.js";
import { makeTemporary } from "../shared/file-effects.js";
import type { CodeContext } from "../shared/shell.js";
import { readVariable } from "../shared/variables.js";
import { Bindings } from "./bindings.js";
import type { Extent } from "./extents.js";
import { endOf, expressionsFrom, split } from "./extents.js";
import type { Thing } from "./library.js";
import { apply, fillTemplate, flatten, joinPaths, textOf } from "./library.js";
import type { Literal, Outline } from "./outline.js";
import { outline } from "./outline.js";

/** What may stand before an expression without changing it. */
const PREFIX = /^(?:\s+|\w+\s*=(?![=>~])|\w+:\s)*/;
const DOTTED = /[$@]?[A-Za-z_]\w*(?:(?:\.|::|->)[A-Za-z_]\w*)*/y;
const MEMBER = /\s*\.([A-Za-z_]\w*)/y;
const HOME = /(^|\.)(homedir|home)$/;
const TEMP = /(^|\.)(tmpdir|sys_get_temp_dir)$/;
const NEW_TEMP = /(^|\.)(mktmpdir|mktempdir|tempdir)$/;
const CURRENT = /(^|\.)(cwd|getcwd|pwd)$/;
const ENVIRONMENT = /(^|\.|\$)(getenv|ENV(\.fetch)?)$/;
const MAX_DEPTH = 40;
const MAX_ITEMS = 256;
const MAX_TEXT = 16384;
const MAX_POSSIBILITIES = 64;

function capped(things: Thing[]): Thing[] {
  const distinct = [...new Set(things)];
  return distinct.length > MAX_POSSIBILITIES ? [...distinct.slice(0, MAX_POSSIBILITIES), UNKNOWN] : distinct;
}

/** Every way to take one possibility from each part. */
function combinations(parts: Thing[][]): Thing[][] {
  return parts.reduce<Thing[][]>(
    (rows, part) =>
      rows.flatMap((row) =>
        (part.length > 1 && rows.length * part.length > MAX_POSSIBILITIES + 1 ? [UNKNOWN] : part).map((thing) => [
          ...row,
          thing,
        ]),
      ),
    [[]],
  );
}

/** What `+` makes of lists or of strings. */
function sum(terms: Thing[]): Thing {
  if (terms.some((term) => term.length > (Array.isArray(term) ? MAX_ITEMS : MAX_TEXT))) return UNKNOWN;
  return terms.some(Array.isArray) ? terms.flat() : terms.map(textOf).join("");
}

export class Expressions {
  private readonly known = new Map<string, Thing[]>();
  private found: Bindings | undefined;
  private depth = 0;

  /** `outer` gives the variables of the code around an interpolated expression. */
  constructor(
    private readonly context: CodeContext,
    private readonly code: Outline,
    private readonly outer?: (name: string) => Thing[] | undefined,
  ) {}

  /** The strings that it may be, or that it lists. */
  texts(extent: Extent): string[] {
    return [...new Set(flatten(this.evaluate(extent)))];
  }

  /** The values that comma-separated expressions may have together. */
  lists(extents: Extent[]): Thing[][] {
    const { text } = this.code;
    const spreads = extents.map((extent) => /^\s*(\*|\.\.\.)/.exec(text.slice(...extent))?.[0].length ?? 0);
    const parts = extents.map(([start, end], i) => this.evaluate([start + (spreads[i] ?? 0), end]));
    return combinations(parts).map((row) => row.flatMap((thing, i) => (spreads[i] ? thing : [thing])));
  }

  literal({ text, interpolation, start }: Literal): string[] {
    if (!interpolation) return [text];
    const parts = text.split(interpolation).map((part, i) => {
      if (i % 2 === 0) return [part];
      const inner = new Expressions(this.context, outline(this.context.language, part), (name) =>
        this.variable(name, start),
      );
      return this.outer ? [UNKNOWN] : inner.evaluate([0, part.length]);
    });
    return combinations(parts).map((row) => row.map(textOf).join(""));
  }

  private evaluate(extent: Extent): Thing[] {
    const key = extent.join();
    let things = this.known.get(key);
    if (things || this.depth > MAX_DEPTH) return things ?? [UNKNOWN];
    this.context.shell.spend(1 + (extent[1] - extent[0]) / 128);
    // A definition that leads back to itself finds this.
    this.known.set(key, [UNKNOWN]);
    this.depth++;
    things = capped(this.operation(extent));
    this.depth--;
    this.known.set(key, things.length ? things : [UNKNOWN]);
    return things.length ? things : [UNKNOWN];
  }

  private operation([from, end]: Extent): Thing[] {
    const { language } = this.context;
    const start = from + (PREFIX.exec(this.code.text.slice(from, end))?.[0].length ?? 0);
    const operands = (operator: RegExp) => {
      const parts = split(this.code.text, [start, end], operator);
      return parts.length > 1 ? parts : undefined;
    };
    const [modified] = operands(/ (if|unless|do)\b/y) ?? [];
    if (modified) return this.evaluate(modified);
    const choices = operands(/\|\||\?\?| or /y);
    if (choices) return choices.flatMap((choice) => this.evaluate(choice));
    const terms = operands(language === "perl" || language === "php" ? /\./y : /\+| \.\. /y);
    if (terms) return this.lists(terms).map(sum);
    const formatted = operands(/%/y);
    if (formatted)
      return this.lists(formatted).map(([template, ...rest]) => fillTemplate(textOf(template), rest.flat()));
    const steps = operands(/\//y);
    return steps ? this.lists(steps).map((row) => joinPaths(row.map(textOf), true)) : this.chain(start, end);
  }

  private match(pattern: RegExp, at: number): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.code.text);
  }

  /** The expressions in the brackets that open at `at`, and the index after them. */
  private bracketed(at: number): { items: Extent[]; end: number } {
    const { text } = this.code;
    return { items: expressionsFrom(text, at + 1, true), end: endOf(text, at + 1) + 1 };
  }

  /** A value and the members, calls and subscripts after it. */
  private chain(start: number, end: number): Thing[] {
    const { text } = this.code;
    let { things, end: at } = this.primary(start, end);
    while (text.slice(at, end).trim()) {
      const member = this.match(MEMBER, at);
      if (!member) return [UNKNOWN];
      at += member[0].length;
      const call = text[at] === "(" ? this.bracketed(at) : undefined;
      at = call?.end ?? at;
      things = this.call(member[1] ?? "", things, call?.items ?? []);
    }
    return things;
  }

  private call(name: string, receivers: Thing[] | undefined, args: Extent[]): Thing[] {
    const { shell } = this.context;
    const positional = args.filter((extent) => !/^\s*(\{|\w+\s*=)|=>/.test(this.code.text.slice(...extent)));
    const rows = this.lists(positional);
    return (receivers?.flatMap((receiver) => rows.map((row) => [receiver, ...row])) ?? rows).map((row) =>
      apply(name, row, receivers !== undefined, shell.home),
    );
  }

  private primary(start: number, end: number): { things: Thing[]; end: number } {
    const { text, literals } = this.code;
    const literal = literals.get(start);
    if (literal) return { things: literal.runs ? [UNKNOWN] : this.literal(literal), end: literal.end };
    if (text[start] === "[" || text[start] === "(") {
      const { items, end: after } = this.bracketed(start);
      const isGroup = items.length === 1 && text[start] === "(";
      return { things: isGroup && items[0] ? this.evaluate(items[0]) : this.lists(items), end: after };
    }
    const dotted = this.match(DOTTED, start)?.[0];
    if (!dotted) return { things: [UNKNOWN], end };
    const [head = ""] = dotted.split(/\.|::|->/);
    const bound = text[start + head.length] === "(" ? undefined : this.variable(head, start);
    if (bound) return { things: bound, end: start + head.length };

    const after = start + dotted.length;
    const name = dotted.replace(/::|->/g, ".").replace(/\.new$/, "");
    if ("([{".includes(text[after] ?? "!")) {
      const { items, end: closed } = this.bracketed(after);
      return { things: this.named(name, items), end: closed };
    }
    // Ruby and Perl need no parentheses.
    if (this.match(/ +['$]/y, after) && after < end) return { things: this.named(name, [[after, end]]), end };
    return { things: this.named(name, undefined), end: after };
  }

  /** What a name of the standard library gives. */
  private named(name: string, args: Extent[] | undefined): Thing[] {
    const { shell } = this.context;
    const [first, ...fallback] = args ?? [];
    const written = first ? this.code.text.slice(...first).trim() : "";
    const variable = (key: string, otherwise = UNSET) => readVariable(shell, key).items[0]?.text ?? otherwise;
    if (NEW_TEMP.test(name)) return [makeTemporary(shell, "directory")];
    if (HOME.test(name)) return [shell.home];
    if (TEMP.test(name)) return [shell.targets.temp];
    if (CURRENT.test(name)) return [shell.cwd];
    if (first && ENVIRONMENT.test(name)) {
      const keys = name === "$ENV" && /^\w+$/.test(written) ? [written] : this.texts(first);
      return keys.map((key) => variable(key, fallback[0] && this.texts(fallback[0])[0]));
    }
    if (name === "Dir" && first) return this.call("glob", undefined, [first]);
    if (args) return this.call(name.slice(name.lastIndexOf(".") + 1), undefined, args);
    return [UNKNOWN];
  }

  /** The values that a variable had before a definition, leaving out placeholders such as `nil`. */
  private earlier(name: string, position: number): Thing[] {
    this.depth++;
    const things = this.variable(name, position) ?? [];
    this.depth--;
    return things.filter((thing) => thing !== UNKNOWN);
  }

  private variable(name: string, position: number): Thing[] | undefined {
    if (this.outer) return this.outer(name);
    this.found ??= new Bindings(this.code);
    const binding = this.found.of(name, position);
    if (!binding) return undefined;
    this.context.shell.spend(1 + Math.abs(position - binding.at) / 128);
    const things = binding.from.flatMap((extent) => this.evaluate(extent));
    if (things.length === 0) return [UNKNOWN];
    if (binding.takes === "value") {
      const isConditional = this.found.isConditional(binding, position) && this.depth < MAX_DEPTH;
      return isConditional ? [...things, ...this.earlier(name, binding.at)] : things;
    }
    const glob = this.found.filter(name, binding, position);
    return things
      .flatMap((thing) => (Array.isArray(thing) ? thing : [UNKNOWN]))
      .map((item) => (glob && typeof item === "string" && item.endsWith(STAR) ? item.slice(0, -1) + glob : item));
  }
}
