import { keepCopy } from "../../recovery/undo/keep.js";
import { newId } from "../requests/store.js";
import type { Settings } from "../settings/load.js";
import type { Rated } from "./begin.js";
import type { Call } from "./types.js";

/**
 * Keeps a copy for a run under a standing approval, which has no `id` if there was nothing to keep. Gives nothing if
 * the copy that the person was promised cannot be made: their yes does not cover this run.
 */
export async function standingCopy(
  { runBy, deadline }: Call,
  { subject, verdict }: Rated,
  promised: string[] | undefined,
  settings: Settings,
): Promise<{ id?: string } | undefined> {
  const order = { subject, verdict, id: newId(), promised, hurried: runBy === "host", deadline };
  return keepCopy(settings, order).then(
    (kept) => (kept ? { id: order.id } : {}),
    () => undefined,
  );
}
