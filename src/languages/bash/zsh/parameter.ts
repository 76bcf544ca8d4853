/** zsh's parameter expansion, in its order: subscripts, the operator, the length, joining, splitting, other flags. */

import { UNKNOWN_CODE } from "../../../model/doubt.js";
import {
  concat,
  EMPTY,
  hasHoles,
  isExact,
  mergeSources,
  NAME,
  sourcesOf,
  UNKNOWN,
  UNSET,
  type Value,
  value,
} from "../../../model/value.js";
import { quoteWord } from "../../../platform/quote.js";
import { decodeEscapes } from "../../shared/escapes.js";
import { scalar } from "../../shared/scope.js";
import { setVariable, traceVariable, unsetText } from "../../shared/variables.js";
import type { Word, ZshParameter } from "../syntax/tree.js";
import { matchesPattern } from "../words/conditions.js";
import type { Bash } from "../words/expand.js";
import { Fields } from "../words/fields.js";
import { applyOperator, slice } from "../words/operators.js";
import { traced } from "../words/parameter.js";
import { type Content, lookUp, pick, single, unknown } from "./arrays.js";
import { modify, unquote } from "./modifiers.js";
import { isOn } from "./options.js";

/** The flags that are worked out, or that change nothing of what a word names. Any other makes the result unknown. */
const KNOWN_FLAGS = /^[-+@0AaCefFijkLMnOoPpQqsUuvXz%~]$/;
const SHELL_WORD = /(?:'[^']*'|"[^"]*"|\\.|\S)+/gs;

const RECASTS: Record<string, (text: string) => string> = {
  L: (text) => text.toLowerCase(),
  U: (text) => text.toUpperCase(),
  C: (text) => text.toLowerCase().replace(/(?<![a-z\d])[a-z]/g, (letter) => letter.toUpperCase()),
  q: quoteWord,
  Q: unquote,
};

function mapText(content: Content, change: (text: string) => string, more: readonly Value[] = []): Content {
  const items = content.items.map(({ text, sources }) => value(change(text), mergeSources(sources, sourcesOf(more))));
  return { items, isArray: content.isArray };
}

export class Expansion {
  /** `"${a[@]}"` and its like, which keep their items apart, and the empty ones too. */
  keepsItems: boolean;
  private name: string;
  private isAbsent = false;

  constructor(
    private readonly bash: Bash,
    private readonly parameter: ZshParameter,
  ) {
    this.name = parameter.name;
    this.keepsItems = this.has("@") || parameter.name === "@";
  }

  private has(letter: string): boolean {
    return this.parameter.flags.some((flag) => flag.letter === letter);
  }

  private argument(letter: string): string | undefined {
    const text = this.parameter.flags.find((flag) => flag.letter === letter)?.argument;
    if (text === undefined || !this.has("p")) return text;
    return /^\$\w+$/.test(text) ? this.bash.rescan(value(text)).text : decodeEscapes(text);
  }

  /** `=`, `~` or `^` switches an option on for this expansion, and twice switches it off. */
  wants(sign: string, option: string): boolean {
    const { signs, quoted } = this.parameter;
    if (signs.includes(sign)) return !signs.includes(sign + sign);
    return (!quoted || sign === "^") && isOn(this.bash.shell, option);
  }

