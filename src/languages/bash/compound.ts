/** Lists, conditions and loops. */

import { isExact, UNKNOWN, value } from "../../model/value.js";
import { afterTest, capture, either, furthestJump, unreached } from "../shared/flow.js";
import { ARGUMENTS, CWD, optionKey, scalar, union } from "../shared/scope.js";
import type { Outcome } from "../shared/shell.js";
import { type Shell, SUCCESS } from "../shared/shell.js";
import { setVariable } from "../shared/variables.js";
import { isConstant } from "./command.js";
import type { Case, Chain, For, If, Node, While } from "./syntax/tree.js";
import { matchesPattern, not } from "./words/conditions.js";
import type { Bash } from "./words/expand.js";

/** A loop over a script's arguments is followed turn by turn, this far. */
const MAX_DECIDED_TURNS = 32;

/** Steps that run one after another. Once one of them may have jumped out, nothing that the rest do is certain. */
class Sequence {
  private jump: Outcome["mayLeave"];
  private since: number | undefined;

  constructor(private readonly shell: Shell) {}

  step(body: () => Outcome): Outcome {
    const outcome = this.jump ? this.shell.scene.under("uncertainty", body) : body();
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

export function runList(bash: Bash, items: readonly Node[]): Outcome {
  const { shell } = bash;
  const sequence = new Sequence(shell);
  let outcome = SUCCESS;
  for (const [i, item] of items.entries()) {
    if (outcome.staysIn && !shell.scope.text(optionKey("e"))) {
      shell.scope.set(CWD, union([shell.scope.get(CWD), outcome.staysIn]));
    }
    outcome = sequence.step(() => bash.execute(item));
    if (!outcome.leaves) continue;
    unreached(shell, () => {
      for (const rest of items.slice(i + 1)) bash.execute(rest);
      return {};
    });
    break;
  }
  return sequence.end(outcome);
}

export function runPipeline(bash: Bash, commands: readonly Node[]): Outcome {
  const { shell } = bash;
  let input = shell.stdin;
  for (const [i, command] of commands.entries()) {
    if (bash.runsLastStage && i === commands.length - 1) {
      const { stdin } = shell;
      shell.stdin = input;
      const outcome = bash.execute(command);
      shell.stdin = stdin;
      return { ...outcome, succeeds: undefined };
    }
    const stage = () =>
      shell.subshell(() => {
        shell.stdin = input;
        return bash.execute(command);
      });
    if (i === commands.length - 1) stage();
    else input = capture(shell, stage);
  }
  return {};
}

/** `a && b || c`. Each link runs on the state that the one before it left; the chain may stop after any of them. */
export function runChain(bash: Bash, { first, rest }: Chain): Outcome {
  const { shell } = bash;
  const { scope, scene } = shell;
  let { succeeds, leaves, mayLeave, staysIn, misses } = bash.execute(first);
  let undecidedSince: number | undefined;
  let direction: boolean | undefined;
  let isCertain = isConstant(bash, first);
  for (const { onSuccess, node } of rest) {
    if (leaves || succeeds === !onSuccess) {
      if (!isCertain) unreached(shell, () => bash.execute(node));
      continue;
    }
    isCertain = false;
    if (succeeds !== undefined && undecidedSince === undefined) {
      ({ succeeds, leaves, mayLeave, staysIn, misses } = { mayLeave, ...bash.execute(node) });
      continue;
    }
    if (undecidedSince !== undefined && direction !== onSuccess) scope.widen(undecidedSince);
    if (direction !== onSuccess) undecidedSince = scope.mark();
    direction = onSuccess;
    const mark = scope.mark();
    const outcome = scene.under("uncertainty", () => afterTest(shell, misses, onSuccess, () => bash.execute(node)));
    // A test speaks for the links after it only while each of them needs the one before.
    if (misses?.onSuccess !== onSuccess) misses = undefined;
    if (outcome.misses?.onSuccess === onSuccess) misses = outcome.misses;
    if (outcome.leaves === "shell") scope.undo(mark);
    mayLeave = furthestJump([outcome, { mayLeave }]);
    // After `cd x || exit` the shell is in x.
    staysIn = outcome.leaves && !onSuccess ? undefined : (staysIn ?? outcome.staysIn);
    succeeds = outcome.leaves || outcome.succeeds === !onSuccess ? !onSuccess : undefined;
  }
  if (undecidedSince !== undefined) scope.widen(undecidedSince);
  return { succeeds, leaves, mayLeave, staysIn };
}

export function runIf(bash: Bash, node: If): Outcome {
  const { shell } = bash;
  const { succeeds, leaves, misses } = bash.execute(node.test);
  const body = () => afterTest(shell, misses, true, () => bash.execute(node.body));
  const otherwise = () => afterTest(shell, misses, false, () => bash.execute(node.otherwise));
  if (succeeds === undefined || leaves) return either(shell, [body, otherwise]);
  if (!isConstant(bash, node.test)) unreached(shell, succeeds ? otherwise : body);
  return succeeds ? body() : otherwise();
}

export function runCase(bash: Bash, node: Case): Outcome {
  const { shell } = bash;
  const subject = bash.text(node.subject).text;
  const branches: (() => Outcome)[] = [];
  let decided = false;
  let entered = false;
  for (const { patterns, body, fallsThrough } of node.items) {
    const answers = patterns.map((pattern) => matchesPattern(subject, bash.pattern(pattern).text));
    const possible: boolean = entered || (!decided && answers.some((answer) => answer !== false));
    if (possible) branches.push(() => bash.execute(body));
    else unreached(shell, () => bash.execute(body));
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

export function runFor(bash: Bash, node: For): Outcome {
  const { shell } = bash;
  const { more = [] } = node;
  const words = node.words.flatMap((word) => bash.fields(word));
  // After a word that may stand for several, nobody knows which name gets which.
  const isAligned = more.length > 0 && words.every(({ text }) => isExact(text));
  const items = isAligned ? words.filter((_, i) => i % (more.length + 1) === 0) : words;
  const turn = (item = value(UNKNOWN)): Outcome => {
    setVariable(shell, node.name, scalar(item));
    const at = isAligned ? words.indexOf(item) : -1;
    for (const [i, name] of more.entries())
      setVariable(shell, name, scalar(at < 0 ? item : (words[at + i + 1] ?? value(""))));
    return bash.execute(node.body);
  };
  if (items.length === 0) unreached(shell, turn);
  const sequence = new Sequence(shell);
  let outcome: Outcome = {};
  for (const [i, item] of items.entries()) {
    if (endsLoop(outcome)) {
      unreached(shell, () => turn(item));
      continue;
    }
    const standsForRest = i > 0 && shell.scene.isFrugal && shell.established;
    const given = standsForRest ? value(UNKNOWN) : item;
    // A glob or an unknown word may stand for no item at all.
    outcome = sequence.step(() =>
      isExact(given.text)
        ? turn(given)
        : either(shell, [() => shell.scene.under("loops", () => turn(given)), () => SUCCESS]),
    );
    if (standsForRest) break;
  }
  return afterLoop(sequence.end(outcome));
}

export function runWhile(bash: Bash, node: While): Outcome {
  const { shell } = bash;
  const { scope, scene } = shell;
  const body = () => bash.execute(node.body);
  const continues = () => {
    const { succeeds } = bash.execute(node.test);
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
  const outcome = scene.under("loops", () => scene.under("uncertainty", body));
  if (scope.mark() > start && !scene.isFrugal) {
    scope.widen(start);
    continues();
    scene.under("uncertainty", body);
  }
  scope.widen(start);
  return afterLoop(sequence.end({ mayLeave: furthestJump([outcome]) }));
}
