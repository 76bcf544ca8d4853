import { Argument, type Command } from "commander";
import { deciderName, personRefusal } from "../../approval/service/person.js";
import { tryToLog } from "../../core/requests/log.js";
import { readDocument } from "../../core/settings/document.js";
import { storeSetting } from "../../core/settings/edit.js";
import { readSettings } from "../../core/settings/load.js";
import { SettingsSchema } from "../../core/settings/schema.js";
import { validate } from "../../core/settings/validate.js";
import { colorsFor } from "../../platform/colors.js";
import { escapeText } from "../../platform/display.js";
import { applyChange } from "../../setup/common/config-file.js";
import type { Integration, Machine, Plan, SetupOptions } from "../../setup/common/integration.js";
import { thisMachine } from "../../setup/common/machine.js";
import { INTEGRATIONS } from "../../setup/integrations.js";
import { survey } from "../../setup/survey.js";
import { usageError } from "../io/arguments.js";
import { caller } from "../io/here.js";
import { print, warn } from "../io/output.js";
import { Prompt } from "../io/prompt.js";
import { place } from "../io/session.js";
import { describeChange } from "../screens/change.js";

interface Options {
  dryRun?: boolean;
  remove?: boolean;
  shims?: boolean;
}

function listHosts(machine: Machine): void {
  const standings = survey(machine);
  const found = standings.filter((each) => each.found);
  const width = Math.max(...found.map(({ integration }) => integration.title.length));
  print(found.length > 0 ? "Found on this machine:" : "No agent was found on this machine.");
  for (const { integration, installed, obstacle, problem } of found) {
    const state = problem
      ? "its settings cannot be read"
      : installed && !obstacle
        ? "set up"
        : `to set up: safe-exec setup ${integration.name}`;
    print(`  ${integration.title.padEnd(width)}  ${state}`);
  }
  const others = standings.filter((each) => !each.found).map(({ integration }) => integration.name);
  if (others.length > 0) print(`\`safe-exec setup HOST\` also takes: ${others.join(", ")}.`);
  for (const { problem } of found) warn(problem);
}

/** Both offers loosen the guard, so they are made only for settings that the user has not chosen yet. */
async function offerSettings(file: string, confirm: SetupOptions["confirm"]): Promise<void> {
  const { agentMode, scratch } = validate(readDocument(file), SettingsSchema);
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

/** Shows each change, and makes it unless this is a dry run. */
async function carryOut({ changes }: Plan, dryRun = false): Promise<void> {
  for (const change of changes) {
    print(describeChange(change, colorsFor("stdout")));
    if (dryRun) continue;
    if ("apply" in change) await change.apply();
    else applyChange(change);
  }
  if (dryRun && changes.length > 0) print("\nNothing was changed: this was a dry run.");
}

function printSteps(steps: string[]): void {
  if (steps.length > 0) print(["\nNext:", ...steps.map((step) => `  ${escapeText(step)}`)].join("\n"));
}

async function remove(host: Integration, machine: Machine, { dryRun }: Options): Promise<void> {
  const refusal = personRefusal(`take the guard out of ${host.title}`, caller(), machine.settings);
  if (refusal && !dryRun) throw refusal;
  const plan = await host.planRemoval(machine);
  if (plan.changes.length === 0) return print(`${host.title}: not set up, so there is nothing to remove.`);
  await carryOut(plan, dryRun);
  if (dryRun) return;
  const reason = `safe-exec setup ${host.name} --remove`;
  warn(tryToLog(machine.settings, { event: "toggle", host: host.name, reason, decidedBy: deciderName(machine.env) }));
  print(`\n${host.title}: removed.`);
  printSteps(plan.next);
}

async function install(
  host: Integration,
  machine: Machine,
  { dryRun, shims }: Options,
  mayOffer: boolean,
): Promise<void> {
  const canAsk = !dryRun && caller().stdinIsTerminal && !personRefusal("answer", caller(), machine.settings);
  let prompt: Prompt | undefined;
  async function confirm(question: string): Promise<boolean> {
    if (!canAsk) return false;
    prompt ??= new Prompt();
    return ["y", "yes"].includes(await prompt.ask(`\n${question} [y/N] `, () => false));
  }
  try {
    const plan = await host.plan(machine, { shims, confirm });
    await carryOut(plan, dryRun);
    const isChanged = plan.changes.length > 0;
    if (isChanged && dryRun) return printSteps(plan.next);
    print(isChanged ? `\n${host.title}: set up.` : `${host.title}: already set up, so nothing was changed.`);
    if (isChanged && canAsk && mayOffer) await offerSettings(machine.settings.locations.settings, confirm);
    printSteps([...plan.next, "Prove that it works: safe-exec doctor"]);
  } finally {
    prompt?.close();
  }
}

export function setup(command: Command): void {
  command
    .description("make an agent's commands pass through the guard; with no host, list the agents found")
    .addArgument(new Argument("[host]").choices(INTEGRATIONS.map(({ name }) => name)))
    .option("--dry-run", "show the change without making it")
    .option("--remove", "take the guard out of the host; needs a person")
    .option("--shims", "for openclaw: also put the shims on its commands' PATH")
    .option("--no-shims", "for openclaw: do not offer the shims")
    .action(async (name: string | undefined, options: Options) => {
      const { cwd, env } = place();
      const { settings, problem } = readSettings(env, cwd);
      const machine = thisMachine(env, cwd, settings);
      const host = INTEGRATIONS.find((each) => each.name === name);
      if (!host && options.remove) throw usageError("Name the host to remove the guard from.");
      if (!host) listHosts(machine);
      else if (options.remove) await remove(host, machine, options);
      else await install(host, machine, options, !problem);
      warn(problem);
    });
}
