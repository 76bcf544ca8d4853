/** Which folders are the command's own work. */

import { isExact, type Value } from "../../model/value.js";
import { isWithin } from "../../paths/files.js";
import type { Vantage } from "../../paths/targets.js";
import { joinPath } from "./directories.js";
import type { Invocation } from "./effects.js";
import type { Shell } from "./shell.js";

const MAX_LOOK_BACK = 64;
/** The option or the subcommand before a path that is to be made. */
const OUTPUT_OPTION = /^(-[oBP]|new|init|create|create-.+|--?[\w-]*(out|dest|target|dir|prefix|temp|tmp)[\w-]*)$/i;

function mayMake({ words, exported, checks }: Invocation, path: string, isTemporary: boolean): boolean {
  const isUnread = checks.some(({ rules }) => rules[0]?.unknownProgram);
  if (isTemporary && Object.values(exported ?? {}).includes(path)) return true;
  return words.some(({ text }, i) => {
    if (text.endsWith(`=${path}`)) return OUTPUT_OPTION.test(text.slice(0, text.indexOf("=")));
    return (
      text.replace(/\/$/, "") === path && ((isTemporary && isUnread) || OUTPUT_OPTION.test(words[i - 1]?.text ?? ""))
    );
  });
}

/** A path that is not there now, and that an earlier program was given for its output, is that program's work. */
export function claimOutput(shell: Shell, word: string, from: Vantage): void {
  const { targets, invocations, invocation } = shell.scene;
  const name = word.replace(/(?<=.)\/$/, "");
  const local = isExact(name) ? targets.local(name, from) : undefined;
  const path = local && targets.files.resolve(local, false);
  if (!path || targets.files.kind(path)) return;

  const deleting = new Set<Invocation>();
  for (let each = invocation; each; each = each.parent) deleting.add(each);
  const isTemporary = path.startsWith(`${targets.temp}/`);
  const isOutput = invocations
    .slice(-MAX_LOOK_BACK)
    .some(
      (earlier) =>
        !deleting.has(earlier) &&
        (earlier.cwd === from.cwd || name.startsWith("/")) &&
        mayMake(earlier, name, isTemporary),
    );
  const isValuable = () => targets.of(name, from, { follow: false }).some(({ classes }) => classes.has("valuable"));
  if (isOutput && (isTemporary || !isValuable())) targets.files.change(path, { kind: "directory" });
}

/** A temporary tree that the command has made, with nothing moved into it and no variable that points out of it. */
export function isThrowaway(shell: Shell, from: Vantage, exported: Record<string, string>, steps: Value[]): boolean {
  const { targets, moves } = shell.scene;
  const directory = steps.reduce((base, { text }) => joinPath(base, text), from.cwd);
  const [target] = targets.of(directory, from, { follow: true });
  return (
    target?.classes.has("fresh") === true &&
    target.classes.has("temp") &&
    !targets.repositoryAt(directory) &&
    !moves.some(({ to }) => isWithin(to, directory) || isWithin(directory, to)) &&
    Object.values(exported).every((text) => !/^[/.]/.test(text) || isWithin(text, targets.temp))
  );
}
