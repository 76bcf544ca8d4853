/** Code that is put where something else will start it is rated now, for what is certain in it. */

import { compiled } from "#packs/compiled";
import type { Language } from "../../catalogue/schema.js";
import { isDoubt } from "../../model/doubt.js";
import { EMPTY, unmarked, type Value, value } from "../../model/value.js";
import type { Target, Vantage } from "../../paths/targets.js";
import { interpret } from "./code.js";
import { capture } from "./flow.js";
import type { Shell } from "./shell.js";

/** A larger file is not read to see what an edit makes of it. The new text is then rated alone. */
const MAX_EDITED_BYTES = 256 * 1024;

/** An empty `from` adds to the file. */
export interface Replacement {
  from: string;
  to: string;
}

function fromJson(quoted: string): string {
  try {
    return JSON.parse(quoted);
  } catch {
    return quoted.slice(1, -1);
  }
}

/** The pieces of code in a file's text, by the packs' `planted`. */
function codeIn(text: string, { classes }: Target): [Language, string][] {
  const format = compiled.planted.find(
    ({ path, start }) => classes.has(path) && (!start || new RegExp(start).test(text)),
  );
  if (!format?.language) return [];
  const { language, extract, json } = format;
  if (!extract) return [[language, text]];
  return [...text.matchAll(new RegExp(extract, "gm"))].map(([, code = ""]) => [language, json ? fromJson(code) : code]);
}

export function plant(shell: Shell, target: Target, content: Value): void {
  for (const [language, code] of codeIn(content.text, target)) {
    const child = shell.spawn();
    child.stdin = EMPTY;
    const read = () => interpret(child, language, value(code, content.sources), { established: true });
    capture(child, () => child.subshell(read));
  }
}

/** Rates the file as the edits leave it, since a few changed characters can aim a line that is already there. */
export function plantEdits(shell: Shell, file: { word: string; from: Vantage }, edits: readonly Replacement[]): void {
  if (edits.every(({ from, to }) => !from && !to)) return;
  for (const target of shell.targets.of(file.word, file.from, { follow: true })) {
    if (!target.classes.has("runs-later")) continue;
    const before = shell.files.text(target.path, MAX_EDITED_BYTES);
    let text = before && !isDoubt(before) && before.complete ? unmarked(before.text) : "";
    const unplaced: string[] = [];
    for (const { from, to } of edits) {
      shell.spend(1 + text.length / 4096);
      if (from && text.includes(from)) text = text.replaceAll(from, () => to);
      else unplaced.push(to);
    }
    if (edits.length > unplaced.length) plant(shell, target, value(text));
    // Put at the end, these might stand behind an `exit`.
    if (unplaced.length > 0) plant(shell, target, value([/^#!.*/.exec(text)?.[0] ?? [], unplaced].flat().join("\n")));
  }
}
