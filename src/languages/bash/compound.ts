/** Lists, conditions and loops. */

import { isExact, UNKNOWN, value } from "../../model/value.js";
import { SUCCESS } from "./builtins/builtin.js";
import { matchesPattern, not } from "./conditions.js";
import type { WordExpander } from "./expand.js";
import { capture, either, furthestJump, isFrugal, uncertainly, unreached } from "./flow.js";
import { ARGUMENTS, CWD, optionKey, scalar, union } from "./scope.js";
import type { Outcome, Shell } from "./shell.js";
import type { Case, Chain, For, If, Node, While } from "./syntax.js";
import { setVariable } from "./variables.js";

/** A loop over a script's arguments is followed turn by turn, this far. */
const MAX_DECIDED_TURNS = 32;

/** Steps that run one after another. Once one of them may have jumped out, nothing that the rest do is certain. */
class Sequence {
  private jump: Outcome["mayLeave"];
  private since: number | undefined;

  constructor(private readonly shell: Shell) {}

  step(body: () => Outcome): Outcome {
    const outcome = this.jump ? uncertainly(this.shell.run, body) : body();
    if (outcome.mayLeave && !outcome.leaves) this.since ??= this.shell.scope.mark();
    if (outcome.mayLeave) this.jump = furthestJump([outcome, { mayLeave: this.jump }]);
    return outcome;
  }

  end(last: Outcome): Outcome {
    if (this.since === undefined) return last;
    this.shell.scope.widen(this.since);
    return { mayLeave: furthestJump([last, { mayLeave: this.jump }]) };
  }
}

export function runList(shell: Shell, items: readonly Node[]): Outcome {
  const sequence = new Sequence(shell);
  let outcome = SUCCESS;
  for (const [i, item] of items.entries()) {
    if (outcome.staysIn && !shell.scope.text(optionKey("e"))) {
      shell.scope.set(CWD, union([shell.scope.get(CWD), outcome.staysIn]));
    }
    outcome = sequence.step(() => shell.execute(item));
    if (!outcome.leaves) continue;
    unreached(shell, () => {
      for (const rest of items.slice(i + 1)) shell.execute(rest);
      return {};
    });
    break;
  }
  return sequence.end(outcome);
}

export function runPipeline(shell: Shell, commands: readonly Node[]): Outcome {
  let input = shell.stdin;
  shell.run.forks++;
  for (const [i, command] of commands.entries()) {
    const stage = () =>
      shell.subshell(() => {
        shell.stdin = input;
        return shell.execute(command);
      });
    if (i === commands.length - 1) stage();
    else input = capture(shell, stage);
  }
  shell.run.forks--;
  return {};
}

/** `a && b || c`. Each link runs on the state that the one before it left; the chain may stop after any of them. */
export function runChain(shell: Shell, { first, rest }: Chain): Outcome {
  const { scope, run } = shell;
  let { succeeds, leaves, mayLeave, staysIn } = shell.execute(first);
  let undecidedSince: number | undefined;
  let direction: boolean | undefined;
  for (const { onSuccess, node } of rest) {
    if (leaves || succeeds === !onSuccess) {
      unreached(shell, () => shell.execute(node));
      continue;
    }
    if (succeeds !== undefined && undecidedSince === undefined) {
      ({ succeeds, leaves, mayLeave, staysIn } = { mayLeave, ...shell.execute(node) });
      continue;
    }
    if (undecidedSince !== undefined && direction !== onSuccess) scope.widen(undecidedSince);
    if (direction !== onSuccess) undecidedSince = scope.mark();
    direction = onSuccess;
    const mark = scope.mark();
    const outcome = uncertainly(run, () => shell.execute(node));
    if (outcome.leaves === "shell") scope.undo(mark);
    mayLeave = furthestJump([outcome, { mayLeave }]);
    // After `cd x || exit` the shell is in x.
    staysIn = outcome.leaves && !onSuccess ? undefined : (staysIn ?? outcome.staysIn);
    succeeds = outcome.leaves || outcome.succeeds === !onSuccess ? !onSuccess : undefined;
  }
  if (undecidedSince !== undefined) scope.widen(undecidedSince);
  return { succeeds, leaves, mayLeave, staysIn };
}

