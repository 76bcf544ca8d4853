/**
 * Loads the program's modules, each when one of its exports is first used. scripts/modules.js compiles them for that.
 * They lie in one file, in pieces. A piece that everyday calls use holds many and has a V8 code cache, which saves
 * compiling it. V8 does not authenticate a cache, so it is kept with the code: whoever can write one can write both.
 */
import { closeSync, openSync, readFileSync, readSync } from "node:fs";
import { Script } from "node:vm";
import { adapted } from "../platform/windows/built-ins.js";

declare const LAYOUT_JSON: string;

interface Layout {
  digest: string;
  /** The first ids are these modules of Node's, some of which take milliseconds to load. */
  builtIns: string[];
  pieceOf: number[];
  /** Where each piece begins. The packs follow the last. */
  starts: number[];
  /** So many of the first pieces have a cache. */
  groups: number;
  main: number;
  warmUp: number;
}

interface Piece {
  script: Script;
  modules: Record<number, () => unknown>;
}

export const layout: Layout = JSON.parse(LAYOUT_JSON);
const file = `${__dirname}/modules-${layout.digest}`;
export const pieces = new Map<number, Piece>();
export const loaded: unknown[] = layout.pieceOf.map(() => undefined);
export const state = { usesCaches: true, lacksCache: false };
let whole: Buffer | undefined;

/** For a process that may outlive its files, as when the package is upgraded under a running agent. */
export function readWhole(): void {
  whole ??= readFileSync(`${file}.txt`);
}

function read(start: number, length: number): string {
  if (whole) return whole.toString("latin1", start, start + length);
  const bytes = Buffer.allocUnsafe(length);
  // A file that stayed open would be handed on to the command.
  const descriptor = openSync(`${file}.txt`, "r");
  const size = readSync(descriptor, bytes, 0, length, start);
  closeSync(descriptor);
  return bytes.toString("latin1", 0, size);
}

export function cacheFile(piece: number): string {
  return `${file}-${piece}-${process.version}-${process.arch}.cache`;
}

function readCache(piece: number): Buffer | undefined {
  if (piece >= layout.groups || !state.usesCaches) return undefined;
  try {
    return readFileSync(cacheFile(piece));
  } catch {
    state.lacksCache = true;
    return undefined;
  }
}

const clock = () => process.uptime() * 1000;
const readPacks = (start: number, length: number) => read((layout.starts.at(-1) as number) + start, length);

function open(index: number): Piece {
  const [start = 0, end = 0] = layout.starts.slice(index, index + 2);
  const script = new Script(read(start, end - start), { filename: `${file}.txt`, cachedData: readCache(index) });
  const piece = { script, modules: script.runInThisContext()(load, require, __dirname, __filename, clock, readPacks) };
  pieces.set(index, piece);
  return piece;
}

function evaluate(id: number): unknown {
  const name = layout.builtIns[id];
  if (name) return adapted(name, require(name));
  const index = layout.pieceOf[id] as number;
  return (pieces.get(index) ?? open(index)).modules[id]?.() ?? {};
}

export function load(id: number): unknown {
  loaded[id] ??= evaluate(id);
  return loaded[id];
}
