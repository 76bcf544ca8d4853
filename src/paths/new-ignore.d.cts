import type { Ignore } from "ignore";

declare function newIgnore(): Ignore;
export = newIgnore;
