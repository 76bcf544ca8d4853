/** Assignments, conditions, loops and the other statements. */

import { settle, UNKNOWN, value } from "../../model/value.js";
import { either, forEachPossibility, furthestJump, unreached } from "../shared/flow.js";
import { CWD, union } from "../shared/scope.js";
import { type Outcome, SUCCESS } from "../shared/shell.js";
import { mayRun, turn, withCurrent } from "./blocks.js";
import { runPipeline } from "./commands.js";
import { operate, setMember } from "./expressions.js";
import { exactText, type Items, truthOf, unknown } from "./items.js";
import { keyOf, type Session } from "./session.js";
import type { Assignment, Expression, Statement } from "./syntax/tree.js";

type Of<Kind> = Extract<Statement, { kind: Kind }>;

const JUMPS: Record<string, Outcome["leaves"]> = {
  exit: "shell",
  return: "function",
  break: "loop",
  continue: "iteration",
};

function resultOf(session: Session, statement: Statement): Items {
  const items = session.collect(() => runStatement(session, statement));
  for (const item of items) settle(item);
  const isChained = statement.kind === "assign" && statement.target.kind === "variable";
  return isChained ? session.evaluate(statement.target) : items;
}

function store(session: Session, target: Expression, items: Items): void {
  if (target.kind === "variable") session.set(target.name, items);
  else if (target.kind === "cast") store(session, target.operand, items);
  else if (target.kind === "list") {
    const isCounted = items.length === target.items.length;
    for (const [i, each] of target.items.entries())
      store(session, each, isCounted ? items.slice(i, i + 1) : unknown(items));
  } else if (target.kind === "member" || target.kind === "index") {
    const key = session.evaluate(target.kind === "member" ? target.name : target.index);
    if (target.of.kind === "variable") setMember(session, target.of.name, key, items);
    else session.evaluate(target.of);
  }
}

function assign(session: Session, { target, operator, value: content, reads }: Assignment): Outcome {
  const { shell } = session;
  const perform = (statement: Statement) => {
    const items = resultOf(session, statement);
    store(
      session,
      target,
      operator === "=" ? items : operate(session, operator.slice(0, -1), session.evaluate(target), items),
    );
    return SUCCESS;
  };
  // Each branch gives the variable a value of its own.
  if (content.kind === "if")
    return runIf(session, content, (body) => perform({ kind: "section", name: "end", body: [...body] }));
  const names = [...(operator === "=" ? [] : reads), ...("reads" in content ? content.reads : [])];
  return forEachPossibility(shell, names.map(keyOf), () => perform(content));
}

function runIf(session: Session, { clauses, otherwise }: Of<"if">, run = session.run): Outcome {
  const branches: (() => Outcome)[] = [];
  let isDecided = false;
  for (const { test, body } of clauses) {
    const truths = new Set(resultOf(session, test).map((item) => truthOf([item])));
    const truth = truths.size > 1 ? undefined : truths.size === 0 ? false : [...truths][0];
    if (isDecided || truth === false) unreached(session.shell, () => silently(session, () => run(body)));
    else branches.push(() => run(body));
    isDecided ||= truth === true;
  }
  if (isDecided) unreached(session.shell, () => silently(session, () => run(otherwise)));
  return either(session.shell, isDecided ? branches : [...branches, () => run(otherwise)]);
}

function silently(session: Session, body: () => unknown): Outcome {
  session.collect(body);
  return {};
}

function afterLoop(outcomes: Outcome[]): Outcome {
  return { mayLeave: furthestJump(outcomes) === "function" ? "function" : undefined };
}

function runForEach(session: Session, { name, over, body }: Of<"foreach">): Outcome {
  const { shell } = session;
  const listed = resultOf(session, over);
  const items = listed.length > 1 && shell.scene.isFrugal && shell.established ? unknown(listed) : listed;
  const once = (item = value(UNKNOWN)) => {
    session.set(name, [item]);
    return session.run(body);
  };
  if (items.length === 0) unreached(shell, () => silently(session, once));
  return afterLoop(items.map((item) => turn(session, item, () => once(item))));
}

/** Nobody knows how often it runs. A second turn sees what the first one changed. */
function runLoop(session: Session, { head, body }: Of<"loop">): Outcome {
  const { scope, scene } = session.shell;
  silently(session, () => session.run(head));
  const start = scope.mark();
  const once = () => scene.under("loops", () => scene.under("uncertainty", () => session.run(body)));
  const outcome = once();
  if (scope.mark() > start && !scene.isFrugal) {
    scope.widen(start);
    once();
  }
  scope.widen(start);
  return afterLoop([outcome]);
}

