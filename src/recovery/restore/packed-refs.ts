/**
 * A ref has a file of its own or a line in packed-refs, and `git gc` moves it from one to the other. Here each ref
 * seems to have a file, so that it goes back by its value, wherever that is stored now.
 */
import { createHash } from "node:crypto";
import { posix } from "node:path";
import { type Change, isSameVersion, isUnchanged, type Version } from "../history/format.js";
import { isPackedRefs, packedRefsOf } from "../history/git-paths.js";
import type { Move } from "./move.js";
import type { Touch, Unit } from "./units.js";

export interface RefFacts {
  at(path: string): Version | undefined;
  /** Raw. */
  textOf(path: string, version: Version | undefined): string | undefined;
}

type File = Version & { kind: "file" };

/** A ref's line, and below an annotated tag's the commit that it names. */
const ENTRY = /^([0-9a-f]{40,64}) (.+)\n(?:\^.*\n)?/gm;

const hashOf = (text: string): string => createHash("sha256").update(text, "latin1").digest("hex");

const fileWith = (text: string, { mode, uid, gid }: File): File => ({
  kind: "file",
  hash: hashOf(text),
  size: text.length,
  mtime: Date.now(),
  mode,
  uid,
  gid,
});

export class Unpacked {
  /** With a change for each ref whose value changed, and none for packed-refs. */
  readonly unit: Unit;
  /** The packed-refs files that go back byte for byte, since git has not rewritten them. */
  private readonly whole = new Set<string>();
  private readonly tables = new Map<string, Map<string, string>>();
  /** By hash, the versions that the steps saw of refs, and those made up for lines. */
  private readonly files = new Map<string, File>();
  private readonly madeUp = new Map<Version, string>();

  constructor(
    unit: Unit,
    private readonly disk: RefFacts,
  ) {
    const changes = unit.touches.flatMap((touch) => touch.changes);
    for (const { before, after } of changes.filter(({ path }) => packedRefsOf(path))) {
      for (const version of [before, after]) if (version?.kind === "file") this.files.set(version.hash, version);
    }
    for (const packed of new Set(changes.map(({ path }) => path).filter(isPackedRefs))) {
      if (this.isUnbroken(changes.filter(({ path }) => path === packed))) this.whole.add(packed);
    }
    this.unit = { ...unit, touches: unit.touches.map((touch) => ({ ...touch, changes: this.changesIn(touch) })) };
  }

  /** Whether only these changes have rewritten the file, or an earlier try at taking them back. */
  private isUnbroken(changes: Change[]): boolean {
    const { path, after: last } = changes[0] as Change;
    return (
      changes.some((change) => !isUnchanged(change)) &&
      changes.slice(1).every(({ after }, index) => isSameVersion(after, changes[index]?.before)) &&
      [last, changes.at(-1)?.before].some((version) => isSameVersion(this.disk.at(path), version))
    );
  }

  /** What the file of each packed ref would hold, by its path. */
  private table(packed: string, version: Version | undefined): Map<string, string> {
    if (version?.kind !== "file") return new Map();
    const key = `${version.hash}${packed}`;
    if (!this.tables.has(key)) {
      const entries = [...(this.disk.textOf(packed, version) ?? "").matchAll(ENTRY)];
      this.tables.set(key, new Map(entries.map(([, id, name]) => [`${posix.dirname(packed)}/${name}`, `${id}\n`])));
    }
    return this.tables.get(key) as Map<string, string>;
  }

  private fileFor(path: string, packed: string, version: Version | undefined): Version | undefined {
    const text = this.table(packed, version).get(path);
    if (text === undefined) return undefined;
    const file = this.files.get(hashOf(text)) ?? fileWith(text, version as File);
    this.files.set(file.hash, file);
    this.madeUp.set(file, text);
    return file;
  }

  private changesIn({ step, changes }: Touch): Change[] {
    const listed = new Map(changes.map((change) => [change.path, change]));
    for (const { path, before, after } of changes.filter(({ path }) => isPackedRefs(path) && !this.whole.has(path))) {
      const [was, is] = [this.table(path, before), this.table(path, after)];
      for (const ref of [...was.keys(), ...is.keys()]) {
        if (was.get(ref) !== is.get(ref) && !listed.has(ref)) listed.set(ref, { path: ref });
      }
      listed.delete(path);
    }
    const tables = new Map(step.changes.filter(({ path }) => isPackedRefs(path)).map((each) => [each.path, each]));
    return [...listed.values()].flatMap((change) => {
      const packed = this.packedFor(change.path);
      if (!packed) return change;
      const table = tables.get(packed) ?? { before: this.disk.at(packed), after: this.disk.at(packed) };
      const before = change.before ?? this.fileFor(change.path, packed, table.before);
      const after = change.after ?? this.fileFor(change.path, packed, table.after);
      return isUnchanged({ before, after }) ? [] : { path: change.path, before, after };
    });
  }

  private packedFor(path: string): string | undefined {
    const packed = packedRefsOf(path);
    return packed && !this.whole.has(packed) ? packed : undefined;
  }

  at(path: string): Version | undefined {
    const packed = this.packedFor(path);
    return this.disk.at(path) ?? (packed ? this.fileFor(path, packed, this.disk.at(packed)) : undefined);
  }

  /** The same moves on the real disk. A ref's file hides its line, so only a ref that is removed must lose that. */
  real(moves: readonly Move[]): Move[] {
    const removed = new Set(moves.filter(({ to }) => !to).map(({ path }) => path));
    const rewritten = [...new Set([...removed].flatMap((path) => this.packedFor(path) ?? []))].flatMap((path) => {
      const from = this.disk.at(path);
      const old = this.disk.textOf(path, from);
      const text = old?.replace(ENTRY, (entry, _, name) =>
        removed.has(`${posix.dirname(path)}/${name}`) ? "" : entry,
      );
      return text === undefined || text === old ? [] : [{ path, from, to: fileWith(text, from as File), text }];
    });
    const files = moves.map(({ path, to }) => ({
      path,
      from: this.disk.at(path),
      to,
      text: to && this.madeUp.get(to),
    }));
    return [...rewritten, ...files.filter(({ from, to }) => from || to)];
  }
}
