// Cursor and Hermes keep their shell's directory from one call to the next, and do not tell the hook. So it follows.

import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { sessionFolder } from "../../checks/session/folder.js";
import { SessionRecord } from "../../checks/session/record.js";
import type { Settings } from "../../core/settings/load.js";
import type { ShellAction, ShellChoice } from "../../model/action.js";
import { hasHoles, plain } from "../../model/value.js";
import type { Context } from "../../model/verdict.js";
import { diskFiles } from "../../platform/disk.js";
import { replaceJson } from "../../platform/files.js";
import { ensurePrivateDirectory, type Locations } from "../../platform/locations.js";
import { assess } from "../../rating/assess.js";

/** Goes before a command whose directory could not be worked out. */
export const toUnknown = ({ shell }: ShellChoice): string =>
  shell === "powershell" ? "cd (Read-Host EARLIER_CD)" : 'read EARLIER_CD; cd "$EARLIER_CD"';

const MOVES = /\b(cd|pushd|popd|chdir|sl|(set|push|pop)-location)\b/i;
const MARKER = "safe-exec-marker";

/** Where a command leaves the shell, or null if that is known only once it has run. */
function endOf({ command, shell }: ShellAction, context: Context): string | null {
  const { invocations } = assess({ command: `${command}\n${MARKER}`, shell }, context);
  const ends = new Set(invocations.filter(({ argv }) => argv[0] === MARKER).map(({ marked }) => marked.cwd));
  // A `cd` that may fail is taken to succeed here, and `current` sees whether its folder exists.
  ends.delete(context.cwd);
  const [end = context.cwd, ...others] = ends;
  return others.length > 0 || hasHoles(end) ? null : plain(end);
}

export class ShellDirectory {
  private readonly file: string;

  /** Cursor puts each call to two hooks, and each must follow it once. So each hook has its own file. */
  constructor(
    locations: Locations,
    private readonly session: string,
    hook: string,
  ) {
    this.file = join(sessionFolder(locations, session), `directory.${hook}.json`);
  }

  /** Nothing if the shell has not moved, and null if it is not known where to. */
  current(): string | null | undefined {
    if (!existsSync(this.file)) return undefined;
    const likeliestFirst: (string | null)[] = JSON.parse(readFileSync(this.file, "utf8"));
    return likeliestFirst.find((path) => path === null || existsSync(`${path}/`));
  }

  /** Notes that the command is about to run. */
  follow(action: ShellAction, context: Omit<Context, "files">, settings: Settings): void {
    const end = MOVES.test(action.command) ? endOf(action, { ...context, files: diskFiles }) : context.cwd;
    const before = this.current();
    if (end === before || (before === undefined && end === context.project)) return;
    new SessionRecord(settings, this.session).open();
    ensurePrivateDirectory(dirname(this.file));
    replaceJson(this.file, [end, context.cwd]);
  }
}
