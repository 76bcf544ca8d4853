/** xargs and GNU parallel: programs that turn their input into the arguments of a command. */

import { concat, EMPTY, UNKNOWN, type Value, value } from "../../../model/value.js";
import { singleQuoted } from "../../../platform/quote.js";
import type { Call, Reader } from "../../shared/call.js";
import { runApart } from "../../shared/code.js";
import { load, operand, readFile } from "../../shared/file-effects.js";

const BLANK_SEPARATED = /(?:"[^"\n]*"|'[^'\n]*'|\\.|[^\s\0"'\\])+/g;

function fileContent({ shell, program }: Call, path: Value | undefined): Value {
  return load(shell, path ? readFile(shell, operand(shell, path.text), program) : shell.stdin);
}

function lines({ text, sources }: Value, delimiter = "\n"): Value[] {
  return text
    .replaceAll(delimiter, "\n")
    .split(/[\n\0]/)
    .filter(Boolean)
    .map((line) => value(line, sources));
}

function blankSeparated({ text, sources }: Value): Value[] {
  const unquote = (item: string) => item.replace(/"([^"]*)"|'([^']*)'|\\(.)/g, "$1$2$3");
  return (text.match(BLANK_SEPARATED) ?? []).map((item) => value(unquote(item), sources));
}

function replaceIn(word: Value, placeholder: string | RegExp, item: Value): Value {
  const text = word.text.replaceAll(placeholder, () => item.text);
  return text === word.text ? word : { ...concat([word, item]), text };
}

export const readXargs: Reader = (call) => {
  const { shell, args } = call;
  const input = fileContent(call, args.values("-a")[0]);
  const placeholder = args.values("-I|-J|-i").at(-1)?.text || (args.has("-i") ? "{}" : undefined);
  const delimiter = args.values("-d")[0]?.text;
  const items =
    placeholder || delimiter || args.has("-0") ? lines(input, delimiter || undefined) : blankSeparated(input);
  // Whatever feeds it when it really runs is not known here.
  if (items.length === 0) items.push(value(UNKNOWN, input.sources));
  const command: Value[] = args.operands.length ? args.operands : [value("echo")];

  const batches =
    placeholder || args.values("-n|-L").some(({ text }) => text === "1") ? items.map((item) => [item]) : [items];
  for (const [first = EMPTY, ...others] of batches) {
    const words = placeholder
      ? command.map((word) => replaceIn(word, placeholder, first))
      : [...command, first, ...others];
    const child = shell.spawn();
    child.stdin = EMPTY;
    child.start(words);
  }
  return EMPTY;
};

export const readParallel: Reader = (call) => {
  const { shell, args } = call;
  const command: Value[] = [];
  const items: Value[] = args.values("-a").flatMap((path) => lines(fileContent(call, path)));
  let separator = "";
  for (const word of args.operands) {
    if (/^::::?\+?$/.test(word.text)) separator = word.text;
    else if (separator.startsWith("::::")) items.push(...lines(fileContent(call, word)));
    else (separator ? items : command).push(word);
  }
  if (!separator && !args.has("-a")) items.push(...lines(fileContent(call, undefined)));
  if (items.length === 0) items.push(value(UNKNOWN));

  const placeholder = args.values("-I")[0]?.text || /\{\d*[./#%]*\}/g;
  const quote = (word: Value) => value(singleQuoted(word.text), word.sources);
  for (const item of items) {
    const replaced = command.map((word) => replaceIn(word, placeholder, /\s/.test(word.text) ? item : quote(item)));
    const isUsed = replaced.some((word, i) => word !== command[i]);
    const words = isUsed ? replaced : [...command, command.length ? quote(item) : item];
    // parallel joins its words into one line for a shell. A word with spaces in it was surely meant as one argument.
    const kept = words.map((word, i) => (i > 0 && /\s/.test(command[i]?.text ?? "") ? quote(word) : word));
    for (const line of new Set([concat(words, " ").text, concat(kept, " ").text])) {
      const child = shell.spawn(args.has("-S") ? { kind: "remote", mounts: [] } : undefined);
      child.stdin = EMPTY;
      runApart(child, "shell", value(line, item.sources));
    }
  }
  return EMPTY;
};
