// What `doctor` finds.

import { lstatSync, statSync } from "node:fs";
import { join } from "node:path";
import { logProblem } from "../core/log/writable.js";
import { sendTest } from "../core/notify/trial.js";
import { Queue } from "../core/requests/store.js";
import { sweep } from "../core/requests/sweep.js";
import type { Settings, SettingsReading } from "../core/settings/load.js";
import { programFrom } from "../core/settings/programs.js";
import { fileOf } from "../core/settings/sources.js";
import { confinementProblem } from "../exec/confine/bubblewrap.js";
import { counted } from "../platform/display.js";
import { causeOf, isGuardError } from "../platform/errors.js";
import { names } from "../platform/files.js";
import { findProgram, isProgram } from "../platform/programs.js";
import { quoteWords } from "../platform/quote.js";
import { isWindows } from "../platform/system.js";
import { when } from "../platform/time.js";
import { checkpointWarnings } from "../recovery/history/trouble.js";
import { openForReading } from "../reports/read.js";
import { verifyLog } from "../reports/verify.js";
import { fault, ok, warning } from "./common/checks.js";
import type { Check, Machine } from "./common/integration.js";
import { inspectSettings } from "./inspect-settings.js";
import { questionCheck } from "./questions.js";
import type { Standing } from "./survey.js";

export interface Section {
  name: string;
  title: string;
  checks: Check[];
  unguarded: string[];
}

function faultFrom(error: unknown): Check {
  const remedy = (isGuardError(error) && error.remedy) || "Mend that, then run doctor again.";
  return fault(isGuardError(error) ? error.message : causeOf(error), remedy);
}

/** One check that cannot be made must not hide the others. */
async function attempt(step: () => Check[] | Promise<Check[]>): Promise<Check[]> {
  try {
    return await step();
  } catch (error) {
    return [faultFrom(error)];
  }
}

function switchChecks({ settings, problem }: SettingsReading, { env, cwd }: Machine): Check[] {
  const checks: Check[] = [...(problem ? [faultFrom(problem)] : []), ...inspectSettings(settings, env, cwd)];
  if (checks.length === 0) checks.push(ok("The settings are valid."));
  if (settings.bypass) checks.push(fault("SAFE_EXEC_DISABLE is set, so every command runs unasked.", "Unset it."));
  const left = settings.pause?.secondsLeft;
  const back = left ? `, and comes back on ${when(Date.now() / 1000 + left)}` : "";
  if (!settings.enabled) checks.push(fault(`The guard is disabled${back}.`, "Run: safe-exec enable"));
  if (settings.features.observe) {
    const remedy = `To guard, remove "observe" from ${fileOf(settings, "observe")}.`;
    checks.push(warning("The guard is only observing: it holds nothing below CRITICAL.", remedy));
  }
  return checks;
}

function logChecks({ locations: { log: file } }: Settings): Check[] {
  const problem = logProblem(file);
  if (problem) throw problem;
  const log = openForReading(file);
  const found = log && verifyLog(log);
  if (!found?.faults.length)
    return [ok(`The log can be written, and is intact (${counted(found?.lines ?? 0, "line")}).`)];
  const remedy = "`safe-exec audit verify` names the lines. To start a new log, move this one away.";
  return [fault(`The log ${file} was altered.`, remedy)];
}

/** The queue and the log hold commands and environments. The settings need only be safe from other writers. */
function modeChecks({ locations: { state, pending, log, settings } }: Settings): Check[] {
  if (isWindows) return [];
  const inside = lstatSync(state, { throwIfNoEntry: false })?.isDirectory() ? [state, pending] : [];
  const paths = [log, settings, state, ...inside.flatMap((folder) => names(folder).map((name) => join(folder, name)))];
  const checks = paths.flatMap((path): Check[] => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return [];
    if (stats.uid !== process.getuid?.()) {
      return [fault(`${path} belongs to another user.`, `Run: sudo chown "$USER" ${quoteWords([path])}`)];
    }
    // A private folder shields what is in it, and some of that is meant to be run.
    const isShielded = path.startsWith(`${state}/`) && !path.startsWith(pending);
    if (!(stats.mode & (path === settings || isShielded ? 0o022 : 0o077))) return [];
    const message = `${path} is open to other users (mode ${(stats.mode & 0o777).toString(8)}).`;
    return [fault(message, `Run: chmod ${stats.isDirectory() ? 700 : 600} ${quoteWords([path])}`)];
  });
  return checks.length > 0 ? checks : [ok("The guard's files are private.")];
}

function queueChecks(settings: Settings): Check[] {
  const queue = new Queue(settings);
  queue.prepare();
  return sweep(queue).problems.map((problem) => ({ ...faultFrom(problem), state: "warning" }));
}

function confinementChecks({ features }: Settings): Check[] {
  if (!features.confine) return [];
  const problem = confinementProblem();
  return [problem ? faultFrom(problem) : ok("Confinement is on, and a sandbox starts.")];
}

async function programChecks(key: "notify" | "reviewer", settings: Settings, machine: Machine): Promise<Check[]> {
  if (!settings.features[key]) return [];
  const { file } = programFrom(key, settings, machine.env);
  const remedy = `Correct "${key}" in ${fileOf(settings, key)}.`;
  if (!(file.includes("/") ? isProgram(file) : findProgram(machine, file))) {
    return [fault(`The ${key} program ${file} is missing or not executable.`, remedy)];
  }
  if (key === "reviewer") return [ok(`The reviewer program ${file} is installed.`)];
  const cause = await sendTest(settings, machine.env);
  if (!cause) return [ok("The notify program took a test notification. See that it arrived.")];
  return [fault(`Sent a test, and the notify program ${cause}`, `Mend it, or "notify" in ${fileOf(settings, key)}.`)];
}

export async function guardSection(
  reading: SettingsReading,
  machine: Machine,
  isIntercepting: boolean,
): Promise<Section> {
  // The test comes first, since one that works clears the failure that the settings would report.
  const notifier = await attempt(() => programChecks("notify", reading.settings, machine));
  const checks = switchChecks(reading, machine);
  // Modes come before the queue, which tightens its folders as it opens them.
  for (const step of [logChecks, modeChecks, queueChecks, checkpointWarnings, confinementChecks]) {
    checks.push(...(await attempt(() => step(reading.settings))));
  }
  checks.push(...notifier, ...(await attempt(() => programChecks("reviewer", reading.settings, machine))));
  if (!isIntercepting) {
    const message = "Nothing is intercepting: only commands that are sent through safe-exec are rated.";
    checks.push(fault(message, "Run: safe-exec setup"));
  }
  const unguarded = ["What a compiled program does, and a hostile program under your account."];
  return { name: "guard", title: "Guard", checks, unguarded };
}

/** A host that is not set up is a fault only if the user asked about it. */
export async function hostSection(standing: Standing, machine: Machine, isNamed: boolean): Promise<Section> {
  const { integration, installed, problem } = standing;
  const { name, title } = integration;
  if (problem) return { name, title, checks: [faultFrom(problem)], unguarded: [] };
  if (installed) {
    return {
      name,
      title,
      checks: [
        ...(await attempt(() => integration.prove(machine))),
        ...(await attempt(() => [questionCheck(name, machine)])),
      ],
      unguarded: integration.unguarded(machine),
    };
  }
  const missing = fault("It is not set up.", `Run: safe-exec setup ${name}`);
  return { name, title, checks: [isNamed ? missing : { ...missing, state: "warning" }], unguarded: [] };
}
