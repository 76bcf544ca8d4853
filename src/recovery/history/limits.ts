import { DEFAULTS } from "../../core/settings/defaults.js";
import type { Settings } from "../../core/settings/load.js";

export const undoDays = ({ features }: Settings): number => features.undoDays ?? DEFAULTS.undoDays;

/** In bytes. */
export const undoLimit = ({ features }: Settings): number => (features.undoMegabytes ?? DEFAULTS.undoMegabytes) * 1e6;
