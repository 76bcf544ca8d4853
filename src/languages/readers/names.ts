/** Programs whose output is a path or a name, which later words are built from. */
import { posix } from "node:path";
import { concat, hasHoles, NAME, UNKNOWN, type Value, value } from "../../model/value.js";
import { findRepository } from "../../paths/workspace.js";
import { joinPath } from "../bash/builtins/directories.js";
import type { Shell } from "../bash/shell.js";
import { cwd } from "../bash/variables.js";
import type { Reader } from "../tools/call.js";
import { operand, touch } from "../tools/file-effects.js";
import type { Scene } from "../tools/scene.js";

function lines(words: readonly Value[], change: (text: string) => string): Value {
  return concat(words.map(({ text, sources }) => value(`${change(text)}\n`, sources)));
}

/** Makes up the path of a new temporary file or tree. It belongs to the command, which may delete it. */
export function makeTemporary(scene: Scene, shell: Shell, kind: "file" | "directory", directory?: string): string {
  const path = joinPath(
    cwd(shell),
    `${directory ?? (shell.machine ? "/tmp" : scene.targets.temp)}/tmp.${scene.serial()}${NAME}`,
  );
  if (kind === "directory") touch(scene, shell, "create", operand(shell, path));
  scene.targets.files.change(scene.targets.files.resolve(path, false), { kind });
  return path;
}

const mktemp: Reader = ({ scene, shell, args }) => {
  const template = args.has("-t") ? undefined : args.operands[0]?.text;
  const parent =
    args.values("-p|--tmpdir")[0]?.text ?? (template && !args.has("--tmpdir") ? posix.dirname(template) : undefined);
  const known = parent && !hasHoles(parent.charAt(0)) ? parent : undefined;
  return value(`${makeTemporary(scene, shell, args.has("-d") ? "directory" : "file", known)}\n`);
};

const dirname: Reader = ({ args }) =>
  lines(args.operands, (path) =>
    posix.basename(path).includes(UNKNOWN) || hasHoles(path.charAt(0)) ? UNKNOWN : posix.dirname(path),
  );

const basename: Reader = ({ args }) => {
  const [path, suffix] = args.operands;
  if (!path || args.options.length) return undefined;
  return lines([path], (text) => posix.basename(text, suffix?.text).replace(/[\uFDD0\uFDD1]/g, NAME));
};

const realpath: Reader = ({ shell, args, program }) => {
  const canonical = program.endsWith("realpath") ? !args.has("--relative-to|--relative-base") : args.has("-f|-e|-m");
  return canonical ? lines(args.operands, (path) => shell.run.world.realPath(shell, path)) : undefined;
};

/** The directory is a guess, but the name is what rules go by. */
const which: Reader = ({ args }) => lines(args.own, (name) => (name.includes("/") ? name : `/usr/${NAME}/${name}`));

const name: Reader = ({ args }) =>
  args.words.some((word) => word.text.includes("/")) ? undefined : value(`${NAME}\n`);

const workspace: Reader = ({ scene, shell, args }) => {
  if (!args.has("--show-toplevel") || args.has("-C") || shell.machine) return undefined;
  const root = findRepository(shell.run.world.realPath(shell, "."), scene.targets.home, scene.targets.files.disk);
  return root ? value(`${root}\n`) : undefined;
};

export const NAME_READERS = { mktemp, dirname, basename, realpath, which, name, workspace };
