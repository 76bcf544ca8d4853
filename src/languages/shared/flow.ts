/** Following code that may or may not run, or that runs with one of several values. */

import { unread } from "../../model/doubt.js";
import { MAX_ALTERNATIVES } from "../../model/limits.js";
import { concat, EMPTY, reach, UNKNOWN, type Value, value } from "../../model/value.js";
import type { Changes } from "./scope.js";
import { ARGUMENTS, CWD } from "./scope.js";
import type { Outcome, Shell } from "./shell.js";

/** How far `break`, `continue` or `return` may jump out of code with these outcomes. */
export function furthestJump(outcomes: readonly Outcome[]): Outcome["mayLeave"] {
  const jumps = outcomes.flatMap(({ leaves, mayLeave }) => [leaves, mayLeave]);
  if (jumps.includes("function")) return "function";
  return jumps.includes("loop") || jumps.includes("iteration") ? "loop" : undefined;
}

/** Follows every branch from the same state, then goes on with whatever any of them may have left. */
export function either(shell: Shell, branches: readonly (() => Outcome)[]): Outcome {
  if (branches.length === 1 && branches[0]) return branches[0]();
  const survivors: Changes[] = [];
  const outcomes = branches.map((branch) => {
    const mark = shell.scope.mark();
    const outcome = shell.scene.under("uncertainty", branch);
    const changes = shell.scope.undo(mark);
    if (outcome.leaves !== "shell") survivors.push(changes);
    return outcome;
  });
  shell.scope.join(survivors);
  const [first = {}] = outcomes;
  return {
    succeeds: outcomes.every((outcome) => outcome.succeeds === first.succeeds) ? first.succeeds : undefined,
    leaves: outcomes.every((outcome) => outcome.leaves === first.leaves) ? first.leaves : undefined,
    mayLeave: furthestJump(outcomes),
  };
}

/** Code that is taken not to run. On the command line it is rated all the same, since that may rest on a guess. */
export function unreached(shell: Shell, body: () => Outcome): void {
  if (shell.established) return;
  const { stdout } = shell;
  if (stdout !== "screen") shell.stdout = { chunks: [], uncertainty: 0 };
  shell.scene.under("uncertainty", () => shell.subshell(body));
  shell.stdout = stdout;
}

/** The outcome of `! command`. */
export function negated({ leaves, succeeds, misses }: Outcome): Outcome {
  return {
    leaves,
    succeeds: succeeds === undefined ? undefined : !succeeds,
    misses: misses && { ...misses, onSuccess: !misses.onSuccess },
  };
}

/**
 * Follows a branch that comes after a test. One that needs a file to be missing cannot harm that file, and cannot be
 * taken at all while nothing has run that could have removed it.
 */
export function afterTest(shell: Shell, misses: Outcome["misses"], onSuccess: boolean, body: () => Outcome): Outcome {
  if (misses?.onSuccess !== onSuccess) return body();
  const { invocations, effects, loops, forks } = shell.scene;
  const isUntouched = invocations.length + loops + forks === 0 && effects.every(({ kind }) => kind === "assign");
  if (isUntouched) return {};
  return shell.files.onDisk(misses.path) === "file" ? shell.files.without(misses.path, body) : body();
}

/** Runs `body` once for each combination of the values that the named variables and the directory may have. */
export function forEachPossibility(shell: Shell, names: readonly string[], body: () => Outcome): Outcome {
  const { scope } = shell;
  let combinations = shell.scene.isFrugal ? MAX_ALTERNATIVES / 2 : 1;
  const varying: string[] = [];
  for (const mentioned of [CWD, ...names]) {
    const name = /^([1-9]\d*|[*#])$/.test(mentioned) ? ARGUMENTS : mentioned;
    const count = scope.get(name).length;
    if (count === 1 || varying.includes(name) || combinations * count > MAX_ALTERNATIVES) continue;
    combinations *= count;
    varying.push(name);
  }
  const pin = ([name, ...others]: string[]): Outcome => {
    if (name === undefined) return body();
    const branches = scope.get(name).map((binding) => () => {
      // Scripts test such a variable before they use it, so its being empty here is possible but not certain.
      const perhapsEmpty = shell.established && name !== ARGUMENTS && !binding.items[0]?.text;
      scope.set(name, [perhapsEmpty ? { items: [value(UNKNOWN)] } : binding]);
      return pin(others);
    });
    return either(shell, branches);
  };
  return pin(varying);
}

export function print(shell: Shell, content: Value): void {
  const { stdout } = shell;
  if (stdout === "screen") reach(content, "screen");
  else stdout.chunks.push(shell.scene.uncertainty > stdout.uncertainty ? value(UNKNOWN, content.sources) : content);
}

/** What `body` prints. */
export function capture(shell: Shell, body: () => unknown): Value {
  const { stdout } = shell;
  const chunks: Value[] = [];
  shell.stdout = { chunks, uncertainty: shell.scene.uncertainty };
  body();
  shell.stdout = stdout;
  return chunks.length ? concat(chunks) : EMPTY;
}

/**
 * Follows a function or a script, unless that would go round in circles. One that starts itself in a new process
 * whatever happens is a fork bomb.
 */
export function follow(shell: Shell, callee: object | string, body: () => Outcome): Outcome {
  const { scene } = shell;
  const active = scene.stack.filter((entry) => entry.callee === callee);
  const [first] = active;
  if (first && scene.forks > first.forks && scene.uncertainty === first.uncertainty) {
    shell.doubt({ cause: "fork-bomb", detail: "It starts itself, whatever happens." });
    return {};
  }
  if (active.length > 1 || (scene.isFrugal && shell.established && scene.followed.has(callee))) {
    shell.doubt(unread("A function or script is called more often than it is followed."));
    print(shell, value(UNKNOWN));
    return {};
  }
  scene.followed.add(callee);
  scene.stack.push({ callee, uncertainty: scene.uncertainty, forks: scene.forks });
  const outcome = scene.deeper(body);
  scene.stack.pop();
  return outcome.leaves === "shell" ? outcome : { succeeds: outcome.succeeds };
}
