// What `undo` shows.

import { type Line, planSheet, remarkLines } from "../../approval/service/plan-sheet.js";
import { stepSheet, summaryOf } from "../../approval/service/step-sheet.js";
import { fields } from "../../core/requests/notice.js";
import { counted, escapeText } from "../../platform/display.js";
import { shortenHome } from "../../platform/home.js";
import { duration } from "../../platform/time.js";
import { BETWEEN, type Step } from "../../recovery/history/index.js";
import { shortened, tilde } from "../../recovery/impact/words.js";
import type { Remark } from "../../recovery/restore/plan.js";
import type { Proposal } from "../../recovery/restore/restore.js";
import type { Differences } from "../../recovery/restore/show.js";

const MAX_STEPS = 12;
/** A person should see all that they are about to overwrite, within reason. */
const MAX_PATHS = 40;

function listOf(lines: Line[], most: number): string {
  const shown = lines.slice(0, most).map(({ action, text }) => escapeText((action?.padEnd(12) ?? "") + text));
  if (lines.length > most) shown.push(`and ${(lines.length - most).toLocaleString("en-US")} more`);
  return shown.map((row) => `  ${row}`).join("\n");
}

export const remarkList = (remarks: Remark[], home: string) => listOf(remarkLines(remarks, home), MAX_PATHS);

export function stepListing(steps: Step[], undone: Set<string>, home: string, more: number): string {
  if (steps.length === 0) return "There is nothing to undo.";
  const rows = steps.map((step) => {
    const about = [
      `${duration((Date.now() - step.started) / 1000)} ago`,
      `in ${tilde(step.cwd, home)}`,
      step.session && `session ${step.session}`,
      undone.has(step.id) && "undone",
    ];
    const lines = [
      `${step.id}  ${about.filter(Boolean).join(", ")}`,
      `  ${shortened(step.command)}`,
      `  ${summaryOf(step, home)}`,
    ];
    return `${lines.map(escapeText).join("\n")}\n`;
  });
  const hints = [
    ...(more > 0 ? [`${counted(more, "earlier step")}: safe-exec undo log`] : []),
    "To see one: safe-exec undo show ID. To take it back: safe-exec undo ID",
    ...(steps[0]?.route === BETWEEN ? [] : ["For what changed between calls: safe-exec undo log --between"]),
  ];
  return `${rows.join("\n")}\n${hints.join("\n")}`;
}

const detailsOf = (step: Step, home: string) => fields(Object.entries(stepSheet(step, home)));

export function stepScreen(step: Step, { differences, inGit }: Differences, home: string): string {
  const sections = differences.map(({ path, words, lines }) => {
    const shown = lines.map((line) => line.split("\t").map(escapeText).join("\t"));
    return [escapeText(`=== ${shortenHome(path, home)}: ${words}`), ...shown].join("\n");
  });
  if (inGit > 0) sections.push(`Also ${inGit.toLocaleString("en-US")} of git's objects and logs.`);
  if (sections.length === 0) sections.push("It changed nothing.");
  if (differences.some(({ masked }) => masked)) {
    sections.push(`Secrets are masked. To see them: safe-exec undo show ${step.id} --reveal`);
  }
  return [`Step ${step.id}`, detailsOf(step, home), ...sections].join("\n\n");
}

export function proposalScreen(proposal: Proposal, overwrite: boolean, home: string): string {
  const [first, ...others] = proposal.steps;
  const heading = first && others.length === 0 ? [`Undo ${first.id}`, detailsOf(first, home)] : [];
  const sections = planSheet(proposal, overwrite, home)
    // With nothing to ask about, the error that follows at once lists them.
    .filter(({ kind }) => kind !== "problems" || proposal.forced.moves.length > 0)
    .map(({ kind, text, lines }) =>
      lines.length > 0 ? `${text}:\n${listOf(lines, kind === "steps" ? MAX_STEPS : MAX_PATHS)}` : text,
    );
  return `${[...heading, ...sections].join("\n\n")}\n`;
}
