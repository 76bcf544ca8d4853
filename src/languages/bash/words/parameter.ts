/** Parameter expansion: `$name` and every form of `${name...}`. */

import {
  concat,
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
import type { Binding } from "../../shared/scope.js";
import { scalar } from "../../shared/scope.js";
import type { Shell } from "../../shared/shell.js";
import { keysOf, readVariable, setVariable, traceVariable, unsetText } from "../../shared/variables.js";
import type { Parameter, Word } from "../syntax/tree.js";
import { applyOperator, slice } from "./operators.js";

/** The expansions that a parameter's operands need. */
export interface Expander {
  shell: Shell;
  text(word: Word): Value;
  pattern(word: Word): Value;
  arithmetic(expression: Value): Value;
  rescan(text: Value): Value;
}

export type Expansion =
  /** `several` marks `$@`, `$*` and their array forms. */
  | { items: readonly Value[]; several?: "@" | "*" }
  /** The operand of `${name:-word}` stands in, and is expanded in the parameter's place. */
  | { word: Word };

interface Selection {
  binding: Binding;
  items: readonly Value[];
  several?: "@" | "*";
}

/** The key that a subscript stands for. */
export function subscript(expander: Expander, index: Value, binding: Binding): string {
  const number = expander.arithmetic(index).text;
  const word = index.text.replace(/^(["'])(.*)\1$/s, "$2");
  if (binding.keys?.includes(word) || !isExact(number)) return word;
  return String(Number(number) < 0 ? binding.items.length + Number(number) : number);
}

function select(expander: Expander, name: string, index: Value | undefined): Selection {
  const binding = readVariable(expander.shell, name);
  const all = index?.text ?? name;
  if (all === "@" || all === "*") return { binding, items: binding.items, several: all };
  const key = index ? subscript(expander, index, binding) : "0";
  const item = binding.items[keysOf(binding).indexOf(key)];
  if (item) return { binding, items: [item] };
  const vague = binding.items.length > 0 && (!/^\d+$/.test(key) || binding.items.some((each) => !isExact(each.text)));
  return { binding, items: vague ? [value(UNKNOWN, sourcesOf(binding.items))] : [] };
}

function indirect(expander: Expander, parameter: Parameter, direct: Selection): Selection {
  if (parameter.index && direct.several) return { ...direct, items: keysOf(direct.binding).map((key) => value(key)) };
  const [, name, index] = /^(\w+)(?:\[(.*)\])?$/s.exec(direct.items[0]?.text ?? "") ?? [];
  if (name === undefined) return { ...direct, items: [value(UNKNOWN)] };
  return select(expander, name, index === undefined ? undefined : value(index));
}

function withDefault(expander: Expander, parameter: Parameter, operator: string, { items, several }: Selection) {
  const [operand = []] = parameter.operands;
  const text = items.map((item) => item.text).join(" ");
  const missing = items.length === 0 || text === UNSET || (operator.startsWith(":") && text === "");
  const action = operator.at(-1);
  // The agent's own shell may have a secret that the guard's environment lacks.
  const source = missing && action === "-" ? traceVariable(expander.shell, parameter.name) : undefined;
  if (source) return { items: [concat([expander.text(operand), value("", [source])])] };
  if (action === "+" ? !missing : missing && action === "-") return { word: operand };
  // A substitution in the operand is rated even where bash would skip it.
  const fallback = expander.text(operand);
  if (action === "+") return { items: [value("")] };
  if (!missing) return { items: traced(expander.shell, parameter.name, items), several };
  if (action === "?") return { items: [value(UNKNOWN + NAME)] };
  setVariable(expander.shell, parameter.name, scalar(fallback));
  return { items: [fallback] };
}

function sliced(expander: Expander, parameter: Parameter, { items, several }: Selection): Expansion {
  const bounds = parameter.operands.map((operand) => expander.arithmetic(expander.text(operand)).text);
  if (bounds.some(hasHoles)) return { items: [value(UNKNOWN, sourcesOf(items))] };
  const [offset = 0, length] = bounds.map(Number);
  if (several) return { items: slice(parameter.index ? items : [value("bash"), ...items], offset, length), several };
  const cut = (text: string) => (isExact(text) ? slice([...text], offset, length).join("") : UNKNOWN);
  return { items: items.map((item) => value(cut(item.text), item.sources)) };
}

export function traced(shell: Shell, name: string, items: readonly Value[]): readonly Value[] {
  const source = traceVariable(shell, name);
  return source ? items.map((item) => value(item.text, [...item.sources, source])) : items;
}

export function expandParameter(expander: Expander, parameter: Parameter): Expansion {
  const { name, prefix, operator } = parameter;
  let selection = select(expander, name, parameter.index && expander.text(parameter.index));
  if (prefix === "!") selection = indirect(expander, parameter, selection);
  if (prefix === "#") {
    const exact = !selection.binding.absent && selection.items.every((item) => isExact(item.text));
    const length = selection.several ? selection.items.length : [...(selection.items[0]?.text ?? "")].length;
    return { items: [value(exact ? String(length) : NAME)] };
  }
  if (operator && /^:?[-=+?]$/.test(operator)) return withDefault(expander, parameter, operator, selection);

  const { binding, several } = selection;
  const isArguments = several && !parameter.index;
  const unset = selection.items.length === 0 && (!several || (binding.absent && !isArguments));
  const items = unset ? [value(unsetText(expander.shell, binding))] : selection.items;
  if (!operator) return { items: traced(expander.shell, name, items), several };
  if (operator === ":") return sliced(expander, parameter, { binding, items, several });

  const operands = parameter.operands.map((operand, i) => (i ? expander.text(operand) : expander.pattern(operand)));
  const texts = operands.map((operand) => operand.text);
  if (operator === "@" && texts[0] === "P") return { items: items.map((item) => expander.rescan(item)), several };
  const sources = sourcesOf(operands);
  return {
    items: items.map((item) => value(applyOperator(item.text, operator, texts), mergeSources(item.sources, sources))),
    several,
  };
}
