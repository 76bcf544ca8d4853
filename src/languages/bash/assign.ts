import { spend } from "../../model/limits.js";
import { concat, isExact, sourcesOf, UNKNOWN, type Value, value } from "../../model/value.js";
import type { WordExpander } from "./expand.js";
import { subscript } from "./parameter.js";
import type { Binding } from "./scope.js";
import type { Assignment } from "./syntax.js";
import { keysOf, readVariable, setVariable } from "./variables.js";

/** Bash expands the values of these again, at a prompt or in a trace. */
const PROMPTS = /^PS[0-4]$/;

function entriesOf(binding: Binding): Map<string, Value> {
  const keys = keysOf(binding);
  return new Map(binding.items.map((item, i) => [keys[i] ?? "", item]));
}

/** The binding that an assignment makes, without making it yet. */
export function evaluateAssignment(expander: WordExpander, assignment: Assignment): Binding {
  const { name, append, index, elements } = assignment;
  if (!append && !index && !elements) return { items: [expander.text(assignment.value)] };

  const before: Binding = elements && !append ? { items: [] } : readVariable(expander.shell, name);
  spend(expander.shell.run.budget, before.items.length / 32);
  if (elements && !before.keys && !elements.some(({ key }) => key))
    return { items: before.items.concat(elements.flatMap((element) => expander.fields(element.value))) };
  const entries = entriesOf(before);
  for (const element of elements ?? []) {
    if (element.key) entries.set(subscript(expander, expander.text(element.key), before), expander.text(element.value));
    else for (const field of expander.fields(element.value)) entries.set(String(entries.size), field);
  }
  if (!elements) {
    const key = index ? subscript(expander, expander.text(index), before) : "0";
    const content = expander.text(assignment.value);
    if (!isExact(key)) return { items: [value(UNKNOWN, sourcesOf([...before.items, content]))] };
    const old = append ? entries.get(key) : undefined;
    entries.set(key, old ? concat([old, content]) : content);
  }
  return { items: [...entries.values()], keys: [...entries.keys()] };
}

export function bind(expander: WordExpander, name: string, binding: Binding): void {
  if (PROMPTS.test(name)) for (const item of binding.items) expander.rescan(item);
  setVariable(expander.shell, name, [binding]);
}
