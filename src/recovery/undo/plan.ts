/** Chooses what a copy holds. The preview and the copy itself both use it, so that the promise is what is kept. */
import { accessSync, constants, statfsSync } from "node:fs";
import { posix } from "node:path";
import type { Settings } from "../../core/settings/load.js";
import { counted } from "../../platform/display.js";
import { type FileLoss, type Omission, type RepositoryLoss, type Survey, sizeOf } from "../impact/loss.js";
import { bytes, isInside, look, raw, readable } from "../impact/names.js";
import { guardFolder } from "../impact/survey.js";
import type { UndoOutlook } from "../impact/types.js";
import { type Item, MAX_ENTRIES } from "../impact/walk.js";
import { size, tilde } from "../impact/words.js";
import { undoDays, undoLimit } from "./limits.js";
import { withWholeDatabases } from "./sqlite.js";

export interface Plan {
  /** By raw path. `modeOnly`: the content is not at stake. */
  items: Map<string, Item & { modeOnly?: boolean }>;
  repositories: RepositoryLoss[];
  omissions: Omission[];
  bytes: number;
  /** The free space on the disk of the copies. */
  room: number;
  /** Some of the files lie where this user may not write. */
  needsRoot?: boolean;
}

/** What a small file takes on disk at the least. */
const BLOCK_BYTES = 4096;
const BUILD_OUTPUT: Omission = { why: "nothing", about: "build", text: "build output is not copied" };

export const omissionKey = ({ why, about }: Omission): string => `${why} ${about}`.trim();
export const isEmpty = ({ items, repositories }: Plan): boolean => items.size === 0 && repositories.length === 0;

function may(path: string, mode: number): boolean {
  try {
    accessSync(bytes(path), mode);
    return true;
  } catch {
    return false;
  }
}

function freeSpace({ locations }: Settings): number {
  const { bavail, bsize } = statfsSync(look(raw(locations.state)) ? locations.state : locations.home);
  return bavail * bsize;
}

/** Asking the system about every file would double the time, and one's own readable file needs no asking. */
function isUnreadable({ path, stats }: Item): boolean {
  if (!stats?.isFile() || (stats.uid === process.getuid?.() && stats.mode & 0o400)) return false;
  return !may(path, constants.R_OK);
}

function obstacle(loss: FileLoss, weight: number, plan: Plan, settings: Settings): Omission | undefined {
  const { home } = settings.locations;
  const about = loss.target;
  const shown = tilde(about.replace(` ${home}/`, " ~/"), home);
  const limit = undoLimit(settings);
  if (plan.bytes + weight > limit) {
    const amount = `${loss.cut ? "at least " : ""}${size(weight)}`;
    return { why: "too-large", about, text: `${shown} is too large (${amount}; the limit is ${size(limit)} in all)` };
  }
  // People delete things because the disk is full, and a promise that must fail would stop them.
  if (weight > 0 && plan.bytes + weight + loss.items.length * BLOCK_BYTES > plan.room) {
    return { why: "too-large", about, text: `${shown} is too large for the free space (${size(plan.room)})` };
  }
  if (loss.cut || plan.items.size + loss.items.length > MAX_ENTRIES) {
    return { why: "too-large", about, text: `${shown} is too large to count in time` };
  }
  const closed = loss.unreadable ?? (weight > 0 ? loss.items.find(isUnreadable)?.path : undefined);
  return closed ? { why: "unreadable", about, text: `${tilde(readable(closed), home)} cannot be read` } : undefined;
}

