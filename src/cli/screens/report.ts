// Tells a requester about a command that this process did not run.

import type { Call, Outcome } from "../../core/gate/types.js";
import {
  deniedNotice,
  exitStatus,
  holdNotice,
  requestJson,
  requestNotice,
  standing,
} from "../../core/requests/notice.js";
import type { Entry } from "../../core/requests/state.js";
import { Queue } from "../../core/requests/store.js";
import { awaitResult } from "../../core/requests/wait.js";
import { masked } from "../../core/secrets/index.js";
import { toJson } from "../../platform/display.js";
import { EXIT } from "../../platform/errors.js";
import { readBytes } from "../../platform/files.js";
import { print, stream, tell, warn } from "../io/output.js";

export function reportHold(entry: Entry, json: boolean, waiting = false): void {
  const message = holdNotice(entry, waiting);
  if (json) print(toJson({ ...requestJson(entry), decision: "hold", message }));
  else tell(message);
  process.exitCode = EXIT.held;
}

/** Replays the output that an approver kept, says whatever else there is to say, and sets the exit status. */
export function reportResult(queue: Queue, entry: Entry): void {
  const { request, state, run, result } = entry;
  const replayed = run?.by === "approver" && state !== "running";
  for (const name of replayed ? (["stdout", "stderr"] as const) : []) {
    stream(name).write(readBytes(queue.file(request.id, name)) ?? "");
  }
  if (result?.truncated) tell("safe-exec: The command printed more than was kept.");
  if (!(replayed && result)) tell(requestNotice(entry));
  process.exitCode = exitStatus(entry);
}

/** `until` is the Unix time at which the call's wait ends. */
export async function reportRefusal(
  call: Call,
  outcome: Exclude<Outcome, { kind: "run" }>,
  json: boolean,
  until = 0,
): Promise<void> {
  if (outcome.kind === "denied") {
    const { risk, findings } = outcome.verdict;
    const message = deniedNotice(call.command, outcome.verdict);
    if (json)
      print(
        toJson({
          status: "denied",
          risk,
          decision: "deny",
          findings: masked(findings, { command: call.command }),
          message,
        }),
      );
    else tell(message);
    process.exitCode = EXIT.refused;
    return;
  }

  const queue = new Queue(outcome.settings);
  warn(outcome.warning);
  if (outcome.entry.state === "pending" && !call.wait) return reportHold(outcome.entry, json);
  // When another process won the run, what follows this command must not start before that run has ended.
  const entry = call.wait ? await awaitResult(queue, outcome.entry.request.id, until) : outcome.entry;
  if (json) {
    print(toJson({ ...requestJson(entry), message: requestNotice(entry) }));
    process.exitCode = exitStatus(entry);
    return;
  }
  if (entry.result && entry.run?.by === "approver") tell(`safe-exec: ${standing(entry)}`);
  reportResult(queue, entry);
}
