import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { deciderName, personRefusal } from "../../approval/service/person.js";
import { appendRecord } from "../../core/log/append.js";
import { tryToLog } from "../../core/requests/log.js";
import type { Settings } from "../../core/settings/load.js";
import { counted, escapeText, toJson } from "../../platform/display.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import { planExtraction, planRestoration, type Restoration, restore } from "../../recovery/undo/restore.js";
import { copyOf, discard, expiryOf, pruneCopies, resolveCopy, restorableIds } from "../../recovery/undo/store.js";
import { usageError } from "../io/arguments.js";
import { caller } from "../io/here.js";
import { print, tell, warn } from "../io/output.js";
import { Prompt } from "../io/prompt.js";
import { mayPruneCopies, openQueue, openQueueAnyway, place } from "../io/session.js";
import { amountOf, copyListing, type Listed, listOf, restorationScreen } from "../screens/undo.js";

interface Options {
  json?: true;
  yes?: true;
  overwrite?: true;
  to?: string;
  drop?: true;
}

function list({ json, ...others }: Options): void {
  const [stray] = Object.keys(others);
  if (stray) throw usageError(`--${stray} needs the id of a request.`);
  const { settings } = openQueueAnyway();
  try {
    if (mayPruneCopies()) pruneCopies(settings);
  } catch (error) {
    warn(error);
  }
  const copies = restorableIds(settings).flatMap((id): Listed[] => {
    const copy = copyOf(settings, id);
    try {
      const { version: _, onlyDeletes: __, ...summary } = copy.summary();
      return [{ requestId: id, ...summary, expiresAt: expiryOf(settings, summary), undone: copy.has("undone") }];
    } catch (error) {
      warn(error);
      return [];
    }
  });
  copies.sort((a, b) => a.at - b.at);
  print(json ? toJson(copies) : copyListing(copies, settings.locations.home));
}

async function agrees(prompt: Prompt, question: string): Promise<boolean> {
  return /^y(es)?$/.test(await prompt.ask(`${question} [y/N] `, () => false));
}

/** Resolves with whether newer work may be overwritten. Only `--overwrite`, or a yes to that very question, allows it. */
async function consent(plan: Restoration, { yes, overwrite }: Options): Promise<boolean> {
  if (yes) return overwrite === true;
  const newer = [...plan.files, ...plan.git].filter((step) => step.newer).length;
  const onlyNewer = newer === plan.files.length + plan.git.length;
  const prompt = new Prompt();
  try {
    if ((overwrite || !onlyNewer) && !(await agrees(prompt, "Restore?")))
      throw new GuardError(EXIT.held, "Nothing was restored.");
    return (
      overwrite || (newer > 0 && (await agrees(prompt, `Overwrite what ${plan.endKnown ? "is" : "may be"} newer?`)))
    );
  } finally {
    prompt.close();
  }
}

async function carryOut(settings: Settings, plan: Restoration, overwrite: boolean): Promise<void> {
  const { id } = plan.summary;
  const { home } = settings.locations;
  const part = (newer: boolean) =>
    amountOf(
      plan.files.filter((step) => (step.newer && !overwrite) === newer),
      plan.git.filter((step) => (step.newer && !overwrite) === newer),
    );
  const [done, left] = [part(false), part(true)];
  const outcome = done ? await restore(settings, plan, deciderName(process.env), overwrite) : undefined;
  if (outcome?.setAside.length) tell(`What was in the way is now at:\n${listOf(outcome.setAside, home)}`);
  if (outcome?.unlinked.length && !plan.to) {
    tell(
      `These had other hard links, and are back as separate files. Their other names were not touched:\n${listOf(outcome.unlinked, home)}`,
    );
  }
  if (outcome?.keptAs) tell(`To take this restore back: safe-exec undo ${outcome.keptAs}`);
  const failures = [...plan.problems, ...(outcome?.failures ?? [])];
  if (failures.length > 0) {
    const message = `${counted(failures.length, "item")} could not be restored${done ? "; any others were" : ""}:\n${listOf(failures, home)}`;
    throw new GuardError(
      EXIT.cannotWrite,
      message,
      `The copy is still there. To lay it out elsewhere: safe-exec undo ${id} --to FOLDER`,
    );
  }
  if (done) tell(`Restored ${done}${plan.to ? ` in ${escapeText(plan.to)}` : ""}.`);
  if (left) {
    const remedy = `To overwrite: safe-exec undo ${id} --overwrite\nTo compare:   safe-exec undo ${id} --to FOLDER`;
    throw new GuardError(EXIT.held, `Newer work was left as it is. Not restored: ${left}.`, remedy);
  }
}

async function action(text: string | undefined, options: Options): Promise<void> {
  if (text === undefined) return list(options);
  if (options.json) throw usageError("--json is for the list: leave out the id.");
  const { settings } = openQueue();
  const refusal = personRefusal("undo a command", caller(), settings);
  if (refusal) {
    tryToLog(settings, { event: "denied", command: "safe-exec undo", reason: refusal.message });
    throw refusal;
  }
  const id = resolveCopy(settings, text);
  if (options.drop) {
    appendRecord(settings.locations.log, {
      event: "revoked",
      requestId: id,
      command: "safe-exec undo --drop",
      decidedBy: deciderName(process.env),
    });
    discard(settings, id);
    return tell(`Deleted the copy for ${id}.`);
  }
  if (options.to !== undefined) {
    const to = resolve(place().cwd, options.to);
    if (existsSync(to)) throw usageError(`${to} exists already. --to makes a new folder.`);
    const plan = planExtraction(settings, id, to);
    return plan.files.length > 0 ? carryOut(settings, plan, false) : tell("This copy holds no files' contents.");
  }
  const plan = planRestoration(settings, id);
  tell(restorationScreen(plan, settings.locations.home));
  await carryOut(settings, plan, plan.files.length + plan.git.length > 0 && (await consent(plan, options)));
}

export function undo(command: Command): void {
  command
    .description("put back what an approved command deleted or overwrote; without an id, list what can be")
    .argument("[id]", "a request id, or a unique start or end of one")
    .option("--json", "print the list as JSON")
    .option("-y, --yes", "ask nothing, and leave newer work as it is")
    .option("--overwrite", "replace newer work too")
    .addOption(new Option("--to <folder>", "lay the copied files out in a new folder instead").conflicts("overwrite"))
    .addOption(new Option("--drop", "delete the copy").conflicts(["to", "overwrite"]))
    .action(action);
}
