/** sed: the files that it edits or prints, and the two commands of its language that reach outside, `w` and `e`. */

import { unread } from "../../../model/doubt.js";
import { sourcesOf, UNKNOWN, value } from "../../../model/value.js";
import type { Call, Reader } from "../../shared/call.js";
import { runApart } from "../../shared/code.js";
import { operand, readFile, touch, writeFile } from "../../shared/file-effects.js";

const ADDRESS = /(?:[\s;{}!,\d$~+\uFDD2]|\/(?:\\.|[^\\/\n])*\/[IM]*)*/y;
const SUBSTITUTION = /[sy]([^\\\n])(?:\\[\s\S]|(?!\1)[^\\])*\1((?:\\[\s\S]|(?!\1)[^\\])*)\1([gpiImMe\d]*)/y;
const REST_OF_LINE = /(?:\\\n|[^\n])*/y;
const ONLY_SUBSTITUTES = /^s([^\\\n])(?:\\.|(?!\1)[^\\])*\1(?:\\.|(?!\1)[^\\])*\1[gI\d]*$/;
/** `s/=.*\/=hidden/` keeps the names of a file of variables and drops their values. */
const MASKS_VALUES =
  /(?:^|[;\n] *)s([/|#])(?:\\?\((?:\[[^\]]*\]|[^()\w[])*=\\?\)|=)\.\\?[*+]\$?\1(?:\\1|[^&\\])*?\1[gp]*$/;
/** Longer scripts are text to insert, not one-liners. */
const MAX_SCRIPT = 8192;

/** Returns the part that was not read. */
function readScript({ shell }: Call, script: string): string {
  let at = 0;
  const take = (pattern: RegExp): string[] | undefined => {
    pattern.lastIndex = at;
    const found = pattern.exec(script);
    if (found) at = pattern.lastIndex;
    return found ?? undefined;
  };
  const run = (code: string) => runApart(shell.spawn(), "shell", value(code));
  for (take(ADDRESS); at < Math.min(script.length, MAX_SCRIPT); take(ADDRESS)) {
    const substitution = take(SUBSTITUTION);
    if (substitution?.[3]?.includes("e")) run(substitution[2]?.replace(/&|\\\d/g, UNKNOWN) ?? "");
    if (substitution) continue;
    const command = script.charAt(at++);
    // What is left is not sed as this reader knows it, and reading on would take text for commands.
    if (!/[aicrRwWebtT:#=dDgGhHlnNpPqQxzF]/.test(command)) return script.slice(at - 1);
    const text = /[aicrRwWe#]/.test(command) ? take(REST_OF_LINE)?.[0]?.trim() : take(/[^\n;}]*/y) && "";
    if (/[wW]/.test(command) && text) writeFile(shell, "write", operand(shell, text), value(UNKNOWN));
    if (command === "e") run(text || UNKNOWN);
    if (/[aic]/.test(command)) break;
  }
  return script.slice(at);
}

export const readSed: Reader = (call) => {
  const { shell, args, program } = call;
  const operands = [...args.operands];
  // On macOS the backup suffix of -i is a word of its own.
  if (args.has("-i") && /^(\.\w+)?$/.test(operands[0]?.text ?? "-") && operands.length > 1) operands.shift();
  const scripts = args.has("-e|-f") ? args.values("-e") : operands.splice(0, 1);
  for (const { text } of scripts)
    if (/[^\s;}]/.test(readScript(call, text))) shell.doubt(unread("Part of the sed script is not read."));

  const files = operands.map(({ text }) => operand(shell, text));
  const script = scripts.map(({ text }) => text).join("\n");
  if (args.has("-i")) {
    const printsNothing = args.has("-n") ? ONLY_SUBSTITUTES.test(script) : /^\s*(1,\$)?d\s*$/.test(script);
    for (const file of files) {
      if (printsNothing) touch(shell, "write", file, { detail: args.has("-n") ? "own-input" : "empty" });
      writeFile(shell, "write", file, undefined);
    }
    return undefined;
  }
  if (MASKS_VALUES.test(script)) return value(UNKNOWN);
  const prefix = /^s(\W)\^\1(export )\1$/.exec(script)?.[2] ?? "";
  return value(
    prefix + UNKNOWN,
    sourcesOf(files.length ? files.map((file) => readFile(shell, file, program)) : [shell.stdin]),
  );
};
