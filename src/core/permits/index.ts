// What people have already said about an action.
import { identify } from "../requests/identity.js";
import { latestRequest } from "../requests/repeats.js";
import { type Entry, isFreshlyRejected } from "../requests/state.js";
import { Queue } from "../requests/store.js";
import { grantOf, sameCallOf } from "./grants.js";
import { passesFor } from "./passes.js";
import { standingFor } from "./standing.js";
import type { Rated, StoredPermit } from "./types.js";

export interface Answers {
  /** The more particular first. */
  permits: StoredPermit[];
  /** The request on which this very action has just been rejected. */
  rejected?: Entry;
}

/** Finding them spends none. */
export function earlierAnswers(rated: Rated): Answers {
  const { entry } = latestRequest(new Queue(rated.settings), identify(rated).fingerprint);
  const grants = entry?.state === "granted" ? grantOf(rated, entry) : [];
  return {
    permits: [...passesFor(rated), ...grants, ...sameCallOf(rated), ...standingFor(rated)],
    rejected: entry && isFreshlyRejected(entry) ? entry : undefined,
  };
}
