// Takes the guard out of one host, or out of all.
import { dirname } from "node:path";
import { deciderName, personRefusal } from "../../approval/service/person.js";
import { tryToLog } from "../../core/requests/log.js";
import { fields } from "../../core/requests/notice.js";
import type { Settings } from "../../core/settings/load.js";
import { counted, escapeText } from "../../platform/display.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import { quoteWords } from "../../platform/quote.js";
import { size } from "../../recovery/impact/words.js";
import type { Integration, Machine, Plan } from "../../setup/common/integration.js";
import { planRemovalOfAllCommands } from "../../setup/openclaw/commands.js";
import { remainsOf } from "../../setup/remains.js";
import { survey } from "../../setup/survey.js";
import { caller } from "../io/here.js";
import { fail, print, warn } from "../io/output.js";
import { apply, DRY_RUN, printSteps, show } from "./plans.js";

const SHIMS_STAY = "The shims stay, for other agents. To delete them, run: safe-exec setup shims --remove";

function requirePerson(where: string, { settings }: Machine): void {
  const refusal = personRefusal(`take the guard out of ${where}`, caller(), settings);
  if (refusal) throw refusal;
}

/** Gives the plan that it followed, which has no changes if the host was not set up. */
async function takeOut(host: Integration, machine: Machine, dryRun: boolean): Promise<Plan> {
  const plan = await host.planRemoval(machine);
  show(plan);
  if (dryRun) return plan;
  await apply(plan);
  if (plan.changes.length > 0) {
    const reason = `safe-exec setup ${host.name} --remove`;
    warn(tryToLog(machine.settings, { event: "toggle", host: host.name, reason, decidedBy: deciderName(machine.env) }));
  }
  if (host.installed(machine)) {
    const message = `${host.title} still calls the guard, by settings that setup does not change.`;
    throw new GuardError(EXIT.refused, message, "Ask whoever manages this machine, before you uninstall safe-exec.");
  }
  if (plan.changes.length > 0) print(`${host.title}: removed.`);
  return plan;
}

export async function remove(host: Integration, machine: Machine, dryRun = false): Promise<void> {
  if (!dryRun) requirePerson(host.title, machine);
  const { changes, next, leavesShims } = await takeOut(host, machine, dryRun);
  if (changes.length === 0) print(`${host.title}: not set up, so there is nothing to remove.`);
  else if (dryRun) print(DRY_RUN);
  else printSteps(leavesShims ? [...next, SHIMS_STAY] : next);
}

function printRemains(settings: Settings): void {
  const remains = remainsOf(settings);
  if (remains.length === 0) return;
  const place = ([first, ...archives]: string[]) =>
    archives.length > 0 ? `${first} and ${counted(archives.length, "archive")}` : first;
  print("\nThese stay, as do your settings:");
  print(fields(remains.map(({ label, paths, bytes }) => [label, `${place(paths)} (${size(bytes)})`])));
  const all = remains.flatMap(({ paths }) => paths);
  const outermost = all.filter((path) => !all.includes(dirname(path)));
  print(`To delete them, after which nothing can be undone:\n  ${escapeText(quoteWords(["rm", "-rf", ...outermost]))}`);
}

/** A host that fails is reported, and the others are still taken out. */
export async function removeAll(machine: Machine, dryRun = false): Promise<void> {
  if (!dryRun) requirePerson("every host", machine);
  const present = survey(machine).filter(({ installed, problem }) => installed || problem);
  const next: string[] = [];
  for (const { integration } of present) {
    await takeOut(integration, machine, dryRun).then((plan) => next.push(...plan.next), fail);
  }
  const commands = { changes: planRemovalOfAllCommands(machine), next: [] };
  show(commands);
  if (!dryRun) await apply(commands);
  if (present.length === 0) print("No host is set up, so there is nothing to remove.");
  else if (dryRun) print(DRY_RUN);
  else printSteps(next);
  printRemains(machine.settings);
}
