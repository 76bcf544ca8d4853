/** Which skills a command belongs to. This much is on the harmless path, and touches the disk only for a file that runs. */

import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Verdict } from "../../model/verdict.js";
import { isWithin } from "../../paths/files.js";
import type { Locations } from "../../platform/locations.js";
import { readPins } from "./pins.js";

const GUARD = /(^|\/)safe-exec[\w.-]*$/;
const SYSTEM_PROGRAM = /^(\/usr(\/local)?)?\/s?bin\/[^/]*$/;

/** The files that a command runs, other than the system's programs and the guard's own launchers. */
export function filesRun({ executed, invocations }: Verdict): string[] {
  const launchers = invocations.some(({ argv }) => GUARD.test(argv[0] ?? ""));
  const byPath = invocations.flatMap(({ argv: [program = ""], cwd, remote }) =>
    program.includes("/") && !remote ? [resolve(cwd, program)] : [],
  );
  const isLauncher = (path: string) => launchers && /\/safe-exec\/(\w+\/)?safe-exec[\w.-]*$/.test(path);
  return [...new Set([...executed, ...byPath])].filter((path) => !SYSTEM_PROGRAM.test(path) && !isLauncher(path));
}

/** The names given with `--skill` to a safe-exec that the command itself calls. */
export function namedInside({ invocations }: Verdict): string[] {
  return invocations.flatMap(({ argv: [program = "", ...words] }) => {
    const options = GUARD.test(program) ? words : [];
    for (let at = 0; options[at]?.startsWith("--") && options[at] !== "--"; at++) {
      const name = options[at] === "--skill" ? options[at + 1] : /^--skill=(.+)/.exec(options[at] ?? "")?.[1];
      if (name) return [name];
      if (options[at] === "--reason") at++;
    }
    return [];
  });
}

/** Someone who works on a skill in a repository of its own is not using it. */
function isCheckout(folder: string, { workspace }: Verdict): boolean {
  return folder === workspace && !folder.includes("/skills/") && existsSync(`${folder}/.git`);
}

/** The folders of the skills that hold `files`. A pinned folder counts even if its SKILL.md has gone. */
export function foldersOf(files: string[], verdict: Verdict, locations: Locations): string[] {
  const hasPins = existsSync(`${locations.state}/skills.json`);
  const pinned = hasPins ? readPins(locations).map(({ folder }) => folder) : [];
  const folders = pinned.filter((folder) => files.some((file) => isWithin(file, folder)));
  for (const file of files) {
    for (let at = dirname(file); at.length > 1 && at !== locations.home; at = dirname(at)) {
      if (existsSync(`${at}/SKILL.md`) && !isCheckout(at, verdict)) folders.push(at);
    }
  }
  return folders;
}
