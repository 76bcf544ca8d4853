/** Makes the copy before an approved command runs, and notes how the command left things. */
import { maskCommand } from "../../core/secrets/index.js";
import type { Settings } from "../../core/settings/load.js";
import { debug } from "../../platform/debug.js";
import { causeOf, EXIT, GuardError } from "../../platform/errors.js";
import { look } from "../impact/names.js";
import { type Rated, survey } from "../impact/survey.js";
import { type After, stampOf } from "./format.js";
import { reopen } from "./git-state.js";
import { COPY_SECONDS, HOST_COPY_SECONDS } from "./limits.js";
import { isEmpty, omissionKey, planCopy } from "./plan.js";
import { databaseOf, holdsData, pagesDigest } from "./sqlite.js";
import { clearAway, copyOf, pruneCopies, publish, startDraft } from "./store.js";
import { writeCopy } from "./write-copy.js";

const SURVEY_MS = 10_000;
/** By which share of the time each stage must end. The rest is for the answer. */
const SHARES = { pruning: 0.1, survey: 0.3, copy: 0.85, clearing: 0.95 };

export interface Order extends Rated {
  id: string;
  /** Present if a copy was promised: what it may leave out. */
  promised?: string[];
  /** A host is waiting for the answer. */
  hurried: boolean;
  /** When that host must have it, by `performance.now()`. */
  deadline?: number;
  /** Asked when the copy is whole. If the run is another process's by then, the copy is dropped. */
  isWanted?: () => boolean;
}

async function makeCopy(settings: Settings, order: Order, by: (share: number) => number): Promise<boolean> {
  const { id, subject, promised, hurried, isWanted } = order;
  const found = survey(order, settings.locations, Math.min(SURVEY_MS, by(SHARES.survey) - performance.now()));
  // In a hurry, what was not promised must not use up the time of what was.
  if (hurried) found.files = found.files.filter(({ target }) => !promised?.includes(`too-large ${target}`));
  const plan = planCopy(found, settings, promised);
  // A part that is not understood is no failure to copy, and older approvals do not list it.
  const missed = plan.omissions.filter(({ why }) => why !== "nothing" && why !== "unknown");
  const broken = promised && missed.find((each) => !promised.includes(omissionKey(each)));
  if (broken) throw new Error(broken.text);
  if (isEmpty(plan)) return false;

  const draft = startDraft(settings, id);
  try {
    const label = { id, command: maskCommand(subject.command), cwd: subject.cwd, onlyDeletes: !found.writes };
    await writeCopy(draft, plan, label, by(SHARES.copy));
    if (isWanted?.() === false) return false;
    publish(settings, draft, id);
    return true;
  } finally {
    clearAway(draft.folder, by(SHARES.clearing));
  }
}

/** Keeps what the command is about to take, and says whether there is a copy. It throws only if that was promised and cannot be done. */
export async function keepCopy(settings: Settings, order: Order): Promise<boolean> {
  const start = performance.now();
  const { hurried, deadline = Number.POSITIVE_INFINITY } = order;
  const time = Math.min(deadline - start, 1000 * (hurried ? HOST_COPY_SECONDS : COPY_SECONDS));
  const by = (share: number) => start + time * share;
  try {
    pruneCopies(settings, by(SHARES.pruning));
  } catch (error) {
    debug("could not prune old copies", { error });
  }
  try {
    return await makeCopy(settings, order, by);
  } catch (error) {
    debug("could not keep a copy", { error });
    if (!order.promised) return false;
    throw new GuardError(
      EXIT.cannotWrite,
      `The copy for undo that the approval promised could not be made: ${causeOf(error)}.`,
      order.isWanted
        ? "Nothing ran, and the approval still stands. Try again once that is put right. Run as safe-exec 'COMMAND', it has ten minutes to copy."
        : "Nothing ran. Once that is put right, the same command can be asked for again.",
    );
  }
}

function orElse<T>(step: () => T, fallback: T): T {
  try {
    return step();
  } catch (error) {
    debug("could not look at what a command left", { error });
    return fallback;
  }
}

/** Lets undo tell the command's own changes from later ones. */
export function noteAfter(settings: Settings, id: string): void {
  const copy = copyOf(settings, id);
  if (!copy.has("copy.json")) return;
  const deadline = performance.now() + SURVEY_MS;
  orElse(() => {
    const { entries, repositories } = copy.contents();
    const databases = entries.filter(({ path }) => !holdsData(path)).map(({ path }) => databaseOf(path));
    copy.write("after.json", {
      databases: Object.fromEntries(databases.map((path) => [path, orElse(() => pagesDigest(path), undefined) ?? ""])),
      stamps: entries.map(({ path }) => orElse(() => stampOf(look(path)), "unreadable")),
      repositories: repositories.map(
        (kept) => orElse(() => reopen(kept, settings.locations, deadline)?.state, undefined) ?? null,
      ),
    } satisfies After);
  }, undefined);
}
