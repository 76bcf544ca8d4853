/** A pipeline and its commands: finds what each name stands for, and calls it. */

import { concat, EMPTY, isExact, markGlobs, UNKNOWN, type Value, value } from "../../model/value.js";
import { runFile } from "../shared/code.js";
import { operand, redirectTo } from "../shared/file-effects.js";
import { either } from "../shared/flow.js";
import { aliasKey, functionKey } from "../shared/scope.js";
import { type Outcome, SUCCESS } from "../shared/shell.js";
import { environmentVariable, isWindowsShell, plainName, splitCommandLine, startProgram } from "../shared/windows.js";
import type { Argument } from "./binding.js";
import { asArgument, call, mayRun } from "./blocks.js";
import { BUILTINS, isTrial } from "./builtins.js";
import { cmdletNamed, describe, started, type Use, useOf } from "./cmdlets.js";
import { type Closure, type Item, type Items, textOf } from "./items.js";
import { pathOf } from "./paths.js";
import type { Session } from "./session.js";
import type { Block, Command, Element, Pipeline, Redirect } from "./syntax/tree.js";

function argumentsOf(session: Session, element: Element): Argument[] {
  switch (element.kind) {
    case "parameter":
      return [{ name: element.name, items: element.value && session.evaluate(element.value) }];
    case "argument": {
      const { value: given } = element;
      return [{ items: session.evaluate(given), isBare: given.kind === "template" && given.isBare }];
    }
    case "splat":
      return session
        .get(element.name)
        .flatMap((item) =>
          item.table ? [...item.table].map(([name, items]) => ({ name, items })) : [asArgument(item)],
        );
    case "verbatim": {
      const line = element.text.replace(/%(\w+)%/g, (_, name) => environmentVariable(session.shell, name).text);
      return [{ items: [value(line)], isVerbatim: true }];
    }
  }
}

/** A program gets each item of a list as a word, and nothing for `$null`. */
function wordsFor(session: Session, program: string, args: readonly Argument[]): Value[] {
  return args.flatMap(({ name, items, isBare, isVerbatim }): readonly Value[] => {
    if (name !== undefined) return [items ? concat([value(`-${name}:`), textOf(items)]) : value(`-${name}`)];
    const given = textOf(items ?? []);
    // cmd gets its line as it stands, with the quotes in it.
    if (isVerbatim) return plainName(program) === "cmd" ? [given] : splitCommandLine(given);
    return isBare && !isWindowsShell(program)
      ? [value(markGlobs(session.withHome(given)), given.sources)]
      : (items ?? []);
  });
}

function runProgram(session: Session, name: Item, args: readonly Argument[], input: Items | undefined): Outcome {
  if (!isWindowsShell(name.text))
    mayRun(
      session,
      args.flatMap(({ items = [] }) => items),
      input,
    );
  const program = value(session.withHome(name), name.sources);
  const { output, outcome } = started(session, input, () =>
    startProgram(session.shell, program, wordsFor(session, name.text, args)),
  );
  session.emit(output);
  return outcome;
}

function runCmdlet(use: Use): Outcome {
  const { session, name, tool, bound, input } = use;
  if (isTrial(use)) return SUCCESS;
  const builtin = BUILTINS[tool.names[0] ?? name];
  if (!builtin) mayRun(session, [...bound.named.values(), bound.rest].flat(), input);
  const result = (builtin ?? describe)(use);
  const output: Items = Array.isArray(result) ? result : [];
  for (const variable of ["OutVariable", "PipelineVariable", "ErrorVariable"].flatMap((each) => bound.get(each)))
    session.set(variable.text.replace(/^\+/, ""), output.length ? output : [value(UNKNOWN)]);
  session.emit(output);
  const stops = /^stop$/i.test(textOf(bound.named.get("ErrorAction") ?? session.get("ErrorActionPreference")).text);
  return Array.isArray(result) || stops ? {} : (result as Outcome);
}

