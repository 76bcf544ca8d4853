/** Works out what taking some steps back would write. It is pure: the disk is an argument. */
import { posix } from "node:path";
import { NO_CONTENT } from "../history/contents.js";
import {
  CAUSES,
  type Change,
  isOwnerOnly,
  isSameOwner,
  isSameVersion,
  type Step,
  type Version,
} from "../history/format.js";
import { isByProduct, isGitObject, repositoryOf } from "../history/git-paths.js";
import { holdsData } from "../history/sqlite.js";
import { child, isInside } from "../impact/names.js";
import { isBarrier } from "./databases.js";
import { isModeOnly, type Move } from "./move.js";
import { type RefFacts, Unpacked } from "./packed-refs.js";
import { type DatabaseFacts, type Touch, type Unit, unitsOf } from "./units.js";

export interface Remark {
  path: string;
  why: string;
}

export interface Plan {
  /** A folder comes before what is in it. */
  moves: Move[];
  /** What may be someone else's work. It is replaced only with `overwrite`. */
  doubts: Remark[];
  /** What cannot come back. */
  problems: Remark[];
  /** What stays as it is, though nothing is lost by that. */
  notes: Remark[];
}

export type State = Map<string, Version | undefined>;

export interface Disk extends DatabaseFacts, RefFacts {
  /** What is at a path. Nothing is, behind a link or a file. */
  at(path: string): Version | undefined;
  namesIn(folder: string): string[];
  /** Whether the history still has the content. */
  hasCopy(file: Version & { kind: "file" }): boolean;
  /** Whether two versions of one of git's files differ only in how git has stored the same thing. */
  meansTheSame(path: string, found: Version | undefined, recorded: Version | undefined): boolean;
  /** A digest of what a reader of a database would see. */
  pagesOf(database: string, files: State): string | undefined;
  /** Why a database or a repository cannot be restored now. */
  obstacle(unit: Unit, moves: readonly Move[]): string | undefined;
  /** Whether a repository would have, after these moves, all that the refs and the index among them need. Git may not know. */
  hasObjects(moves: readonly Move[]): boolean | undefined;
  /** What checkpoints saw in a folder, and no step may list yet. Each has only its `before`. */
  lastSeenIn(folder: string): Change[];
}

export interface Order {
  /** Newest first. */
  steps: readonly Step[];
  /** The rest of the history. */
  others: readonly Step[];
  only?: readonly string[];
  overwrite: boolean;
}

/** A restore leaves a folder open to its owner until it has filled it. */
export const OPEN_FOLDER = 0o700;

const isClosed = (version: Version | undefined) => version?.kind === "unkept" && version.cause === "unreadable";

class Planner {
  private readonly moves = new Map<string, Move>();
  private readonly doubts: Remark[] = [];
  private readonly problems: Remark[] = [];
  private readonly notes: Remark[] = [];
  /** For each step, the other steps that ran beside it, by the paths that they list. */
  private readonly rivals = new Map<Step, Map<string, Step>>();
  /** The paths of which a step changed only the owner. Elsewhere owners are not compared, since few can set them. */
  private readonly reowned = new Set<string>();

  constructor(
    private readonly order: Order,
    private readonly disk: Disk,
  ) {
    for (const step of order.steps) {
      for (const { path } of step.changes.filter(isOwnerOnly)) this.reowned.add(path);
      const beside = order.others.filter(({ id }) => step.overlaps.includes(id));
      this.rivals.set(step, new Map(beside.flatMap((other) => other.changes.map(({ path }) => [path, other]))));
    }
  }

  plan(): Plan {
    const units = unitsOf(this.order.steps, this.order.only, this.disk);
    const planned = units.map((unit) => [unit, this.movesFor(unit)] as const);
    for (const move of planned.flatMap(([, moves]) => moves)) this.moves.set(move.path, move);
    for (const [unit, moves] of planned) if (unit.kind !== "path" && moves.length > 0) this.checkUnit(unit, moves);
    for (const move of this.sorted().reverse()) this.clearFolder(move);
    const ways = new Map([["/", true]]);
    for (const { path, to } of this.sorted())
      if (to && !this.makeWay(posix.dirname(path), ways)) this.moves.delete(path);
    return { moves: this.sorted(), doubts: this.doubts, problems: this.problems, notes: this.notes };
  }

