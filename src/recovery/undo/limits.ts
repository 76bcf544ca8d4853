import type { Settings } from "../../core/settings/load.js";

/** A host gives its hook a deadline, and some run the command when it is missed. */
export const HOST_COPY_SECONDS = 20;
export const COPY_SECONDS = 600;

/** Where a host does not report a command's end, what changes so soon after the copy is taken for its work. */
export const PRESUMED_RUN_SECONDS = 600;

export const undoDays = ({ features }: Settings): number => features.undoDays ?? 7;

/** In bytes. */
export const undoLimit = ({ features }: Settings): number => (features.undoMegabytes ?? 2000) * 1e6;
