/** Says whether a line is plain shell: commands that run one after another, on words that are known beforehand. */
import { knowledge } from "#packs/impact";
import { parse } from "../../languages/bash/syntax/parse.js";
import type { Assignment, Node, Simple, Word } from "../../languages/bash/syntax/tree.js";
import { matchesWhole } from "./programs.js";

/** These change how the shell reads later words. */
const SHELL_VARIABLE = /^(IFS|CDPATH|GLOBIGNORE|HOME|PWD|OLDPWD|PATH|BASH.*|cdpath|path)$/;
/** All that may follow `||`. The rating skips a branch that it does not expect to run. */
const GIVES_UP = ["true", ":", "exit", "echo"];

function isPlainWord(word: Word | Assignment): boolean {
  // Where `..` leads after a wildcard depends on whether that matches a symlink.
  if (!Array.isArray(word) || /[*?\]].*\/\.\.?(\/|$)/.test(textOf(word))) return false;
  return word.every((part) => {
    // `**` reaches into folders in zsh, and in bash under an option that a start-up file may have set.
    if (part.kind === "bare") return !part.text.includes("**");
    return part.kind === "quoted" || (part.kind === "parameter" && !part.operator && !part.prefix && !part.index);
  });
}

function textOf(word: Word | Assignment = []): string {
  return Array.isArray(word) ? word.map((part) => ("text" in part ? part.text : "$")).join("") : "";
}

/** The commands in their order. Nothing if the line has a loop, a condition, a function or a background job. */
function commandsOf(node: Node): Simple[] | undefined {
  const all = (nodes: Node[]) => {
    const each = nodes.map(commandsOf);
    return each.every((commands) => commands !== undefined) ? each.flat() : undefined;
  };
  const givesUp = (each: Node) =>
    each.kind === "simple" && each.redirects.length === 0 && GIVES_UP.includes(textOf(each.words[0]));
  switch (node.kind) {
    case "simple":
      return [node];
    case "list":
      return all(node.items);
    case "pipeline":
      return all(node.commands);
    case "subshell":
      return node.background ? undefined : commandsOf(node.body);
    case "chain":
      if (!node.rest.every((link) => link.onSuccess || givesUp(link.node))) return undefined;
      return all([node.first, ...node.rest.map((link) => link.node)]);
    default:
      return undefined;
  }
}

function hasPlainWords({ words, assignments, redirects }: Simple): boolean {
  return (
    words.every(isPlainWord) &&
    redirects.every(({ operator, target }) => operator !== "<>" && isPlainWord(target)) &&
    assignments.every(({ name, value, index, elements }) => {
      return !SHELL_VARIABLE.test(name) && !index && !elements && isPlainWord(value);
    })
  );
}

/** What keeps the code from being plain, as a clause. `programs` are the names that the rating saw started. */
export function whyNotPlain(code: string, programs: Set<string>, hasCdPath: boolean): string | undefined {
  const { tree, problems } = parse(code);
  const commands = problems.length === 0 ? commandsOf(tree) : undefined;
  if (!commands) return "what its loops, conditions or jobs reach is not known until it runs";
  if (!commands.every(hasPlainWords)) return "some of its words are not known until it runs";
  let hasRunProgram = false;
  for (const command of commands) {
    const [name, ...args] = command.words.map((word) => textOf(word));
    if (name === undefined) continue;
    const allowed = Object.hasOwn(knowledge.builtins, name) ? knowledge.builtins[name] : undefined;
    if (allowed === undefined ? !programs.has(name) : !args.every((word) => matchesWhole(allowed, word))) {
      return `what ${name} changes is not known`;
    }
    // An earlier program may have made or removed the folder.
    if (name === "cd" && (hasRunProgram || hasCdPath) && command !== commands.at(-1)) {
      return "where its cd leads is not known until it runs";
    }
    hasRunProgram ||= allowed === undefined;
  }
  return undefined;
}
