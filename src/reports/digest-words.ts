/** The digest's words, which the terminal and the page both use. They are not escaped. */
import { counted } from "../platform/display.js";
import type { Digest } from "./digest.js";
import type { Weakening } from "./weakened.js";

export const TITLES = {
  waiting: "Waiting",
  weakened: "Guard weakened",
  expired: "Expired",
  refused: "Refused",
  wouldHaveAsked: "Would have asked",
  ranOnYes: "Ran on a yes or a copy",
  failed: "Failed",
  files: "Files",
};

export const GUARD_STATES: Record<Digest["guard"], string> = {
  on: "",
  off: "The guard is off: every command runs unasked. To switch it on: safe-exec enable",
  observing: "The guard is only observing: it holds nothing below CRITICAL.",
};

export const notes = (...all: (string | false | undefined)[]) => all.filter(Boolean).join(", ");
export const times = (count: number) => (count > 1 ? `${count.toLocaleString("en-US")} times` : "");

export const refusalNote = ({ by }: Digest["refused"][number]) => (by === "person" ? "rejected" : "denied");

export const settingNote = ({ setting, rule }: Digest["wouldHaveAsked"][number]) => setting ?? `${rule} (no setting)`;

export const yesNote = ({ yes, always }: Digest["ranOnYes"][number]) =>
  ({ call: "approved", "standing-approval": always?.[0], "trusted-copy": "trusted copy" })[yes];

export const failureNote = ({ exitCode }: Digest["failed"][number]) =>
  exitCode === undefined ? "did not start" : `exit ${exitCode}`;

export const fileNote = ({ isKept, steps }: Digest["files"]["entries"][number]) =>
  notes(!isKept && "no copy", steps > 1 && `last of ${counted(steps, "step")}`);

/** `nearby` shortens a path. */
export function weakeningText(
  { kind, subject = "", count, risk, command, reason, action }: Weakening,
  nearby: (path: string) => string,
): string {
  switch (kind) {
    case "switched-off":
      return notes("Switched off", times(count), !action && "and on again");
    case "hook-removed":
      return `Taken out of ${subject}`;
    case "bypassed":
      return `${counted(count, `${risk?.toUpperCase() ?? "unrated"} command`)} ran unguarded`;
    case "settings-changed":
      return `Changed: ${nearby(subject)}`;
    case "checkpoint-failed":
      return `${counted(count, "checkpoint")} not whole: ${reason}`;
    case "notify-failed":
      return `${counted(count, "notification")} failed: ${reason?.replace(/^The notify program /, "")}`;
    case "standing-approval":
      return `${action ? "Always" : "For a time"}: ${command ?? risk}`;
  }
}
