// The digest for the page: the figures of `audit digest`, and for each entry the place where it can be acted on.

import * as v from "valibot";
import { shortenHome } from "../../platform/home.js";
import { digestOf } from "../../reports/digest.js";
import * as words from "../../reports/digest-words.js";
import type { Group } from "../../reports/groups.js";
import { Desk, type Front, inWords } from "../service/desk.js";
import { shortened } from "./cards.js";
import { type DigestPage, type DigestPart, type DigestRow, MAX_ROWS_SHOWN } from "./protocol.js";
import { checked, whole } from "./replies.js";

const Query = v.strictObject({
  /** The length of the period, which ends now. */
  seconds: whole(1, 1e9),
  session: v.optional(v.pipe(v.string(), v.nonEmpty())),
  /** For each part. */
  limit: whole(1, MAX_ROWS_SHOWN),
});

function commandRow({ at, risk, command = "", count }: Group, note?: string): DigestRow {
  return { at: at / 1000, risk, code: shortened(command), note: words.notes(note, words.times(count)) };
}

export function digest(front: Front, body: unknown): DigestPage {
  const { seconds, session, limit } = checked(Query, body);
  const { settings, problem } = new Desk(front);
  const found = digestOf(settings, { since: Date.now() - seconds * 1000, session });
  const nearby = (path: string) => shortenHome(path, settings.locations.home);
  const steps = new Set(found.files.steps);
  const stepOf = ({ step }: Group) => (step && steps.has(step) ? step : undefined);
  const part = <T>(name: keyof typeof words.TITLES, entries: T[], row: (entry: T) => DigestRow): DigestPart => ({
    name,
    title: words.TITLES[name],
    count: entries.length,
    rows: entries.slice(0, limit).map(row),
  });

  const parts = [
    part("waiting", found.waiting, (each) => ({ ...commandRow(each), request: each.requestId })),
    part("weakened", found.weakened, (each) => {
      const row = { at: each.at / 1000, text: shortened(words.weakeningText(each, nearby)), step: stepOf(each) };
      if (each.kind === "standing-approval") return { ...row, isStanding: each.action !== undefined };
      return { ...row, remedy: row.step ? undefined : each.action };
    }),
    part("expired", found.expired, (each) => ({ ...commandRow(each), request: each.requestId })),
    part("refused", found.refused, (each) => commandRow(each, words.refusalNote(each))),
    part("wouldHaveAsked", found.wouldHaveAsked, (each) => commandRow(each, words.settingNote(each))),
    part("ranOnYes", found.ranOnYes, (each) => ({ ...commandRow(each, words.yesNote(each)), step: stepOf(each) })),
    part("failed", found.failed, (each) => ({ ...commandRow(each, words.failureNote(each)), step: stepOf(each) })),
    part("files", found.files.entries, (each) => ({
      at: each.at / 1000,
      change: each.kind,
      code: nearby(each.path),
      note: words.fileNote(each),
      step: each.step,
    })),
  ];
  return {
    since: found.since / 1000,
    guard: words.GUARD_STATES[found.guard],
    commands: found.commands,
    sessions: found.sessions.map(({ id }) => id),
    parts: parts.filter(({ count }) => count > 0),
    damagedLines: found.damagedLines,
    problems: [...(problem ? [inWords(problem)] : []), ...found.problems],
  };
}
