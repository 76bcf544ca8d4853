import type { Command } from "commander";
import { isConfined } from "../../core/gate/confined.js";
import { logEndOfPause } from "../../core/gate/resume.js";
import { logProblem } from "../../core/log/writable.js";
import { type Field, fields } from "../../core/requests/notice.js";
import { Queue } from "../../core/requests/store.js";
import { sweep } from "../../core/requests/sweep.js";
import { FLOOR_FILE } from "../../core/settings/floor.js";
import { readSettings, type Settings, type SettingsReading } from "../../core/settings/load.js";
import { isOnFloor } from "../../core/settings/sources.js";
import { counted, escapeText } from "../../platform/display.js";
import { duration, when } from "../../platform/time.js";
import { checkpointWarnings } from "../../recovery/history/trouble.js";
import { thisMachine } from "../../setup/common/machine.js";
import { inspectSettings } from "../../setup/inspect-settings.js";
import { type Standing, survey } from "../../setup/survey.js";
import { print, tell, warn } from "../io/output.js";
import { place } from "../io/session.js";
import { fitted } from "../screens/fit.js";
import { describeSources } from "../screens/sources.js";

function headline({ settings, problem, ownProblem }: SettingsReading, logFails: boolean): string {
  if (settings.bypass) return "safe-exec is disabled in this shell by SAFE_EXEC_DISABLE: every command runs unasked.";
  if (ownProblem) return "safe-exec is enabled, and runs nothing until its settings are mended.";
  if (problem && settings.enabled)
    return "safe-exec is enabled, and runs nothing here until the project's settings are mended.";
  const state = settings.enabled ? "enabled" : "disabled";
  if (logFails) return `safe-exec is ${state}, and runs nothing until its log can be written.`;
  if (!settings.enabled) return "safe-exec is disabled: every command runs unasked.";
  return settings.features.observe
    ? "safe-exec is only observing: it logs, and holds nothing below CRITICAL."
    : "safe-exec is enabled.";
}

function holds({ features, policy }: Settings): string {
  if (features.observe) return "only CRITICAL; for what would have asked: safe-exec audit digest";
  return policy.agentMode ? "HIGH and above (agent mode)" : "MEDIUM and above";
}

function interception(standings: Standing[]): string {
  const installed = standings
    .flatMap((each) => (each.installed && !each.obstacle ? each.integration.title : []))
    .join(", ");
  if (installed) return `set up to intercept in ${installed}; to prove it: safe-exec doctor`;
  return "nothing is intercepting; to guard an agent: safe-exec setup";
}

export function status(command: Command): void {
  command.description("say whether the guard is on and intercepting, and where each setting comes from").action(() => {
    const reading = readSettings(process.env, place().cwd);
    const { settings } = reading;
    const left = settings.pause?.secondsLeft;
    logEndOfPause(settings);
    const { pending, problems } = sweep(new Queue(settings));
    // A confined command cannot write the log, and the guard outside it can.
    const logFailure = isConfined(settings.locations) ? undefined : logProblem(settings.locations.log);
    const standings = survey(thisMachine(process.env, place().cwd, settings));
    print(headline(reading, logFailure !== undefined));
    print(
      fields([
        ["Back on", left ? when(Date.now() / 1000 + left) : undefined],
        ["Hosts", interception(standings)],
        ...standings.map(
          ({ integration, obstacle }): Field => ["Off in", obstacle && `${integration.title}: ${obstacle}`],
        ),
        ["Pending", counted(pending.length, "request")],
        ["Holds", holds(settings)],
        ["Expiry", duration(settings.timeoutSeconds)],
        ["Floor", isOnFloor(settings.sources) && FLOOR_FILE],
        ["Settings", settings.locations.settings + (settings.locked ? " (locked)" : "")],
        ["Project", settings.projectFile],
        ["Log", settings.locations.log],
      ]),
    );
    for (const line of describeSources(settings, process.env)) print(line);
    [reading.problem, logFailure, ...problems, ...standings.map(({ problem }) => problem)].forEach(warn);
    for (const { message, remedy } of [
      ...inspectSettings(settings, process.env, place().cwd),
      ...checkpointWarnings(settings),
    ]) {
      tell(fitted(escapeText(`safe-exec: ${message} ${remedy}`), process.stderr.columns));
    }
  });
}
