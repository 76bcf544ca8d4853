/** Programs that are given their subcommands in some other way than as plain words. */

import { type Value, value } from "../../../model/value.js";
import type { Reader } from "../../shared/call.js";
import { load, operand, readFile } from "../../shared/file-effects.js";

const WORD = /"[^"]*"|'[^']*'|\S+/g;

/** `git-clean -f` is `git clean -f`. */
const dashed: Reader = ({ shell, program, args }) => {
  const dash = program.indexOf("-");
  shell.spawn().start([value(program.slice(0, dash)), value(program.slice(dash + 1)), ...args.words]);
  return value("");
};

/**
 * `nft 'list ruleset; flush ruleset'` is two calls. So are two lines of its input, or of the file that its spec
 * calls `--batch`.
 */
const statements: Reader = ({ shell, program, args }) => {
  const [batch] = args.values("--batch");
  const isSplit = ({ text }: Value) => /[;\n]/.test(text) || (args.operands.length === 1 && text.includes(" "));
  let script = args.operands.some(isSplit) ? args.operands.map(({ text }) => text).join(" ") : "";
  if (args.operands.length === 0) {
    const input = batch && batch.text !== "-" ? readFile(shell, operand(shell, batch.text), program) : shell.stdin;
    script = load(shell, input).text;
  }
  for (const statement of script.replace(/^\s*#.*/gm, "").split(/[;\n]/)) {
    const words = (statement.match(WORD) ?? []).map((word) => value(word.replace(/^(["'])(.*)\1$/, "$2")));
    // A word of its own that still has a space in it would be split for ever.
    if (!/^\w/.test(words[0]?.text ?? "") || words[0]?.text.includes(" ")) continue;
    const child = shell.spawn();
    child.stdin = value("");
    child.start([value(program), ...words]);
  }
  return undefined;
};

export const RESPELLING_READERS = { dashed, statements };
