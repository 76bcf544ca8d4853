/** Bash: follows a syntax tree as bash would, and hands on each program that it reaches. */

import type { Language } from "../../catalogue/schema.js";
import { BAD_SYNTAX } from "../../model/doubt.js";
import type { Value } from "../../model/value.js";
import { forEachPossibility, negated } from "../shared/flow.js";
import { functionKey } from "../shared/scope.js";
import type { CodeContext, Outcome } from "../shared/shell.js";
import { type Shell, SUCCESS } from "../shared/shell.js";
import type { Builtin } from "./builtins/builtin.js";
import { CONTROL_BUILTINS } from "./builtins/control.js";
import { DECLARATION_BUILTINS } from "./builtins/declarations.js";
import { DIRECTORY_BUILTINS } from "./builtins/directories.js";
import { PRINTING_BUILTINS } from "./builtins/printing.js";
import { runSimple } from "./command.js";
import { runCase, runChain, runFor, runIf, runList, runPipeline, runWhile } from "./compound.js";
import { withRedirects } from "./redirect.js";
import { parse } from "./syntax/parse.js";
import type { Expanding, Node, Parsed } from "./syntax/tree.js";
import { expressionMisses, testExpression } from "./words/conditions.js";
import { Bash } from "./words/expand.js";

const BUILTINS = new Map<string, Builtin>(
  Object.entries({ ...CONTROL_BUILTINS, ...DECLARATION_BUILTINS, ...DIRECTORY_BUILTINS, ...PRINTING_BUILTINS }),
);

const running = new WeakMap<Shell, Bash>();

export const isRunning = (shell: Shell, language: Language): boolean => running.get(shell)?.language === language;

/** Code from `eval` or `source` goes on in the shell that the process already is. */
export function interpreterIn(shell: Shell, language: Language, Dialect: typeof Bash): Bash {
  const known = running.get(shell);
  if (known?.language === language) return known;
  const bash: Bash = new Dialect(shell, (node, frame) => {
    const { origin } = shell;
    if (frame) shell.origin = { frame, range: { start: 0, end: frame.code.length } };
    const outcome = step(bash, node);
    shell.origin = origin;
    return outcome;
  });
  running.set(shell, bash);
  return bash;
}

export function followTree(bash: Bash, { shell, at }: CodeContext, { tree, problems }: Parsed<Node>): Outcome {
  if (problems[0]) {
    const { origin } = shell;
    at(problems[0].range.start, problems[0].range.end);
    shell.doubt(BAD_SYNTAX);
    shell.origin = origin;
  }
  return bash.execute(tree);
}

export function readBash(context: CodeContext, code: Value): Outcome {
  return followTree(interpreterIn(context.shell, "shell", Bash), context, parse(code.text));
}

/** Gives nothing for a command that is no builtin. */
export function runBuiltin(shell: Shell, [name, ...args]: [Value, ...Value[]]): Outcome | undefined {
  const known = running.get(shell);
  const builtin =
    known?.builtin(name.text) ??
    BUILTINS.get(name.text.replace(/^(\/usr)?\/bin\/(?=(echo|printf|pwd|test|true|false)$)/, ""));
  return builtin?.(shell, args, known ?? interpreterIn(shell, "shell", Bash));
}

function expanding(shell: Shell, node: Expanding, body: () => Outcome): Outcome {
  shell.origin = { frame: shell.origin.frame, range: node.range };
  return forEachPossibility(shell, node.reads, () => {
    shell.spend();
    return body();
  });
}

function step(bash: Bash, node: Node): Outcome {
  const { shell } = bash;
  switch (node.kind) {
    case "simple":
      return expanding(shell, node, () => runSimple(bash, node));
    case "list":
      return runList(bash, node.items);
    case "chain":
      return runChain(bash, node);
    case "pipeline":
      return shell.scene.under("forks", () => runPipeline(bash, node.commands));
    case "if":
      return runIf(bash, node);
    case "while":
      return runWhile(bash, node);
    case "for":
      return expanding(shell, node, () => runFor(bash, node));
    case "case":
      return expanding(shell, node, () => runCase(bash, node));
    case "redirected":
      return expanding(shell, node, () => withRedirects(bash, node, () => bash.execute(node.body)));
    case "test":
      return expanding(shell, node, () => ({
        succeeds: testExpression(bash, node.test),
        misses: expressionMisses(bash, node.test),
      }));
    case "arithmetic":
      return expanding(shell, node, () => {
        bash.arithmetic(bash.text(node.expression));
        return {};
      });
    case "always": {
      const outcome = bash.execute(node.body);
      bash.execute(node.after);
      return outcome;
    }
    case "not":
      return negated(bash.execute(node.body));
    case "subshell": {
      const run = () => shell.subshell(() => bash.execute(node.body));
      if (!node.background) return run();
      shell.scene.under("forks", run);
      return SUCCESS;
    }
    case "function":
      shell.scope.set(functionKey(node.name), [
        { items: [], definition: { body: node.body, frame: shell.origin.frame } },
      ]);
      return SUCCESS;
  }
}
