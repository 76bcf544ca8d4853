import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { History } from "../../approval/service/history.js";
import { failedText, leftText, restoredText } from "../../approval/service/plan-sheet.js";
import { stepJson } from "../../approval/service/step-sheet.js";
import { counted, escapeText, toJson } from "../../platform/display.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import { raw } from "../../recovery/impact/names.js";
import { fileNames } from "../../recovery/impact/words.js";
import type { Outcome, Proposal } from "../../recovery/restore/restore.js";
import { pathsFor, type Selection } from "../../recovery/restore/select.js";
import { usageError } from "../io/arguments.js";
import { print, tell, warn } from "../io/output.js";
import { Prompt } from "../io/prompt.js";
import { openDesk, openDeskAnyway, place } from "../io/session.js";
import { proposalScreen, remarkList, stepListing, stepScreen } from "../screens/undo.js";
import { time } from "./audit-shared.js";

interface Options {
  session?: string;
  since?: number;
  only?: string[];
  json?: true;
  yes?: true;
  overwrite?: true;
  to?: string;
  drop?: true;
  between?: true;
}

/** How many steps a plain `undo` lists. */
const RECENT = 10;

/** An unset variable in a script must not select everything. */
function notEmpty(text: string): string {
  if (text) return text;
  throw new InvalidArgumentError("It is empty.");
}

function list(selection: Selection, json: boolean, isPlain: boolean): void {
  const desk = openDeskAnyway();
  const { settings } = desk;
  const { steps, undone } = new History(desk, place().cwd, warn).list(selection);
  const shown = isPlain ? steps.slice(0, json ? undefined : RECENT).reverse() : steps;
  if (json) print(toJson(shown.map((step) => stepJson(step, undone.has(step.id), settings))));
  else print(stepListing(shown, undone, settings.locations.home, steps.length - shown.length));
}

function show(text: string, { reveal }: { reveal?: true }): void {
  const desk = openDeskAnyway();
  const { step, ...differences } = new History(desk, place().cwd, warn).show(text, reveal === true);
  print(stepScreen(step, differences, desk.settings.locations.home));
}

async function withQuestions<T>(work: (agrees: (question: string) => Promise<boolean>) => Promise<T>): Promise<T> {
  const prompt = new Prompt();
  try {
    return await work(async (question) => /^y(es)?$/.test(await prompt.ask(`${question} [y/N] `, () => false)));
  } finally {
    prompt.close();
  }
}

async function forgetCommand(text: string, { yes }: Options): Promise<void> {
  // A copy from version 1.0 that cannot be read may hold the path too.
  const history = new History(openDesk(), place().cwd, (error) => {
    warn(error);
    process.exitCode = EXIT.cannotWrite;
  });
  const path = escapeText(resolve(place().cwd, text));
  const question = `Delete every kept version of ${path}, and of what is in it, for good?`;
  const count = await history.forget(text, async (alike) => {
    const others = escapeText(fileNames(alike, raw(place().cwd)));
    if (others) tell(`The same content is kept as ${others}, and goes there too.`);
    return yes ?? withQuestions((agrees) => agrees(question));
  });
  tell(count > 0 ? `Deleted ${counted(count, "kept version")} of ${path}.` : `No version of ${path} was kept.`);
}

/** Resolves with whether newer work may be overwritten. Only `--overwrite`, or a yes to that very question, allows it. */
async function consent({ careful, forced }: Proposal, { yes, overwrite }: Options): Promise<boolean> {
  if (yes || forced.moves.length + careful.moves.length === 0) return overwrite === true;
  return withQuestions(async (agrees) => {
    if ((overwrite || careful.moves.length > 0) && !(await agrees("Restore?"))) {
      throw new GuardError(EXIT.held, "Nothing was restored.");
    }
    return (
      overwrite || (careful.doubts.length > 0 && (await agrees("Overwrite what may be newer? A copy of it is kept.")))
    );
  });
}

