/** The module that the build writes from `rules/impact/`. */
import type { ImpactData } from "./schema.js";

export declare const knowledge: ImpactData;
