/** What a checkpoint lacks of the paths that a call names. The approval's promise and the run both go by it. */
import type { FileLoss, Omission } from "../impact/loss.js";
import { isInside, readable } from "../impact/names.js";
import type { Gap } from "../impact/types.js";
import { tilde } from "../impact/words.js";
import { CAUSES, type Cause } from "./format.js";
import { gapsIn } from "./record.js";
import type { Named } from "./scope.js";
import type { Store } from "./store.js";
import type { Root } from "./tree.js";

export interface Lack extends Omission {
  loss: FileLoss;
}

const WHY: Partial<Record<Cause, Gap>> = {
  "too-large": "too-large",
  time: "too-large",
  "no-space": "too-large",
  unreadable: "unreadable",
  changing: "unreadable",
};

export const REBUILT: Omission = {
  why: "nothing",
  about: "build",
  text: "what can be installed or built again is not copied",
};

/** An approval stores these. */
export const keyOf = ({ why, about }: Omission): string => `${why} ${about}`.trim();

export function lackOf(loss: FileLoss, cause: Cause, path: string, home: string): Lack[] {
  if (cause === "rebuildable") return loss.upTo ? [] : [{ ...REBUILT, loss }];
  const why = WHY[cause];
  return why ? [{ why, about: loss.target, loss, text: `${tilde(path, home)} is not copied (${CAUSES[cause]})` }] : [];
}

/** `recorded` are the named targets as the checkpoint has them, in the same order. */
export function lacksIn(
  named: readonly Named[],
  recorded: readonly Root[],
  losses: readonly FileLoss[],
  store: Store,
  home: string,
): Lack[] {
  const roots = new Map(losses.map((loss) => [loss, [] as Root[]]));
  for (const [index, { loss }] of named.entries()) roots.get(loss)?.push(recorded[index] as Root);
  return [...roots].flatMap(([loss, own]): Lack[] => {
    const takesStore = own.some(
      ({ path, isShallow }) => !isShallow && store.excluded.some((each) => isInside(each, path)),
    );
    if (takesStore && !loss.upTo && (loss.verb === "deletes" || loss.verb === "moves")) {
      return [{ why: "unsupported", about: "store", text: "it would take the history with it", loss }];
    }
    return gapsIn(own).flatMap(({ cause, path }) => lackOf(loss, cause, readable(path), home));
  });
}
