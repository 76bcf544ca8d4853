/** zsh's options. They live in the scope, so that branches and subshells treat them as they do variables. */

import { optionKey } from "../../shared/scope.js";
import type { Shell } from "../../shared/shell.js";
import type { Bash } from "../words/expand.js";

/** The options that bash has too, under the letters by which the common code knows them. */
const SHARED: Record<string, [letter: string, whenOn: boolean]> = {
  errexit: ["e", true],
  allexport: ["a", true],
  unset: ["u", false],
  glob: ["f", false],
};
const ON_BY_DEFAULT = ["multios", "equals", "bareglobqual", "rcs"];
const ON_IN_SH = ["shwordsplit", "globsubst", "ksharrays", "bsdecho"];
const OFF_IN_BOTH = ["extendedglob", "globdots", "nullglob", "rcexpandparam", "kshglob", "globstarshort"];
const OTHER_NAMES: Record<string, string> = { dotglob: "globdots" };

export const OPTION_LETTERS: Record<string, string> = {
  a: "allexport",
  e: "errexit",
  f: "norcs",
  i: "interactive",
  l: "login",
  u: "nounset",
  y: "shwordsplit",
  F: "noglob",
  G: "nullglob",
  P: "rcexpandparam",
  4: "globdots",
};

export function isOn(shell: Shell, option: string): boolean {
  const text = shell.scope.text(optionKey(option));
  return text === undefined ? ON_BY_DEFAULT.includes(option) : text === "on";
}

/** Case and underscores count for nothing in a name, and `no` in front turns it round. */
export function setOption({ shell, locals }: Bash, spelling: string, isSet: boolean): void {
  const given = spelling.toLowerCase().replace(/[_-]/g, "");
  const positive = given.replace(/^no/, "");
  const name = Object.hasOwn(OTHER_NAMES, positive) ? (OTHER_NAMES[positive] as string) : positive;
  const on = isSet === (positive === given);
  const shared = Object.hasOwn(SHARED, name) ? SHARED[name] : undefined;
  const key = optionKey(shared?.[0] ?? name);
  const hidden = name === "localoptions" || isOn(shell, "localoptions") ? locals.at(-1) : undefined;
  if (hidden && !hidden.has(key)) hidden.set(key, shell.scope.get(key));
  if (shared) shell.scope.setText(key, on === shared[1] ? "on" : "");
  else shell.scope.setText(key, on ? "on" : "off");
}

export function emulate(bash: Bash, mode: string): void {
  const isZsh = !/^r?[bks]/.test(mode);
  for (const name of ON_BY_DEFAULT) setOption(bash, name, isZsh);
  for (const name of ON_IN_SH) setOption(bash, name, !isZsh);
  for (const name of OFF_IN_BOTH) setOption(bash, name, false);
  setOption(bash, "kshglob", mode.startsWith("k"));
}

/** Applies the options at the start of `words`, as `set` and zsh itself take them. Returns how many words they were. */
export function takeShellOptions(bash: Bash, words: readonly string[]): number {
  let next = 0;
  for (let word = words[0]; word && /^[-+]./.test(word) && word !== "--"; word = words[next]) {
    next++;
    const isSet = word.startsWith("-");
    if (word === "--emulate") emulate(bash, words[next++] ?? "");
    else if (word.startsWith("--")) setOption(bash, word, true);
    else {
      for (const letter of word.slice(1)) {
        const name = letter === "o" ? words[next++] : OPTION_LETTERS[letter];
        if (name) setOption(bash, name, isSet);
      }
    }
  }
  return next;
}