function runSwitch(session: Session, { subject, isExact, clauses }: Of<"switch">): Outcome {
  const { shell } = session;
  const items = subject[0] ? resultOf(session, subject[0]) : unknown();
  const known = isExact ? exactText(items)?.toLowerCase() : undefined;
  const tests = clauses.map(({ test }) => session.evaluate(test));
  const labels = tests.map((test) => (test[0]?.closure ? undefined : exactText(test)?.toLowerCase()));
  const branches: (() => Outcome)[] = known !== undefined && labels.includes(known) ? [] : [() => SUCCESS];
  for (const [i, { body }] of clauses.entries()) {
    mayRun(session, tests[i] ?? [], items);
    const run = () =>
      afterLoop((items.length ? items : unknown()).map((item) => withCurrent(session, item, () => session.run(body))));
    const label = labels[i];
    const mayMatch =
      known === undefined || label === undefined || (label === "default" ? !labels.includes(known) : label === known);
    if (mayMatch) branches.push(run);
    else unreached(shell, () => silently(session, run));
  }
  return either(shell, branches);
}

function runTry(session: Session, { body, handlers, last }: Of<"try">): Outcome {
  const outcome = session.run(body);
  either(session.shell, [() => SUCCESS, ...handlers.map((handler) => () => session.run(handler))]);
  session.run(last);
  return { mayLeave: furthestJump([outcome]) };
}

function runChain(session: Session, { first, rest }: Of<"chain">): Outcome {
  const { scope, scene } = session.shell;
  let outcome = runStatement(session, first);
  const start = scope.mark();
  for (const { onSuccess, statement } of rest) {
    if (!onSuccess) stayIfFailed(session, outcome);
    const next = scene.under("uncertainty", () => runStatement(session, statement));
    outcome = { staysIn: outcome.staysIn ?? next.staysIn };
  }
  scope.widen(start);
  return outcome;
}

/** After a `Set-Location` that fails, the next statement runs where the shell was. */
function stayIfFailed({ shell: { scope } }: Session, { staysIn }: Outcome): void {
  if (staysIn) scope.set(CWD, union([scope.get(CWD), staysIn]));
}

function runStatement(session: Session, node: Statement): Outcome {
  const { shell } = session;
  shell.spend(1 / 4);
  switch (node.kind) {
    case "pipeline": {
      let staysIn: Outcome["staysIn"];
      const outcome = forEachPossibility(shell, node.reads.map(keyOf), () => {
        const own = runPipeline(session, node);
        staysIn ??= own.staysIn;
        return own;
      });
      return { ...outcome, staysIn };
    }
    case "assign":
      session.at(node.range);
      return assign(session, node);
    case "chain":
      return runChain(session, node);
    case "if":
      return runIf(session, node);
    case "foreach":
      return runForEach(session, node);
    case "loop":
      return runLoop(session, node);
    case "switch":
      return runSwitch(session, node);
    case "try":
      return runTry(session, node);
    case "function":
      session.define(node.name, { block: node.block, frame: shell.origin.frame });
      return SUCCESS;
    case "jump":
      if (node.value && node.word === "return") runStatement(session, node.value);
      else if (node.value) resultOf(session, node.value);
      // Some caller may catch what is thrown.
      return { leaves: JUMPS[node.word] ?? "function" };
    case "section": {
      const input = node.name === "process" ? session.get("input") : [];
      for (const item of input) withCurrent(session, item, () => session.run(node.body));
      return input.length ? {} : session.run(node.body);
    }
    case "later":
      mayRun(
        session,
        node.blocks.flatMap((block) => session.evaluate(block)),
      );
      return {};
  }
}

export function runStatements(session: Session, statements: readonly Statement[]): Outcome {
  let outcome: Outcome = {};
  let mayLeave: Outcome["mayLeave"];
  for (const [i, statement] of statements.entries()) {
    stayIfFailed(session, outcome);
    outcome = runStatement(session, statement);
    mayLeave = furthestJump([outcome, { mayLeave }]);
    if (!outcome.leaves) continue;
    unreached(session.shell, () =>
      silently(session, () => {
        for (const rest of statements.slice(i + 1)) runStatement(session, rest);
      }),
    );
    break;
  }
  stayIfFailed(session, outcome);
  return { leaves: outcome.leaves, mayLeave };
}
