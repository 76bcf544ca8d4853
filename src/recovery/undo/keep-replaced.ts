/** Before a restore, keeps what it will replace, in a copy like any other. */
import { posix } from "node:path";
import { newId } from "../../core/requests/store.js";
import type { Settings } from "../../core/settings/load.js";
import { causeOf, EXIT, GuardError } from "../../platform/errors.js";
import { type RepositoryLoss, sizeOf } from "../impact/loss.js";
import { guardFolder } from "../impact/survey.js";
import { Walker } from "../impact/walk.js";
import type { FileStep } from "./compare.js";
import type { Summary } from "./format.js";
import { COPY_SECONDS } from "./limits.js";
import type { GitStep } from "./restore-git.js";
import { withWholeDatabases } from "./sqlite.js";
import { clearAway, publish, startDraft } from "./store.js";
import { type Holdings, writeCopy } from "./write-copy.js";

function filesAt(steps: FileStep[], settings: Settings): Holdings["items"] {
  const walker = new Walker(COPY_SECONDS * 1000, guardFolder(settings.locations));
  const items: Holdings["items"] = new Map();
  /** Links and files that stand where a folder belongs. What they lead to is not touched. */
  const displaced = new Set<string>();
  for (const { entry, action } of steps) {
    const isBehind = displaced.has(posix.dirname(entry.path));
    if (isBehind || action === "replace") displaced.add(entry.path);
    if (isBehind) continue;
    const modeOnly = action === "permit";
    const found = walker.take([entry.path], { recursive: action === "replace", absent: true });
    if (found.cut) throw new Error("it is too large to count");
    for (const item of modeOnly ? found.items : withWholeDatabases(found.items)) {
      const { stats } = item;
      if (!stats || stats.isFile() || stats.isDirectory() || stats.isSymbolicLink())
        items.set(item.path, { ...item, modeOnly });
    }
  }
  return items;
}

function repositoriesAt(steps: GitStep[]): RepositoryLoss[] {
  return [...new Set(steps.map(({ repository }) => repository))].map((repository) => {
    const own = steps.filter((step) => step.repository === repository);
    const staged = own.some(({ index }) => index)
      ? repository.changes([":/"]).flatMap(({ blobs }) => blobs)
      : undefined;
    return { repository, refs: new Set(own.flatMap(({ ref }) => ref ?? [])), stashes: [], staged, bytes: 0 };
  });
}

/** Returns the new copy's id. No setting limits this copy, and without it nothing may be restored. */
export async function keepReplaced(
  settings: Settings,
  { id, cwd }: Summary,
  files: FileStep[],
  git: GitStep[],
): Promise<string> {
  const label = { id: newId(), command: `safe-exec undo ${id}`, cwd };
  const draft = startDraft(settings, label.id);
  try {
    const items = filesAt(files, settings);
    const bytes = sizeOf([...items.values()].filter(({ modeOnly }) => !modeOnly));
    await writeCopy(
      draft,
      { items, bytes, repositories: repositoriesAt(git) },
      label,
      performance.now() + COPY_SECONDS * 1000,
    );
    publish(settings, draft, label.id);
    return label.id;
  } catch (error) {
    clearAway(draft.folder);
    throw new GuardError(
      EXIT.cannotWrite,
      `What the restore would replace could not be kept: ${causeOf(error)}.`,
      `Nothing was restored. To lay the copy out elsewhere: safe-exec undo ${id} --to FOLDER`,
    );
  }
}