  content(): Content {
    const { quoted, signs, operator } = this.parameter;
    const { shell } = this.bash;
    let content = this.selected();
    const isKnown = () => !this.isAbsent && content.items.every(({ text }) => isExact(text));
    if (signs.includes("+")) return single(value(isKnown() ? String(Math.sign(content.items.length)) : NAME));
    const joiner = this.argument("j") ?? (this.has("F") ? "\n" : undefined);
    const joined = () => single(concat(content.items, joiner ?? this.bash.separators().charAt(0)));
    if (quoted && content.isArray && content.items.length > 0 && !this.keepsItems && !signs.includes("#"))
      content = joined();

    if (operator && /[-=+?]$/.test(operator)) content = this.withDefault(content, operator);
    else {
      if (content.items.length === 0 && !content.isArray)
        content = single(value(unsetText(shell, { items: [], absent: this.isAbsent || undefined })));
      content = { ...content, items: traced(shell, this.name, content.items) };
      if (operator) content = this.operated(content, operator);
    }
    if (signs.includes("#")) {
      const length = content.isArray ? content.items.length : [...concat(content.items).text].length;
      return single(value(isKnown() && this.parameter.flags.length === 0 ? String(length) : NAME));
    }
    if (joiner !== undefined) content = joined();
    return this.flagged(this.split(content));
  }

  private variable(name: string): Content {
    const found = lookUp(this.bash.shell, name);
    this.name = name;
    this.isAbsent = found.absent === true && name !== "@";
    return found;
  }

  private selected(): Content {
    const { inner, name, subscripts } = this.parameter;
    let content = inner ? this.nested(inner) : name ? this.variable(name) : { items: [], isArray: false };
    const follow = () => {
      const [, target, index] = /^(\w+)(?:\[(.*)\])?$/s.exec(concat(content.items).text) ?? [];
      content = target ? pick(this.bash, this.variable(target), index ?? "@", target) : unknown(content);
    };
    if (this.has("P") && inner) follow();
    if (subscripts.length === 0 && content.isArray && /^[A-Za-z_]/.test(name) && isOn(this.bash.shell, "ksharrays"))
      content = { items: content.items.slice(0, 1), isArray: false };
    for (const subscript of subscripts) {
      const index = this.bash.text(subscript).text;
      this.keepsItems ||= index === "@";
      content = pick(this.bash, content, index, this.name);
    }
    if (this.has("P") && !inner) follow();
    const { keys, items } = content;
    if (!keys || !this.has("k")) return content;
    return {
      items: keys.flatMap((key, i) => [value(key), ...(this.has("v") ? items.slice(i, i + 1) : [])]),
      isArray: true,
    };
  }

  private nested(inner: Word): Content {
    const [only] = inner;
    if (inner.length === 1 && only?.kind === "zsh") return new Expansion(this.bash, only).content();
    if (only?.kind !== "command" || only.quoted) return single(this.bash.text(inner));
    return { items: this.bash.fields(inner), isArray: true };
  }

  private withDefault(content: Content, operator: string): Content {
    const { bash, name } = this;
    const [operand = []] = this.parameter.operands;
    const { text } = concat(content.items, " ");
    const isEmpty = content.items.length === 0 || text === UNSET || (operator.startsWith(":") && text === "");
    const isMissing = isEmpty || operator === "::=";
    const action = operator.at(-1);
    // A substitution in the operand is rated even where zsh would skip it.
    const items = this.parameter.quoted || action === "=" ? [bash.text(operand)] : bash.fields(operand);
    const fallback = { items, isArray: items.length > 1 };
    if (action === "+") return isMissing ? single(EMPTY) : fallback;
    if (!isMissing) return { ...content, items: traced(bash.shell, name, content.items) };
    if (action === "?") return single(value(UNKNOWN + NAME));
    if (action === "=") setVariable(bash.shell, name, scalar(concat(items)));
    const source = traceVariable(bash.shell, name);
    return source ? single(concat([...items, value("", [source])])) : fallback;
  }

