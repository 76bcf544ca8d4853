// `safe-exec hook HOST`. Most hosts run the command if a hook fails or is late, so every way out of here is an answer.
import { writeSync } from "node:fs";
import { MAX_HOST_WAIT_SECONDS } from "../core/settings/times.js";
import { DIALECT_TABLE } from "../hosts/agents/table.js";
import { ask, faultNotice } from "../hosts/common/ask.js";
import { finish } from "../hosts/common/guard.js";
import { callFrom, endingFrom } from "../hosts/hook/call.js";
import type { Dialect } from "../hosts/hook/host.js";
import { badInput, type Fields, readPayload } from "../hosts/hook/payload.js";
import { promptOf } from "../hosts/hook/prompt.js";
import { debug } from "../platform/debug.js";
import { escapeText } from "../platform/display.js";
import { causeOf, EXIT, GuardError } from "../platform/errors.js";
import { before, die, type LastWords } from "./deadline.js";
import { parseArguments, parseWait, usageError } from "./io/arguments.js";

/** With a reason on stderr, this status blocks the call in every host. */
const BLOCK = 2;
const INPUT_SECONDS = 5;
/** How long before the host's deadline the hook gives up. */
const MARGIN_SECONDS = 2;
/** What an approved call may still need, to copy the files that `undo` would restore. */
const COPY_SECONDS = 25;
/** A refusal is one write, which a pipe must take whole. */
const MAX_REASON_LENGTH = 4000;

const USAGE = `Usage: safe-exec hook HOST [--wait=SECONDS] [--timeout=SECONDS] [--after]
Reads a host's tool call on stdin, and refuses it if it needs a person. \`safe-exec setup HOST\` installs it.
HOST is one of ${[...DIALECT_TABLE.keys()].join(", ")}.
  --wait=SECONDS     wait so long for a decision; 0 refuses at once and leaves the request pending
  --timeout=SECONDS  the time that the host's settings give the hook, which answers before then
  --after            the call has ended: log its outcome and close its step; prints nothing and exits 0
`;

function refusal(host: Dialect, reason: string): string {
  return `${JSON.stringify(host.deny(reason.slice(0, MAX_REASON_LENGTH)))}\n`;
}

function refuse(host: Dialect, reason: string): never {
  try {
    writeSync(1, refusal(host, reason));
    process.exit(0);
  } catch {
    process.exit(BLOCK);
  }
}

function lastWords(host: Dialect, reason: string): LastWords {
  return { stdout: refusal(host, reason), stderr: `${reason}\n` };
}

function readInput(host: Dialect, seconds: number): Promise<Fields> {
  const giveUp = () => die(lastWords(host, faultNotice(badInput(`did not end within ${seconds} seconds`))));
  const timer = setTimeout(giveUp, seconds * 1000);
  return readPayload().finally(() => clearTimeout(timer));
}

function readOptions(args: string[], host: Dialect): { wait?: number; timeout: number } {
  const { options, words } = parseArguments(args, { wait: "optional", timeout: "value" });
  if (words.length > 0) throw usageError(`Unexpected argument ${words[0]}.`);
  const timeout = Number(options.timeout ?? host.timeout);
  if (!(timeout >= 5 && timeout <= 86_400)) throw usageError("--timeout takes from 5 to 86400 seconds.");
  if (options.wait === undefined) return { timeout };
  const wait = parseWait(options.wait);
  return { timeout, wait: wait === "expiry" ? MAX_HOST_WAIT_SECONDS : (wait ?? 0) };
}

/** An approval must not be spent on a call that its host has given up. */
function leaveWithParent(host: Dialect, parent: number): void {
  setInterval(() => process.ppid === parent || refuse(host, "safe-exec: the call was cancelled."), 50).unref();
}

async function judge(host: Dialect, args: string[]): Promise<void> {
  const { wait, timeout } = readOptions(args, host);
  const parent = process.ppid;
  const secondsLeft = () => timeout - MARGIN_SECONDS - process.uptime();
  const late = () =>
    faultNotice(new GuardError(EXIT.internal, `There was no answer within the host's ${timeout} seconds.`));
  const deadline = {
    seconds: timeout - MARGIN_SECONDS,
    giveUp: () => refuse(host, late()),
    lastWords: () => lastWords(host, late()),
  };

  const payload = await readInput(host, Math.min(INPUT_SECONDS, timeout - MARGIN_SECONDS));
  let yes = host.allow;
  await before(deadline, async () => {
    const call = callFrom(host, payload, { ...process.env });
    if (!call) return;
    const maxWait = Math.min(MAX_HOST_WAIT_SECONDS, Math.max(0, secondsLeft() - COPY_SECONDS, secondsLeft() / 2));
    const answerBy = performance.now() + secondsLeft() * 1000;
    const answer = await ask({
      ...call,
      wait,
      maxWait,
      deadline: answerBy,
      onWait: () => leaveWithParent(host, parent),
    });
    if (!answer.allow) refuse(host, answer.reason);
    const { question } = answer.outcome;
    if (question) yes = promptOf(host)?.ask(question) ?? refuse(host, question);
  });
  if (yes) writeSync(1, `${JSON.stringify(yes)}\n`);
}

/** The call is over, and whatever a hook says now may reach the model. A lasting fault blocks the next call, with its cause. */
async function noteEnd(host: Dialect): Promise<void> {
  try {
    const payload = await readPayload();
    const env = { ...process.env };
    const ending = endingFrom(host, payload, env);
    const call = ending && callFrom(host, payload, env);
    const failure = call && (await finish({ ...call, runBy: "host", wait: undefined }, ending));
    if (failure) throw failure;
  } catch (error) {
    debug("outcome not logged", { cause: causeOf(error) });
  }
}

export async function hook([name = "", ...args]: string[]): Promise<void> {
  if (name === "--help" || name === "-h") return void writeSync(1, USAGE);
  const host = DIALECT_TABLE.get(name)?.();
  if (!host) {
    writeSync(2, `safe-exec: ${name ? `There is no hook for "${escapeText(name)}".` : "Name a host."}\n${USAGE}`);
    process.exitCode = BLOCK;
    return;
  }
  if (args.includes("--after")) return noteEnd(host);
  const fault = (error: unknown) => refuse(host, faultNotice(error));
  process.prependListener("uncaughtException", fault);
  await judge(host, args).catch(fault);
}