  private movesFor(unit: Unit): Move[] {
    const unpacked = unit.kind === "repository" ? new Unpacked(unit, this.disk) : undefined;
    const moves = unpacked ? unpacked.real(this.rewind(unpacked.unit, unpacked)) : this.rewind(unit, this.disk);
    const lacking = new Set(moves.filter((move) => this.lacksCopy(move)));
    for (const { path } of lacking) this.problems.push({ path, why: NO_CONTENT });
    return unit.kind === "database" && lacking.size > 0 ? [] : moves.filter((move) => !lacking.has(move));
  }

  private lacksCopy(move: Move): boolean {
    return move.to?.kind === "file" && move.text === undefined && !isModeOnly(move) && !this.disk.hasCopy(move.to);
  }

  private checkUnit(unit: Unit, moves: Move[]): void {
    let why = this.disk.obstacle(unit, moves);
    if (!why && unit.kind === "repository" && !this.providesObjects(unit, moves)) {
      why = "git has since pruned commits or staged files that it would need, and the history has no copy of them";
    }
    if (!why) return;
    this.problems.push({ path: unit.path, why });
    for (const { path } of moves) this.moves.delete(path);
  }

  /** Where a repository would lack objects, all that have gone from it since the steps come back. Says whether that will do. */
  private providesObjects({ path: repository, touches }: Unit, moves: Move[]): boolean {
    const isOwn = ({ path }: Change) => isGitObject(path) && repositoryOf(path) === repository;
    const planned = [...moves, ...[...this.moves.values()].filter(isOwn)];
    if (this.disk.hasObjects(planned)) return true;

    const since = touches.at(-1)?.step.started ?? 0;
    const later = [...this.order.steps, ...this.order.others].filter(({ ended }) => ended > since);
    const gone = new Map<string, Move>();
    const seen = [...later.flatMap(({ changes }) => changes), ...this.disk.lastSeenIn(repository)];
    for (const { path, before } of seen.filter(isOwn)) {
      if (before?.kind === "file" && !this.disk.at(path) && !this.moves.has(path) && this.disk.hasCopy(before))
        gone.set(path, { path, to: before });
    }
    if (this.disk.hasObjects([...planned, ...gone.values()]) === false) return false;
    for (const [path, move] of gone) this.moves.set(path, move);
    return true;
  }

  private isSame(path: string, a: Version | undefined, b: Version | undefined): boolean {
    return isSameVersion(a, b) && (!this.reowned.has(path) || isSameOwner(a, b));
  }

