/**
 * Whether a command may need input that a request could not keep, so that only its requester can run it. Many agents
 * start every command on a pipe that they never write to, and nothing tells that from one whose writer is slow, as
 * behind ssh. So the command decides: it must be known to read nothing.
 */
import data from "../../../rules/requests/no-input.json" with { type: "json" };
import type { Subject } from "../../model/action.js";
import type { InvocationSummary, Verdict } from "../../model/verdict.js";

/** What `<(command)` becomes, and the likes of `<&3`. */
const OTHER_DESCRIPTOR = /\/(dev|proc\/\w+)\/fd\/([3-9]|\d\d)|[<>]&\s*([3-9]|\d\d)/;
/** The shell's own ways to read, and names for the input. */
const READS = /(?<![\w./-])(read|readarray|mapfile|select)(?![\w./-])|stdin|\/fd\/0/i;
/** By convention these make a program read its input, or ask there. */
const INPUT_ARGUMENT = /(^|[=@]|^-\w)-$|^-[a-zA-Z]*[iIS][a-zA-Z]*$|^--interactive|stdin|\/fd\/0/;

function readsNothing({ argv: [program = "", ...words] }: InvocationSummary): boolean {
  const name = program.replace(/^(\/usr)?\/s?bin\//, "");
  const entry = data.programs.find(({ names }) => names.split(" ").includes(name));
  if (!entry) return false;
  const { only, unless } = entry;
  const isExcepted = (word: string) => INPUT_ARGUMENT.test(word) || (unless && new RegExp(unless).test(word));
  return (!only || new RegExp(only).test(words.join(" "))) && !words.some(isExcepted);
}

/** Wherever the command names the program, it follows a `|`, and so reads the one before it. */
function isPipedTo(command: string, { argv: [program = ""] }: InvocationSummary): boolean {
  const before = command.split(program).slice(0, -1);
  return before.length > 0 && before.every((text) => /[^|\\]\|&?$/.test(text.trimEnd()));
}

function mayRead(command: string, { effects, invocations, scripts }: Verdict): boolean {
  const hasUnreadCode = effects.some(({ kind, detail }) => kind === "opaque" && detail !== "unknown-program");
  if (hasUnreadCode || scripts.length > 0 || READS.test(command)) return true;
  return !invocations.every((each) => readsNothing(each) || isPipedTo(command, each));
}

export function lacksInput({ command, input }: Subject, verdict: Verdict): boolean {
  return OTHER_DESCRIPTOR.test(command) || (input.kind === "idle" && mayRead(command, verdict));
}
