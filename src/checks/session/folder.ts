import { join } from "node:path";
import { quickDigest } from "../../platform/digest.js";
import type { Locations } from "../../platform/locations.js";

/** Where everything about one agent session is kept. */
export function sessionFolder({ state }: Locations, id: string): string {
  return join(state, "sessions", quickDigest(id).slice(0, 32));
}
