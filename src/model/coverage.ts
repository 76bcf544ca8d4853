import type { Added } from "./terms.js";

/** What the checkpoint before an action holds of what that action is seen to destroy. */
export interface Coverage {
  /** What no copy holds. `key` is what a permit's `promised` lists, and `text` is a sentence for people. */
  lacks: readonly { key: string; text: string }[];
  /** Asks about `lacks`. Present whenever there are any. */
  finding?: Added;
  /** All that the action risks lies in the workspace or a temporary folder, and was copied whole. */
  isWhole: boolean;
}
