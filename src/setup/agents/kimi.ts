import { spawnSync } from "node:child_process";
import { findProgram } from "../../platform/programs.js";
import { fault } from "../common/checks.js";
import type { Quirks } from "./quirks.js";

export const kimiQuirks: Quirks = {
  // One entry that Kimi Code finds invalid makes it drop all hooks, and it has a command that says so.
  async inquire({ event }, machine) {
    const program = findProgram(machine, "kimi");
    if (event.isAfter || !program) return [];
    const { stdout, stderr } = spawnSync(program, ["doctor"], { env: machine.env, encoding: "utf8", timeout: 20_000 });
    if (!/^\s*hooks\b/m.test(`${stdout}${stderr}`)) return [];
    return [fault("Kimi Code finds fault with a hook in its settings, and then runs none.", "Run: kimi doctor")];
  },
};
