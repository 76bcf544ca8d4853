/** Finds where a variable of inline code gets its value: an assignment, a loop, a block or a function's callers. */

import { STAR } from "../../model/value.js";
import type { Extent } from "./extents.js";
import { endOf, expressionsFrom, receiverBefore, split } from "./extents.js";
import type { Outline } from "./outline.js";

export interface Binding {
  /** `value`: any one of the expressions. `item`: an item of one. */
  takes: "value" | "item";
  from: Extent[];
  /** Where the variable is introduced. */
  at: number;
}

const MAX_CALLERS = 64;
/** Each alternative's groups are named for what they hold. */
const BINDER = new RegExp(
  [
    String.raw`\bfor\W{1,3}(?<loop>\w+) in `,
    String.raw`\.(?:map|each)\s*(?:\{|do)\s*\|\s*(?<block>\w+)`,
    String.raw`\bforeach ?\((?<listed>[^;\n]{1,200}?) as (?:\$\w+ => )?(?<element>\$\w+)`,
    String.raw`\b(?:def|function) (?<declared>\w+)\s*\((?<formal>[^()]{0,200})\)`,
    String.raw`(?<![\w.$])(?<assigned>[$@]?\w+) {0,40}(?:=(?![=>~])|<-)`,
  ].join("|"),
  "g",
);

export class Bindings {
  private readonly binders = new Map<string, RegExpExecArray[]>();

  constructor(private readonly code: Outline) {
    for (const found of code.text.matchAll(BINDER)) {
      const { loop, element, block, formal, assigned } = found.groups ?? {};
      // `recursive=TRUE` among a call's arguments names a parameter of that call.
      if (assigned && /[(,]\s*$/.test(this.before(found.index))) continue;
      for (const name of new Set(`${[loop, element, block, formal, assigned]}`.match(/[$@]?\w+/g))) {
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
    const found = this.binders
      .get(name)
      ?.findLast((each) => each.index < position && this.endOfBinder(each) <= position);
    return found && this.read(name, found);
  }

  /** An assignment takes effect after its own right side, so that `x = x + 1` reads the earlier `x`. */
  private endOfBinder({ 0: whole, groups, index }: RegExpExecArray): number {
    const end = index + whole.length;
    return groups?.assigned ? endOf(this.code.text, end, ";\n,") : end;
  }

  private read(name: string, { 0: whole, groups = {}, index: at }: RegExpExecArray): Binding {
    const { text } = this.code;
    const { listed, loop, block, declared, formal = "" } = groups;
    const end = at + whole.length;
    const opened = at + whole.indexOf("(") + 1;
    if (listed) return { takes: "item", from: [[opened, opened + listed.length]], at };
    if (block) return { takes: "item", from: [receiverBefore(text, at)], at };
    if (loop) return { takes: "item", from: split(text, [end, endOf(text, end, ";\n")], / do\b/y).slice(0, 1), at };
    if (!declared) return { takes: "value", from: expressionsFrom(text, end, false).slice(0, 1), at };

    const position = formal.split(",").findIndex((parameter) => /[\w$]+/.exec(parameter)?.[0] === name);
    const calls = [...text.matchAll(new RegExp(`(?<![\\w.$]|def |function )${declared}\\(`, "g"))];
    const passed = (calls.length > MAX_CALLERS ? [] : calls).flatMap(({ 0: opening, index }) =>
      expressionsFrom(text, index + opening.length, true).filter((_, i) => i === position),
    );
    return { takes: "value", from: passed, at };
  }

  private indentation(position: number): number {
    const { text } = this.code;
    return text.slice(text.lastIndexOf("\n", position) + 1, position + 1).search(/\S|$/);
  }

  /** An assignment in a block that has ended by `position` may not have happened. */
  isConditional({ at }: Binding, position: number): boolean {
    return this.indentation(at) > this.indentation(position) || /\b(if|else)\b[^;\n]*$/.test(this.before(at));
  }

  /** The glob that a loop's variable must fit to get from the loop's head to `position`, if a test says. */
  filter(name: string, { at }: Binding, position: number): string | undefined {
    const passage = this.code.text.slice(at, position);
    const found = new RegExp(
      String.raw`\b(?:if|next unless) ${name.replaceAll("$", "\\$")}\.(end|start)_with\?\('`,
    ).exec(passage);
    if (!found || /\b(else|elsif|end|or)\b|\|\|/.test(passage.slice(found.index))) return undefined;
    const wanted = this.code.literals.get(at + found.index + found[0].length - 1)?.text ?? "";
    return found[1] === "end" ? STAR + wanted : wanted + STAR;
  }
}
