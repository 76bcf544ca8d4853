// `safe-exec hook HOST`. Most hosts run the command if a hook fails or is late, so every way out of here is an answer.
import { writeSync } from "node:fs";
import { MAX_HOST_WAIT_SECONDS } from "../core/settings/times.js";
import { ask, faultNotice } from "../hosts/common/ask.js";
import { ADAPTERS, type Adapter, type HookHost } from "../hosts/hook/adapters.js";
import { callFrom } from "../hosts/hook/call.js";
import { badInput, type Fields, readPayload } from "../hosts/hook/payload.js";
import { escapeText } from "../platform/display.js";
import { EXIT, GuardError } from "../platform/errors.js";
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

const USAGE = `Usage: safe-exec hook HOST [--wait=SECONDS] [--timeout=SECONDS]
Reads a host's tool call on stdin, and refuses it if it needs a person. \`safe-exec setup HOST\` installs it.
HOST is one of ${Object.keys(ADAPTERS).join(", ")}.
  --wait=SECONDS     wait so long for a decision; 0 refuses at once and leaves the request pending
  --timeout=SECONDS  the time that the host's settings give the hook, which answers before then
`;

function refusal(adapter: Adapter, reason: string): string {
  return `${JSON.stringify(adapter.deny(reason.slice(0, MAX_REASON_LENGTH)))}\n`;
}

function refuse(adapter: Adapter, reason: string): never {
  try {
    writeSync(1, refusal(adapter, reason));
    process.exit(0);
  } catch {
    process.exit(BLOCK);
  }
}

function lastWords(adapter: Adapter, reason: string): LastWords {
  return { stdout: refusal(adapter, reason), stderr: `${reason}\n` };
}

function readInput(adapter: Adapter, seconds: number): Promise<Fields> {
  const giveUp = () => die(lastWords(adapter, faultNotice(badInput(`did not end within ${seconds} seconds`))));
  const timer = setTimeout(giveUp, seconds * 1000);
  return readPayload().finally(() => clearTimeout(timer));
}

function readOptions(args: string[], adapter: Adapter): { wait?: number; timeout: number } {
  const { options, words } = parseArguments(args, { wait: "optional", timeout: "value" });
  if (words.length > 0) throw usageError(`Unexpected argument ${words[0]}.`);
  const timeout = Number(options.timeout ?? adapter.timeout);
  if (!(timeout >= 5 && timeout <= 86_400)) throw usageError("--timeout takes from 5 to 86400 seconds.");
  if (options.wait === undefined) return { timeout };
  const wait = parseWait(options.wait);
  return { timeout, wait: wait === "expiry" ? MAX_HOST_WAIT_SECONDS : (wait ?? 0) };
}

/** An approval must not be spent on a call that its host has given up. */
function leaveWithParent(adapter: Adapter, parent: number): void {
  setInterval(() => process.ppid === parent || refuse(adapter, "safe-exec: the call was cancelled."), 50).unref();
}

async function judge(host: HookHost, args: string[]): Promise<void> {
  const adapter: Adapter = ADAPTERS[host];
  const { wait, timeout } = readOptions(args, adapter);
  const parent = process.ppid;
  const secondsLeft = () => timeout - MARGIN_SECONDS - process.uptime();
  const late = () =>
    faultNotice(new GuardError(EXIT.internal, `There was no answer within the host's ${timeout} seconds.`));
  const deadline = {
    seconds: timeout - MARGIN_SECONDS,
    giveUp: () => refuse(adapter, late()),
    lastWords: () => lastWords(adapter, late()),
  };

  const payload = await readInput(adapter, Math.min(INPUT_SECONDS, timeout - MARGIN_SECONDS));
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
      onWait: () => leaveWithParent(adapter, parent),
    });
    if (!answer.allow) refuse(adapter, answer.reason);
  });
  if (adapter.allow) writeSync(1, `${JSON.stringify(adapter.allow)}\n`);
}

export async function hook([host = "", ...args]: string[]): Promise<void> {
  if (host === "--help" || host === "-h") return void writeSync(1, USAGE);
  if (!Object.hasOwn(ADAPTERS, host)) {
    writeSync(2, `safe-exec: ${host ? `There is no hook for "${escapeText(host)}".` : "Name a host."}\n${USAGE}`);
    process.exitCode = BLOCK;
    return;
  }
  const fault = (error: unknown) => refuse(ADAPTERS[host as HookHost], faultNotice(error));
  process.prependListener("uncaughtException", fault);
  await judge(host as HookHost, args).catch(fault);
}
