import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { deciderName } from "../../approval/service/person.js";
import type { Settings } from "../../core/settings/load.js";
import { counted, escapeText, toJson } from "../../platform/display.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import { pruneHistory } from "../../recovery/history/index.js";
import type { Remark } from "../../recovery/restore/plan.js";
import {
  dropStep,
  extract,
  forget,
  type Outcome,
  type Proposal,
  propose,
  restore,
} from "../../recovery/restore/restore.js";
import {
  findStep,
  pathsFor,
  readHistory,
  type Selection,
  selectSteps,
  undoneIn,
} from "../../recovery/restore/select.js";
import { differencesIn } from "../../recovery/restore/show.js";
import { usageError } from "../io/arguments.js";
import { print, tell, warn } from "../io/output.js";
import { Prompt } from "../io/prompt.js";
import { mayPruneCopies, openDesk, openDeskAnyway, place } from "../io/session.js";
import { amountOf, proposalScreen, remarkList, stepJson, stepListing, stepScreen } from "../screens/undo.js";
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
}

/** How many steps a plain `undo` lists. */
const RECENT = 10;

const asker = () => ({ by: deciderName(process.env), cwd: place().cwd });

/** An unset variable in a script must not select everything. */
function notEmpty(text: string): string {
  if (text) return text;
  throw new InvalidArgumentError("It is empty.");
}

function list(selection: Selection, json: boolean, isPlain: boolean): void {
  const { settings } = openDeskAnyway();
  try {
    if (mayPruneCopies()) pruneHistory(settings);
  } catch (error) {
    warn(error);
  }
  const history = readHistory(settings, warn);
  const steps = selectSteps(history, selection).filter(({ changes }) => changes.length > 0);
  const undone = undoneIn(history);
  const shown = isPlain ? steps.slice(0, json ? undefined : RECENT).reverse() : steps;
  if (json) print(toJson(shown.map((step) => stepJson(step, undone.has(step.id), settings))));
  else print(stepListing(shown, undone, settings.locations.home, steps.length - shown.length));
}

function show(text: string, { reveal }: { reveal?: true }): void {
  const desk = openDeskAnyway();
  const { settings } = desk;
  if (reveal) desk.requirePerson("see the secrets in a step", "safe-exec undo show --reveal");
  const step = findStep(readHistory(settings, warn), text);
  print(stepScreen(step, differencesIn(settings, step, reveal === true), settings.locations.home));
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
  const desk = openDesk();
  const { settings } = desk;
  desk.requirePerson("erase history", "safe-exec undo forget");
  // A copy from version 1.0 that cannot be read may hold the path too.
  readHistory(settings, (error) => {
    warn(error);
    process.exitCode = EXIT.cannotWrite;
  });
  const path = escapeText(resolve(place().cwd, text));
  const question = `Delete every kept version of ${path}, and of what is in it, for good?`;
  if (!yes && !(await withQuestions((agrees) => agrees(question))))
    throw new GuardError(EXIT.held, "Nothing was deleted.");
  const count = forget(settings, pathsFor(text, place().cwd), asker());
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

function report(
  { locations }: Settings,
  { restored, failures, keptAs }: Outcome,
  problems: Remark[],
  to?: string,
): void {
  if (restored.length > 0) tell(`Restored ${amountOf(restored)}${to ? ` in ${escapeText(to)}` : ""}.`);
  if (keptAs) tell(`To take this restore back: safe-exec undo ${keptAs}`);
  const missing = [...problems, ...failures];
  if (missing.length === 0) return;
  throw new GuardError(
    EXIT.cannotWrite,
    `${counted(missing.length, "item")} could not be restored:\n${remarkList(missing, locations.home)}`,
    to ? undefined : "What was kept is still there. With --to FOLDER it is laid out elsewhere.",
  );
}

async function takeBack(selection: Selection, options: Options): Promise<void> {
  const desk = openDesk();
  const { settings } = desk;
  desk.requirePerson("undo a command", "safe-exec undo");
  const history = readHistory(settings, warn);
  if (options.drop) {
    const step = findStep(history, selection.id ?? "");
    dropStep(settings, step, asker());
    return tell(`Deleted the copy for ${step.id}.`);
  }
  if (options.to !== undefined) {
    const to = resolve(place().cwd, options.to);
    if (existsSync(to)) throw usageError(`${to} exists already. --to makes a new folder.`);
    const outcome = extract(settings, history, selection, to, asker());
    if (outcome.restored.length + outcome.failures.length === 0) tell("There are no earlier versions to lay out.");
    return report(settings, outcome, [], to);
  }
  const proposal = propose(settings, history, selection);
  tell(proposalScreen(proposal, options.overwrite === true, settings.locations.home));
  const overwrite = await consent(proposal, options);
  const { problems, doubts } = overwrite ? proposal.forced : proposal.careful;
  report(settings, restore(settings, proposal, overwrite, asker()), problems);
  if (overwrite || doubts.length === 0) return;
  throw new GuardError(
    EXIT.held,
    `Newer work was left as it is, at ${counted(doubts.length, "path")}.`,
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
    .option("--json", "print the list as JSON")
    .action((path: string | undefined, _, log: Command) => {
      const { session, since, json } = log.optsWithGlobals<Options>();
      list(
        { session, since, only: path === undefined ? undefined : pathsFor(path, place().cwd) },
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
