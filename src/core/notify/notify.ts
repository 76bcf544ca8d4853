import { spawn } from "node:child_process";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../../model/environment.js";
import { debug } from "../../platform/debug.js";
import { escapeText } from "../../platform/display.js";
import { causeOf, EXIT, GuardError } from "../../platform/errors.js";
import { remove } from "../../platform/files.js";
import { PRIVATE_FILE } from "../../platform/locations.js";
import { isInstalled } from "../../platform/programs.js";
import { nativePath } from "../../platform/system.js";
import type { Request } from "../requests/records.js";
import type { Queue } from "../requests/store.js";
import { programFrom } from "../settings/programs.js";
import { fileOf } from "../settings/sources.js";
import { type Delivery, deliveryOf, recordFailure } from "./failure.js";

const MAX_BODY_COMMAND = 200;

/** A request as `show --json` prints it, with its secrets masked. */
type Shown = Pick<Request, "id" | "command" | "risk" | "reason" | "requester">;

function payload(request: Shown): string {
  const { id, command, risk, reason, requester } = request;
  const shown = command.length > MAX_BODY_COMMAND ? `${command.slice(0, MAX_BODY_COMMAND)}…` : command;
  const title = `safe-exec: ${risk.toUpperCase()} request from ${escapeText(requester?.agent ?? requester?.via ?? "")}`;
  const body = [shown, reason, `safe-exec-approve ${id}`].map(escapeText).join("\n");
  return `${JSON.stringify({ version: 1, ...request, title, body })}\n`;
}

/** Unlike a pipe, a file needs neither a reader that keeps up nor a writer that stays. */
function openLetter(queue: Queue, request: Shown): number {
  const letter = queue.file(request.id, "notice");
  writeFileSync(letter, payload(request), { flag: "wx", mode: PRIVATE_FILE });
  const input = openSync(letter, "r");
  remove(letter);
  return input;
}

/** Returns why the program could not be started. */
function start(queue: Queue, request: Shown, delivery: Delivery, program: ReturnType<typeof programFrom>) {
  const { file, args, options } = program;
  if (!isInstalled(file, options.env)) return "it is missing or not executable";
  let input: number | undefined;
  try {
    input = openLetter(queue, request);
    const words = [nativePath(join(__dirname, "notifier.cjs")), JSON.stringify(delivery), file, ...args];
    const child = spawn(process.execPath, words, { ...options, stdio: [input, "ignore", "ignore"] });
    child.on("error", (error) => debug("notify failed", { error })).unref();
    return child.pid ? undefined : "no process could be made for it";
  } catch (error) {
    return causeOf(error);
  } finally {
    if (input !== undefined) closeSync(input);
  }
}

/** Starts the `notify` program on a new request and lets go of it. Returns the failure if it could not start. */
export function notify(queue: Queue, request: Shown, env: Environment): Error | undefined {
  const { settings } = queue;
  if (!settings.features.notify) return undefined;
  const program = programFrom("notify", settings, env);
  const delivery = deliveryOf(settings, request.id);
  const cause = start(queue, request, delivery, program);
  if (!cause) return undefined;
  try {
    recordFailure(delivery, `did not start: ${cause}`);
  } catch (error) {
    debug("a failed notification was not recorded", { error });
  }
  return new GuardError(
    EXIT.badSettings,
    `The notify program ${program.file} did not start: ${cause}.`,
    `Nobody was notified. The user can correct "notify" in ${fileOf(settings, "notify")}.`,
  );
}
