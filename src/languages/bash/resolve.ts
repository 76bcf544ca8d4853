/** The resolve stage: follows a syntax tree as bash would, handing each program that it reaches to the world. */

import { BAD_SYNTAX } from "../../model/doubt.js";
import { type Budget, spend } from "../../model/limits.js";
import { NAME, unmarked, type Value, value } from "../../model/value.js";
import { SUCCESS } from "./builtins/builtin.js";
import { invoke, runSimple } from "./command.js";
import { runCase, runChain, runFor, runIf, runList, runPipeline, runWhile } from "./compound.js";
import { not, testExpression } from "./conditions.js";
import { WordExpander } from "./expand.js";
import { deeper, forEachPossibility } from "./flow.js";
import type { Frame, Origin } from "./origin.js";
import { parse } from "./parse.js";
import { withRedirects } from "./redirect.js";
import { CWD, functionKey, OPEN, type Possible, Scope, scalar } from "./scope.js";
import type { Capture, Machine, Outcome, Run, Shell, World } from "./shell.js";
import type { Expanding, Node } from "./syntax.js";

/** The home directory on another machine, whose owner is not known. */
export const REMOTE_HOME = "/home/remote-user";

/** Bash sets these itself, whatever the environment says. */
const NOT_INHERITED = /^(IFS|OLDPWD|OPTIND|_)$|\W|^\d/;

export interface Start {
  cwd: string;
  home: string;
  env: Readonly<Record<string, string | undefined>>;
  stdin: Value;
}

export function resolve(command: string, start: Start, world: World, budget: Budget): void {
  const scope = new Scope((name) => {
    const given = Object.hasOwn(start.env, name) && !NOT_INHERITED.test(name) ? start.env[name] : undefined;
    const text = name === "HOME" ? start.home : given;
    return text === undefined ? undefined : scalar(value(unmarked(text)));
  });
  scope.setText(CWD, unmarked(start.cwd));
  const run: Run = { world, budget, depth: 0, uncertainty: 0, forks: 0, loops: 0, stack: [], followed: new Set() };
  const frame: Frame = { code: unmarked(command), established: false, sources: [] };
  const origin = { frame, range: { start: 0, end: command.length } };
  const shell = new Resolver(run, scope, undefined, origin, start.stdin, "screen");
  shell.subshell(() => shell.follow(frame));
}

class Resolver implements Shell {
  readonly locals: Map<string, Possible>[] = [];
  traps: Shell["traps"] = [];
  private readonly expander = new WordExpander(this);

  constructor(
    readonly run: Run,
    readonly scope: Scope,
    readonly machine: Machine | undefined,
    public origin: Origin,
    public stdin: Value,
    public stdout: Capture | "screen",
  ) {}

  follow(frame: Frame): Outcome {
    spend(this.run.budget, frame.code.length / 256);
    const { tree, problems } = parse(frame.code);
    if (problems[0]) this.run.world.doubt({ frame, range: problems[0].range }, BAD_SYNTAX);
    return this.execute(tree, frame);
  }

  interpret(code: Value, options: Partial<Pick<Frame, "file" | "established">> = {}): Outcome {
    const { file, established = this.origin.frame.established } = options;
    const frame = { code: code.text, caller: this.origin, file, established, sources: code.sources };
    return deeper(this.run, () => this.follow(frame));
  }

  invoke(words: Value[]): Outcome {
    return deeper(this.run, () => invoke(this.expander, words));
  }

  subshell(body: () => Outcome): Outcome {
    const { origin, stdin, traps } = this;
    const mark = this.scope.mark();
    this.traps = [];
    const { succeeds } = body();
    for (const trap of this.traps) {
      this.origin = trap.origin;
      this.subshell(() => this.run.world.evaluate(this, trap.code));
    }
    this.scope.undo(mark);
    Object.assign(this, { origin, stdin, traps });
    return { succeeds };
  }

  spawn(machine?: Machine): Shell {
    const scope = machine ? new Scope(() => undefined) : this.scope.child();
    if (machine) {
      scope.setText("HOME", REMOTE_HOME);
      scope.export("HOME");
      scope.setText(CWD, machine.kind === "remote" ? REMOTE_HOME : `/${NAME}/${NAME}`);
      scope.setText(OPEN, "yes");
    }
    return new Resolver(this.run, scope, machine ?? this.machine, this.origin, this.stdin, this.stdout);
  }

  execute(node: Node, frame?: Frame): Outcome {
    const { origin } = this;
    if (frame) this.origin = { frame, range: { start: 0, end: frame.code.length } };
    const outcome = this.step(node);
    this.origin = origin;
    return outcome;
  }

  private expanding(node: Expanding, body: () => Outcome): Outcome {
    this.origin = { frame: this.origin.frame, range: node.range };
    return forEachPossibility(this, node.reads, () => {
      spend(this.run.budget);
      return body();
    });
  }

  private step(node: Node): Outcome {
    const { expander } = this;
    switch (node.kind) {
      case "simple":
        return this.expanding(node, () => runSimple(expander, node));
      case "list":
        return runList(this, node.items);
      case "chain":
        return runChain(this, node);
      case "pipeline":
        return runPipeline(this, node.commands);
      case "if":
        return runIf(this, node);
      case "while":
        return runWhile(this, node);
      case "for":
        return this.expanding(node, () => runFor(expander, node));
      case "case":
        return this.expanding(node, () => runCase(expander, node));
      case "redirected":
        return this.expanding(node, () => withRedirects(expander, node.redirects, () => this.execute(node.body)));
      case "test":
        return this.expanding(node, () => ({ succeeds: testExpression(expander, node.test) }));
      case "arithmetic":
        return this.expanding(node, () => {
          expander.arithmetic(expander.text(node.expression));
          return {};
        });
      case "not": {
        const outcome = this.execute(node.body);
        return { leaves: outcome.leaves, succeeds: not(outcome.succeeds) };
      }
      case "subshell": {
        this.run.forks += Number(node.background);
        const outcome = this.subshell(() => this.execute(node.body));
        this.run.forks -= Number(node.background);
        return node.background ? SUCCESS : outcome;
      }
      case "function":
        this.scope.set(functionKey(node.name), [
          { items: [], definition: { body: node.body, frame: this.origin.frame } },
        ]);
        return SUCCESS;
    }
  }
}
