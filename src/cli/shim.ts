// What a PATH stand-in (bin/stand-in.bash) asks before it becomes the real program. The answer is a line on stdout.

import { randomUUID } from "node:crypto";
import { readFileSync, realpathSync, writeFile, writeFileSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { isConfined } from "../core/gate/confined.js";
import type { Call, Outcome } from "../core/gate/types.js";
import { rate } from "../core/judge/rate.js";
import { holdNotice } from "../core/requests/notice.js";
import { SHIM } from "../core/requests/route.js";
import type { Entry } from "../core/requests/state.js";
import { readSettings } from "../core/settings/load.js";
import { captureStdin, stdinIsRedirected } from "../exec/run/stdin.js";
import { guard } from "../hosts/common/guard.js";
import { startWatcher, watchForEnd } from "../hosts/shims/ending.js";
import { grantLeases } from "../hosts/shims/lease.js";
import { findBuild } from "../hosts/shims/origin.js";
import { actsOnPathsOnly } from "../hosts/shims/tools.js";
import { commandOf, mktempTrees, readWords } from "../hosts/shims/words.js";
import type { Input } from "../model/action.js";
import { agentOf } from "../model/agents.js";
import type { Terms } from "../model/terms.js";
import { findWorkspace } from "../paths/workspace.js";
import { debug } from "../platform/debug.js";
import { diskFiles } from "../platform/disk.js";
import { EXIT, writeFailure } from "../platform/errors.js";
import { keepIgnoring } from "../platform/inheritance.js";
import { PRIVATE_FILE } from "../platform/locations.js";
import { stampOf } from "../platform/process.js";
import { processReader } from "../platform/processes.js";
import { quoteWords } from "../platform/quote.js";
import { usageError } from "./io/arguments.js";
import { warn } from "./io/output.js";
import { reportRefusal } from "./screens/report.js";

const WORDS_DESCRIPTOR = 3;

/** A script may delete its own directory and carry on. Its calls are then rated from where that was. */
function currentDirectory(): string {
  try {
    return process.cwd();
  } catch {
    return resolve("/", process.env.PWD ?? "");
  }
}

/** Ends a wait when the stand-in has been killed, so that an approval is left for a retry instead of being spent. */
function whileAlive(standIn: number): AbortSignal {
  const controller = new AbortController();
  setInterval(() => process.ppid === standIn || controller.abort(), 50).unref();
  return controller.signal;
}

/** Hands input that had to be read back to the stand-in, through a file that the stand-in deletes. */
function answerWith(input: Input | undefined): string {
  if (!input || input.kind === "none" || input.kind === "terminal") return "run";
  const seen = "bytes" in input ? input.bytes : Buffer.alloc(0);
  // A paused stream goes on filling its buffer during a wait.
  const late = input.kind === "complete" ? null : (process.stdin.read() as Buffer | null);
  const bytes = Buffer.concat([seen, late ?? Buffer.alloc(0)]);
  if (bytes.length === 0) return "run";
  const file = join(tmpdir(), `safe-exec-input-${randomUUID()}`);
  try {
    writeFileSync(file, bytes, { flag: "wx", mode: PRIVATE_FILE });
  } catch (error) {
    throw writeFailure("the command's input to", file, error);
  }
  return `${input.kind === "complete" ? "run-with" : "run-after"} ${file}`;
}

/** process.stderr would make a pipe non-blocking for the whole wait, and fail the writes of a parallel build. */
function announce(entry: Entry): void {
  writeFile(2, `${holdNotice(entry, true)}\n`, (error) => error && debug("could not show the notice", { error }));
}

async function refuse(call: Call, outcome: Exclude<Outcome, { kind: "run" }>): Promise<void> {
  await reportRefusal({ ...call, wait: undefined }, outcome, false);
  // Another process may have spent the approval, but this call has not run.
  process.exitCode ||= EXIT.held;
}

export async function standIn([pid, parent, HOME, ps = ""]: string[]): Promise<void> {
  if (pid === "end") return watchForEnd();
  if (!Number(pid)) throw usageError("--stand-in is for the programs that `safe-exec setup shims` makes.");
  keepIgnoring();
  const words = readWords(readFileSync(WORDS_DESCRIPTOR));
  const env = { ...process.env };
  const hostEnv = { ...env, HOME };
  const here = currentDirectory();
  const build = findBuild(Number(parent), env, processReader(ps));
  const start = build && (diskFiles.kind(build.start) ? realpathSync(build.start) : "/");
  const { settings, problem } = readSettings(hostEnv, start ?? here);

  // Wherever a script has gone, its calls are judged from the workspace that it began in.
  const workspaceOf = (directory: string) => findWorkspace(directory, settings.locations.home, diskFiles);
  const workspace = start && workspaceOf(start);
  const hasLeft = start !== undefined && start !== here && !(workspace && workspaceOf(here) === workspace);
  const cwd = hasLeft ? start : here;
  const prefix = hasLeft ? `${quoteWords(["cd", here])} && ` : "";
  const terms: Terms = { nestedIn: start, trustInput: true, ownTrees: mktempTrees(words, here) };
  const rateWith = (command: string, kind: "none" | "idle") =>
    rate({ command, cwd, env, input: { kind }, terms }, settings);
  const command = prefix + commandOf(words, (part) => rateWith(prefix + part, "none"));

  // Input is read only if it is code. Otherwise it may be meant for a later command, as in a `while read` loop.
  const takesCode = () => rateWith(command, "idle").findings.length > rateWith(command, "none").findings.length;
  const isFileTool = actsOnPathsOnly(words[0] ?? "");
  const program = stampOf(Number(pid));
  const call: Call = {
    command,
    callId: `${pid}.${program.started ?? Date.now()}`,
    cwd,
    env,
    hostEnv,
    terms,
    requester: { via: SHIM, agent: agentOf(env) },
    readInput: !isFileTool && stdinIsRedirected() && takesCode() ? captureStdin : undefined,
    runBy: "host",
    wait: build ? "expiry" : "host",
    signal: whileAlive(Number(pid)),
    onWait: announce,
  };

  const outcome = await guard(call);
  if (outcome.kind !== "run") return refuse(call, outcome);
  warn(outcome.warning);
  try {
    // While the guard is off, broken settings let a call through. The lease would outlast that.
    if (build && start && isFileTool && !problem) grantLeases({ ...build, start }, env, outcome.settings);
  } catch (error) {
    // Without a lease a build is only slower.
    debug("could not grant a lease", { error });
  }
  // A call inside a build is a part of it, and its step stays open for what the build does next.
  const { locations } = outcome.settings;
  if (!build && !isConfined(locations)) {
    const watched = { call: { ...call, signal: undefined }, program, log: locations.log };
    await startWatcher(process.argv[1] ?? "", watched);
  }
  writeSync(1, answerWith(outcome.input));
  // Leaving at once keeps an open stdin from taking more of the program's input.
  process.exit(0);
}
