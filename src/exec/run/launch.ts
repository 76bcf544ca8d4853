import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import type { Readable, Writable } from "node:stream";
import { isatty } from "node:tty";
import { CHILD_MARKER } from "../../model/agents.js";
import type { Environment } from "../../model/environment.js";
import { causeOf, EXIT, errorCode, GuardError, isGuardError } from "../../platform/errors.js";
import { gitBash } from "../../platform/git-bash.js";
import { restoring, withShellOptions } from "../../platform/inheritance.js";
import { inheritedDescriptors } from "../../platform/open-files.js";
import { quoteWords } from "../../platform/quote.js";
import { isWindows } from "../../platform/system.js";
import { TimeLimit } from "./time-limit.js";

export interface Launch {
  command: string;
  cwd: string;
  env: Environment;
  /** Bytes to feed, then whatever `rest` still gives. */
  stdin: "inherit" | "ignore" | { bytes: Uint8Array; rest?: Readable };
  /** Takes the output, which otherwise goes straight to this process's own streams. */
  onOutput?: (stream: "stdout" | "stderr", chunk: Buffer) => void;
  /** Ends the command and its children after this long. */
  timeoutSeconds?: number;
  ignoredSignals?: NodeJS.Signals[];
  sandbox?: Sandbox;
}

/** Starts bash in some other way than as a child. The descriptors from `free` up are its to use. */
export type Sandbox = (
  bash: string[],
  free: number,
) => { argv: string[]; descriptors: number[]; attach(child: ChildProcess): Running };

export interface Running {
  kill(signal: NodeJS.Signals): void;
  /** The processes from which all of the command's others descend. */
  roots(): number[];
  ended: Promise<[code: number, signal: null] | [code: null, signal: NodeJS.Signals]>;
}

export interface Ending {
  /** The command's own status, or 128 plus the signal that ended it. */
  exitCode: number;
  /** Ctrl-C ended it. */
  interrupted: boolean;
}

// Node's "pipes" are sockets, which /dev/stdin and /dev/stderr cannot reopen, so `cat` puts a real pipe in between.
// The second `cat` keeps a background child from dying of SIGPIPE once this process has gone.
const RELAY = "trap '' INT QUIT; command -p cat 2>/dev/null || command -p cat >/dev/null 2>&1";
const PIPE_IN = " < <(command -p cat 2>/dev/null)";
const PIPE_OUT = ` > >(${RELAY}) 2> >(exec >&2; ${RELAY})`;

function bashArguments({ command, env, stdin, onOutput }: Launch, restore: string): string[] {
  const pipes = (typeof stdin === "object" ? PIPE_IN : "") + (onOutput ? PIPE_OUT : "");
  // Without --norc, bash takes a socket on stdin for a remote login and reads ~/.bashrc.
  const bash = ["--norc", "-c", "--"];
  if (!pipes && !restore) return [...bash, command];
  const start = quoteWords([...withShellOptions(env), "bash", ...bash]);
  return ["--norc", "-p", "-c", `set +p; ${restore}exec ${start} "$1"${pipes}`, "bash", command];
}

const FROM_KEYBOARD: NodeJS.Signals[] = ["SIGINT", "SIGQUIT"];
const RELAYED: NodeJS.Signals[] = [...FROM_KEYBOARD, "SIGTERM", "SIGHUP", "SIGUSR1", "SIGUSR2", "SIGALRM"];

function onTerminal(): boolean {
  return [0, 1, 2].some(isatty);
}

