import { spawn } from "node:child_process";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { debug } from "./debug.js";
import { escapeText } from "./display.js";
import type { Environment } from "./environment.js";
import { causeOf, EXIT, GuardError } from "./errors.js";
import { requestJson } from "./gate/notice.js";
import { PRIVATE_FILE } from "./locations.js";
import { programFrom } from "./outside.js";
import { remove } from "./queue/files.js";
import type { Entry } from "./queue/state.js";
import type { Queue } from "./queue/store.js";

const MAX_BODY_COMMAND = 200;

function payload(entry: Entry): string {
  const request = requestJson(entry);
  const { id, command, risk, reason, requester } = request;
  const shown = command.length > MAX_BODY_COMMAND ? `${command.slice(0, MAX_BODY_COMMAND)}…` : command;
  const title = `safe-exec: ${risk.toUpperCase()} request from ${escapeText(requester?.agent ?? requester?.via ?? "")}`;
  const body = [shown, reason, `safe-exec-approve ${id}`].map(escapeText).join("\n");
  return `${JSON.stringify({ version: 1, ...request, title, body })}\n`;
}

/** Starts the `notify` program on a new request and lets go of it. Returns the failure if it could not start. */
export function notify(queue: Queue, entry: Entry, env: Environment): Error | undefined {
  const { notify: setting } = queue.settings.features;
  if (!setting) return undefined;
  const { file, args, options } = programFrom(setting, queue.settings, env);
  const failure = (cause: string) =>
    new GuardError(
      EXIT.badSettings,
      `The notify program ${file} did not start: ${cause}.`,
      `Nobody was notified. The user can correct "notify" in ${queue.settings.locations.settings}.`,
    );
  try {
    // Unlike a pipe, a file needs neither a reader that keeps up nor a writer that stays.
    const letter = queue.file(entry.request.id, "notice");
    writeFileSync(letter, payload(entry), { flag: "wx", mode: PRIVATE_FILE });
    const input = openSync(letter, "r");
    try {
      remove(letter);
      const child = spawn(file, args, { ...options, stdio: [input, "ignore", "ignore"] });
      child.on("error", (error) => debug("notify failed", { error })).unref();
      return child.pid ? undefined : failure("it is missing or not executable");
    } finally {
      closeSync(input);
    }
  } catch (error) {
    return failure(causeOf(error));
  }
}
