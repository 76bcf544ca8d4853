/** Cmdlets and .NET methods that the packs describe. Their arguments are bound, then written out as a program's words. */

import { compiled } from "#packs/compiled";
import type { Tool } from "../../catalogue/schema.js";
import { concat, EMPTY, sourcesOf, type Value, value } from "../../model/value.js";
import { capture } from "../shared/flow.js";
import type { Outcome } from "../shared/shell.js";
import { type Argument, Bound, declare } from "./binding.js";
import { type Items, linesOf } from "./items.js";
import { pathOf, selectedPaths } from "./paths.js";
import type { Session } from "./session.js";

/** A cmdlet being called. */
export interface Use {
  session: Session;
  name: string;
  tool: Tool;
  bound: Bound;
  /** Absent at the start of a pipeline. */
  input: Items | undefined;
}

const TAKES_PATH = /^(DestinationPath|FilePath|(In|Out|Input)File)$/;

/** The name as the packs spell it, for a cmdlet or an alias in any case. */
export function cmdletNamed(given: string): string | undefined {
  const name = given.replace(/^[a-z]+(\.\w+)+\\(?=\w+-\w+$)/i, "");
  const lower = name.toLowerCase();
  const { names, prefixes } = compiled.cmdlets;
  if (Object.hasOwn(names, lower)) return names[lower];
  const prefix = /^\w+-\w+$/.test(name) && prefixes.find((each) => lower.startsWith(each.toLowerCase()));
  return prefix ? prefix + name.slice(prefix.length) : undefined;
}

export function useOf(session: Session, name: string, args: readonly Argument[], input: Items | undefined): Use {
  const tool = session.shell.scene.catalog.readings(name)[0]?.tool ?? { names: [name] };
  const { positional = [], piped } = tool.cmdlet ?? {};
  const declared = [...declare(tool.flags, true), ...declare(tool.values, false)];
  const bound = new Bound(
    args,
    declared,
    positional.map((option) => option.slice(1)),
  );
  const receiver = piped?.slice(1);
  if (receiver && input && !bound.named.has(receiver) && !bound.named.has(`Literal${receiver}`))
    bound.named.set(receiver, input);
  return { session, name, tool, bound, input };
}

/** Follows a program, and gives what it prints. */
export function started(
  session: Session,
  input: Items | undefined,
  start: () => Outcome,
): { output: Items; outcome: Outcome } {
  const { shell } = session;
  const { stdin } = shell;
  let outcome: Outcome = {};
  if (input) shell.stdin = input.length === 1 && input[0]?.file ? input[0] : concat([concat(input, "\n"), value("\n")]);
  const printed = capture(shell, () => {
    outcome = start();
  });
  shell.stdin = stdin;
  return { output: linesOf(printed), outcome };
}

function wordsOf({ session, tool, bound }: Use): Value[] {
  const words: Value[] = [];
  const add = (name: string, items: Items) => {
    for (const item of items) words.push(value(`-${name}`), item);
  };
  const switches = declare(tool.flags, true).map(({ spellings }) => spellings[0]);
  // PowerShell refuses `Remove-Item a b`, but whoever wrote it means both.
  const takesRest = tool.cmdlet?.positional?.join() === "-Path";
  if (takesRest) bound.named.set("Path", [...bound.get("Path"), ...bound.rest]);
  add("Path", selectedPaths(session, bound));
  for (const [name, items] of bound.named) {
    if (/^((Literal)?Path|Destination)$/.test(name)) continue;
    const isSwitch = switches.includes(name) || (items[0]?.type === "true" && !tool.values?.includes(`-${name}`));
    if (!isSwitch) add(name, TAKES_PATH.test(name) ? items.map((item) => pathOf(session, item)) : items);
    else if (bound.has(name)) words.push(value(`-${name}`));
  }
  const byDefault = tool.values?.includes("-Destination") ? [value(".")] : [];
  const destination = (bound.named.get("Destination") ?? byDefault).map((item) => pathOf(session, item));
  return [...words, value("--"), ...(takesRest ? [] : bound.rest), ...destination];
}

/** Has the packs describe it, and gives its output. */
export function describe(use: Use): Items {
  const { session, name, tool, bound } = use;
  const piped = tool.cmdlet?.piped?.slice(1);
  // A parameter that takes content from the pipeline is the cmdlet's input, however it is given.
  const input = piped === "Path" ? [EMPTY] : piped ? bound.get(piped) : use.input;
  const { output } = started(session, input, () => session.shell.start([value(name), ...wordsOf(use)]));
  // Its first parameter tells its forms apart, as a subcommand does a program's.
  const [first] = bound.named.keys();
  for (const source of sourcesOf(output)) if (source.program === name && first) source.command = `-${first}`;
  return tool.cmdlet?.silent && !bound.has("PassThru") ? [] : output;
}
