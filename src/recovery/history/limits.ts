import type { Settings } from "../../core/settings/load.js";

export const undoDays = ({ features }: Settings): number => features.undoDays ?? 7;

/** In bytes. */
export const undoLimit = ({ features }: Settings): number => (features.undoMegabytes ?? 2000) * 1e6;
