/** The projects that a command reaches into, other than the one that it was started in. */
import { posix } from "node:path";
import type { Finding, InvocationSummary, Verdict } from "../../model/verdict.js";
import { Files, isWithin } from "../../paths/files.js";
import { findWorkspace } from "../../paths/workspace.js";
import { diskFiles } from "../../platform/disk.js";
import { PROJECT_FILE } from "../settings/project.js";

export interface Visit {
  root: string;
  /** Whether a finding of this verdict is about what the command does in that project. */
  concerns(finding: Finding, verdict: Verdict): boolean;
}

/** `own` is the file that is in force already. */
export function visitedProjects(verdict: Verdict, home: string, own: string | undefined): Visit[] {
  const files = new Files(diskFiles);
  /** Where it runs, and whatever its words may name, as in `git -C PATH` or `--prefix=PATH`. */
  const placesOf = ({ argv, cwd, exported = {}, remote }: InvocationSummary) => {
    const words = [".", ...argv, ...Object.values(exported)].map((word) => word.replace(/^(-[\w-]+=|-[A-Z])/, ""));
    return remote ? [] : words.map((word) => files.real(posix.resolve(cwd, word)));
  };
  const touched = verdict.effects.flatMap(({ path, remote }) => (path?.startsWith("/") && !remote ? [path] : []));

  const folders = new Set<string>();
  for (const path of [...touched, ...verdict.invocations.flatMap(placesOf)]) {
    for (let at = path; at.length > 1 && !folders.has(at); at = posix.dirname(at)) folders.add(at);
  }
  const isRoot = (folder: string) =>
    files.onDisk(folder) === "directory" &&
    files.onDisk(`${folder}/${PROJECT_FILE}`) &&
    findWorkspace(folder, home, diskFiles) === folder &&
    !(own && files.real(posix.dirname(own)) === folder);

  return [...folders].filter(isRoot).map((root) => ({
    root,
    concerns({ rule, text, target = "" }, { invocations }) {
      if (isWithin(target, root)) return true;
      if (verdict.workspace && isWithin(target, verdict.workspace) && !isWithin(verdict.workspace, root)) return false;
      const behind = invocations.filter(({ rules, argv }) => rules.includes(rule) || argv.join(" ").includes(text));
      const isInside = (each: InvocationSummary) => placesOf(each).some((place) => isWithin(place, root));
      return behind.length === 0 || behind.some(isInside);
    },
  }));
}
