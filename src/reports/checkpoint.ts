/** A checkpoint is the log's length and the hash of all of it. Kept elsewhere, it exposes truncation and rewriting. */
import { hashRange } from "../core/log/bytes.js";
import type { Log } from "./read.js";

export interface Checkpoint {
  bytes: number;
  hash: string;
}

export type CheckpointOutcome = "matches" | "truncated" | "rewritten";

export function takeCheckpoint({ descriptor, size }: Log): string {
  return `${size}:${hashRange(descriptor, 0, size)}`;
}

/** The last checkpoint in a text, so that a file can collect them over time. */
export function findCheckpoint(text: string): Checkpoint | undefined {
  const [, bytes, hash] = [...text.matchAll(/\b(\d{1,15}):([0-9a-f]{64})\b/g)].at(-1) ?? [];
  return hash ? { bytes: Number(bytes), hash } : undefined;
}

export function compareCheckpoint(log: Log, { bytes, hash }: Checkpoint): CheckpointOutcome {
  if (log.size < bytes) return "truncated";
  return hashRange(log.descriptor, 0, bytes) === hash ? "matches" : "rewritten";
}
