/** PowerShell: follows a script as PowerShell would, and hands on each cmdlet and program that it reaches. */

import { BAD_SYNTAX } from "../../model/doubt.js";
import type { Value } from "../../model/value.js";
import { print } from "../shared/flow.js";
import { ARGUMENTS } from "../shared/scope.js";
import type { CodeContext, Outcome, Shell } from "../shared/shell.js";
import { asArgument, runBlock } from "./blocks.js";
import { evaluate } from "./expressions.js";
import { linesOf } from "./items.js";
import { Session } from "./session.js";
import { runStatements } from "./statements.js";
import { parse } from "./syntax/parse.js";

/** Code from `Invoke-Expression` or a script goes on in the session that the process already is. */
const running = new WeakMap<Shell, Session>();

function open(shell: Shell): Session {
  const session = new Session(shell, { run: runStatements, evaluate, open });
  running.set(shell, session);
  return session;
}

export function readPowerShell({ shell, at }: CodeContext, code: Value): Outcome {
  const { script, problems } = parse(code.text);
  if (problems[0]) {
    at(problems[0].start, problems[0].end);
    shell.doubt(BAD_SYNTAX);
    at(0, code.text.length);
  }
  const outer = running.get(shell);
  if (outer) {
    const { pending } = outer;
    outer.pending = undefined;
    if (pending || script.parameters.length) runBlock(outer, script, pending?.args ?? [], pending?.input);
    else outer.run(script.body);
    return {};
  }
  const session = open(shell);
  const args = shell.scope.one(ARGUMENTS).items.map(asArgument);
  const input = shell.stdin.text ? linesOf(shell.stdin) : undefined;
  for (const { text, sources, file } of session.collect(() => runBlock(session, script, args, input)))
    print(shell, { text: `${text}\n`, sources, file });
  running.delete(shell);
  return {};
}
