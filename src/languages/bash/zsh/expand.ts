/** The zsh in one process: what it does otherwise than bash. */

import { LimitReached, MAX_WORDS } from "../../../model/limits.js";
import { concat, EMPTY, hasGlobs, markPathGlobs, UNKNOWN, type Value, value } from "../../../model/value.js";
import { type Binding, optionKey } from "../../shared/scope.js";
import type { Builtin } from "../builtins/builtin.js";
import type { Assignment, Parsed, Part, Word, ZshParameter } from "../syntax/tree.js";
import { Bash } from "../words/expand.js";
import type { Fields } from "../words/fields.js";
import { assign } from "./arrays.js";
import { ZSH_BUILTINS } from "./builtins.js";
import { matchesNothing, qualify, readQualifiers, splitQualifiers, widen } from "./globs.js";
import { programPath } from "./modifiers.js";
import { isOn } from "./options.js";
import { Expansion } from "./parameter.js";
import { parseZshTemplate } from "./parse.js";

/** Text whose tilde and globs are to be live, as in `${~x}`. */
function revived({ text, sources }: Value, home: string): Value {
  return value(
    markPathGlobs(text.replace(/\([^()|/]*\)$/, "").replace(/\([^()]*\)/g, "*")).replace(/^~(?=\/|$)/, () => home),
    sources,
  );
}

export class Zsh extends Bash {
  override readonly language = "zsh";
  override readonly runsLastStage = true;

  override get hasMultios(): boolean {
    return isOn(this.shell, "multios");
  }

  override builtin(name: string): Builtin | undefined {
    return ZSH_BUILTINS.get(name);
  }

  override assignment(assignment: Assignment, isTable: boolean): Binding {
    return assign(this, assignment, isTable);
  }

  protected override parseTemplate(text: string): Parsed<Word> {
    return parseZshTemplate(text);
  }

  override fields(word: Word): Value[] {
    const { shell } = this;
    const [first] = word;
    if (word.length === 1 && first?.kind === "bare" && /^[\w./-]+$/.test(first.text)) return [value(first.text)];
    const globs = !shell.scope.text(optionKey("f"));
    const { pattern, qualifiers } = globs ? splitQualifiers(shell, word) : { pattern: word };
    let fields = this.choices(globs ? widen(shell, pattern) : pattern, globs).flatMap((each) => super.fields(each));
    if (first?.kind === "bare" && /^=(?!=)/.test(first.text) && isOn(shell, "equals"))
      fields = fields.map((each) =>
        each.text === "=" ? each : value(programPath(shell, each.text.slice(1)), each.sources),
      );
    const given = qualifiers ? this.text(qualifiers) : EMPTY;
    const read = readQualifiers(shell, given.text);
    return fields.flatMap((field) => {
      if (!qualifiers && !hasGlobs(field.text)) return [field];
      const words = qualify(shell, field, read, given.sources);
      return read.mayVanish && matchesNothing(shell, field)
        ? words.map((each) => ({ ...each, mayVanish: true }))
        : words;
    });
  }

  /** A pattern that says more than a plain glob can is not known. */
  override pattern(word: Word): Value {
    const isExtended = this.shell.scope.text(optionKey("extendedglob")) !== "off";
    const special = isExtended ? /[(|<#~]|(?<!\[)\^/ : /[(|<]/;
    const read = super.pattern(word);
    const isPlain = word.every(
      (part) => part.kind !== "group" && (part.kind !== "bare" || !special.test(part.text.replace(/^~/, ""))),
    );
    return isPlain ? read : value(UNKNOWN, read.sources);
  }

  /** One word for each way through `(a|b)` and `${^array}`. Parameters are expanded here, once. */
  private choices(word: Word, globs: boolean): Word[] {
    let words: Word[] = [[]];
    for (const part of word) {
      let options: Word[] = [[part]];
      if (part.kind === "group" && globs)
        options = part.choices.flatMap((choice) => this.choices(widen(this.shell, choice), globs));
      if (part.kind === "zsh") {
        const { items, spreads, keepsEmpty } = this.expand(part);
        options = (spreads ? items.map((item) => [item]) : [items]).map((each) => [
          { kind: "values", items: each, keepsEmpty },
        ]);
      }
      if (words.length * options.length > MAX_WORDS) throw new LimitReached("work");
      this.shell.spend((words.length * options.length) / 64);
      const [only] = options;
      if (only && options.length === 1) for (const each of words) each.push(...only);
      else words = words.flatMap((before) => options.map((option) => [...before, ...option]));
    }
    return words;
  }

  private expand(parameter: ZshParameter): { items: readonly Value[]; spreads: boolean; keepsEmpty: boolean } {
    const expansion = new Expansion(this, parameter);
    const { items, isArray } = expansion.content();
    const isLive = !parameter.quoted && expansion.wants("~", "globsubst");
    const isOneEmpty = parameter.quoted && items.length === 0 && !(isArray && expansion.keepsItems);
    return {
      items: isOneEmpty ? [EMPTY] : isLive ? items.map((item) => revived(item, this.shell.home)) : items,
      spreads: isArray && expansion.wants("^", "rcexpandparam"),
      keepsEmpty: parameter.quoted,
    };
  }

  protected override addPart(part: Exclude<Part, { kind: "bare" }>, fields: Fields): void {
    if (part.kind === "zsh" || part.kind === "values") {
      const { items, keepsEmpty } = part.kind === "zsh" ? this.expand(part) : part;
      for (const [i, item] of items.entries()) {
        if (i > 0) fields.end();
        if (item.text || keepsEmpty) fields.addQuoted(item);
      }
    } else if (part.kind === "group") {
      fields.addQuoted(
        concat([
          value("("),
          concat(
            part.choices.map((choice) => this.text(choice)),
            "|",
          ),
          value(")"),
        ]),
      );
    } else if (part.kind === "command" && !part.quoted) {
      fields.addExpanded(this.substitute(part.body), isOn(this.shell, "globsubst"));
    } else super.addPart(part, fields);
  }

  /** `~name` is also the variable of that name, if it holds an absolute path. */
  protected override tildeDirectory(user: string): string {
    const named = this.shell.scope.text(`<directory ${user}>`) ?? this.shell.scope.text(user);
    return user && named?.startsWith("/") ? named : super.tildeDirectory(user);
  }
}
