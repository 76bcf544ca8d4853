/** The modules that the build writes from `rules/impact/`. */
import type { ImpactData, ReadOnlyData } from "./schema.js";

export declare const knowledge: ImpactData;
export declare const readOnly: ReadOnlyData;
