// A process of its own, which runs the `notify` program and records how that went. The requester does not wait for it.
import { spawn } from "node:child_process";
import { causeOf } from "../../platform/errors.js";
import { endGroup } from "../../platform/processes.js";
import { causeOfEnd, clearFailure, type Delivery, PATIENCE_SECONDS, recordFailure, TOO_SLOW } from "./failure.js";

const LONGEST_SECONDS = 86_400;

const [given = "{}", file = "", ...args] = process.argv.slice(2);
const delivery: Delivery = JSON.parse(given);
const child = spawn(file, args, { stdio: ["inherit", "ignore", "ignore"], detached: true });

function giveUp(): void {
  if (child.pid) endGroup(child.pid);
  process.exit();
}

// It may be a dialog that waits for a click, so it is left running for as long as the request can be decided.
setTimeout(() => {
  recordFailure(delivery, TOO_SLOW);
  const left = Math.min(delivery.seconds, LONGEST_SECONDS) - PATIENCE_SECONDS;
  setTimeout(giveUp, Math.max(left, 0) * 1000).unref();
}, PATIENCE_SECONDS * 1000).unref();

child.on("error", (error) => recordFailure(delivery, `did not start: ${causeOf(error)}`));
child.on("exit", (status, signal) => {
  const cause = causeOfEnd(status, signal);
  if (cause) recordFailure(delivery, cause);
  else clearFailure(delivery);
});
