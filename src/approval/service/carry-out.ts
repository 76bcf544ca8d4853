import { closeSync, writeSync } from "node:fs";
import type { Run } from "../../core/gate/types.js";
import type { Request } from "../../core/requests/records.js";
import type { Queue } from "../../core/requests/store.js";
import { type Ending, type Launch, launch } from "../../exec/run/launch.js";
import type { Subject } from "../../model/action.js";
import { causeOf } from "../../platform/errors.js";
import { createFile } from "../../platform/files.js";
import { asksToDisable, disableGuard } from "./toggle.js";

/** The most of each output stream that is kept for `result`. */
export const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;

/** Who watches a command that the approver runs. */
export interface Audience {
  /** The person's terminal may stand in for the requester's. */
  lendsTerminal?: boolean;
  onStart?: () => void;
  onOutput?: Launch["onOutput"];
}

/** Keeps the start of a stream. A full disk cuts it short, and never disturbs the command. */
class Recording {
  truncated = false;
  private size = 0;
  private readonly descriptor: number;

  constructor(path: string) {
    this.descriptor = createFile(path);
  }

  add(chunk: Buffer): void {
    if (this.truncated) return;
    try {
      const written = writeSync(this.descriptor, chunk.subarray(0, MAX_OUTPUT_BYTES - this.size));
      this.size += written;
      this.truncated = written < chunk.length;
    } catch {
      this.truncated = true;
    }
  }

  close(): void {
    closeSync(this.descriptor);
  }
}

/** Bash sets it, since this process goes on making files of its own. */
function underUmask({ umask }: Request, command: string): string {
  return umask === undefined || umask === process.umask() ? command : `umask ${umask.toString(8)}; ${command}`;
}

async function runRecorded(queue: Queue, request: Request, { input, ...subject }: Subject, audience: Audience) {
  const { id } = request;
  const kept = { stdout: new Recording(queue.file(id, "stdout")), stderr: new Recording(queue.file(id, "stderr")) };
  const empty = input.kind === "terminal" && audience.lendsTerminal ? "inherit" : "ignore";
  try {
    const ending = await launch({
      ...subject,
      command: underUmask(request, subject.command),
      timeoutSeconds: queue.settings.features.commandTimeout,
      stdin: "bytes" in input ? { bytes: input.bytes } : empty,
      onOutput(stream, chunk) {
        kept[stream].add(chunk);
        audience.onOutput?.(stream, chunk);
      },
    });
    return { ...ending, truncated: kept.stdout.truncated || kept.stderr.truncated };
  } finally {
    kept.stdout.close();
    kept.stderr.close();
  }
}

/** Runs a request whose run claim this process holds, and keeps its output and status for the requester. */
export async function carryOut(
  queue: Queue,
  { request, run }: { request: Request; run: Run },
  subject: Subject,
  audience: Audience & { by: string },
): Promise<Ending & { warning?: unknown }> {
  let ending = { exitCode: 0, interrupted: false, truncated: false };
  try {
    const off = asksToDisable(subject.command);
    if (off) await disableGuard(queue.settings, audience.by, { ...off, requestId: request.id });
    else ending = await runRecorded(queue, request, subject, audience);
  } catch (error) {
    run.abandon(causeOf(error));
    throw error;
  }
  return { ...ending, warning: run.finish({ exitCode: ending.exitCode, truncated: ending.truncated }) };
}
