/** What a `for` goes through. */

import { DEEP, hasGlobs, isExact, NAME, STAR, UNKNOWN, type Value, value } from "../../model/value.js";
import { runApart } from "../shared/code.js";
import { joinPath } from "../shared/directories.js";
import { load, operand, readFile } from "../shared/file-effects.js";
import { capture } from "../shared/flow.js";
import type { Shell } from "../shared/shell.js";
import { markWildcards } from "../shared/windows.js";
import { pathFrom, wordsIn } from "./builtins.js";

/** `for /f` reads a command's output, a string or files. */
function textOf(shell: Shell, options: string, set: string): Value {
  const [forCommand, forString] = /usebackq/i.test(options) ? ["`", "'"] : ["'", '"'];
  const inner = value(set.slice(1, -1));
  if (set.startsWith(forString)) return inner;
  if (!set.startsWith(forCommand)) return load(shell, readFile(shell, operand(shell, pathFrom(set)), "for"));
  const child = shell.spawn();
  return capture(child, () => runApart(child, "cmd", inner));
}

function linesOf(shell: Shell, options: string, set: string): Value[] {
  const { text, sources } = textOf(shell, options, set);
  const takesWhole = /delims=("|$)|tokens=\*/i.test(options);
  const isPlain = !/tokens|delims/i.test(options);
  return text
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => {
      const isKnown = takesWhole || (isPlain && !/\s/.test(line));
      return value(!isKnown ? UNKNOWN : hasGlobs(line) ? line.replaceAll("/", "\\") : line, sources);
    });
}

export function itemsOf(shell: Shell, options: string, set: string): Value[] {
  if (/^\s*\/l\b/i.test(options)) return [value(NAME)];
  if (/^\s*\/f\b/i.test(options)) return linesOf(shell, options, set.trim());
  const [isDeep, root = "."] = /\/r\b\s*("[^"]*"|[^\s/]\S*)?/i.exec(options) ?? [];
  return wordsIn(set).map((word) => {
    if (!isDeep) return value(isExact(word) ? markWildcards(word) : word);
    const name = word === "." ? STAR : pathFrom(word);
    return value(`${joinPath(shell.cwd, pathFrom(root))}/${DEEP}/${name}`.replaceAll("/", "\\"));
  });
}
