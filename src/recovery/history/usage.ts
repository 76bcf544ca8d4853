/** A running total of the store's size, so that a checkpoint need not measure it. A sweep sets it right. */
import fs from "node:fs";
import { PRIVATE_FILE } from "../../platform/locations.js";
import type { Store } from "./store.js";

const BLOCK_BYTES = 4096;

export const onDisk = (size: number): number => Math.ceil(size / BLOCK_BYTES) * BLOCK_BYTES;

/** One number a line: the time of the last sweep, the size that it left, and each addition since. */
const fileOf = (store: Store): string => `${store.root}/usage`;

export function readUsage(store: Store): { swept: number; bytes: number } {
  const text = fs.existsSync(fileOf(store)) ? fs.readFileSync(fileOf(store), "latin1") : "";
  const [swept = 0, ...sizes] = text.split("\n").map((line) => Number(line) || 0);
  return { swept, bytes: sizes.reduce((sum, size) => sum + size, 0) };
}

export const lastSweep = (store: Store): number => readUsage(store).swept;

/** The total is written after each change to the contents. So a later change is somebody else's, or was cut short. */
export function isStale(store: Store): boolean {
  const [contents, total] = [store.contents, fileOf(store)].map((path) => fs.statSync(path, { throwIfNoEntry: false }));
  return total !== undefined && (!contents || contents.mtimeMs > total.mtimeMs);
}

export function addUsage(store: Store, bytes: number): void {
  fs.appendFileSync(fileOf(store), `\n${bytes}`, { mode: PRIVATE_FILE });
}

export function resetUsage(store: Store, bytes: number): void {
  // In place, which needs no free space: a full disk is when a sweep matters most.
  const descriptor = fs.openSync(fileOf(store), fs.constants.O_WRONLY | fs.constants.O_CREAT, PRIVATE_FILE);
  try {
    fs.ftruncateSync(descriptor, fs.writeSync(descriptor, `${Date.now()}\n${bytes}`));
  } finally {
    fs.closeSync(descriptor);
  }
}
