import { concat, isExact, sourcesOf, UNKNOWN, type Value, value } from "../../../model/value.js";
import type { Binding } from "../../shared/scope.js";
import { keysOf, readVariable, setVariable } from "../../shared/variables.js";
import type { Assignment } from "../syntax/tree.js";
import type { Bash } from "./expand.js";
import { subscript } from "./parameter.js";

/** Bash expands the values of these again, at a prompt or in a trace. */
const PROMPTS = /^PS[0-4]$/;

function entriesOf(binding: Binding): Map<string, Value> {
  const keys = keysOf(binding);
  return new Map(binding.items.map((item, i) => [keys[i] ?? "", item]));
}

/** The binding that an assignment makes, without making it yet. */
export function evaluateAssignment(bash: Bash, assignment: Assignment, isTable = false): Binding {
  const own = bash.assignment(assignment, isTable);
  if (own) return own;
  const { name, append, index, elements } = assignment;
  if (!append && !index && !elements) return { items: [bash.text(assignment.value)] };

  const before: Binding = elements && !append ? { items: [] } : readVariable(bash.shell, name);
  bash.shell.spend(before.items.length / 32);
  if (elements && !before.keys && !elements.some(({ key }) => key))
    return { items: before.items.concat(elements.flatMap((element) => bash.fields(element.value))) };
  const entries = entriesOf(before);
  for (const element of elements ?? []) {
    if (element.key) entries.set(subscript(bash, bash.text(element.key), before), bash.text(element.value));
    else for (const field of bash.fields(element.value)) entries.set(String(entries.size), field);
  }
  if (!elements) {
    const key = index ? subscript(bash, bash.text(index), before) : "0";
    const content = bash.text(assignment.value);
    if (!isExact(key)) return { items: [value(UNKNOWN, sourcesOf([...before.items, content]))] };
    const old = append ? entries.get(key) : undefined;
    entries.set(key, old ? concat([old, content]) : content);
  }
  return { items: [...entries.values()], keys: [...entries.keys()] };
}

export function bind(bash: Bash, name: string, binding: Binding): void {
  if (PROMPTS.test(name)) for (const item of binding.items) bash.rescan(item);
  setVariable(bash.shell, name, [binding]);
}
