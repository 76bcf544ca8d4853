/** Programs whose output is a path or a name, which later words are built from. */

import { posix } from "node:path";
import { asName, concat, hasHoles, NAME, UNKNOWN, type Value, value } from "../../../model/value.js";
import { findRepository } from "../../../paths/workspace.js";
import type { Reader } from "../../shared/call.js";
import { realPath } from "../../shared/directories.js";
import { makeTemporary } from "../../shared/file-effects.js";

function lines(words: readonly Value[], change: (text: string) => string): Value {
  return concat(words.map(({ text, sources }) => value(`${change(text)}\n`, sources)));
}

const mktemp: Reader = ({ shell, args }) => {
  const template = args.has("-t") ? undefined : args.operands[0]?.text;
  const parent =
    args.values("-p|--tmpdir")[0]?.text ?? (template && !args.has("--tmpdir") ? posix.dirname(template) : undefined);
  const known = parent && !hasHoles(parent.charAt(0)) ? parent : undefined;
  return value(`${makeTemporary(shell, args.has("-d") ? "directory" : "file", known)}\n`);
};

const dirname: Reader = ({ args }) =>
  lines(args.operands, (path) =>
    posix.basename(path).includes(UNKNOWN) || hasHoles(path.charAt(0)) ? UNKNOWN : posix.dirname(path),
  );

const basename: Reader = ({ args }) => {
  const [path, suffix] = args.operands;
  if (!path || args.options.length) return undefined;
  return lines([path], (text) => asName(posix.basename(text, suffix?.text)));
};

const realpath: Reader = ({ shell, args, program }) => {
  const canonical = program.endsWith("realpath") ? !args.has("--relative-to|--relative-base") : args.has("-f|-e|-m");
  return canonical ? lines(args.operands, (path) => realPath(shell, path)) : undefined;
};

/** The directory is a guess, but the name is what rules go by. */
const which: Reader = ({ args }) => lines(args.own, (name) => (name.includes("/") ? name : `/usr/${NAME}/${name}`));

const name: Reader = ({ args }) =>
  args.words.some((word) => word.text.includes("/")) ? undefined : value(`${NAME}\n`);

const workspace: Reader = ({ shell, args }) => {
  if (!args.has("--show-toplevel") || args.has("-C") || shell.machine) return undefined;
  const root = findRepository(realPath(shell, "."), shell.targets.home, shell.files.disk);
  return root ? value(`${root}\n`) : undefined;
};

export const NAME_READERS = { mktemp, dirname, basename, realpath, which, name, workspace };
