import type { Settings } from "../../core/settings/load.js";
import type { Environment } from "../../model/environment.js";
import type { Verdict } from "../../model/verdict.js";

/** What the kernel can enforce of a skill's manifest. */
export interface SkillLimit {
  name: string;
  folder?: string;
  /** Absolute, with no wildcards. */
  writes: string[];
  /** The credential files that it declares. */
  secrets: string[];
  network: boolean;
  /** The user has pinned or supplied the manifest. */
  trusted: boolean;
}

export interface Confinable {
  command: string;
  cwd: string;
  /** Names the temporary folder and the sockets to hide. */
  env: Environment;
  settings: Settings;
  verdict?: Verdict;
  skills?: SkillLimit[];
}
