import type { Integration, Machine } from "./common/integration.js";
import { INTEGRATIONS } from "./integrations.js";

export interface Standing {
  integration: Integration;
  found: boolean;
  installed: boolean;
  /** Why the host ignores the guard, although it is installed. */
  obstacle?: string;
  /** Why its settings could not be read. */
  problem?: unknown;
}

/** Which hosts are on this machine, and which of them call the guard. It passes no canary. */
export function survey(machine: Machine): Standing[] {
  return INTEGRATIONS.map((integration) => {
    try {
      const installed = integration.installed(machine);
      const obstacle = installed ? integration.obstacle?.(machine) : undefined;
      return { integration, found: installed || integration.detect(machine), installed, obstacle };
    } catch (problem) {
      return { integration, found: true, installed: false, problem };
    }
  });
}
