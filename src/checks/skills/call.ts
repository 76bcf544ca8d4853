import type { Settings } from "../../core/settings/load.js";
import type { Environment } from "../../model/environment.js";
import type { Added } from "../../model/terms.js";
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

export interface SkillCall {
  command: string;
  cwd: string;
  env: Environment;
  /** The name given with `--skill`. */
  skill?: string;
  verdict?: Verdict;
  settings: Settings;
}

export interface SkillCheck {
  findings: Added[];
  limits: SkillLimit[];
}
