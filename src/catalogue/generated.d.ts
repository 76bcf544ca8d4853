/** The modules that the build writes from `rules/`. */

import type { ClassTable } from "./class-table.js";
import type { CompiledPacks, Extent, NamedPack } from "./compile.js";
import type { EffectIndex } from "./filed.js";

export declare const compiled: Omit<CompiledPacks, "text"> & {
  read(extent: Extent): string;
  classTable: ClassTable;
  effectIndex: EffectIndex;
};
export declare const packs: NamedPack[];
