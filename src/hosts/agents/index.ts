import type { Dialect, Host } from "../hook/host.js";
import { DIALECT_TABLE, HOST_TABLE } from "./table.js";

export const HOSTS: Host[] = HOST_TABLE.map(([, load]) => load());
export const DIALECTS: Dialect[] = [...DIALECT_TABLE.values()].map((load) => load());