function report({ restored, failures, keptAs }: Outcome, home: string, to?: string): void {
  if (restored.length > 0) tell(escapeText(restoredText(restored, to)));
  if (keptAs) tell(`To take this restore back: safe-exec undo ${keptAs}`);
  if (failures.length === 0) return;
  throw new GuardError(
    EXIT.cannotWrite,
    `${failedText(failures)}:\n${remarkList(failures, home)}`,
    to ? undefined : "What was kept is still there. With --to FOLDER it is laid out elsewhere.",
  );
}

async function takeBack(selection: Selection, options: Options): Promise<void> {
  const desk = openDesk();
  const { home } = desk.settings.locations;
  const history = new History(desk, place().cwd, warn);
  if (options.drop) return tell(`Deleted the copy for ${history.drop(selection.id ?? "").id}.`);
  if (options.to !== undefined) {
    const to = resolve(place().cwd, options.to);
    const outcome = history.extract(selection, to);
    if (outcome.restored.length + outcome.failures.length === 0) tell("There are no earlier versions to lay out.");
    return report(outcome, home, to);
  }
  const proposal = history.propose(selection);
  tell(proposalScreen(proposal, options.overwrite === true, home));
  const overwrite = await consent(proposal, options);
  report(history.restore(proposal, overwrite), home);
  const { doubts } = proposal.careful;
  if (overwrite || doubts.length === 0) return;
  throw new GuardError(
    EXIT.held,
    leftText(doubts),
    "To replace it, add --overwrite. To compare first, add --to FOLDER.",
  );
}

function action(id: string | undefined, options: Options): Promise<void> | void {
  const { session, since, only, json } = options;
  if (id === undefined && session === undefined && since === undefined) {
    const stray = Object.keys(options).find((name) => name !== "json");
    if (stray)
      throw usageError(`--${stray} needs the id of a step${stray === "drop" ? "" : ", --session or --since"}.`);
    return list({}, json === true, true);
  }
  if (json) throw usageError("--json is for the list: safe-exec undo log --json");
  return takeBack({ id, session, since, only: only?.flatMap((path) => pathsFor(path, place().cwd)) }, options);
}

function withSelection(command: Command): Command {
  return command
    .option("--session <session>", "the steps of that session", notEmpty)
    .option(
      "--since <time>",
      "the steps since an age (30m, 2h) or an ISO 8601 time, in UTC unless it has a zone",
      time,
    );
}

export function undo(command: Command): void {
  withSelection(command)
    .description("take back what guarded calls did to files; without arguments, list the latest steps")
    .enablePositionalOptions()
    .argument("[id]", "a step's id, or a unique start or end of one")
    .option(
      "--only <path>",
      "restore only this path and what is in it; may be repeated",
      (path, earlier: string[] = []) => [...earlier, notEmpty(path)],
    )
    .option("--json", "print the list as JSON")
    .option("-y, --yes", "ask nothing, and leave newer work as it is")
    .option("--overwrite", "replace newer work too")
    .addOption(
      new Option("--to <folder>", "lay the earlier versions out in a new folder instead").conflicts("overwrite"),
    )
    .addOption(new Option("--drop", "delete the step").conflicts(["to", "overwrite", "session", "since", "only"]))
    .action(action);
  withSelection(command.command("log"))
    .description("list the steps that changed files, newest first")
    .argument("[path]", "only the steps that changed this path or what is in it", notEmpty)
    .option("--between", "instead, what changed between calls: by you, or by a process left in the background")
    .option("--json", "print the list as JSON")
    .action((path: string | undefined, _, log: Command) => {
      const { session, since, between, json } = log.optsWithGlobals<Options>();
      list(
        { session, since, between, only: path === undefined ? undefined : pathsFor(path, place().cwd) },
        json === true,
        false,
      );
    });
  command
    .command("show")
    .description("show what one step changed, as a diff")
    .argument("<id>", "a step's id, or a unique start or end of one")
    .option("--reveal", "show secrets too")
    .action(show);
  command
    .command("forget")
    .description("delete every kept version of a path")
    .argument("<path>", "a file, or a folder with all that is in it", notEmpty)
    .option("-y, --yes", "ask nothing")
    .action((path: string, _, self: Command) => forgetCommand(path, self.optsWithGlobals()));
}
