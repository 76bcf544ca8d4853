// The process that does one job for the review's server, and ends.

import { debug } from "../../platform/debug.js";
import type { Front } from "../service/desk.js";
import { digest } from "./digest.js";
import type { Errand } from "./errands.js";
import type { JobName } from "./protocol.js";
import { type Answer, answerWith, failure } from "./replies.js";
import { step, steps } from "./steps.js";
import { plan, restore } from "./undo.js";

const JOBS: Record<JobName, (front: Front, body: unknown) => unknown> = { digest, steps, step, plan, restore };

function answerTo({ job, front, body }: Errand): Answer {
  try {
    return answerWith(JOBS[job](front, body));
  } catch (error) {
    debug("a job of the review failed", { job, error });
    return failure(error);
  }
}

process.once("message", (errand: Errand) => {
  process.send?.(answerTo(errand), () => process.connected && process.disconnect());
});
