// notify-failure.json says why the last notification failed, until one succeeds or `notify` is changed.
import { join } from "node:path";
import * as v from "valibot";
import { quickDigest } from "../../platform/digest.js";
import { readJson, remove, replaceJson } from "../../platform/files.js";
import { appendRecord } from "../log/append.js";
import type { Settings } from "../settings/load.js";

export const PATIENCE_SECONDS = 10;
export const TOO_SLOW = `had not finished after ${PATIENCE_SECONDS} seconds`;

/** Nothing if the program succeeded. */
export function causeOfEnd(status: number | null, signal: string | null): string | undefined {
  if (status === 0) return undefined;
  return signal ? `was ended by ${signal}` : `exited with status ${status}`;
}

export interface Delivery {
  requestId: string;
  /** The digest of the `notify` setting, whose arguments may hold a token. */
  setting: string;
  log: string;
  failureFile: string;
  /** How long the request can be decided. */
  seconds: number;
}

const Failure = v.object({ requestId: v.string(), setting: v.string(), cause: v.string() });

export function deliveryOf({ features, locations, timeoutSeconds }: Settings, requestId: string): Delivery {
  return {
    requestId,
    setting: quickDigest(JSON.stringify(features.notify ?? "")),
    log: locations.log,
    failureFile: join(locations.state, "notify-failure.json"),
    seconds: timeoutSeconds,
  };
}

export function recordFailure({ requestId, setting, log, failureFile }: Delivery, cause: string): void {
  replaceJson(failureFile, { requestId, setting, cause });
  appendRecord(log, { event: "notify_failed", requestId, reason: `The notify program ${cause}.` });
}

export function clearFailure({ failureFile }: Delivery): void {
  remove(failureFile);
}

export function lastFailure(settings: Settings): v.InferOutput<typeof Failure> | undefined {
  const { failureFile, setting } = deliveryOf(settings, "");
  const failure = readJson(failureFile, Failure);
  return failure?.setting === setting ? failure : undefined;
}
