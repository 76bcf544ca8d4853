// What people have already said about an action.
import { identify } from "../requests/identity.js";
import { lastRejected, latestRequest, recentRequests } from "../requests/repeats.js";
import { type Entry, isFreshlyRejected } from "../requests/state.js";
import { Queue } from "../requests/store.js";
import { grantOf, lateEntry, sameCallOf } from "./grants.js";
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
  const queue = new Queue(rated.settings);
  const { fingerprint, lasting } = identify(rated);
  const { entry } = latestRequest(queue, fingerprint);
  const granted = [entry?.state === "granted" && !entry.late && entry, lateEntry(queue, lasting, rated.verdict)];
  const grants = granted.flatMap((each) => (each ? grantOf(rated, each) : []));
  const rejected = [entry, lastRejected(recentRequests(queue, lasting))].find(
    (each) => each && isFreshlyRejected(each),
  );
  return {
    permits: [...passesFor(rated), ...grants, ...sameCallOf(rated), ...standingFor(rated)],
    rejected,
  };
}
