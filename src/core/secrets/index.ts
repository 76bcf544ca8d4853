/** Masks secrets in whatever is logged, shown or sent about a command. docs/threat-model.md says what counts. */

import { type Text, textOf } from "../../languages/bash/syntax/written.js";
import { argumentsText } from "../../languages/tool-calls/render.js";
import type { Action, Subject } from "../../model/action.js";
import { MAX_COMMAND_BYTES } from "../../model/limits.js";
import { UNKNOWN } from "../../model/value.js";
import type { Finding, Span, Verdict } from "../../model/verdict.js";
import { type Found, findInCommand, findInText } from "./find.js";
import { isNamedBy, type Line, replaceable, valuesInUse } from "./in-use.js";
import { namesSecret } from "./names.js";
import { START_LENGTH, Values } from "./repeats.js";

const MASK = "***";
/** Unlike the mask, it is no glob. */
const STAND_IN = "masked0";

/** Text that is too long to be rated is not searched either, and only this much of it is shown. */
const SHOWN_OF_OVERSIZED = 1024;

/** Fields that the guard fills itself and that programs read. No value may blot one out. */
const OWN_FIELDS = new Set(
  `id requestId seal event status state risk rule rules decision mode kind runner scope possible why precision classes
  outcome by input via agent session cwd workspace timestamp hash ground step callId`.split(/\s+/),
);

export interface Carrier {
  command: string;
  /** What the command gets on standard input, what a file tool would write, or a tool's arguments. */
  input?: string;
  isTool?: boolean;
  /** Its findings, if they are at hand. What they show to be run or targeted stays visible. */
  findings?: readonly Partial<Finding>[];
  /** Its environment, whose secrets turn up in what is expanded or printed. */
  env?: Readonly<Record<string, string | undefined>>;
}

function searchable(text: string): Text {
  return textOf(Buffer.byteLength(text) > MAX_COMMAND_BYTES ? `${text.slice(0, SHOWN_OF_OVERSIZED)}…` : text);
}

function merged(ranges: Span[]): Span[] {
  const result: Span[] = [];
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}

function replaced(text: string, ranges: Span[], by = MASK): string {
  const pieces = ranges.map(({ start }, i) => text.slice(ranges[i - 1]?.end ?? 0, start) + by);
  return pieces.join("") + text.slice(ranges.at(-1)?.end ?? 0);
}

function rangesIn(source: Text | undefined, found: Found[]): Span[] {
  return merged(found.filter((each) => each.source === source).flatMap(({ ranges }) => ranges));
}

/** The ways in which a value may be repeated: its stretches and lines, as they are meant and as they are spelt. */
function spellingsOf({ value, source, ranges }: Found): string[] {
  const spellings = [value, source.text.slice(ranges[0]?.start ?? 0, ranges.at(-1)?.end ?? 0)];
  const pieces = value.includes(UNKNOWN) ? value.split(UNKNOWN) : spellings;
  return pieces.flatMap((piece) => piece.split("\n"));
}

/** A value that is no ordinary word is masked wherever else the command has it. */
function repeats(sources: Text[], values: string[]): Found[] {
  const telling = new Values(values.filter((value) => value.length >= 6 && !/^[a-z_-]+$/.test(value)));
  return sources.flatMap((source) =>
    telling.in(source.text).map(({ value, start, end }) => ({ value, source, ranges: [{ start, end }] })),
  );
}

/** What the text of a command and its input says about their secrets. */
class Search {
  private static last?: Search;

  /** A call is masked for its record, its request and its notice in turn, and one search serves them all. */
  static of(line: Line): Search {
    const { command, input, isTool } = Search.last?.line ?? {};
    const isSame = command === line.command && input === line.input && isTool === line.isTool;
    if (!Search.last || !isSame) Search.last = new Search(line);
    return Search.last;
  }

  readonly command: Text;
  readonly input?: Text;
  /** The values in the places that make them secrets. */
  readonly placed: Found[];
  /** Those, and their repeats. */
  readonly found: Found[];
  readonly values: string[];
  readonly inUse: string[];

  private constructor(readonly line: Line) {
    this.command = searchable(line.command);
    this.input = line.input === undefined ? undefined : textOf(line.input);
    this.placed = findInCommand(this.command, this.input);
    this.values = [...new Set(this.placed.map(({ value }) => value))];
    this.found = [...this.placed, ...repeats(this.input ? [this.command, this.input] : [this.command], this.values)];
    const shell = this.placed.find((each) => each.shell)?.shell;
    this.inUse = valuesInUse({ ...line, shell }, this.values, (some) => this.without(new Set(some), STAND_IN));
  }

