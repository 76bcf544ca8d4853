/** Copying, moving and linking. */

import { hasGlobs, isExact, reach, STAR } from "../../model/value.js";
import { alter } from "./alter.js";
import type { Operand } from "./file-effects.js";
import { destination, makeDirectory, move, readFile, touch, writeFile } from "./file-effects.js";
import type { Shell } from "./shell.js";

/** With `into`, `to` is a directory whether or not it exists. With `hidden`, a final `*` takes dot files too. */
export function transfer(
  shell: Shell,
  program: string,
  how: "copy" | "move" | "link",
  what: Operand,
  to: Operand,
  { into = false, recursive = false, hidden = false },
): void {
  const { files } = shell;
  const local = shell.targets.local(what.word, what.from);
  const matches = local && hasGlobs(local) && how !== "link" ? files.matches(files.resolve(local, false)) : [];
  if (local && hidden) matches.push(...files.matches(files.resolve(`${local.slice(0, -1)}.${STAR}`, false)));
  const arrival = destination(shell, to, what.word, into || hasGlobs(what.word));
  const isOwn =
    local &&
    files.isFresh(files.resolve(local, false)) &&
    shell.scene.moves.every(({ from }) => from.classes.has("fresh"));
  if (how === "move") move(shell, what, arrival);

  if (how === "link") {
    writeFile(shell, "write", arrival, undefined, false);
    const link = shell.targets.local(arrival.word, arrival.from);
    if (link && isExact(what.word)) files.change(files.resolve(link, false), { kind: "symlink", to: what.word });
    return;
  }

  const content = readFile(shell, what, program, recursive);
  if (!isExact(what.word) && arrival !== to) {
    // A glob overwrites only the names that it matches, not everything in the directory.
    reach(content, to.from.machine ? "network" : "file");
    if (!to.from.machine && matches.length === 0) alter(shell, to.word);
    if (how === "copy") makeDirectory(shell, to);
    else touch(shell, "create", to);
    for (const match of matches) writeFile(shell, "write", destination(shell, to, match, true), undefined);
  } else if (local && files.kind(files.resolve(local, true)) === "directory") {
    reach(content, to.from.machine ? "network" : "file");
    touch(shell, "write", arrival);
    // A moved folder is the command's own only if all that is in it is.
    if (how === "copy" || isOwn) makeDirectory(shell, arrival);
  } else {
    writeFile(shell, "write", arrival, content, how === "copy");
  }
}
