import type { SkillLimit } from "../../checks/skills/call.js";
import type { Settings } from "../../core/settings/load.js";
import type { Environment } from "../../model/environment.js";
import type { Verdict } from "../../model/verdict.js";

export interface Confinable {
  command: string;
  cwd: string;
  /** Names the temporary folder and the sockets to hide. */
  env: Environment;
  settings: Settings;
  verdict?: Verdict;
  skills?: SkillLimit[];
}
