/** The impact preview: what a command would cost, and whether it could be taken back. */

import type { Settings } from "../core/settings/load.js";
import { debug } from "../platform/debug.js";
import { causeOf } from "../platform/errors.js";
import { outlookOf } from "./history/outlook.js";
import { contextLines } from "./impact/contexts.js";
import { fileLines } from "./impact/file-lines.js";
import { type Rated, survey } from "./impact/survey.js";
import type { Impact } from "./impact/types.js";

export type { Impact, UndoOutlook } from "./impact/types.js";

const PREVIEW_MS = 1000;
const MAX_LINES = 20;
/** Such lines go last, where they push no loss off a small screen. */
const NO_LOSS = /^finds no/;

/** It runs no part of the command and writes nothing. It never throws: a person must still be able to decide. */
export function impactOf(rated: Rated, settings: Settings, milliseconds = PREVIEW_MS): Impact {
  const { locations } = settings;
  const deadline = performance.now() + milliseconds;
  try {
    const found = survey(rated, locations, milliseconds);
    const lines = [
      ...contextLines(rated.verdict.invocations, rated.subject.env, locations.home),
      ...found.lines,
      ...fileLines(found.files, { locations, deadline }),
    ].sort((a, b) => Number(NO_LOSS.test(a)) - Number(NO_LOSS.test(b)));
    if (lines.length > MAX_LINES)
      lines.splice(MAX_LINES - 1, lines.length, `and more: ${lines.length - MAX_LINES + 1} lines are left out`);
    return { lines, undo: outlookOf(found, rated.verdict, settings, milliseconds) };
  } catch (error) {
    debug("could not work out the impact", { error });
    const undo = { possible: "no" as const, why: "unknown" as const, omits: [], text: "no: its targets are not known" };
    return { lines: [`cannot be worked out: ${causeOf(error)}`], undo };
  }
}
