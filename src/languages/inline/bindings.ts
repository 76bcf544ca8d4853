/** Finds where a variable of inline code gets its value: an assignment, a loop, a callback or a function's callers. */

import { STAR } from "../../model/value.js";
import type { Extent } from "./extents.js";
import { endOf, expressionsFrom, receiverBefore, split } from "./extents.js";
import type { Outline } from "./outline.js";

export interface Binding {
  /** `value`: any one of the expressions. `item`: an item of one. `rest`: the list of them all. */
  takes: "value" | "item" | "rest";
  from: Extent[];
  /** Its place among the names that a loop unpacks each item into. */
  member?: number;
  /** Where the variable is introduced. */
  at: number;
}

const MAX_CALLERS = 64;
/** Each alternative's groups are named for what they hold. */
const BINDER = new RegExp(
  [
    String.raw`\bwith\b(?<managed>[^\n:]{1,200})\bas\s+(?<alias>\w+)`,
    String.raw`\bfor\W{1,3}(?:const |let |var )?(?<loop>[\w$, ()[\]]{1,80}?) (?:in|of) `,
    String.raw`\.(?:forEach|map|each|flatMap)\s*(?:\(\s*(?:async )?(?:function ?)?\(?|(?:\{|do)\s*\|)\s*(?<callback>[\w$]+)`,
    String.raw`\bforeach ?\((?<listed>[^;\n]{1,200}?) as (?:\$\w+ => )?(?<element>\$\w+)`,
    String.raw`\b(?:def|function) (?<declared>[\w$]+)\s*\((?<formal>[^()]{0,200})\)`,
    String.raw`(?<![\w.$])(?<assigned>[$@]?\w+) {0,40}(?:=(?![=>~])|<-)(?: ?(?:async )?\(?(?<arrow>[\w$, .]{1,200}?)\)? ?=>)?`,
  ].join("|"),
  "g",
);

export class Bindings {
  private readonly binders = new Map<string, RegExpExecArray[]>();

