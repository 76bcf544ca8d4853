/** Where the settings come from. */

import type { Locations } from "../../platform/locations.js";
import { merged } from "./extends.js";
import { onFloor } from "./floor.js";
import type { StoredSettings } from "./schema.js";

export interface Source {
  layer: "floor" | "user";
  file: string;
  values: StoredSettings;
}

export function valuesOf(sources: Source[], layer: Source["layer"]): StoredSettings {
  return merged(sources.flatMap((source) => (source.layer === layer ? source.values : [])));
}

export const isOnFloor = (sources: Source[]): boolean => sources.some(({ layer }) => layer === "floor");

export function valuesInForce(sources: Source[]): StoredSettings {
  const own = valuesOf(sources, "user");
  return isOnFloor(sources) ? onFloor(valuesOf(sources, "floor"), own) : own;
}

/** The file that gives a single value that is in force, and otherwise the user's own. */
export function fileOf(
  { sources, locations }: { sources: Source[]; locations: Locations },
  key: keyof StoredSettings,
): string {
  const value = valuesInForce(sources)[key];
  return sources.find(({ values }) => value !== undefined && values[key] === value)?.file ?? locations.settings;
}
