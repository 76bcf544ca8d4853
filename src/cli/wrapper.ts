import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import { isConfined, isQueueCall } from "../core/gate/confined.js";
import type { Call, Run } from "../core/gate/types.js";
import { WRAPPER } from "../core/requests/route.js";
import { sandboxFor } from "../exec/confine/sandbox.js";
import { checkLength, type Ending, type Launch, launch } from "../exec/run/launch.js";
import { captureStdin, restoredStdin, stdinIsRedirected } from "../exec/run/stdin.js";
import { guard } from "../hosts/common/guard.js";
import { agentOf } from "../model/agents.js";
import { causeOf } from "../platform/errors.js";
import { callersEnvironment, keepIgnoring } from "../platform/inheritance.js";
import { commandFrom, parseArguments, parseWait, usageError } from "./io/arguments.js";
import { caller, workingDirectory } from "./io/here.js";
import { isSubcommand } from "./io/names.js";
import { endLike, warn } from "./io/output.js";
import { commandFromBytes } from "./raw-words.js";
import { reportHold, reportRefusal } from "./screens/report.js";

interface WrapperOptions {
  wait?: Call["wait"];
  json?: boolean;
  reason?: string;
  skill?: string;
  confine?: boolean;
  unconfined?: boolean;
  /** What the agent wrote, if the command only starts a shell on that. */
  typed?: string;
}

async function launchConfined(call: Call, { settings, verdict }: Run, options: Launch): Promise<Ending> {
  const sandbox = sandboxFor({ ...call, skill: call.requester.skill, settings, verdict });
  return launch({ ...options, sandbox });
}

/** It runs outside confinement, so none of its programs may come from a folder on PATH that a confined command wrote. */
function asQueueCall(options: Launch, command: string): Launch {
  const folders = [realpathSync(process.argv[1] ?? ""), process.execPath].map((file) => dirname(file));
  return { ...options, command, env: { ...options.env, PATH: [...folders, "/usr/bin", "/bin"].join(":") } };
}

async function run(call: Call, outcome: Run, typed: string, ignoredSignals: NodeJS.Signals[]): Promise<void> {
  const { command, cwd, env } = call;
  const { settings, verdict, byPerson } = outcome;
  warn(outcome.warning);
  const timeoutSeconds = verdict && settings.features.commandTimeout;
  const options: Launch = { command, cwd, env, stdin: restoredStdin(outcome.input), timeoutSeconds, ignoredSignals };
  const isExempt = verdict && settings.features.confine && !outcome.requestId && isQueueCall(typed);
  const launching =
    !byPerson && call.confined?.(settings)
      ? launchConfined(call, outcome, options)
      : launch(isExempt ? asQueueCall(options, typed) : options);
  const ending = await launching.catch(async (error: unknown) => {
    outcome.abandon(causeOf(error));
    throw error;
  });
  const failure = outcome.finish({ exitCode: ending.exitCode });
  // What kept the start from being logged has been said once.
  if (!outcome.warning) warn(failure);
  endLike(ending);
}

function text(value: string | true | undefined): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** Rates a command, then runs or holds it. */
async function runGuarded(command: string, options: WrapperOptions): Promise<void> {
  const { wait, json = false, reason, skill, confine, unconfined, typed = command } = options;
  checkLength(command);
  const ignoredSignals = keepIgnoring();
  const env = callersEnvironment();
  const call: Call = {
    command,
    cwd: workingDirectory(),
    env,
    hostEnv: env,
    requester: { via: WRAPPER, agent: agentOf(env), skill, reason },
    terms: unconfined ? { unconfined } : undefined,
    // Switching the guard off switches the setting off, and leaves a flag that was given for this very command.
    confined: ({ features, enabled, bypass, locations }) =>
      Boolean(confine || (features.confine && enabled && !bypass && !isQueueCall(typed))) && !isConfined(locations),
    readInput: stdinIsRedirected() ? captureStdin : undefined,
    stdinIsTerminal: caller().stdinIsTerminal,
    runBy: "requester",
    wait,
    onWait: (entry) => reportHold(entry, json, true),
  };

  const outcome = await guard(call);
  if (outcome.kind === "run") return run(call, outcome, typed, ignoredSignals);
  const waitSeconds = typeof call.wait === "number" ? call.wait : Number.POSITIVE_INFINITY;
  return reportRefusal(call, outcome, json, Date.now() / 1000 - process.uptime() + waitSeconds);
}

/** `safe-exec [options] COMMAND`. */
export async function wrap(args: string[], typed?: string): Promise<void> {
  const { options, words } = parseArguments(args, {
    wait: "optional",
    reason: "value",
    json: "flag",
    skill: "value",
    confine: "flag",
    unconfined: "flag",
  });
  if (options.confine && options.unconfined) throw usageError("Give --confine or --unconfined, not both.");
  const [first = ""] = words;
  if (args[0] !== first && args.at(-words.length - 1) !== "--" && isSubcommand(first)) {
    throw usageError(`Put options after "${first}". To run a program of that name, put -- before it.`);
  }
  const mayBeMangled = words.some((word) => word.includes("\ufffd"));
  const exact = mayBeMangled ? commandFromBytes(words) : undefined;
  return runGuarded(exact ?? commandFrom(words), {
    wait: parseWait(options.wait),
    json: options.json === true,
    reason: text(options.reason),
    skill: text(options.skill),
    confine: options.confine === true,
    unconfined: options.unconfined === true,
    typed,
  });
}
