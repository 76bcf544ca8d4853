// `git rm` and `git mv` lose nothing, so the rating gives them no effect. They still take a rejected target away.

import { basename, resolve } from "node:path";
import { markPathGlobs, plain } from "../../model/value.js";
import type { EffectSummary, InvocationSummary, Verdict } from "../../model/verdict.js";

const TAKES_VALUE = ["-C", "-c", "--git-dir", "--work-tree", "--namespace", "--config-env"];
const LEAVES_FILES = /^(--cached|--dry-run|-[a-z]*n[a-z]*)$/;

function pathsOf({ marked: { argv, cwd }, remote }: InvocationSummary): string[] {
  const [program = "", ...words] = argv;
  if (remote || basename(program) !== "git") return [];
  let directory = cwd;
  while (words[0]?.startsWith("-")) {
    const [option, value = ""] = words.splice(0, TAKES_VALUE.includes(words[0]) ? 2 : 1);
    if (option === "-C") directory = resolve(directory, value);
  }
  const [command, ...rest] = words;
  if ((command !== "rm" && command !== "mv") || rest.some((word) => LEAVES_FILES.test(word))) return [];
  const operands = rest.filter((word) => !word.startsWith("-"));
  return (command === "mv" ? operands.slice(0, -1) : operands).map((word) => resolve(directory, word));
}

export function gitRemovals({ invocations }: Verdict): EffectSummary[] {
  return invocations.flatMap(pathsOf).map((path) => ({
    kind: "move",
    program: "git",
    path: plain(path),
    pattern: markPathGlobs(path),
    classes: ["workspace"],
  }));
}