  rangesOf(values: ReadonlySet<string>, source: Text): Span[] {
    return rangesIn(
      source,
      this.found.filter(({ value }) => values.has(value)),
    );
  }

  without(values: ReadonlySet<string>, by: string): Line {
    const text = (source: Text) => replaced(source.text, this.rangesOf(values, source), by);
    return { command: text(this.command), input: this.input && text(this.input) };
  }
}

/** The secrets of one command. */
export class Secrets {
  /** With its secrets masked. */
  readonly command: string;
  readonly input?: string;
  /** What is masked in those two. */
  readonly values: ReadonlySet<string>;
  private readonly search: Search;
  private readonly ranges: Span[];
  private readonly hidden: Values;
  private readonly inUse: Set<string>;

  constructor({ command, input, isTool = false, findings = [], env = {} }: Carrier) {
    const search = Search.of({ command, input, isTool });
    this.search = search;
    this.inUse = new Set([...search.inUse, ...search.values.filter((value) => isNamedBy(findings, value))]);
    this.values = new Set(search.values.filter((value) => !this.inUse.has(value)));
    ({ command: this.command, input: this.input } = search.without(this.values, MASK));
    this.ranges = search.rangesOf(this.values, search.command);
    const spellings = search.placed.filter(({ value }) => this.values.has(value)).flatMap(spellingsOf);
    for (const [name, value = ""] of Object.entries(env)) {
      const isTarget = () => findings.some(({ target }) => target?.startsWith("/") && target.includes(value));
      if (value.length >= START_LENGTH && namesSecret(name, value) && !isTarget()) spellings.push(value);
    }
    // What the masked command still shows is no secret elsewhere: a password "test" leaves the folder `test` alone.
    const shown = new Set(
      new Values(spellings).in(this.command).map(({ start, end }) => this.command.slice(start, end)),
    );
    this.hidden = new Values(spellings.filter((each) => !shown.has(each)));
  }

  /** The command and its input, with a harmless word in place of each masked value. */
  withStandIns(): Line {
    return this.search.without(new Set(replaceable(this.search.line, [...this.values])), STAND_IN);
  }

  /** Masks text that may repeat the command's secrets, or hold others: a reason, a finding, output. */
  text(text: string, isCode = false): string {
    if (text === this.search.line.command) return this.command;
    if (text === this.search.line.input) return this.input ?? "";
    const source = searchable(text);
    const own = (isCode ? findInCommand(source) : findInText(source)).filter(({ value }) => !this.inUse.has(value));
    return replaced(source.text, merged([...rangesIn(source, own), ...this.hidden.in(source.text)]));
  }

  /** Where a stretch of the command lies in the masked command. */
  span({ start, end }: Span): Span {
    const moved = (at: number, inMask: number) => {
      let shift = 0;
      for (const range of this.ranges) {
        if (at <= range.start) break;
        if (at < range.end) return range.start + shift + inMask;
        shift += MASK.length - (range.end - range.start);
      }
      return at + shift;
    };
    return { start: moved(start, 0), end: moved(end, MASK.length) };
  }

  /** A copy of plain data about the command, with every text masked and every `span` moved to match. */
  data<T>(data: T): T {
    const copy = (value: unknown, field: string): unknown => {
      if (typeof value === "string") return OWN_FIELDS.has(field) ? value : this.text(value, field === "text");
      if (Array.isArray(value)) return value.map((each) => copy(each, field));
      if (typeof value !== "object" || value === null) return value;
      if (field === "span") return this.span(value as Span);
      return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, copy(each, name)]));
    };
    return copy(data, "") as T;
  }
}

/** A copy of a record, request or message in which the secrets of its `command` are masked, in every field. */
export function masked<T extends object>(data: T, more?: Partial<Carrier>): T {
  const { command, findings, action } = data as { command?: unknown; findings?: unknown; action?: string | Action };
  const carrier = {
    command: typeof command === "string" ? command : "",
    isTool: (typeof action === "string" ? action : action?.kind) === "tool",
    findings: Array.isArray(findings) ? findings : [],
  };
  return new Secrets({ ...carrier, ...more }).data(data);
}

export function maskCommand(command: string): string {
  return new Secrets({ command }).command;
}

/** For text that belongs to no command. */
export function maskText(text: string): string {
  const source = textOf(text);
  return replaced(text, rangesIn(source, findInText(source)));
}

/** All that can hold a secret of the command's. */
export function carrierOf(subject: Subject, { findings }: Verdict): Carrier {
  const { command, env, input } = subject;
  if (subject.kind === "tool") return { command, env, findings, input: argumentsText(subject), isTool: true };
  return { command, env, findings, input: "bytes" in input ? input.bytes.toString().replace(/\n$/, "") : undefined };
}