function addFiles(plan: Plan, loss: FileLoss, settings: Settings): void {
  const modeOnly = loss.verb === "changes the permissions of";
  const items = modeOnly || loss.cut ? loss.items : withWholeDatabases(loss.items);
  const fresh = items.filter(({ path }) => !plan.items.has(path) || (plan.items.get(path)?.modeOnly && !modeOnly));
  const weight = modeOnly ? 0 : sizeOf(fresh);
  const omission = obstacle({ ...loss, items: fresh }, weight, plan, settings);
  if (omission) {
    plan.omissions.push(omission);
    return;
  }
  plan.bytes += weight;
  for (const item of fresh) {
    const { stats } = item;
    // Sockets, pipes and device nodes have no content to lose.
    if (!stats || stats.isFile() || stats.isDirectory() || stats.isSymbolicLink())
      plan.items.set(item.path, { ...item, modeOnly });
  }
  const folder = fresh[0]?.stats && posix.dirname(fresh[0].path);
  if (folder && !may(folder, constants.W_OK)) plan.needsRoot = true;
}

/** A reason to keep nothing at all. */
function veto({ files, omissions, erases }: Survey, settings: Settings): Omission[] {
  if (settings.features.undo === false) return [{ why: "off", about: "", text: 'the setting "undo" is false' }];
  if (erases) return [{ why: "secret", about: "", text: "it is meant to destroy data for good, so no copy is kept" }];
  const store = guardFolder(settings.locations);
  const takesStore = ({ verb, items, upTo }: FileLoss) =>
    (verb === "deletes" || verb === "moves") && !upTo && items.some(({ path }) => isInside(store, path));
  if (!files.some(takesStore)) return [];
  return [{ why: "unsupported", about: "store", text: "it would take the folder of copies with it" }, ...omissions];
}

/** `excused` are the omissions that a person has been told of. */
export function planCopy(survey: Survey, settings: Settings, excused: string[] = []): Plan {
  const plan: Plan = {
    items: new Map(),
    repositories: [],
    omissions: veto(survey, settings),
    bytes: 0,
    room: freeSpace(settings),
  };
  if (plan.omissions.length > 0) return plan;
  plan.omissions.push(...survey.omissions);

  for (const loss of survey.repositories) {
    const { root, gitFolder } = loss.repository;
    const weight = loss.bytes + (loss.staged ? (look(`${gitFolder}/index`)?.size ?? 0) : 0);
    const omission = obstacle({ target: `the git history in ${readable(root)}`, items: [] }, weight, plan, settings);
    if (omission) plan.omissions.push(omission);
    else {
      plan.repositories.push(loss);
      plan.bytes += weight;
    }
  }
  // What was promised gets room first, and then what is surely lost before what only may be.
  const rank = ({ target, upTo }: FileLoss) => (excused.includes(`too-large ${target}`) ? 2 : Number(!!upTo));
  const losses = survey.files.filter(({ rebuilt }) => !rebuilt).sort((a, b) => rank(a) - rank(b));
  for (const loss of losses) addFiles(plan, loss, settings);
  if (survey.files.some(({ rebuilt, items }) => rebuilt && items.length > 0)) plan.omissions.push(BUILD_OUTPUT);
  if (isEmpty(plan) && plan.omissions.length === 0) {
    plan.omissions.push({ why: "nothing", about: "", text: "it deletes and overwrites nothing" });
  }
  return plan;
}

export function outlookOf(plan: Plan, settings: Settings): UndoOutlook {
  const omits = [...new Set(plan.omissions.map(omissionKey))];
  const why = plan.omissions[0]?.why;
  const causes = [...new Set(plan.omissions.map(({ text }) => text))];
  const cause =
    causes.slice(0, 2).join("; ") + (causes.length > 2 ? `; ${counted(causes.length - 2, "more cause")}` : "");
  if (isEmpty(plan)) return { possible: "no", why, omits, text: `no: ${cause}` };
  const copy = `a copy${plan.bytes ? ` (${size(plan.bytes)})` : ""} is kept for ${counted(undoDays(settings), "day")}`;
  const kept = [copy, plan.needsRoot && "putting it back in place needs root"].filter(Boolean).join("; ");
  if (!why) return { possible: "full", omits, text: `yes: ${kept}` };
  return { possible: "partial", why, omits, text: `in part: ${cause}. Of the rest, ${kept}` };
}