  constructor(private readonly code: Outline) {
    for (const found of code.text.matchAll(BINDER)) {
      const { alias, loop, element, callback, formal, assigned, arrow } = found.groups ?? {};
      // `cwd=folder` among a call's arguments names a parameter of that call.
      if (assigned && /[(,]\s*$/.test(this.before(found.index)) && code.text[found.index + assigned.length] === "=")
        if (!/\b(const|let|var) [^;\n(]*$/.test(this.before(found.index))) continue;
      for (const name of new Set(`${[alias, loop, element, callback, formal, assigned, arrow]}`.match(/[$@]?\w+/g))) {
        const known = this.binders.get(name);
        if (known) known.push(found);
        else this.binders.set(name, [found]);
      }
    }
  }

  private before(position: number): string {
    return this.code.text.slice(Math.max(0, position - 80), position);
  }

  of(name: string, position: number): Binding | undefined {
    const binders = this.binders.get(name) ?? [];
    const ahead = binders.find(({ index }) => index > position);
    const found =
      ahead && this.comprehends(ahead, position)
        ? ahead
        : binders.findLast((each) => this.endOfBinder(each) <= position);
    return found && this.read(name, found);
  }

  /** In a comprehension the loop comes after the use, inside the same brackets. */
  private comprehends({ 0: whole, index }: RegExpExecArray, position: number): boolean {
    const { text } = this.code;
    if (!/^for \w/.test(whole) || index - position > 400) return false;
    let closing = endOf(text, position);
    while (closing < index) closing = endOf(text, closing + 1);
    return closing < text.length && closing === endOf(text, index);
  }

  /** An assignment takes effect after its own right side, so that `x = x + 1` reads the earlier `x`. */
  private endOfBinder({ 0: whole, groups, index }: RegExpExecArray): number {
    const end = index + whole.length;
    return groups?.assigned && !groups.arrow ? endOf(this.code.text, end, ";\n,") : end;
  }

  private read(name: string, { 0: whole, groups = {}, index: at }: RegExpExecArray): Binding {
    const { text } = this.code;
    const { managed, listed, loop, callback, declared, formal, assigned, arrow } = groups;
    const end = at + whole.length;
    if (managed) return { takes: "value", from: [[at + 4, at + 4 + managed.length]], at };
    const opened = at + whole.indexOf("(") + 1;
    if (listed) return { takes: "item", from: [[opened, opened + listed.length]], at };
    if (callback) return { takes: "item", from: [receiverBefore(text, at)], at };
    if (loop) {
      const names: string[] = loop.match(/[\w$]+/g) ?? [];
      const from = split(text, [end, endOf(text, end, ":;\n")], / (if|for|do)\b/y).slice(0, 1);
      return { takes: "item", from, member: names.length > 1 ? names.indexOf(name) : undefined, at };
    }
    const parameters = formal ?? arrow;
    if (parameters === undefined) return { takes: "value", from: expressionsFrom(text, end, false).slice(0, 1), at };
    const passed = this.passed(declared ?? assigned ?? "", parameters.split(","), name);
    const fallback = formal
      ? new RegExp(`[(, ]${name.replaceAll("$", "\\$")} *=(?! *(None|null)\\b)`).exec(whole)
      : null;
    const defaults = fallback ? expressionsFrom(text, at + fallback.index + fallback[0].length, true).slice(0, 1) : [];
    return { ...passed, from: [...passed.from, ...defaults], at };
  }

  /** What the calls of a function give for one of its parameters. */
  private passed(callee: string, parameters: string[], name: string): Omit<Binding, "at"> {
    const { text } = this.code;
    const position = parameters.findIndex((parameter) => /[\w$]+/.exec(parameter)?.[0] === name);
    const pattern = new RegExp(`(?<![\\w.$]|def |function )${callee.replaceAll("$", "\\$")}\\(`, "g");
    const calls = [...text.matchAll(pattern)];
    if (position < 0 || calls.length > MAX_CALLERS) return { takes: "value", from: [] };
    const starts = calls.map(({ 0: opening, index }) => index + opening.length);
    const given = starts.map((start) => expressionsFrom(text, start, true));
    if (/^\s*(\*|\.\.\.)/.test(parameters[position] ?? "")) {
      return { takes: "rest", from: given.map((args) => [args[position]?.[0] ?? 0, args.at(-1)?.[1] ?? 0]) };
    }
    const byKeyword = (extent: Extent) => /^\s*(\w+)\s*=(?![=>])/.exec(text.slice(...extent))?.[1];
    const from = given.flatMap((args) =>
      args.filter((each, i) => (byKeyword(each) ?? i) === (byKeyword(each) ? name : position)),
    );
    return { takes: "value", from };
  }

  /** Whether some line up to `end` is indented no deeper than the one at `start`. */
  private leavesBlock(start: number, end: number): boolean {
    const depth = this.indentation(start);
    return [...this.code.text.slice(start, end).matchAll(/\n([ \t]*)(?=\S|$)/g)].some(
      ([, space = ""]) => space.length <= depth,
    );
  }

  private indentation(position: number): number {
    const { text } = this.code;
    return text.slice(text.lastIndexOf("\n", position) + 1, position + 1).search(/\S|$/);
  }

  /** An assignment in a block that has ended by `position` may not have happened. */
  isConditional({ at }: Binding, position: number): boolean {
    return this.indentation(at) > this.indentation(position) || /\b(if|else)\b[^;\n]*$/.test(this.before(at));
  }

  /** What is added to a list or a string between its definition and `position`. `isItem` tells `append` from `extend`. */
  additions(name: string, { at }: Binding, position: number): { extents: Extent[]; isItem: boolean }[] {
    const { text } = this.code;
    const pattern = new RegExp(
      `(?<![\\w.$])${name.replaceAll("$", "\\$")}(?:\\.(append|push|add|extend)\\(| *\\+=)`,
      "g",
    );
    return [...text.slice(at, position).matchAll(pattern)]
      .slice(0, MAX_CALLERS)
      .flatMap(({ 0: whole, 1: method, index }) => {
        const extents = expressionsFrom(text, at + index + whole.length, method !== undefined);
        return (extents.at(-1)?.[1] ?? position) < position
          ? [{ extents, isItem: method !== undefined && method !== "extend" }]
          : [];
      });
  }

  /** The names that a loop's variable must have to get from the loop's head to `position`, as globs, if a test says. */
  filter(name: string, { at }: Binding, position: number): string[] | undefined {
    const { text, literals } = this.code;
    const [start, end] = at < position ? [at, position] : [at, endOf(text, at, ";")];
    const test = new RegExp(
      String.raw`(\bnot |!)?(?<![\w.$])${name.replaceAll("$", "\\$")}(?:\.(?:name|lower\(\)|(suffix)))*` +
        String.raw`(?:\.(ends?_?with|starts?_?with)\??\(+| *(===?|!==?|in|not in) *[([{]?)((?:'\s*'[, ]*)+)([^\n]{0,40}\s*\bcontinue\b)?`,
      "i",
    );
    const passage = text.slice(start, end);
    const found = test.exec(passage);
    if (!found || /\b(else|elif|or)\b|\|\|/.test(passage.slice(found.index))) return undefined;
    const after = passage.slice(found.index + found[0].length);
    const [whole, not, suffix, method = "", comparison = "", , skips] = found;
    if (Boolean(not ?? /!|not/.exec(comparison)) !== Boolean(skips)) return undefined;
    if (!skips && (/\}\s*;?\s*\w|\b(continue|next|return)\b/.test(after) || this.leavesBlock(start + found.index, end)))
      return undefined;
    return [...whole.matchAll(/'\s*'/g)].map(({ index }) => {
      const wanted = literals.get(start + found.index + index)?.text ?? STAR;
      return suffix || /^e/i.test(method) ? STAR + wanted : method ? wanted + STAR : wanted;
    });
  }
}
