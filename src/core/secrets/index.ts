/** Masks secrets in whatever is logged, shown or sent about a command. docs/secrets.md says what counts as one. */

import { type Text, textOf } from "../../languages/bash/syntax/written.js";
import { argumentsText } from "../../languages/tool-calls/render.js";
import type { Action, Subject } from "../../model/action.js";
import { UNKNOWN } from "../../model/value.js";
import type { Finding, Span, Verdict } from "../../model/verdict.js";
import { type Found, findInCommand, findInText } from "./find.js";
import { isNamedBy, valuesInUse } from "./in-use.js";
import { namesSecret } from "./names.js";

const MASK = "***";
/** Unlike the mask, it is no glob. */
const STAND_IN = "masked0";

/** Shorter values turn up by chance, so they are masked only where they were found. */
const MIN_REPEATED = 4;
/** Only so many values are looked for in other places, which keeps the time linear. */
const MAX_REPEATED = 200;
/** A value is still known by this much of its start, when the rest was cut off. */
const START_LENGTH = 8;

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

/** Where a value stands in a text, whole or cut short. A short one counts only as a word of its own. */
function* occurrences(text: string, value: string): Generator<Span> {
  const first = value.slice(0, START_LENGTH);
  for (let start = text.indexOf(first); start >= 0; ) {
    let end = start + first.length;
    while (end - start < value.length && text[end] === value[end - start]) end++;
    const isWhole = end - start === value.length;
    const isInWord = value.length < START_LENGTH && /\w/.test(text.charAt(start - 1) + text.charAt(end));
    if (isWhole ? !isInWord : (text[end] ?? "…") === "…") yield { start, end };
    start = text.indexOf(first, isWhole ? end : Math.max(start + 1, end - START_LENGTH));
  }
}

/** The ways in which a value may be repeated: its stretches and lines, as they are meant and as they are spelt. */
function spellingsOf({ value, source, ranges }: Found): string[] {
  const spellings = [value, source.text.slice(ranges[0]?.start ?? 0, ranges.at(-1)?.end ?? 0)];
  const pieces = value.includes(UNKNOWN) ? value.split(UNKNOWN) : spellings;
  return pieces.flatMap((piece) => piece.split("\n")).filter((piece) => piece.length >= MIN_REPEATED);
}

/** A value that is no ordinary word is masked wherever else the command has it. */
function repeats(sources: Text[], found: Found[]): Found[] {
  const values = [...new Set(found.map(({ value }) => value))].filter(
    (value) => value.length >= 6 && !/^[a-z_-]+$/.test(value),
  );
  return values
    .slice(0, MAX_REPEATED)
    .flatMap((value) => sources.map((source) => ({ value, source, ranges: [...occurrences(source.text, value)] })));
}

/** The secrets of one command. */
export class Secrets {
  /** With its secrets masked. */
  readonly command: string;
  readonly input?: string;
  private readonly original: Carrier;
  private readonly ranges: Span[];
  private readonly hidden: string[];
  private readonly inUse: Set<string>;

  constructor({ command, input, isTool, findings = [], env = {} }: Carrier) {
    const [line, fed] = [textOf(command), input === undefined ? undefined : textOf(input)];
    const placed = findInCommand(line, fed);
    const found = [...placed, ...repeats(fed ? [line, fed] : [line], placed)];
    const without = (some: Found[], by?: string) => ({
      command: replaced(command, rangesIn(line, some), by),
      input: fed && replaced(fed.text, rangesIn(fed, some), by),
    });
    const among = (values: Set<string>) => found.filter(({ value }) => values.has(value));

    const values = [...new Set(placed.map(({ value }) => value))];
    const shell = placed.find((each) => each.shell)?.shell;
    this.inUse = new Set([
      ...valuesInUse({ command, input, isTool, shell }, values, (some) => without(among(new Set(some)), STAND_IN)),
      ...values.slice(0, MAX_REPEATED).filter((value) => isNamedBy(findings, value)),
    ]);
    const secret = found.filter(({ value }) => !this.inUse.has(value));
    const masked = without(secret);
    this.original = { command, input };
    this.command = masked.command;
    this.input = masked.input;
    this.ranges = rangesIn(line, secret);
    const spellings = placed.filter(({ value }) => !this.inUse.has(value)).flatMap(spellingsOf);
    for (const [name, value = ""] of Object.entries(env)) {
      const isTarget = () => findings.some(({ target }) => target?.startsWith("/") && target.includes(value));
      if (value.length >= START_LENGTH && namesSecret(name, value) && !isTarget()) spellings.push(value);
    }
    // What the masked command still shows is no secret elsewhere: a password "test" leaves the folder `test` alone.
    this.hidden = [...new Set(spellings)]
      .slice(0, MAX_REPEATED)
      .filter((each) => occurrences(this.command, each).next().done);
  }

  /** Masks text that may repeat the command's secrets, or hold others: a reason, a finding, output. */
  text(text: string, isCode = false): string {
    if (text === this.original.command) return this.command;
    if (text === this.original.input) return this.input ?? "";
    const source = textOf(text);
    const own = (isCode ? findInCommand(source) : findInText(source)).filter(({ value }) => !this.inUse.has(value));
    const repeated = this.hidden.flatMap((value) => [...occurrences(text, value)]);
    return replaced(text, merged([...rangesIn(source, own), ...repeated]));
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
