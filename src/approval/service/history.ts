// The history of steps, for the terminal and the page alike. Whatever restores, deletes or reveals needs a person.

import { existsSync } from "node:fs";
import { findWorkspace } from "../../paths/workspace.js";
import { diskFiles } from "../../platform/disk.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import { catchUp, pathsAlike, pruneHistory, type Step } from "../../recovery/history/index.js";
import {
  type Asker,
  dropStep,
  extract,
  forget,
  type Outcome,
  type Proposal,
  propose,
  restore,
} from "../../recovery/restore/restore.js";
import {
  findStep,
  pathsFor,
  readHistory,
  type Selection,
  selectSteps,
  undoneIn,
} from "../../recovery/restore/select.js";
import { type Differences, differencesIn, type Stretch } from "../../recovery/restore/show.js";
import type { Desk } from "./desk.js";

export class History {
  private readonly asker: Asker;

  /** `cwd` is where the person is. `warn` hears of failures that stop nothing. */
  constructor(
    private readonly desk: Desk,
    cwd: string,
    private readonly warn: (error: unknown) => void,
  ) {
    this.asker = { by: desk.by, cwd };
  }

  /** The steps that changed something, newest first, and the ids of those that have been taken back. */
  list(selection: Selection): { steps: Step[]; undone: Set<string> } {
    try {
      // Settings that cannot be read may keep steps for longer than the default does.
      if (!this.desk.problem) pruneHistory(this.desk.settings);
      const workspace =
        selection.between && findWorkspace(this.asker.cwd, this.desk.settings.locations.home, diskFiles);
      if (workspace) catchUp(this.desk.settings, workspace);
    } catch (error) {
      this.warn(error);
    }
    const all = this.read();
    return { steps: selectSteps(all, selection).filter(({ changes }) => changes.length > 0), undone: undoneIn(all) };
  }

  show(id: string, reveal: boolean, stretch?: Stretch): Differences & { step: Step } {
    if (reveal) this.desk.requirePerson("see the secrets in a step", "safe-exec undo show --reveal");
    const step = findStep(this.read(), id);
    return { step, ...differencesIn(this.desk.settings, step, reveal, stretch) };
  }

  /** What a restore would do. It writes nothing. */
  propose(selection: Selection): Proposal {
    this.requireUndoer();
    return propose(this.desk.settings, this.read(), selection);
  }

  /** What the plan already knew could not come back counts among the failures. */
  restore(proposal: Proposal, overwrite: boolean): Outcome {
    this.requireUndoer();
    const outcome = restore(this.desk.settings, proposal, overwrite, this.asker);
    const { problems } = overwrite ? proposal.forced : proposal.careful;
    return { ...outcome, failures: [...problems, ...outcome.failures] };
  }

  /** Lays the earlier versions out in a new folder. `to` is absolute. */
  extract(selection: Selection, to: string): Outcome {
    this.requireUndoer();
    if (existsSync(to)) throw new GuardError(EXIT.usage, `${to} exists already.`, "--to makes a new folder.");
    return extract(this.desk.settings, this.read(), selection, to, this.asker);
  }

  drop(id: string): Step {
    this.requireUndoer();
    const step = findStep(this.read(), id);
    dropStep(this.desk.settings, step, this.asker);
    return step;
  }

  /**
   * Deletes every kept version of a path once the person `agrees`, and resolves with how many there were. `alike` are
   * the other paths that lose the same content.
   */
  async forget(path: string, agrees: (alike: string[]) => Promise<boolean>): Promise<number> {
    this.desk.requirePerson("erase history", "safe-exec undo forget");
    // Reading turns the copies of version 1.0 into steps, and they may hold the path too.
    this.read();
    const names = pathsFor(path, this.asker.cwd);
    if (!(await agrees(pathsAlike(this.desk.settings, names)))) throw new GuardError(EXIT.held, "Nothing was deleted.");
    return forget(this.desk.settings, names, this.asker);
  }

  private requireUndoer(): void {
    this.desk.requirePerson("undo a command", "safe-exec undo");
  }

  private read(): Step[] {
    return readHistory(this.desk.settings, this.warn, true);
  }
}
