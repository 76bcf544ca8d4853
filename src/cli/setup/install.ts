// Puts the guard into one host, or into all that are found.
import { personRefusal } from "../../approval/service/person.js";
import { storeSetting } from "../../core/settings/edit.js";
import { readSettings } from "../../core/settings/load.js";
import { isOnFloor, valuesInForce } from "../../core/settings/sources.js";
import { escapeText } from "../../platform/display.js";
import type { Integration, Machine, Plan, SetupOptions } from "../../setup/common/integration.js";
import { type Standing, survey } from "../../setup/survey.js";
import { caller } from "../io/here.js";
import { fail, print, warn } from "../io/output.js";
import { Prompt } from "../io/prompt.js";
import { fitted } from "../screens/fit.js";
import { examineMachine } from "./examine.js";
import { apply, DRY_RUN, printSteps, show } from "./plans.js";

interface Options {
  dryRun?: boolean;
  shims?: boolean;
}

type Confirm = SetupOptions["confirm"];

const isPersonHere = ({ settings }: Machine) =>
  caller().stdinIsTerminal && !personRefusal("answer", caller(), settings);
const isGuarded = ({ installed, obstacle }: Standing) => installed && !obstacle;

/** Where nobody can be asked, each answer is no. */
async function asking<T>(canAsk: boolean, work: (confirm: Confirm) => Promise<T>): Promise<T> {
  const prompt = canAsk ? new Prompt() : undefined;
  try {
    return await work(async (question) =>
      /^y(es)?$/.test(
        (await prompt?.ask(`\n${fitted(`${question} [y/N]`, process.stderr.columns)} `, () => false)) ?? "",
      ),
    );
  } finally {
    prompt?.close();
  }
}

/** Both offers loosen the guard, so they are made only for settings that nobody has chosen yet. */
async function offerSettings({ env, cwd }: Machine, confirm: Confirm): Promise<void> {
  const { settings, problem } = readSettings(env, cwd);
  if (problem || isOnFloor(settings.sources)) return;
  const file = settings.locations.settings;
  const { agentMode, scratch } = valuesInForce(settings.sources);
  const medium = "Agent mode lets MEDIUM commands (sudo, services, system packages) run unasked, and logs them.";
  if (agentMode === undefined && (await confirm(`${medium}\nTurn it on?`))) {
    await storeSetting(file, "agentMode", true);
    print(`Saved "agentMode": true in ${escapeText(file)}.`);
  }
  const temporary = "Deleting a folder under /tmp is held, because other programs keep work there too.";
  if (scratch === undefined && (await confirm(`${temporary}\nTreat /tmp as scratch, to be deleted unasked?`))) {
    await storeSetting(file, "scratch", ["/tmp"]);
    print(`Saved "scratch": ["/tmp"] in ${escapeText(file)}.`);
  }
}

export function install(host: Integration, machine: Machine, { dryRun, shims }: Options): Promise<void> {
  return asking(!dryRun && isPersonHere(machine), async (confirm) => {
    const plan = await host.plan(machine, { shims, confirm });
    const isChanged = plan.changes.length > 0;
    show(plan);
    if (isChanged && dryRun) {
      print(DRY_RUN);
      return printSteps(plan.next);
    }
    await apply(plan);
    print(isChanged ? `\n${host.title}: set up.` : `${host.title}: already set up, so nothing was changed.`);
    if (isChanged) await offerSettings(machine, confirm);
    printSteps([...plan.next, "Prove that it works: safe-exec doctor"]);
  });
}

function listHosts(standings: Standing[]): void {
  const found = standings.filter((each) => each.found);
  const width = Math.max(...found.map(({ integration }) => integration.title.length));
  print(found.length > 0 ? "Found on this machine:" : "No agent was found on this machine.");
  for (const standing of found) {
    const { title, name } = standing.integration;
    const state = isGuarded(standing) ? "set up" : `to set up: safe-exec setup ${name}`;
    print(`  ${title.padEnd(width)}  ${standing.problem ? "its settings cannot be read" : state}`);
  }
  const others = standings.filter((each) => !each.found).map(({ integration }) => integration.name);
  if (others.length > 0) print(`\`safe-exec setup HOST\` also takes: ${others.join(", ")}.`);
  for (const { problem } of found) warn(problem);
}

/** A host that fails is reported, and does not keep the others unguarded. */
async function planAll(hosts: Integration[], machine: Machine, options: SetupOptions): Promise<[Integration, Plan][]> {
  const plans: [Integration, Plan][] = [];
  for (const host of hosts) {
    try {
      const plan = await host.plan(machine, options);
      print(`\n${host.title}${plan.changes.length > 0 ? "" : ": there is nothing that setup can change."}`);
      show(plan);
      plans.push([host, plan]);
    } catch (error) {
      fail(error);
    }
  }
  return plans;
}

/** Lists the agents. For a person it then guards them all, and runs `doctor`. */
export async function installAll(machine: Machine, { dryRun, shims }: Options): Promise<void> {
  const standings = survey(machine);
  listHosts(standings);
  const hosts = standings.flatMap((each) => (each.found && !each.problem && !isGuarded(each) ? each.integration : []));
  if (hosts.length === 0) return;

  const isDone = await asking(!dryRun && isPersonHere(machine), async (confirm) => {
    const which = hosts.length > 1 ? "them all" : hosts[0]?.title;
    if (!dryRun && !(await confirm(`Guard ${which}? You will see the changes first.`))) return false;
    const plans = await planAll(hosts, machine, { shims, confirm });
    if (plans.some(([, { changes }]) => changes.length > 0) && !(await confirm("Make these changes?"))) {
      print(dryRun ? DRY_RUN : "Nothing was changed.");
      return false;
    }
    const next: string[] = [];
    for (const [{ title }, plan] of plans) {
      await apply(plan).then(() => {
        if (plan.changes.length > 0) print(`${title}: set up.`);
        next.push(...plan.next);
      }, fail);
    }
    await offerSettings(machine, confirm);
    printSteps(next);
    return true;
  });
  if (!isDone) return;
  print("\nsafe-exec doctor finds:\n");
  await examineMachine();
}
