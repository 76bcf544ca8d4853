/** The skills that a person has pinned. */
import { join } from "node:path";
import * as v from "valibot";
import { ManifestSchema } from "../../core/settings/features.js";
import { readJson } from "../../platform/files.js";
import type { Locations } from "../../platform/locations.js";

const Pin = v.object({
  name: v.string(),
  folder: v.string(),
  manifest: v.optional(ManifestSchema),
  /** Over all of `files`. */
  digest: v.string(),
  files: v.array(v.tuple([v.string(), v.string()])),
  pinnedAt: v.string(),
  by: v.string(),
});
export type Pin = v.InferOutput<typeof Pin>;

const Pins = v.object({ version: v.literal(1), pins: v.array(Pin) });

export function pinsFile({ state }: Locations): string {
  return join(state, "skills.json");
}

export function readPins(locations: Locations): Pin[] {
  return readJson(pinsFile(locations), Pins)?.pins ?? [];
}
