/** zsh's variables: arrays count from 1, and a subscript of a scalar picks characters. */

import { globMatches } from "../../../model/glob.js";
import {
  concat,
  EMPTY,
  isExact,
  markGlobs,
  NAME,
  sourcesOf,
  UNKNOWN,
  type Value,
  value,
} from "../../../model/value.js";
import { runApart } from "../../shared/code.js";
import { operand, writeFile } from "../../shared/file-effects.js";
import type { Binding } from "../../shared/scope.js";
import { tableKey } from "../../shared/scope.js";
import type { Shell } from "../../shared/shell.js";
import { readVariable, setArguments } from "../../shared/variables.js";
import type { Assignment } from "../syntax/tree.js";
import type { Bash } from "../words/expand.js";
import { programPath } from "./modifiers.js";
import { isOn } from "./options.js";

/** A value on its way through an expansion. */
export interface Content {
  items: readonly Value[];
  isArray: boolean;
  /** Set for an associative array. */
  keys?: readonly string[];
}

const SET_BY_ZSH = /^(ZSH_\w+|status|pipestatus|ARGC|HOST|USERNAME|TTY|E?GID|VENDOR|CPUTYPE|COLUMNS|LINES)$/;
/** zsh or one of its modules fills these. */
const FILLED_BY_ZSH =
  /^(match|MATCH|reply|REPLY|fpath|commands|functions|aliases|options|parameters|dirstack|funcstack|mapfile)$/;

export const arrayOf = (items: readonly Value[]): Binding => ({ items, isArray: true });
export const single = (item: Value): Content => ({ items: [item], isArray: false });
export const unknown = ({ items }: Pick<Content, "items">): Content => single(value(UNKNOWN, sourcesOf(items)));

export function lookUp(shell: Shell, name: string): Binding & Content {
  if (/^(argv|@|\*)$/.test(name)) return { ...readVariable(shell, "@"), isArray: true };
  const { file } = shell.origin.frame;
  if (name === "0" && file) return single(value(file.path));
  const binding = readVariable(shell, name);
  if (binding.absent && SET_BY_ZSH.test(name)) return single(value(NAME));
  if (binding.absent && FILLED_BY_ZSH.test(name)) return single(value(UNKNOWN));
  if (binding.absent && name === "path")
    return { items: (shell.scope.text("PATH") ?? UNKNOWN).split(":").map((each) => value(each)), isArray: true };
  return { ...binding, isArray: Boolean(binding.isArray || binding.keys) || binding.items.length > 1 };
}

/** The items from `start` up to `end`, counted from 0. Nothing if the subscript cannot be worked out. */
function bounds(bash: Bash, index: string, length: number): { start: number; end: number } | undefined {
  const [first, last = first] = index.split(",").map((each) => Number(bash.arithmetic(value(each)).text));
  if (first === undefined || last === undefined || Number.isNaN(first + last)) return undefined;
  const place = (given: number) => (given < 0 ? length + given : isOn(bash.shell, "ksharrays") ? given : given - 1);
  return { start: Math.max(0, place(first)), end: Math.max(0, place(last) + 1) };
}

export function pick(bash: Bash, content: Content, index: string, name: string): Content {
  const { items, keys, isArray } = content;
  if (index === "@" || index === "*") return content;
  if (name === "commands" && isExact(index)) return single(value(UNKNOWN + programPath(bash.shell, index)));
  const isKnown = items.every(({ text }) => isExact(text));
  const [, search, pattern = ""] = /^\(([rR])\)(.*)$/s.exec(index) ?? [];
  if (search && isKnown && isArray && !keys && isExact(pattern)) {
    const found = items.filter(({ text }) => globMatches(markGlobs(pattern), text));
    return single(found.at(search === "r" ? 0 : -1) ?? EMPTY);
  }
  if (/^\([A-Za-z]+\)./.test(index) || !isExact(index)) return unknown(content);
  if (keys) return { items: items.filter((_, i) => keys[i] === index), isArray: false };

  const units = isArray ? items : [...(items[0]?.text ?? "")].map((text) => value(text, items[0]?.sources));
  const range = bounds(bash, index, units.length);
  // A glob stands for any number of items, each of which it describes.
  if (range && isArray && items.length === 1 && !isKnown) return { items, isArray: index.includes(",") };
  if (!range || (!isKnown && (index.includes("-") || units.slice(0, range.end).some(({ text }) => !isExact(text)))))
    return unknown(content);
  const picked = units.slice(range.start, range.end);
  if (isArray) return { items: picked, isArray: index.includes(",") };
  return items.length ? single(concat(picked)) : content;
}

function assignEntries(before: Binding, pairs: readonly Value[]): Binding {
  const entries = new Map(before.keys?.map((key, i) => [key, before.items[i] ?? EMPTY]));
  for (let at = 0; at < pairs.length; at += 2) {
    const key = pairs[at]?.text ?? "";
    if (!isExact(key)) return { items: unknown({ items: [...before.items, ...pairs] }).items };
    entries.set(key, pairs[at + 1] ?? EMPTY);
  }
  return { items: [...entries.values()], keys: [...entries.keys()] };
}

/** Assigning to these defines code or writes a file. */
function assignSpecial(shell: Shell, name: string, key: Value, content: Value): void {
  if (/^(functions|[gs]?aliases)$/.test(name)) runApart(shell, "zsh", content);
  if (name === "mapfile") writeFile(shell, "write", operand(shell, key.text), content);
}

/** `isTable`: it is being declared as an associative array. */
export function assign(bash: Bash, { name, append, index, elements, ...rest }: Assignment, isTable = false): Binding {
  const { shell } = bash;
  const keyed = elements?.length && elements.every(({ key }) => key);
  const given = elements
    ? elements.flatMap((each) => (each.key ? [bash.text(each.key), bash.text(each.value)] : bash.fields(each.value)))
    : [bash.text(rest.value)];
  const key = index && bash.text(index);
  if (key) assignSpecial(shell, name, key, concat(given));
  const before = lookUp(shell, name);
  shell.spend(before.items.length / 32);
  if ((key || elements) && (isTable || keyed || before.keys || shell.scope.text(tableKey(name))))
    return assignEntries(append || key ? before : { items: [] }, key ? [key, concat(given)] : given);

  let result: Binding = elements ? arrayOf(given) : { items: given };
  if (key) {
    const range = before.isArray || before.items.length === 0 ? bounds(bash, key.text, before.items.length) : undefined;
    result =
      range && !append && range.start <= before.items.length
        ? arrayOf(before.items.toSpliced(range.start, range.end - range.start, ...given))
        : arrayOf(unknown({ items: [...before.items, ...given] }).items);
  } else if (append) {
    const all = [...before.items, ...given];
    result = elements || before.isArray ? arrayOf(all) : { items: [concat(all)] };
  }
  if (name === "argv") setArguments(shell, result.items);
  if (/^[1-9]\d?$/.test(name)) {
    const { items } = lookUp(shell, "@");
    const length = Math.max(items.length, Number(name));
    setArguments(
      shell,
      Array.from({ length }, (_, i) => (i + 1 === Number(name) ? concat(result.items) : (items[i] ?? EMPTY))),
    );
  }
  return result;
}
