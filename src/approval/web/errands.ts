// Runs each job in a process of its own, so that a long history or a large diff holds up no approval. A thread would
// not do: a restore changes the umask.

import { fork } from "node:child_process";
import { EXIT, GuardError } from "../../platform/errors.js";
import type { Front } from "../service/desk.js";
import type { JobName } from "./protocol.js";
import type { Answer } from "./replies.js";

export interface Errand {
  job: JobName;
  front: Front;
  /** Not checked yet. */
  body: unknown;
}

export class Errands {
  /** Set while files are being restored. It never rejects. */
  restoring?: Promise<unknown>;

  constructor(
    private readonly program: string,
    private readonly front: Front,
  ) {}

  run(job: JobName, body: unknown): Promise<Answer> {
    if (job !== "restore") return this.send(job, body);
    if (this.restoring) throw new GuardError(EXIT.refused, "Another restore is under way.", "Wait for it to end.");
    const answer = this.send(job, body).finally(() => {
      this.restoring = undefined;
    });
    this.restoring = answer.catch(() => {});
    return answer;
  }

  private send(job: JobName, body: unknown): Promise<Answer> {
    // Detached, so that Ctrl-C in the review's terminal does not stop a restore half-way.
    const child = fork(this.program, { detached: true, stdio: ["ignore", "ignore", "ignore", "ipc"] });
    if (job !== "restore") {
      child.unref();
      child.channel?.unref();
    }
    return new Promise((resolve, reject) => {
      child.on("message", resolve).on("error", reject);
      child.on("disconnect", () => reject(new Error("The process that did this work ended without an answer.")));
      child.send({ job, front: this.front, body } satisfies Errand);
    });
  }
}
