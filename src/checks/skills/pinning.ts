/** Pinning and unpinning. The caller has made sure that a person wants it. */
import { lock } from "proper-lockfile";
import { appendRecord } from "../../core/log/append.js";
import { LOCK_OPTIONS } from "../../core/settings/edit.js";
import { EXIT, GuardError, writeFailure } from "../../platform/errors.js";
import { replaceJson } from "../../platform/files.js";
import { ensurePrivateDirectory, type Locations } from "../../platform/locations.js";
import { nativePath } from "../../platform/system.js";
import { pinnedContent } from "./content.js";
import { type Pin, pinsFile, readPins } from "./pins.js";
import { readSkill } from "./skill.js";

/** What pinning a folder would record, so that the person confirms the very content that is stored. */
export function draftPin(folder: string, by: string): Pin {
  const { name, manifest, problem } = readSkill(folder);
  if (problem) throw new GuardError(EXIT.usage, `Cannot pin ${name}: ${problem}.`, `Correct ${folder}/SKILL.md.`);
  return { name, folder, manifest, ...pinnedContent(folder, manifest), pinnedAt: new Date().toISOString(), by };
}

/** Stores a pin, or with `remove` takes it away. The change is logged first. */
export async function storePin(locations: Locations, pin: Pin, by: string, remove = false): Promise<void> {
  const file = pinsFile(locations);
  ensurePrivateDirectory(locations.state);
  try {
    const release = await lock(nativePath(file), LOCK_OPTIONS);
    try {
      const others = readPins(locations).filter(({ folder }) => folder !== pin.folder);
      const { name: skill, folder, digest } = pin;
      appendRecord(locations.log, { event: "pinned", pinned: !remove, skill, folder, digest, decidedBy: by });
      replaceJson(file, { version: 1, pins: remove ? others : [...others, pin] });
    } finally {
      await release();
    }
  } catch (error) {
    throw writeFailure("the pins", file, error);
  }
}
