import type { Value } from "../../../model/value.js";
import type { Outcome, Shell } from "../../shared/shell.js";
import type { Bash } from "../words/expand.js";

export type Builtin = (shell: Shell, args: Value[], bash: Bash) => Outcome;

/** Splits off the leading options of a builtin. `valued` lists the letters that take a value. */
export function takeOptions(args: readonly Value[], valued = ""): { options: Map<string, Value>; operands: Value[] } {
  const options = new Map<string, Value>();
  let next = 0;
  for (let word = args[next]; word && /^-(-$|[A-Za-z])/.test(word.text); word = args[next]) {
    next++;
    if (word.text === "--") break;
    for (let at = 1; at < word.text.length; at++) {
      const letter = word.text.charAt(at);
      if (!valued.includes(letter)) {
        options.set(letter, word);
        continue;
      }
      const attached = word.text.slice(at + 1);
      options.set(letter, attached ? { ...word, text: attached } : (args[next++] ?? word));
      break;
    }
  }
  return { options, operands: args.slice(next) };
}
