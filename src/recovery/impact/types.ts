/** Why no copy would be kept, or what a copy would leave out. */
export type Gap = "off" | "nothing" | "remote" | "too-large" | "unknown" | "secret" | "unreadable" | "unsupported";

export interface UndoOutlook {
  /** `full` and `partial` promise a copy: if it fails, the command does not run. */
  possible: "full" | "partial" | "no";
  /** The chief cause, unless `possible` is `full`. */
  why?: Gap;
  /** One sentence to show after an "Undo" label. */
  text: string;
  /** What the person is told that the copy leaves out. The approval keeps it, and the copy may leave out no more. */
  omits: string[];
}

/** What a command would cost, as plain data. The texts hold file names: escape them before they are shown. */
export interface Impact {
  /** A sentence for each loss or remote target. A line that starts with two spaces is a detail of the one before. */
  lines: string[];
  undo: UndoOutlook;
}