/** Outside Windows, `rm` and `curl` are the programs. Their options tell which is meant. */
function meansProgram({ session, name, bound }: Use, alias: string, args: readonly Argument[]): boolean {
  if (
    alias.includes("-") ||
    !session.shell.scene.catalog.knows(alias) ||
    name === "ForEach-Object" ||
    name === "Where-Object"
  )
    return false;
  if (/^(ri|echo|cd|sort|select|start)$/.test(alias)) return false;
  const names = args.flatMap((each) => each.name ?? []);
  const hasLongOption = args.some(({ items, isBare }) => isBare && items?.[0]?.text.startsWith("-"));
  return hasLongOption || bound.isDoubtful || (names.length > 0 && names.every((each) => each.length === 1));
}

function runNamed(session: Session, name: Item, args: Argument[], input: Items | undefined): Outcome {
  const cmdlet = cmdletNamed(name.text);
  const alias = name.text.toLowerCase();
  // `mkdir` is a function that calls `New-Item`.
  const all = /^(mkdir|md)$/.test(alias) ? [{ name: "ItemType", items: [value("Directory")] }, ...args] : args;
  const use = cmdlet && useOf(session, cmdlet, all, input);
  return use && !meansProgram(use, alias, args) ? runCmdlet(use) : runProgram(session, name, args, input);
}

function runScript(session: Session, name: Item, args: Argument[], input: Items | undefined): Outcome {
  session.pending = { args, input };
  runFile(session.shell, "powershell", pathOf(session, name));
  session.pending = undefined;
  return {};
}

function runCommand(
  session: Session,
  { operator, name: named, elements, range }: Command,
  input: Items | undefined,
): Outcome {
  const { shell } = session;
  const given = session.evaluate(named);
  const args = elements.flatMap((element) => argumentsOf(session, element));
  session.at(range);
  const scoped = (body: () => Outcome) => (operator === "." ? body() : session.scoped(body));
  const callBlock = (closure: Closure) => scoped(() => call(session, closure, args, input));
  const run = (item: Item): Outcome => {
    if (item.closure) return callBlock(item.closure);
    const name = shell.scope.one(aliasKey(item.text.toLowerCase())).items[0] ?? item;
    const isScript = /\.ps1$/i.test(name.text) || (operator === "." && !isExact(name.text));
    if (isScript) return scoped(() => runScript(session, name, args, input));
    const branches = shell.scope
      .get(functionKey(name.text.toLowerCase()))
      .map(({ definition }) =>
        definition
          ? () => callBlock({ block: definition.body as Block, frame: definition.frame })
          : () => runNamed(session, name, args, input),
      );
    return either(shell, branches);
  };
  // Several names are what the branches of an earlier statement gave.
  return given.length === 0
    ? {}
    : either(
        shell,
        given.map((item) => () => run(item)),
      );
}

/** Gives what is left of the output. */
function redirect(session: Session, redirects: readonly Redirect[], output: Items): Items {
  let left = output;
  for (const { stream, append, target } of redirects) {
    const takesOutput = stream === "1" || stream === "*";
    const content = !takesOutput ? value(UNKNOWN) : left.length ? concat(left, "\n") : EMPTY;
    for (const path of session.evaluate(target))
      redirectTo(session.shell, operand(session.shell, pathOf(session, path).text), content, append);
    if (takesOutput) left = [];
  }
  return left;
}

export function runPipeline(session: Session, { stages }: Pipeline): Outcome {
  let input: Items | undefined;
  let outcome: Outcome = {};
  for (const stage of stages) {
    session.shell.spend();
    session.at(stage.range);
    const output = session.collect(() => {
      if (stage.kind === "value") session.emit(session.evaluate(stage.value));
      else outcome = runCommand(session, stage, input);
    });
    session.at(stage.range);
    input = redirect(session, stage.redirects, output);
  }
  session.emit(input ?? []);
  return outcome;
}
