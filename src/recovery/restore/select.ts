/** Finds steps in the history. */
import { posix } from "node:path";
import type { Settings } from "../../core/settings/load.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import { BETWEEN, type Change, isUnchanged, listSteps, type Step } from "../history/index.js";
import { child, isInside, raw, resolved } from "../impact/names.js";
import { migrateCopies } from "./old-copies/migrate.js";

const LISTING = "safe-exec undo log lists the steps.";

/** A step must meet all that is given. */
export interface Selection {
  /** An id, or its unique start or end. */
  id?: string;
  /** A session's id, or its unique start or end. */
  session?: string;
  /** Unix milliseconds. */
  since?: number;
  /** Raw, as `pathsFor` gives them. */
  only?: string[];
  /** What changed between calls, in place of the calls. Otherwise only its id selects such a step. */
  between?: boolean;
}

/** Newest first. `onProblem` hears of each copy from version 1.0 that could not be read. */
export function readHistory(settings: Settings, onProblem: (error: unknown) => void, withBetween = false): Step[] {
  migrateCopies(settings, onProblem);
  return listSteps(settings, withBetween);
}

function withRealFolders(path: string): string {
  const folder = posix.dirname(path);
  return folder === path ? path : child(resolved(withRealFolders(folder)), posix.basename(path));
}

/** The names under which the history may know a path that a person typed: as it is, and with its links followed. */
export function pathsFor(text: string, cwd: string): string[] {
  const path = raw(posix.resolve(cwd, text));
  return [...new Set([path, withRealFolders(path), resolved(path)])];
}

/** A step also lists unchanged files that belong with those that it changed. */
export const realChanges = ({ changes }: Step): Change[] => changes.filter((change) => !isUnchanged(change));

function oneOf(names: string[], text: string, what: string): string | undefined {
  if (names.includes(text)) return text;
  const fits = (name: string) => [name, name.replace(/^(req|step)_/, "")].some((each) => each.startsWith(text));
  const [first, ...others] = text ? [...new Set(names)].filter((name) => fits(name) || name.endsWith(text)) : [];
  if (others.length === 0) return first;
  const shown = [first, ...others.slice(0, 4)].join(", ") + (others.length > 4 ? " and more" : "");
  throw new GuardError(EXIT.usage, `"${text}" matches several ${what}: ${shown}.`, "Give more of the id.");
}

export function findStep(history: readonly Step[], text: string): Step {
  const ids = history.map(({ id }) => id);
  const id = oneOf(ids, text, "steps");
  const step = history.find((each) => each.id === id);
  if (step) return step;
  throw new GuardError(EXIT.noRequest, `No step matches "${text}".`, LISTING);
}

/** Newest first, and maybe none. */
export function selectSteps(
  history: readonly Step[],
  { id, session, since, only, between = false }: Selection,
): Step[] {
  const sessions = history.flatMap((step) => step.session ?? []);
  const whole = session === undefined ? undefined : (oneOf(sessions, session, "sessions") ?? session);
  return (id === undefined ? history : [findStep(history, id)]).filter(
    (step) =>
      (id !== undefined || (step.route === BETWEEN) === between) &&
      (whole === undefined || step.session === whole) &&
      (since === undefined || step.started >= since) &&
      (!only || step.changes.some(({ path }) => only.some((each) => isInside(path, each)))),
  );
}

/** The steps that a restore has taken back in full, unless that restore was taken back in turn. */
export function undoneIn(history: readonly Step[]): Set<string> {
  const undone = new Set<string>();
  for (const { id, undid = [] } of history) if (!undone.has(id)) for (const each of undid) undone.add(each);
  return undone;
}
