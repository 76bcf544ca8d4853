import { unread } from "../../model/doubt.js";
import type { Value } from "../../model/value.js";
import { UNKNOWN, value } from "../../model/value.js";
import { operand, writeFile } from "../shared/file-effects.js";
import type { CodeContext } from "../shared/shell.js";

const AWK_STRING = String.raw`"(?:\\.|[^"\\\n])*"`;
const AWK_TOKEN = new RegExp(
  String.raw`\bsystem\s*\(((?:${AWK_STRING}|[^")])*)\)|\|&?\s*(${AWK_STRING})|(${AWK_STRING})(\s*\|\s*getline)?`,
  "g",
);

const STRING_OR_PATTERN = new RegExp(String.raw`${AWK_STRING}|(?<![\w)\]] ?)/(?:\\.|[^/\\\n])+/`, "g");
const COMMENT_LINE = /^[ \t]*#.*/gm;
const COMPUTED_PIPE = /[^\s"|]\s*\|&?\s*getline|[^|]\|&?\s*(?!getline)[\w$(]/;

/** An awk expression as text: its strings, with a hole for everything else. */
function awkText(expression: string): string {
  return expression.replace(new RegExp(`\\s*(?:(${AWK_STRING})|[^"]+)`, "g"), (_, string?: string) =>
    string ? string.slice(1, -1).replace(/\\(.)/g, "$1") : UNKNOWN,
  );
}

/** Outside brackets, a `>` in a print statement is a redirection and no comparison. */
const AWK_OUTPUT = new RegExp(
  String.raw`\bprintf?\b(?:${AWK_STRING}|\([^()]{0,400}\)|[^;{}\n>"(]){0,400}>(>?)\s*(${AWK_STRING})(?=\s*(?:[;}\n]|$))`,
  "g",
);

/** awk runs a shell in three ways: `system(cmd)`, `print | cmd` and `cmd | getline`. */
export function readAwk(context: CodeContext, { text }: Value): undefined {
  const code = text.replace(COMMENT_LINE, (line) => " ".repeat(line.length));
  for (const { 1: appends, 2: file = "" } of code.matchAll(AWK_OUTPUT)) {
    const { shell } = context;
    writeFile(shell, appends ? "append" : "write", operand(shell, awkText(file)), value(UNKNOWN));
  }
  if (!/system|\|/.test(code)) return;
  if (COMPUTED_PIPE.test(code.replace(STRING_OR_PATTERN, '""')))
    context.shell.doubt(unread("Which command awk pipes to or from is not known."));
  for (const { 0: whole, 1: argument, 2: consumer, 3: producer, 4: read, index } of code.matchAll(AWK_TOKEN)) {
    const command = argument ?? (code[index - 1] === "|" ? undefined : consumer) ?? (read ? producer : undefined);
    if (command === undefined) continue;
    context.at(index, index + whole.length);
    const { stdin } = context.shell;
    context.shell.stdin = value(UNKNOWN, stdin.sources);
    context.read("shell", value(awkText(command.trim()), stdin.sources));
    context.shell.stdin = stdin;
  }
}
