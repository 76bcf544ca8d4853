// What may come next on a command line, read off the commander program.
import type { Command, Option } from "commander";
import { type Candidate, valuesFor } from "./values.js";

export type Completion =
  | { kind: "words"; candidates: Candidate[] }
  | { kind: "files" }
  /** The words from index `from` on are another program's, which the shell knows better. */
  | { kind: "command"; from: number };

const PATH_ARGUMENTS = ["file", "dir", "folder", "path", "skill"];

const words = (candidates: Candidate[]): Completion => ({ kind: "words", candidates });

function subcommandsOf(command: Command): Candidate[] {
  const visible = command.createHelp().visibleCommands(command);
  return visible.map((each) => ({ word: each.name(), about: each.description() }));
}

function optionsOf(command: Command): Candidate[] {
  const visible = command.createHelp().visibleOptions(command);
  return visible.map(({ long, short, description }) => ({ word: long ?? short ?? "", about: description }));
}

function optionNamed(command: Command, flag: string): Option | undefined {
  return command.options.find(({ long, short }) => flag === long || flag === short);
}

function values(command: Command, name: string, choices: string[] | undefined): Completion {
  if (PATH_ARGUMENTS.includes(name)) return { kind: "files" };
  return words(choices?.map((word) => ({ word })) ?? valuesFor(command, name));
}

/** `before` is the part of the word that comes before the value. A list is completed after its last comma. */
function optionValues(command: Command, option: Option, before: string, typed: string): Completion {
  const name = /[<[](\w+)/.exec(option.flags)?.[1] ?? "";
  const found = values(command, name, option.argChoices);
  if (found.kind !== "words") return found;
  const prefix = before + typed.slice(0, typed.lastIndexOf(",") + 1);
  return words(found.candidates.map(({ word, about }) => ({ word: prefix + word, about })));
}

function nextWord(command: Command, operands: number): Completion {
  const { registeredArguments: declared } = command;
  const last = declared.at(-1);
  const argument = declared[operands] ?? (last?.variadic ? last : undefined);
  const found = argument ? values(command, argument.name(), argument.argChoices) : words([]);
  if (found.kind !== "words") return found;
  const subcommands = operands === 0 ? subcommandsOf(command) : [];
  const takesNoWord = !argument && subcommands.length === 0;
  return words(takesNoWord ? optionsOf(command) : [...subcommands, ...found.candidates]);
}

function anythingAfter(program: Command, done: string[], typed: string): Completion {
  let command = program;
  let operands = 0;
  let optionsEnded = false;
  const runsCommand = () => command === program || command.registeredArguments[0]?.name() === "command";

  for (let index = 0; index < done.length; index++) {
    const word = done[index] as string;
    // After an option of safe-exec's own, a subcommand's name is a program to guard.
    const mayDescend = operands === 0 && (command !== program || index === 0);
    const subcommand = mayDescend && command.commands.find((each) => each.name() === word);
    if (subcommand) command = subcommand;
    else if (mayDescend && word === "help") return words(index === done.length - 1 ? subcommandsOf(command) : []);
    else if (optionsEnded || !word.startsWith("-")) {
      if (runsCommand()) return { kind: "command", from: index };
      operands++;
    } else if (word === "--") optionsEnded = true;
    else {
      const option = optionNamed(command, word);
      if (option?.required && ++index === done.length) return optionValues(command, option, "", typed);
    }
  }

  if (typed.startsWith("-") && !optionsEnded) {
    const [flag = "", value] = typed.split(/=(.*)/s);
    if (value === undefined) return words(optionsOf(command));
    const option = optionNamed(command, flag);
    return option ? optionValues(command, option, `${flag}=`, value) : words([]);
  }
  if (!runsCommand()) return nextWord(command, operands);
  const own = done.length === 0 ? subcommandsOf(command) : [];
  // Every program on PATH would bury the subcommands, so programs are offered once no subcommand fits.
  if (own.some(({ word }) => word.startsWith(typed))) return words(own);
  return { kind: "command", from: done.length };
}

/** `done` are the finished words after `safe-exec`, and `typed` is the start of the word under the cursor. */
export function complete(program: Command, done: string[], typed: string): Completion {
  const found = anythingAfter(program, done, typed);
  return found.kind === "words" ? words(found.candidates.filter(({ word }) => word.startsWith(typed))) : found;
}