  private sorted(): Move[] {
    return [...this.moves.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  /** Notes a doubt, and says whether to go on all the same. */
  private mayOverwrite(path: string, why: string): boolean {
    this.doubts.push({ path, why });
    return this.order.overwrite;
  }

  /** Goes back through a unit's steps, newest first, for as long as it finds what each one left. */
  private rewind(unit: Unit, disk: Pick<Disk, "at">): Move[] {
    const history = new Map<string, Change[]>();
    for (const change of unit.touches.flatMap(({ changes }) => changes)) {
      if (!history.has(change.path)) history.set(change.path, []);
      history.get(change.path)?.push(change);
    }
    const state: State = new Map([...history.keys()].map((path) => [path, disk.at(path)]));
    const isBack = ([path, changes]: [string, Change[]]) =>
      this.isSame(path, state.get(path), changes.at(-1)?.before) || (unit.kind === "database" && !holdsData(path));
    if ([...history].every(isBack)) return [];

    let isDoubted = false;
    /** When each path was as `state` has it. What a step had on the way to its end is its own. */
    const moments = new Map<string, number>();
    for (const touch of unit.touches) {
      const isKnown = ({ path }: Change) =>
        (moments.get(path) ?? Number.POSITIVE_INFINITY) < touch.step.ended ||
        this.isKnown(unit, state.get(path), history.get(path) ?? []);
      const why: string | undefined = isDoubted ? undefined : this.doubtIn(unit, touch, state, isKnown);
      if (why && !this.mayOverwrite(unit.path, why)) break;
      isDoubted ||= why !== undefined;
      for (const change of touch.changes) {
        if (isByProduct(change.path) && !isKnown(change)) continue;
        state.set(change.path, withOldMode(unit, change, state.get(change.path)) ?? change.before);
        moments.set(change.path, touch.step.started);
      }
    }
    return this.movesTo(unit, state, disk);
  }

  /** Whether a version is the work of these changes, or of an earlier try at taking them back. */
  private isKnown(unit: Unit, found: Version | undefined, changes: Change[]): boolean {
    const { path, before: first } = changes.at(-1) as Change;
    // Nothing is lost by filling an empty place, and what cannot be kept is never replaced.
    if ((!found && unit.kind !== "repository") || found?.kind === "unkept") return true;
    if (unit.kind === "database" && (!holdsData(path) || isBarrier(found))) return true;
    if (found?.kind === "folder" && changes.some(({ after }) => after?.kind === "unkept")) return true;
    return [first, ...changes.map(({ after }) => after)].some(
      (recorded) =>
        this.isSame(path, found, recorded) ||
        (recorded?.kind === "folder" && this.isSame(path, found, { ...recorded, mode: recorded.mode | OPEN_FOLDER })) ||
        (unit.kind === "repository" && this.disk.meansTheSame(path, found, recorded)),
    );
  }

  private doubtIn(unit: Unit, touch: Touch, state: State, isKnown: (change: Change) => boolean): string | undefined {
    const telling = touch.changes.filter(
      ({ path, before }) =>
        !isByProduct(path) && before?.kind !== "unkept" && !this.isSame(path, state.get(path), before),
    );
    if (isGitObject(unit.path) && !touch.changes[0]?.before) return undefined;
    const rival = telling.map(({ path }) => this.rivals.get(touch.step)?.get(path)).find(Boolean);
    if (rival) {
      const whose = rival.session && rival.session !== touch.step.session ? ` of session ${rival.session}` : "";
      return `${rival.id}${whose} ran at the same time, and may have made this change`;
    }
    const strange = telling.find((change) => !isKnown(change) && !withOldMode(unit, change, state.get(change.path)));
    if (!strange) return undefined;
    if (unit.kind === "database") {
      const left = this.disk.pagesOf(unit.path, new Map(touch.changes.map(({ path, after }) => [path, after])));
      if (left && left === this.disk.pagesOf(unit.path, state)) return undefined;
    }
    if (strange.after?.kind === "unkept") return "how the step left it was not recorded, so it may have changed since";
    const part = strange.path === unit.path ? "it" : posix.relative(posix.dirname(unit.path), strange.path);
    return touch === unit.touches[0] ? `${part} has changed since` : `${part} was changed between two of the steps`;
  }

  private movesTo(unit: Unit, state: State, disk: Pick<Disk, "at">): Move[] {
    const database = unit.kind === "database" ? unit.path : undefined;
    const moves: Move[] = [];
    for (const [path, to] of state) {
      const from = disk.at(path);
      if (from === to || this.isSame(path, from, to) || (!to && isGitObject(path))) continue;
      if (unit.kind === "repository" && !isModeOnly({ from, to }) && this.disk.meansTheSame(path, from, to)) continue;
      if (to?.kind === "unkept") {
        const isLoss = to.cause !== "rebuildable" && to.cause !== "special";
        (isLoss ? this.problems : this.notes).push({ path, why: `it has no copy, because ${CAUSES[to.cause]}` });
        if (database) return [];
      } else if (from?.kind === "unkept" && !(isClosed(from) && to && to.kind !== "link")) {
        (to ? this.problems : this.notes).push({
          path,
          why: `what is there cannot be kept, because ${CAUSES[from.cause]}`,
        });
        if (database) return [];
      } else moves.push({ path, from, to, database });
    }
    // Side files that are right already are still swapped, so that the whole database is checked and kept.
    for (const [path, to] of database && !moves.every(isModeOnly) ? state : []) {
      if (to && !moves.some((move) => move.path === path)) moves.push({ path, from: disk.at(path), to, database });
    }
    return moves;
  }

  /** What would be left in a folder, however deep. */
  private *remainsIn(folder: string): Generator<Move> {
    for (const path of this.disk.namesIn(folder).map((name) => child(folder, name))) {
      const move = this.moves.get(path);
      if (move && !move.to) continue;
      const from = this.disk.at(path);
      yield { path, from };
      if (from?.kind === "folder") yield* this.remainsIn(path);
    }
  }

  /** A folder goes only when it is empty. What others put in it is removed only to make room, and on request. */
  private clearFolder({ path, from, to }: Move): void {
    if (from?.kind !== "folder" || to?.kind === "folder" || this.remainsIn(path).next().done) return;
    if (!to) {
      this.moves.delete(path);
      if (repositoryOf(path) && repositoryOf(path) !== path) return;
      if (this.notes.some((note) => isInside(note.path, path))) return;
      const why = repositoryOf(path) ? "git objects are never removed" : "it holds files that stay";
      this.notes.push({ path, why });
      return;
    }
    const remains = [...this.remainsIn(path)];
    if (remains.some((each) => isGitObject(each.path) || each.from?.kind === "unkept")) {
      this.problems.push({ path, why: "a folder that cannot be removed has taken its place. Move that away" });
    } else if (this.mayOverwrite(path, "a folder with other files in it has taken its place")) {
      for (const move of remains) this.moves.set(move.path, move);
      return;
    }
    this.moves.delete(path);
  }

  /** Whether a real folder will be at this path, and at each above it. Those that are missing are made. */
  private makeWay(path: string, known: Map<string, boolean>): boolean {
    if (!known.has(path)) known.set(path, this.makeWay(posix.dirname(path), known) && this.makeFolder(path));
    return known.get(path) === true;
  }

  private makeFolder(path: string): boolean {
    const from = this.disk.at(path);
    const move = this.moves.get(path);
    if ((move ? move.to : from)?.kind === "folder") return true;
    if (from?.kind === "unkept") {
      this.problems.push({ path, why: `nothing can be put back in it, because ${CAUSES[from.cause]}` });
      return false;
    }
    const blocker = move ? move.to : from;
    if (blocker && this.doubts.every((doubt) => doubt.path !== path)) {
      this.doubts.push({ path, why: `a ${blocker.kind} has taken this folder's place` });
    }
    if (blocker && (move || !this.order.overwrite)) return false;
    if (from?.kind === "folder") this.moves.delete(path);
    else this.moves.set(path, { path, from, to: this.newFolder(path) });
    return true;
  }

  /** As the history last saw it. Otherwise it is private, since it may have been. */
  private newFolder(path: string): Version {
    for (const { changes } of [...this.order.steps, ...this.order.others]) {
      const change = changes.find((each) => each.path === path);
      const seen = [change?.after, change?.before].find((version) => version?.kind === "folder");
      if (seen) return seen;
    }
    return { kind: "folder", mode: OPEN_FOLDER, uid: process.getuid?.() ?? 0, gid: process.getgid?.() ?? 0 };
  }
}

/** Where a step changed only a file's mode or owner, that goes back and a later edit of the content stays. */
function withOldMode(unit: Unit, { before, after }: Change, found: Version | undefined): Version | undefined {
  if (unit.kind !== "path" || found?.kind !== "file" || before?.kind !== "file" || after?.kind !== "file") return;
  if (before.hash !== after.hash || found.mode !== after.mode) return;
  if (isSameOwner(before, after)) return { ...found, mode: before.mode };
  return isSameOwner(found, after) ? { ...found, mode: before.mode, uid: before.uid, gid: before.gid } : undefined;
}

export function planRestore(order: Order, disk: Disk): Plan {
  return new Planner(order, disk).plan();
}
