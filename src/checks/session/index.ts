// Judges a command by what its agent session has done so far.

import type { Settings } from "../../core/settings/load.js";
import type { Subject } from "../../model/action.js";
import type { Added } from "../../model/terms.js";
import type { Verdict } from "../../model/verdict.js";
import { downloadFindings, downloadNews } from "./downloads.js";
import { markMoot } from "./moot.js";
import { SessionRecord } from "./record.js";
import { askedNews, rejectionFindings } from "./rejections.js";
import { secretNews, sendFindings } from "./secrets.js";
import { ownTrees, treeNews } from "./trees.js";

/** It reads the record at most once, and only if the verdict gives it cause to. */
export class Session {
  readonly record: SessionRecord;

  constructor(
    private readonly settings: Settings,
    private readonly id: string,
  ) {
    this.record = new SessionRecord(settings, id);
  }

  findings(subject: Subject, verdict: Verdict): Added[] {
    const { record, settings } = this;
    return [
      ...rejectionFindings(record, subject, verdict, settings),
      ...downloadFindings(record, verdict, settings.policy),
      ...sendFindings(record, verdict, settings.policy),
    ];
  }

  ownTrees(verdict: Verdict): string[] {
    return ownTrees(this.record, verdict);
  }

  markMoot(subject: Subject, verdict: Verdict): Verdict {
    return markMoot({ session: this.id, subject, verdict, locations: this.settings.locations });
  }

  /** Call it before the command starts. */
  noteRun({ command }: Subject, verdict: Verdict, byPerson: boolean): void {
    const { record } = this;
    record.add(command, [
      ...secretNews(verdict, byPerson),
      ...treeNews(record, verdict),
      ...downloadNews(record, verdict, byPerson),
    ]);
  }

  noteRequest({ command }: Subject, verdict: Verdict, id: string): void {
    this.record.add(command, askedNews(this.record, id, verdict));
  }
}
