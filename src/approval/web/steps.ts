// The history for the page: the list of steps, and one step's diff, a stretch at a time.

import * as v from "valibot";
import { escapeText } from "../../platform/display.js";
import { shortenHome } from "../../platform/home.js";
import type { Step } from "../../recovery/history/index.js";
import { readable } from "../../recovery/impact/names.js";
import type { Difference } from "../../recovery/restore/show.js";
import { Desk, type Front, inWords } from "../service/desk.js";
import { History } from "../service/history.js";
import { stepSheet, summaryOf } from "../service/step-sheet.js";
import { shortened } from "./cards.js";
import { MAX_ROWS_SHOWN, type StepList, type StepPage } from "./protocol.js";
import { checked, whole } from "./replies.js";

const FILES_AT_ONCE = 20;
const CHARACTERS_AT_ONCE = 300_000;

const ListQuery = v.strictObject({
  session: v.optional(v.string()),
  text: v.optional(v.string()),
  limit: whole(1, MAX_ROWS_SHOWN),
});
const StepQuery = v.strictObject({ id: v.string(), from: whole(0, 1e9), reveal: v.optional(v.boolean()) });

export function openHistory(front: Front) {
  const desk = new Desk(front);
  const problems = desk.problem ? [inWords(desk.problem)] : [];
  const history = new History(desk, front.cwd, (error) => problems.push(inWords(error)));
  return { history, problems, home: desk.settings.locations.home };
}

/** The page knows a session only as it was shown, and always by its whole name. */
export const isOfSession = ({ session }: Step, shown: string) => escapeText(session ?? "") === shown;

function mentions({ id, command, cwd, session = "", changes }: Step, word: string): boolean {
  const has = (text: string) => text.toLowerCase().includes(word);
  return [id, command, cwd, session].some(has) || changes.some(({ path }) => has(readable(path)));
}

export function steps(front: Front, body: unknown): StepList {
  const { session, text, limit } = checked(ListQuery, body);
  const { history, problems, home } = openHistory(front);
  const { steps: all, undone } = history.list({});
  const word = text?.trim().toLowerCase();
  const found = all.filter(
    (each) => (session === undefined || isOfSession(each, session)) && (!word || mentions(each, word)),
  );
  return {
    rows: found.slice(0, limit).map((each) => ({
      id: each.id,
      at: each.started / 1000,
      session: each.session,
      headline: shortened(each.command),
      summary: summaryOf(each, home),
      undone: undone.has(each.id),
    })),
    matches: found.length,
    sessions: [...new Set(all.flatMap((each) => each.session || []))],
    problems,
  };
}

/** At least one, however long it is. */
function thoseThatFit(differences: Difference[]): Difference[] {
  let used = 0;
  return differences.filter(({ lines }) => {
    const fits = used < CHARACTERS_AT_ONCE;
    used += lines.join("").length;
    return fits;
  });
}

export function step(front: Front, body: unknown): StepPage {
  const { id, from, reveal = false } = checked(StepQuery, body);
  const { history, home } = openHistory(front);
  const { step: found, differences, total, inGit } = history.show(id, reveal, [from, from + FILES_AT_ONCE]);
  const files = thoseThatFit(differences).map(({ path, lines, ...rest }) => ({
    ...rest,
    path: shortenHome(path, home),
    lines: lines.map((line) => line.split("\t")),
  }));
  return { sheet: stepSheet(found, home), files, total, inGit };
}
