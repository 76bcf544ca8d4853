/** Remembers, for each workspace, that its last checkpoint failed or lacks something, until one is whole again. */
import fs from "node:fs";
import * as v from "valibot";
import type { Settings } from "../../core/settings/load.js";
import { quickDigest } from "../../platform/digest.js";
import { names, readJson, remove, replaceJson } from "../../platform/files.js";
import { undoDays } from "./limits.js";

const Trouble = v.object({ place: v.string(), text: v.string(), at: v.number() });
export type Trouble = v.InferOutput<typeof Trouble>;

/** Beside the history, whose own folder may be the trouble. */
const folderOf = ({ locations }: Settings): string => `${locations.state}/checkpoint-trouble`;

function read(file: string): Trouble | undefined {
  try {
    return readJson(file, Trouble);
  } catch {
    return undefined;
  }
}

const isRecent = ({ at }: Trouble, settings: Settings): boolean => Date.now() - at < undoDays(settings) * 86_400_000;

/** Says whether it is news. Without `text`, all is well. */
export function noteTrouble(settings: Settings, place: string, text?: string): boolean {
  if (!text && !fs.existsSync(folderOf(settings))) return false;
  const file = `${folderOf(settings)}/${quickDigest(place).slice(0, 32)}`;
  const known = read(file);
  if (known && known.text === text && isRecent(known, settings)) return false;
  try {
    if (text) replaceJson(file, { place, text, at: Date.now() } satisfies Trouble);
    else remove(file);
  } catch {
    // Then it is news every time, and the log says so.
  }
  return text !== undefined;
}

/** For `status` and `doctor`. The messages hold file names: escape them before they are shown. */
export function checkpointWarnings(settings: Settings): { state: "warning"; message: string; remedy: string }[] {
  if (settings.features.undo === false) return [];
  const all = names(folderOf(settings)).flatMap((name) => read(`${folderOf(settings)}/${name}`) ?? []);
  return all
    .filter((trouble) => isRecent(trouble, settings))
    .map(({ place, text }) => ({
      state: "warning",
      message: `The last checkpoint in ${place} is not whole. ${text}`,
      remedy: `Each call tries again. A workspace may fill half of "undoMegabytes" and half of the free space.`,
    }));
}