/** Gives output that is still on its way two seconds; a background child may hold the pipes for ever. */
async function drain(child: ChildProcess): Promise<void> {
  // Counting turns, not time, keeps a slow reader of our own output from using up the allowance.
  for (let turn = 0; turn < 200 && (child.stdout?.readable || child.stderr?.readable); turn++) {
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  for (const stream of [child.stdin, child.stdout, child.stderr]) stream?.destroy();
}

/** Linux passes at most 128 KiB, its terminator included, as one argument. The limit is the same everywhere. */
const MAX_COMMAND_BYTES = 128 * 1024 - 1;

function tooLong(): GuardError {
  return new GuardError(
    EXIT.usage,
    "The command is longer than the system can pass to bash (128 KiB).",
    "Put it in a script file and run that.",
  );
}

/** Refuses a command that could never start, before anyone is asked about it. */
export function checkLength(command: string): void {
  if (Buffer.byteLength(command) > MAX_COMMAND_BYTES) throw tooLong();
}

function cannotStart(error: unknown): GuardError {
  if (errorCode(error) === "E2BIG") return tooLong();
  return new GuardError(
    EXIT.internal,
    `Cannot start bash (${errorCode(error) ?? causeOf(error)}).`,
    "Check that bash is on the command's PATH and that its directory can be entered.",
  );
}

/** `pipe` would open this process's stdout and stderr, which makes them non-blocking for the child too. */
function feed(from: Readable, to: Writable): void {
  to.on("drain", () => from.resume());
  from.on("data", (chunk) => to.write(chunk) || from.pause()).on("end", () => to.end());
  from.resume();
}

/** Says that the command was ended, with the status that timeout(1) gives. */
function timedOut({ onOutput, timeoutSeconds }: Launch): Ending {
  const notice = `safe-exec: the command ran longer than commandTimeout (${timeoutSeconds} s) and was ended, with its children. It may be partly done.\n`;
  if (onOutput) onOutput("stderr", Buffer.from(notice));
  else process.stderr.on("error", () => {}).write(notice);
  return { exitCode: 124, interrupted: false };
}

/** The `stdio` entries from 3 up that hand a child what this process inherited. */
function higherDescriptors(): (number | "ignore")[] {
  const inherited = inheritedDescriptors();
  const range = Array.from({ length: Math.max(2, ...inherited) - 2 }, (_, index) => index + 3);
  return range.map((descriptor) => (inherited.includes(descriptor) ? descriptor : "ignore"));
}

export function asChild(child: ChildProcess): Running {
  return {
    kill: (signal) => child.kill(signal),
    roots: () => (child.pid ? [child.pid] : []),
    ended: once(child, "exit") as Running["ended"],
  };
}

/** Runs a command in bash in the foreground of this process, passing on its signals. Rejects if bash cannot start. */
export async function launch(options: Launch): Promise<Ending> {
  const { stdin, onOutput, timeoutSeconds = 0 } = options;
  const input = typeof stdin === "object" ? "pipe" : stdin;
  const stdio: StdioOptions = onOutput
    ? [input, "pipe", "pipe"]
    : [input, "inherit", "inherit", ...higherDescriptors()];

  const windows = isWindows ? gitBash(options.command, options.env) : undefined;
  const { code: restore, env } = restoring(options.env, options.ignoredSignals ?? []);
  const bash = windows?.argv ?? ["bash", ...bashArguments(options, restore)];
  const boxed = options.sandbox?.(bash, stdio.length);
  const [program = "bash", ...args] = boxed?.argv ?? bash;
  const limit = timeoutSeconds ? new TimeLimit() : undefined;

  let running: Running | undefined;
  // A terminal sends its keys' signals to the whole process group, and a second SIGINT often means "abort now".
  const relay = (signal: NodeJS.Signals) => {
    if (!(FROM_KEYBOARD.includes(signal) && onTerminal())) running?.kill(signal);
  };
  for (const signal of RELAYED) process.on(signal, relay);
  try {
    const child = spawn(program, args, {
      cwd: options.cwd,
      env: { ...env, ...windows?.env, [CHILD_MARKER]: "1", ...limit?.marker },
      stdio: [...stdio, ...(boxed?.descriptors ?? [])],
    });
    running = boxed?.attach(child) ?? asChild(child);
    limit?.start(timeoutSeconds, running.roots);
    if (typeof stdin === "object" && child.stdin) {
      // A command may end without reading all of its input.
      child.stdin.on("error", () => {}).write(stdin.bytes);
      if (stdin.rest) feed(stdin.rest, child.stdin);
      else child.stdin.end();
    }
    child.stdout?.on("data", (chunk: Buffer) => onOutput?.("stdout", chunk));
    child.stderr?.on("data", (chunk: Buffer) => onOutput?.("stderr", chunk));
    const [code, signal] = await running.ended;
    const late = (await limit?.hasRunOut()) && timedOut(options);
    await drain(child);
    if (late) return late;
    if (signal === null) return { exitCode: code, interrupted: false };
    return { exitCode: 128 + constants.signals[signal], interrupted: signal === "SIGINT" && onTerminal() };
  } catch (error) {
    throw isGuardError(error) ? error : cannotStart(error);
  } finally {
    limit?.cancel();
    if (typeof stdin === "object") stdin.rest?.destroy();
    for (const signal of RELAYED) process.off(signal, relay);
  }
}
