/** cmd: follows a command line or a batch file line by line, as cmd does, and hands on each program that it reaches. */

import { BAD_SYNTAX } from "../../model/doubt.js";
import { EMPTY, isExact, UNKNOWN, type Value, value } from "../../model/value.js";
import { runFile } from "../shared/code.js";
import { changeDirectory } from "../shared/directories.js";
import { operand, readFile, redirectTo } from "../shared/file-effects.js";
import { capture, either, follow, forEachPossibility, unreached } from "../shared/flow.js";
import { ARGUMENTS, CWD, type Possible, union } from "../shared/scope.js";
import { type CodeContext, type Outcome, type Shell, SUCCESS } from "../shared/shell.js";
import { setArguments } from "../shared/variables.js";
import { isFile, windowsPath } from "../shared/windows.js";
import { BUILTINS, runProgram, startedBy, wordsIn } from "./builtins.js";
import { Expander, unquoted } from "./expansion.js";
import { itemsOf } from "./loops.js";
import { type Node, Parser, type Redirect } from "./syntax.js";

/** A label is followed this often, so that what different branches have set reaches the code after it. */
const MAX_VISITS = 3;
/** A built-in command's name may run into what follows, as in `cd..`, `rd/s` and `echo.`. */
const BUILTIN_NAME = /^[a-z]+(?=[\s,;=/"(]|$)|^(?:cd|chdir|echo|dir)(?=[.\\:])/i;

interface Line {
  text: string;
  start: number;
}

class Batch {
  private readonly shell: Shell;
  private readonly lines: Line[];
  private readonly labels = new Map<string, number>();
  private readonly expander: Expander;
  private readonly loopVariables = new Map<string, string>();
  /** The lines that some `goto` leads to and that are still to be followed. */
  private jumps: { line: number; directory: Possible }[] = [];

  constructor(
    private readonly context: CodeContext,
    code: Value,
  ) {
    this.shell = context.shell;
    this.expander = new Expander(this.shell, code.sources);
    this.lines = [...code.text.matchAll(/[^\r\n]+/g)].map(({ 0: text, index }) => ({ text, start: index }));
    for (const [i, { text }] of this.lines.entries()) {
      const label = /^[\s@]*:([^\s:]+)/.exec(text)?.[1]?.toLowerCase();
      if (label && !this.labels.has(label)) this.labels.set(label, i);
    }
  }

  /** Follows the code from a line to its end, and then from every label that it may have jumped to. */
  runFrom(first: number): void {
    const outer = this.jumps;
    const visits = new Map<number, number>();
    this.jumps = [{ line: first, directory: this.shell.scope.get(CWD) }];
    for (let jump = this.jumps.pop(); jump; jump = this.jumps.pop()) {
      const count = (visits.get(jump.line) ?? 0) + 1;
      visits.set(jump.line, count);
      if (count > (this.shell.scene.isFrugal ? 1 : MAX_VISITS)) continue;
      this.shell.scope.set(CWD, jump.directory);
      this.runLines(jump.line);
    }
    this.jumps = outer;
  }

  private runLines(first: number): void {
    const { shell, lines, expander } = this;
    const isBatch = shell.origin.frame.file !== undefined;
    let next = first;
    const parser = new Parser(() => {
      const line = lines[next++];
      return line && expander.percent(line.text, isBatch);
    });
    while (next < lines.length) {
      const start = lines[next]?.start ?? 0;
      this.context.at(start, start + (lines[next]?.text.length ?? 0));
      expander.forget();
      const node = parser.statement();
      const last = lines[Math.min(next, lines.length) - 1];
      if (!node || !last) return;
      this.context.at(start, last.start + last.text.length);
      if (!parser.isValid) shell.doubt(BAD_SYNTAX);
      // On the command line, what will not run is rated all the same.
      if (this.settled(this.run(node)).leaves && shell.established) return;
    }
  }

  /** After a `cd` that fails, the next command runs where the shell was. */
  private settled(outcome: Outcome): Outcome {
    const { scope } = this.shell;
    if (outcome.staysIn) scope.set(CWD, union([scope.get(CWD), outcome.staysIn]));
    return { leaves: outcome.leaves };
  }

  private expand(text: string): string {
    return this.expander.delayed(this.expander.loop(text, this.loopVariables));
  }

  private run(node: Node): Outcome {
    const { shell } = this;
    shell.spend();
    switch (node.kind) {
      case "simple": {
        let staysIn: Possible | undefined;
        const { leaves } = forEachPossibility(shell, [], () => {
          const outcome = this.redirected(node.redirects, () => this.command(this.expand(node.text)));
          staysIn ??= outcome.staysIn;
          return outcome;
        });
        return { leaves, staysIn };
      }
      case "group":
        return this.redirected(node.redirects, () => ({
          leaves: node.body.map((each) => this.settled(this.run(each)).leaves).find(Boolean),
        }));
      case "pipe": {
        let input = shell.stdin;
        for (const [i, stage] of node.stages.entries()) {
          const run = () =>
            shell.subshell(() => {
              shell.stdin = input;
              return this.run(stage);
            });
          if (i === node.stages.length - 1) run();
          else input = capture(shell, () => shell.scene.under("forks", run));
        }
        return {};
      }
      case "chain": {
        let outcome = this.run(node.first);
        for (const { operator, node: each } of node.rest) {
          const { leaves, staysIn } = outcome;
          if (operator === "&") {
            this.settled(outcome);
            const next = this.run(each);
            outcome = { leaves: leaves ?? next.leaves, staysIn: next.staysIn };
          } else if (operator === "&&") outcome = { leaves, staysIn: this.run(each).staysIn ?? staysIn };
          else {
            let stops = false;
            shell.subshell(() => {
              this.settled(outcome);
              stops = this.run(each).leaves !== undefined;
              return {};
            });
            // After `cd x || exit` the shell is in x.
            outcome = { leaves, staysIn: stops ? undefined : staysIn };
          }
        }
        return outcome;
      }
      case "if":
        return this.branch(node);
      case "for":
        return this.loop(node);
    }
  }

  private branch({ compares, isNegated, body, otherwise }: Extract<Node, { kind: "if" }>): Outcome {
    const yes = () => this.settled(this.run(body));
    const no = () => (otherwise ? this.settled(this.run(otherwise)) : SUCCESS);
    const [left = UNKNOWN, right = UNKNOWN] = compares?.map((side) => this.expand(side).toLowerCase()) ?? [];
    if (!isExact(left + right)) return either(this.shell, [yes, no]);
    const holds = (left === right) !== isNegated;
    unreached(this.shell, holds ? no : yes);
    return holds ? yes() : no();
  }

  private loop({ options, variable, set, body }: Extract<Node, { kind: "for" }>): Outcome {
    const { shell, loopVariables } = this;
    const before = new Map(loopVariables);
    // Further tokens go to the letters that follow.
    const further = /tokens=[^\s"]*[\d*][,*-]/i.test(options) ? [1, 2, 3, 4, 5] : [];
    for (const step of further) loopVariables.set(String.fromCharCode(variable.charCodeAt(0) + step), UNKNOWN);
    for (const item of itemsOf(shell, this.expand(options), this.expand(set))) {
      loopVariables.set(variable, this.expander.trace(item));
      const turn = () => this.settled(this.run(body));
      if (isExact(item.text)) turn();
      else either(shell, [() => shell.scene.under("loops", turn), () => SUCCESS]);
    }
    loopVariables.clear();
    for (const [name, item] of before) loopVariables.set(name, item);
    return {};
  }

  private redirected(redirects: readonly Redirect[], body: () => Outcome): Outcome {
    const { shell } = this;
    const { stdin } = shell;
    const files = redirects.map(({ operator, target }) => ({
      operator,
      file: operand(shell, windowsPath(unquoted(this.expand(target)))),
    }));
    for (const { operator, file } of files) if (operator.endsWith("<")) shell.stdin = readFile(shell, file, "<");
    const output = files.findLast(({ operator }) => /^1?>/.test(operator));
    let outcome: Outcome = {};
    const run = () => {
      outcome = body();
      return EMPTY;
    };
    const content = output ? capture(shell, run) : run();
    for (const each of files.filter(({ operator }) => operator.includes(">")))
      redirectTo(shell, each.file, each === output ? content : value(UNKNOWN), each.operator.endsWith(">>"));
    shell.stdin = stdin;
    return outcome;
  }

  private command(line: string): Outcome {
    const { shell, expander } = this;
    const text = line.replace(/^[\s@]+/, "");
    const word = BUILTIN_NAME.exec(text)?.[0] ?? "";
    const rest = text.slice(word.length);
    const name = word.toLowerCase();
    const builtin = BUILTINS.get(name);
    if (builtin) return builtin(shell, expander.valueOf(rest));
    if (name === "exit") return { leaves: "function" };
    if (name === "goto" || /^goto:/i.test(text)) return this.goto(text.slice(4));
    if (name === "call" || /^call:/i.test(text)) return shell.scene.deeper(() => this.call(text.slice(4).trim()));
    if (name === "start") return shell.scene.deeper(() => this.start(rest));
    if (/^[a-z]:\s*$/i.test(text)) return changeDirectory(shell, windowsPath(text.trim()));
    const program = /^(?:"[^"]*"?|[^\s"])+/.exec(text)?.[0];
    // cmd passes over a closing parenthesis that has no opening one.
    if (!program || program.startsWith(")")) return SUCCESS;
    // `cmd/c` is `cmd /c`.
    const end = /^[\w.]+(?=\/[a-z]$)/i.exec(program)?.[0].length ?? program.length;
    return runProgram(shell, expander.valueOf(unquoted(text.slice(0, end))), expander.valueOf(text.slice(end)));
  }

  /** A label that is not known may be any. */
  private linesLabelled(word: string): number[] {
    const label = word.replace(/^:/, "").toLowerCase();
    this.shell.spend(isExact(label) ? 0 : this.labels.size);
    const line = this.labels.get(label);
    return line !== undefined ? [line] : isExact(label) ? [] : [...this.labels.values()];
  }

  private goto(rest: string): Outcome {
    const directory = this.shell.scope.get(CWD);
    for (const line of this.linesLabelled(wordsIn(rest)[0] ?? "")) this.jumps.push({ line, directory });
    return { leaves: "function" };
  }

  /** A label or a batch file runs in this shell, and so can set its variables. */
  private call(rest: string): Outcome {
    const { shell } = this;
    const [first = "", ...args] = wordsIn(rest);
    const path = windowsPath(unquoted(first));
    const file = [path, `${path}.bat`, `${path}.cmd`].find((each) => /\.(bat|cmd)$/i.test(each) && isFile(shell, each));
    if (!file && !first.startsWith(":")) return this.command(this.expander.percent(rest, false));
    const { origin } = shell;
    const before = shell.scope.get(ARGUMENTS);
    setArguments(
      shell,
      args.map((word) => this.expander.valueOf(word)),
    );
    if (file) runFile(shell, "cmd", value(file));
    for (const line of file ? [] : this.linesLabelled(first)) {
      follow(shell, this.lines[line] ?? this, () => {
        this.runFrom(line);
        return {};
      });
    }
    shell.scope.set(ARGUMENTS, before);
    shell.origin = origin;
    return {};
  }

  private start(rest: string): Outcome {
    const { shell } = this;
    const { directory, command } = startedBy(rest);
    // An address opens in the browser.
    if (/^"?[a-z][\w-]+:/i.test(command)) return {};
    return shell.subshell(() => {
      if (directory) changeDirectory(shell, directory);
      return shell.scene.under("forks", () => this.command(command));
    });
  }
}

export function readCmd(context: CodeContext, code: Value): Outcome {
  new Batch(context, code).runFrom(0);
  return {};
}