  private operated(content: Content, operator: string): Content {
    const { bash } = this;
    const isPattern = (i: number) => i === 0 && /[#%/]/.test(operator);
    const operands = this.parameter.operands.map((word, i) => (isPattern(i) ? bash.pattern(word) : bash.text(word)));
    const [first = "", second = ""] = operands.map(({ text }) => text);
    switch (operator) {
      case "modify":
        return mapText(content, (text) => modify(bash.shell, text, first), operands);
      case ":": {
        const [offset = 0, length] = operands.map((each) => Number(bash.arithmetic(each).text));
        if (Number.isNaN(offset + (length ?? 0))) return unknown(content);
        const all = /^[@*]$/.test(this.name) ? [value("zsh"), ...content.items] : content.items;
        if (content.isArray) return { items: slice(all, offset, length), isArray: true };
        return mapText(content, (text) => (isExact(text) ? slice([...text], offset, length).join("") : UNKNOWN));
      }
      case ":#":
        // An item that may or may not match stays.
        return {
          ...content,
          items: content.items.filter(({ text }) => matchesPattern(text, first) !== !this.has("M")),
        };
      case ":|":
      case ":*": {
        const others = lookUp(bash.shell, first).items.map(({ text }) => text);
        const isKnown = others.every(isExact);
        const stays = ({ text }: Value) => !isKnown || !isExact(text) || others.includes(text) === (operator === ":*");
        return { ...content, items: content.items.filter(stays) };
      }
      case ":/":
        return mapText(
          content,
          (text) => ({ true: second, false: text, undefined: UNKNOWN })[`${matchesPattern(text, first)}`],
          operands,
        );
      default:
        return mapText(
          content,
          (text) => (this.has("M") ? UNKNOWN : applyOperator(text, operator, [first, second])),
          operands,
        );
    }
  }

  private split(content: Content): Content {
    const divider = this.argument("s") ?? (this.has("f") ? "\n" : this.has("0") ? "\0" : undefined);
    if (divider !== undefined || this.has("z")) {
      const { text, sources } = concat(content.items, " ");
      const pieces = divider === undefined ? (text.match(SHELL_WORD) ?? []) : text.split(divider);
      this.bash.shell.spend(pieces.length / 16);
      return {
        items: pieces.filter((piece) => piece || this.keepsItems).map((piece) => value(piece, sources)),
        isArray: true,
      };
    }
    if (!this.wants("=", "shwordsplit")) return content;
    const fields = new Fields(() => this.bash.separators(), false);
    for (const item of content.items) {
      fields.addExpanded(item);
      fields.end();
    }
    // A blank at either end parts the words from the text around the expansion.
    const { text } = concat(content.items);
    const gap = (end: string) => (/\s/.test(end) && this.bash.separators().includes(end) ? [EMPTY] : []);
    return { items: [...gap(text.slice(0, 1)), ...fields.finish(), ...gap(text.slice(-1))], isArray: true };
  }

  private flagged(given: Content): Content {
    const { bash } = this;
    let content = given;
    for (const letter of new Set(this.parameter.flags.map((flag) => flag.letter))) {
      const recast = RECASTS[letter];
      if (recast) content = mapText(content, recast);
      if (!KNOWN_FLAGS.test(letter)) content = mapText(content, () => UNKNOWN);
    }
    let items = [...content.items];
    if (this.has("%")) items = items.map((item) => value(this.prompt(item.text), item.sources));
    if (this.has("u")) items = [...new Map(items.map((item) => [item.text, item])).values()];
    if ((this.has("o") || this.has("O")) && !this.has("a"))
      items.sort((a, b) => a.text.localeCompare(b.text, "en", { numeric: this.has("n") }));
    if (this.has("O")) items.reverse();
    if (this.has("e")) items = items.map((item) => this.evaluated(item));
    bash.shell.spend(items.length / 16);
    return { items, isArray: content.isArray };
  }

  private evaluated(item: Value): Value {
    const { shell } = this.bash;
    if (hasHoles(item.text)) shell.doubt(UNKNOWN_CODE, item.sources);
    return this.bash.rescan(item);
  }

  /** `${(%):-%x}` is how a script finds itself. */
  private prompt(text: string): string {
    if (/^%[xN]$/.test(text)) return this.bash.shell.origin.frame.file?.path ?? "zsh";
    return text.includes("%") ? UNKNOWN : text;
  }
}
