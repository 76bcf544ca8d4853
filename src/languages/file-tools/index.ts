/** The effects of a host's file tool. */
import { type FileOperation, MAX_INPUT_BYTES } from "../../model/action.js";
import { markGlobs, reach, unmarked, value } from "../../model/value.js";
import { operand, readFile, redirectTo, remove, writeFile } from "../shared/file-effects.js";
import { plantEdits } from "../shared/planted.js";
import type { Shell } from "../shared/shell.js";
import { transfer } from "../shared/transfer.js";
import { isPatch, replacementsIn } from "./content.js";
import { render, SEPARATOR, wordsOf } from "./render.js";

/** To ripgrep, unlike bash, `{a}` is `a`. */
function alternatives(shell: Shell, glob: string): string[] {
  shell.spend();
  const braces = /\{([^{}]*)\}/.exec(glob);
  if (!braces) return [glob];
  const [before, after] = [glob.slice(0, braces.index), glob.slice(braces.index + braces[0].length)];
  return (braces[1] ?? "").split(",").flatMap((each) => alternatives(shell, before + each + after));
}

function perform(shell: Shell, operation: FileOperation, program: string): void {
  const path = unmarked(operation.path);
  const file = operand(shell, path);
  const input = shell.stdin.text;
  switch (operation.action) {
    case "read":
    case "search": {
      const glob = operation.action === "search" && operation.glob;
      const paths = glob ? alternatives(shell, unmarked(glob)).map((each) => `${path}/${markGlobs(each)}`) : [path];
      for (const each of paths) reach(readFile(shell, operand(shell, each), program), "screen");
      break;
    }
    case "write":
      redirectTo(shell, file, shell.stdin, false);
      if (isPatch(input)) plantEdits(shell, file, replacementsIn(input, path));
      break;
    case "edit":
      plantEdits(shell, file, replacementsIn(input, path));
      writeFile(shell, "append", file, undefined);
      break;
    case "delete":
      remove(shell, file, false);
      break;
    case "move":
      transfer(shell, program, "move", file, operand(shell, unmarked(operation.to)), {});
  }
}

/** Each operation counts as an invocation that no rule on a program applies to. */
export function readOperations(shell: Shell, operations: readonly FileOperation[]): void {
  const { scene, cwd } = shell;
  const { frame } = shell.origin;
  let start = 0;
  for (const operation of operations) {
    const end = start + render(operation).length;
    const origin = { frame, range: { start, end } };
    const words = wordsOf(operation);
    shell.origin = origin;
    scene.invocation = { words: words.map((word) => value(unmarked(word))), cwd, origin, checks: [], repeated: false };
    scene.invocations.push(scene.invocation);
    perform(shell, operation, words[0]);
    start = end + SEPARATOR.length;
  }
  scene.invocation = undefined;
  const isPlanted = scene.effects.some(({ target }) => target?.classes.has("runs-later"));
  if (isPlanted && Buffer.byteLength(shell.stdin.text) >= MAX_INPUT_BYTES)
    shell.doubt({ cause: "large-script", detail: "Only the first MiB of the text was read." });
}
