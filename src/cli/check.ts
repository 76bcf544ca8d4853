import { type Forecast, forecast } from "../core/gate/forecast.js";
import { masked } from "../core/secrets/index.js";
import { loadSettings } from "../core/settings/load.js";
import { parts } from "../hosts/common/guard.js";
import { toolActionFrom } from "../languages/tool-calls/render.js";
import { type Action, type ShellName, shellNamed } from "../model/action.js";
import { colorsFor, inRiskColor } from "../platform/colors.js";
import { toJson } from "../platform/display.js";
import { causeOf, EXIT } from "../platform/errors.js";
import { checkBatch } from "./batch.js";
import { commandFrom, parseArguments, usageError } from "./io/arguments.js";
import { workingDirectory } from "./io/here.js";
import { print, tell } from "./io/output.js";
import { explain } from "./screens/explain.js";

const STATUSES = { run: 0, hold: EXIT.held, deny: EXIT.refused };
const CONSEQUENCES = { run: "would run", hold: "would be held for approval", deny: "would be denied" };
const MODES = {
  agent_auto: " in agent mode",
  nothing_to_lose: " because at this moment nothing would be lost",
  observing: " because the guard is only observing; otherwise it would be held",
};

function describe(given: string, { risk, decision, mode, always, ...verdict }: Forecast): string {
  const { command, findings } = masked({ command: given, findings: verdict.findings });
  const colors = colorsFor("stdout");
  const headline = `${inRiskColor(colors, risk)}: ${CONSEQUENCES[decision]}${mode ? MODES[mode] : ""}${always ? ` by standing approval (${always.join(", ")})` : ""}`;
  if (findings.length === 0) return headline;
  return [headline, ...explain(command, findings, colors)].join("\n\n");
}

function shellFrom(name: unknown): ShellName {
  try {
    return shellNamed(name);
  } catch (error) {
    throw usageError(causeOf(error));
  }
}

function toolCallFrom(tool: string, words: string[]): Action {
  if (words.length > 1) throw usageError("check --tool takes the arguments as one JSON object.");
  try {
    return toolActionFrom({ tool, arguments: JSON.parse(words[0] ?? "{}") });
  } catch (error) {
    throw usageError(error instanceof SyntaxError ? "The tool's arguments are not valid JSON." : causeOf(error));
  }
}

/** `safe-exec check`: rates and explains. It runs nothing and writes nothing. */
export async function check(args: string[]): Promise<void> {
  const { options, words } = parseArguments(args, {
    json: "flag",
    batch: "flag",
    skill: "value",
    shell: "value",
    tool: "value",
  });
  const shell = shellFrom(options.shell ?? "bash");
  const cwd = workingDirectory();
  const env = { ...process.env };
  if (options.batch && (words.length > 0 || options.tool))
    throw usageError("check --batch reads its commands from standard input.");
  const settings = loadSettings(env, cwd);
  if (options.batch) return checkBatch(env, cwd, settings, shell);

  const action =
    typeof options.tool === "string" ? toolCallFrom(options.tool, words) : { command: commandFrom(words), shell };
  const skill = typeof options.skill === "string" ? options.skill : undefined;
  const verdict = forecast({ ...action, cwd, env, skill }, settings, parts);
  const { risk, decision, mode, always, findings, workspace, effects } = verdict;
  print(
    options.json
      ? toJson({ risk, decision, mode, always, findings, workspace, effects })
      : describe(action.command, verdict),
  );
  if (!settings.enabled || settings.bypass) tell("safe-exec: The guard is off, so at present everything runs.");
  else if (settings.features.observe && mode !== "observing")
    tell("safe-exec: The guard is only observing: it holds nothing below CRITICAL.");
  process.exitCode = STATUSES[decision];
}
