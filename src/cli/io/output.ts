import type { Ending } from "../../exec/run/launch.js";
import { debug } from "../../platform/debug.js";
import { escapeLines } from "../../platform/display.js";
import { causeOf, EXIT, errorCode, GuardError, isGuardError } from "../../platform/errors.js";

export type StreamName = "stdout" | "stderr";

/** A reader that has left, as `head` does, is no fault of ours. */
function unlessReaderLeft(error: unknown): void {
  if (errorCode(error) === "EPIPE" || errorCode(error) === "EIO") return;
  throw new GuardError(EXIT.cannotWrite, `Cannot write the output: ${causeOf(error)}.`, "Send it somewhere else.");
}

let hasOutput = false;

/** Node opens these streams on first use, which a command that simply runs never pays for. */
export function stream(name: StreamName): NodeJS.WriteStream {
  hasOutput = true;
  const opened = process[name];
  if (!opened.listeners("error").includes(unlessReaderLeft)) opened.on("error", unlessReaderLeft);
  return opened;
}

export function print(text: string): void {
  stream("stdout").write(`${text}\n`);
}

/** For whatever must stay out of a command's or a script's stdout. */
export function tell(text: string): void {
  stream("stderr").write(`${text}\n`);
}

/** Prints a failure, if there is one, with its remedy and without a stack. */
export function warn(error: unknown): void {
  if (!error) return;
  debug("failure", { error });
  const [message, remedy] = isGuardError(error)
    ? [error.message, error.remedy]
    : [
        `Unexpected failure: ${error instanceof Error ? error.message : causeOf(error)}`,
        "SAFE_EXEC_DEBUG=1 shows more.",
      ];
  tell(`safe-exec: ${escapeLines(remedy ? `${message}\n${remedy}` : message, "  ")}`);
}

export function fail(error: unknown): void {
  process.exitCode = isGuardError(error) ? error.status : EXIT.internal;
  warn(error);
}

/** Ends this process as the command ended. A shell leaves its loop on Ctrl-C only if its child died of the signal. */
export function endLike({ exitCode, interrupted }: Ending): void {
  process.exitCode = exitCode;
  if (interrupted) process.kill(process.pid, "SIGINT");
}

/** Spares a call that has nothing left to write or do the time that Node takes to tidy its heap. */
export function leaveIfDone(): void {
  if (!hasOutput && process.listenerCount("beforeExit") === 0) process.exit();
}
