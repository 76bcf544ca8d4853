import type { Command } from "commander";
import { awaitResult, endOf } from "../../core/requests/wait.js";
import { parseWait, usageError } from "../io/arguments.js";
import { openQueueAnyway } from "../io/session.js";
import { reportResult } from "../screens/report.js";

export function result(command: Command): void {
  command
    .description("replay an approved command's output and exit with its status")
    .usage("[options] <id>")
    .argument("[id]", "a request id, or a unique start or end of one")
    .option("--wait [seconds]", "wait for the decision and the run")
    .action(async (argument: string | undefined, options: { wait?: string | true }) => {
      // In `result --wait ID`, commander takes the id for the option's value.
      const [text, wait] = argument === undefined ? [options.wait, true as const] : [argument, options.wait];
      if (typeof text !== "string") throw usageError("result needs the id of a request.");
      const until = endOf(parseWait(wait) ?? 0);
      const queue = openQueueAnyway();
      reportResult(queue, await awaitResult(queue, queue.resolve(text), until));
    });
}
