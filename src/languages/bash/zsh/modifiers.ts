/** The modifiers of parameters and globs, such as `:h` and `:s/a/b/`. */

import { posix } from "node:path";
import { asName, DEEP, hasHoles, UNKNOWN, UNSET } from "../../../model/value.js";
import { quoteWord } from "../../../platform/quote.js";
import { joinPath, realPath } from "../../shared/directories.js";
import type { Shell } from "../../shared/shell.js";

const MODIFIER = /:(?:(g?)s(.)((?:\\.|(?!\2).)*)\2((?:\\.|(?!\2).)*)\2?|([ht])(\d+)|(.))/gsy;
const EXTENSION = /\.[^./]*$/;
const MAX_LENGTH = 4096;

export function unquote(text: string): string {
  return text.replace(/'([^']*)'|"([^"]*)"|\\(.)/gs, "$1$2$3");
}

function applyOne(shell: Shell, text: string, letter: string): string {
  const last = posix.basename(text);
  // Such a part may hold any number of slashes and dots, or nothing.
  const isOpen = last.includes(UNKNOWN) || last.includes(UNSET);
  switch (letter) {
    case "h":
      return isOpen ? UNKNOWN : posix.dirname(text).replace(new RegExp(`${DEEP}$`), `${DEEP}/.`);
    case "t":
      return last === UNSET ? last : asName(last);
    case "r":
      return text.replace(EXTENSION, "");
    case "e":
      return EXTENSION.exec(text)?.[0].slice(1) ?? (hasHoles(last) ? UNKNOWN : "");
    case "a":
      return text && joinPath(shell.cwd, text);
    case "A":
      return text && realPath(shell, joinPath(shell.cwd, text));
    case "P":
      return text && realPath(shell, text);
    case "l":
      return text.toLowerCase();
    case "u":
      return text.toUpperCase();
    case "q":
      return quoteWord(text);
    case "Q":
      return unquote(text);
    case "c":
      return programPath(shell, text);
    default:
      return UNKNOWN;
  }
}

export function modify(shell: Shell, given: string, modifiers: string): string {
  let text = given;
  for (const [, all, , from, to = "", end, count, letter] of modifiers.matchAll(MODIFIER)) {
    if (text.length > MAX_LENGTH || to.length > MAX_LENGTH) return UNKNOWN;
    shell.spend(0.1);
    if (from !== undefined) {
      if (hasHoles(from)) return UNKNOWN;
      const replacement = (found: string) => to.replace(/\\(.)|&/gs, (_, escaped) => escaped ?? found);
      text = text[all ? "replaceAll" : "replace"](from.replace(/\\(.)/gs, "$1"), replacement);
    } else if (end && Number(count) > 0) {
      const names = text.split("/");
      const kept = end === "h" ? names.slice(0, Number(count)) : names.slice(-Number(count));
      text = hasHoles(text) ? UNKNOWN : kept.join("/") || "/";
    } else text = applyOne(shell, text, end ?? letter ?? "");
  }
  return text;
}

/** Where `PATH` has a program. One that it lacks is taken to be the system's. */
export function programPath(shell: Shell, name: string): string {
  if (name.includes("/")) return name;
  const folders = shell.machine ? [] : (shell.scope.text("PATH") ?? "").split(":");
  return folders.map((folder) => `${folder}/${name}`).find((path) => shell.files.kind(path)) ?? `/usr/bin/${name}`;
}
