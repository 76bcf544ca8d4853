/** The machine's own settings. Where they exist, a user's settings count only as far as they are stricter. */
import { lstatSync } from "node:fs";
import { dirname } from "node:path";
import type { Customisation } from "../../catalogue/policy.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import { ADMINISTRATORS_FOLDER } from "../../platform/system.js";
import { DEFAULTS } from "./defaults.js";
import type { StoredSettings } from "./schema.js";

/** Nothing moves it: whoever could would be rid of it. */
export const FLOOR_FILE = `${ADMINISTRATORS_FOLDER}/safe-exec/settings.json`;

/** A link to nothing and a folder that cannot be searched count, so that reading them fails and nothing runs. */
export function hasFloor(): boolean {
  const find = (path: string) => lstatSync(path, { throwIfNoEntry: false });
  try {
    const folder = find(dirname(FLOOR_FILE));
    if (!folder) return false;
    return find(FLOOR_FILE) !== undefined || (folder.isSymbolicLink() && !find(`${dirname(FLOOR_FILE)}/.`));
  } catch {
    return true;
  }
}

/** Whether the user's value counts beside the floor's, which is undefined if the floor gives none. */
type Counts<T> = (own: T, floor: T | undefined) => boolean;

const never = () => false;
const ifUnset = (_: unknown, floor: unknown) => floor === undefined;
const only = (strict: unknown) => (own: unknown) => own === strict;
const atMost = (usual: number) => (own: number, floor?: number) => own <= (floor ?? usual);
const atLeast = (usual: number) => (own: number, floor?: number) => own >= (floor ?? usual);

/** A customisation is not listed: the user's stays a layer of its own, which can only tighten, as a project's can. */
type Bounded = Omit<Required<StoredSettings>, keyof Customisation | "$schema" | "extends" | "contextAware">;

const COUNTS: { [K in keyof Bounded]: Counts<NonNullable<Bounded[K]>> } = {
  enabled: only(true),
  locked: only(true),
  requireTerminal: only(true),
  undo: only(true),
  confine: only(true),
  agentMode: only(false),
  observe: only(false),
  trustUndo: only(false),
  confineNetwork: only(false),
  reviewerFailOpen: only(false),
  askIn: only("queue"),
  timeout: atMost(Number.POSITIVE_INFINITY),
  commandTimeout: atMost(Number.POSITIVE_INFINITY),
  alwaysDays: atMost(DEFAULTS.alwaysDays),
  undoMegabytes: atLeast(DEFAULTS.undoMegabytes),
  undoDays: atLeast(DEFAULTS.undoDays),
  reviewerTimeout: atLeast(DEFAULTS.reviewerTimeout),
  wait: ifUnset,
  notify: ifUnset,
  reviewer: ifUnset,
  scratch: never,
  toolCalls: never,
  confineWrite: never,
  skills: never,
};

export const isBounded = (key: string): key is keyof Bounded => Object.hasOwn(COUNTS, key);

/** The floor's values, with those of the user's that count. */
export function onFloor(floor: StoredSettings, own: StoredSettings): StoredSettings {
  const counts = ([key, value]: [string, unknown]) =>
    isBounded(key) && (COUNTS[key] as Counts<unknown>)(value, floor[key]);
  return { ...floor, ...Object.fromEntries(Object.entries(own).filter(counts)) };
}

/** The error for an attempt to switch the guard off, if the floor forbids that. */
export function floorRefusal({ staysOn }: { staysOn: boolean }): GuardError | undefined {
  if (!staysOn) return undefined;
  return new GuardError(EXIT.refused, `${FLOOR_FILE} keeps the guard on.`, "Only an administrator can change that.");
}