export function runIf(shell: Shell, node: If): Outcome {
  const { succeeds, leaves } = shell.execute(node.test);
  const body = () => shell.execute(node.body);
  const otherwise = () => shell.execute(node.otherwise);
  if (succeeds === undefined || leaves) return either(shell, [body, otherwise]);
  unreached(shell, succeeds ? otherwise : body);
  return succeeds ? body() : otherwise();
}

export function runCase(expander: WordExpander, node: Case): Outcome {
  const { shell } = expander;
  const subject = expander.text(node.subject).text;
  const branches: (() => Outcome)[] = [];
  let decided = false;
  let entered = false;
  for (const { patterns, body, fallsThrough } of node.items) {
    const answers = patterns.map((pattern) => matchesPattern(subject, expander.pattern(pattern).text));
    const possible: boolean = entered || (!decided && answers.some((answer) => answer !== false));
    if (possible) branches.push(() => shell.execute(body));
    else unreached(shell, () => shell.execute(body));
    entered = possible && fallsThrough;
    decided ||= !fallsThrough && answers.includes(true);
  }
  return either(shell, decided ? branches : [...branches, () => SUCCESS]);
}

function afterLoop({ leaves, mayLeave }: Outcome): Outcome {
  return {
    leaves: leaves === "shell" || leaves === "function" ? leaves : undefined,
    mayLeave: mayLeave === "function" ? mayLeave : undefined,
  };
}

const endsLoop = ({ leaves }: Outcome): boolean => leaves !== undefined && leaves !== "iteration";

function repeatedly(run: Shell["run"], body: () => Outcome): Outcome {
  run.loops++;
  const outcome = body();
  run.loops--;
  return outcome;
}

export function runFor(expander: WordExpander, node: For): Outcome {
  const { shell } = expander;
  const items = node.words.flatMap((word) => expander.fields(word));
  const turn = (item = value(UNKNOWN)): Outcome => {
    setVariable(shell, node.name, scalar(item));
    return shell.execute(node.body);
  };
  if (items.length === 0) unreached(shell, turn);
  const sequence = new Sequence(shell);
  let outcome: Outcome = {};
  for (const [i, item] of items.entries()) {
    if (endsLoop(outcome)) {
      unreached(shell, () => turn(item));
      continue;
    }
    const standsForRest = i > 0 && isFrugal(shell.run) && shell.origin.frame.established;
    const given = standsForRest ? value(UNKNOWN) : item;
    // A glob or an unknown word may stand for no item at all.
    outcome = sequence.step(() =>
      isExact(given.text)
        ? turn(given)
        : either(shell, [() => repeatedly(shell.run, () => turn(given)), () => SUCCESS]),
    );
    if (standsForRest) break;
  }
  return afterLoop(sequence.end(outcome));
}

export function runWhile(shell: Shell, node: While): Outcome {
  const { scope, run } = shell;
  const body = () => shell.execute(node.body);
  const continues = () => {
    const { succeeds } = shell.execute(node.test);
    return node.until ? not(succeeds) : succeeds;
  };
  const sequence = new Sequence(shell);
  let going = continues();
  if (going === false) unreached(shell, body);
  for (let turns = 0; going && turns < MAX_DECIDED_TURNS; turns++) {
    const before = scope.get(ARGUMENTS);
    const outcome = sequence.step(body);
    if (endsLoop(outcome)) return afterLoop(sequence.end(outcome));
    going = continues() && (scope.get(ARGUMENTS) !== before || undefined);
  }
  if (going === false) return afterLoop(sequence.end({}));

  // Nobody knows how often it runs. A second turn sees what the first one changed.
  const start = scope.mark();
  const outcome = repeatedly(run, () => uncertainly(run, body));
  if (scope.mark() > start && !isFrugal(run)) {
    scope.widen(start);
    continues();
    uncertainly(run, body);
  }
  scope.widen(start);
  return afterLoop(sequence.end({ mayLeave: furthestJump([outcome]) }));
}
