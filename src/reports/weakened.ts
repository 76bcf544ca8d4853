/** What made the guard weaker during a period. */
import { statSync } from "node:fs";
import { basename } from "node:path";
import { readStanding } from "../core/permits/standing.js";
import type { Settings } from "../core/settings/load.js";
import { PROJECT_FILE } from "../core/settings/project.js";
import { quoteWords } from "../platform/quote.js";
import type { ChangedFile } from "./changed-files.js";
import { type Group, Groups, mostUrgentFirst, textOf, textsOf } from "./groups.js";
import type { StoredRecord } from "./read.js";

/** The gravest first. */
const KINDS = [
  "switched-off",
  "hook-removed",
  "bypassed",
  "settings-changed",
  "checkpoint-failed",
  "notify-failed",
  "standing-approval",
] as const;

/** `enable` and `disable` write the settings file within this time of their record. */
const TOGGLE_MS = 2000;

interface About {
  kind: (typeof KINDS)[number];
  /** The host, the level of what was bypassed, the settings file or the standing approval. */
  subject?: string;
  /** The command that mends it, or shows more. Absent if it is over and there is no more to see. */
  action?: string;
}

export type Weakening = Group & About;

export class Weakenings {
  private readonly groups = new Groups<About>();
  private readonly toggles: number[] = [];

  constructor(
    private readonly settings: Settings,
    private readonly since: number,
  ) {}

  note(record: StoredRecord): void {
    const add = (kind: About["kind"], action?: string, subject?: string) =>
      this.groups.add(`${kind} ${subject}`, record, { kind, subject, action });
    const host = textOf(record.host);
    switch (record.event) {
      case "toggle":
        if (host) add("hook-removed", quoteWords(["safe-exec", "setup", host]), host);
        else if (record.enabled === false) add("switched-off");
        if (!host) this.toggles.push(Date.parse(record.timestamp));
        break;
      case "bypassed":
        add("bypassed", "safe-exec audit --event bypassed", textOf(record.risk));
        break;
      case "remembered":
        add("standing-approval", undefined, textsOf(record.always)[0]);
        break;
      case "checkpoint_failed":
        add("checkpoint-failed", "safe-exec status");
        break;
      case "notify_failed":
        add("notify-failed", "safe-exec doctor");
    }
  }

  /** The log does not see an editor, so a settings file's own time has to tell. */
  private changedSettings(files: ChangedFile[]): Weakening[] {
    const { locations, sources, projectFile } = this.settings;
    const kind = "settings-changed";
    const byStep = files.filter(({ path }) => basename(path) === PROJECT_FILE);
    const byTime = [...sources.map(({ file }) => file), projectFile].flatMap((subject): Weakening[] => {
      if (!subject || byStep.some(({ path }) => path === subject)) return [];
      const at = Math.floor(statSync(subject, { throwIfNoEntry: false })?.mtimeMs ?? Number.NaN);
      const isToggle = subject === locations.settings && this.toggles.some((time) => Math.abs(time - at) < TOGGLE_MS);
      return at >= this.since && !isToggle ? [{ kind, subject, count: 1, at, action: "safe-exec status" }] : [];
    });
    const shown = byStep.map(({ path, at, steps, step }): Weakening => {
      return { kind, subject: path, count: steps, at, step, action: `safe-exec undo show ${step}` };
    });
    return [...shown, ...byTime];
  }

  list(files: ChangedFile[]): Weakening[] {
    const inForce = new Set(readStanding(this.settings).standing.map(({ id }) => id));
    const all = [...this.groups.list(), ...this.changedSettings(files)];
    for (const each of all) {
      const { kind, subject = "" } = each;
      if (kind === "switched-off" && !this.settings.enabled) each.action = "safe-exec enable";
      if (kind === "standing-approval" && inForce.has(subject)) each.action = `safe-exec always revoke ${subject}`;
    }
    return all.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || mostUrgentFirst(a, b));
  }
}
