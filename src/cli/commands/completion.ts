import { Argument, type Command } from "commander";
import { escapeText } from "../../platform/display.js";
import { complete } from "../completion/complete.js";
import { SCRIPTS } from "../completion/scripts.js";
import { print } from "../io/output.js";

const ABOUT_LENGTH = 100;
/** A shell puts a candidate on the command line as it is. */
const PLAIN_WORD = /^[\w.,=@/+-]+$/;

/** The answer to a script's question. `line` runs from the program's name to the word under the cursor. */
function answer(program: Command, [name = "", ...line]: string[]): string[] {
  const implied = /safe-exec-(\w+)$/.exec(name)?.slice(1) ?? [];
  const found = complete(program, [...implied, ...line.slice(0, -1)], line.at(-1) ?? "");
  if (found.kind === "files") return ["files"];
  if (found.kind === "command") return [`command ${found.from + 1}`];
  const plain = found.candidates.filter(({ word }) => PLAIN_WORD.test(word));
  return ["words", ...plain.map(({ word, about = "" }) => `${word}\t${escapeText(about.slice(0, ABOUT_LENGTH))}`)];
}

export function completion(command: Command): void {
  command
    .description("print the script that completes safe-exec in bash or zsh")
    .usage("<shell>")
    .addArgument(new Argument("<shell>", "the shell to complete in").choices(Object.keys(SCRIPTS)))
    .argument("[words...]", "given by the script: the command line to complete")
    .action((shell: keyof typeof SCRIPTS, line: string[]) => {
      print(line.length === 0 ? SCRIPTS[shell] : answer(command.parent as Command, line).join("\n"));
    });
}
