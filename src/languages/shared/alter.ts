/** What a program may change in some way that is not known. That matters only for the paths that the settings protect. */

import { hasHoles, type Value } from "../../model/value.js";
import { expandHome } from "../../platform/home.js";
import type { Shell } from "./shell.js";

const LOOKS_LIKE_PATH = /\/|\.[A-Za-z]\w*$/;

/** A word, and the path that it may carry: `--out=PATH`, `key=PATH`, `-oPATH`, `@PATH` or `PATH:MORE`. */
function pathsIn(word: string): string[] {
  if (/^\w+:\/\//.test(word)) return [];
  const inner = /^-*[\w.-]+=(.+)|^-[A-Za-z](.*\/.*)|^@(.+)|^([^-:][^:]*):/s.exec(word)?.slice(1).find(Boolean);
  return [...(word.startsWith("-") ? [] : [word]), ...(inner ? [inner] : [])];
}

/** With `reach`, a folder stands for all that is in it, or for the files whose names fit. */
export function alter(shell: Shell, path: string, reach?: true | RegExp): void {
  const { targets } = shell;
  if (!targets.protects) return;
  for (const target of targets.of(path, shell.vantage, { follow: true })) {
    const { classes } = target;
    const holds = reach === true && classes.has("holds-protected");
    if (classes.has("protected") || holds || (reach && targets.holdsProtected(target, reach === true ? /^/ : reach))) {
      shell.add({ kind: "opaque", detail: "protected", target });
    }
  }
}

/** The arguments of a program that nothing describes. A bare word that names nothing on disk is taken for a subcommand. */
export function handOver(shell: Shell, words: readonly Value[]): void {
  const { targets } = shell;
  if (!targets.protects || words.some(({ text }) => text === "--help")) return;
  const names = (path: string) =>
    targets.of(path, shell.vantage, { follow: true }).some(({ classes }) => classes.has("existing"));
  for (const path of words.flatMap(({ text }) => pathsIn(text))) {
    const given = path === "~" ? path : expandHome(path, targets.home);
    if (LOOKS_LIKE_PATH.test(given) || (!hasHoles(given) && names(given))) alter(shell, given);
  }
}
