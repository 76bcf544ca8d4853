// A process of its own, which runs the `notify` program and records how that went. The requester does not wait for it.
import { spawn } from "node:child_process";
import { causeOf } from "../../platform/errors.js";
import { clearFailure, type Delivery, recordFailure } from "./failure.js";

const PATIENCE_SECONDS = 10;
const LONGEST_SECONDS = 86_400;

const [given = "{}", file = "", ...args] = process.argv.slice(2);
const delivery: Delivery = JSON.parse(given);
const child = spawn(file, args, { stdio: ["inherit", "ignore", "ignore"], detached: true });

function giveUp(): void {
  if (child.pid) process.kill(-child.pid, "SIGKILL");
  process.exit();
}

// It may be a dialog that waits for a click, so it is left running for as long as the request can be decided.
setTimeout(() => {
  recordFailure(delivery, `had not finished after ${PATIENCE_SECONDS} seconds`);
  const left = Math.min(delivery.seconds, LONGEST_SECONDS) - PATIENCE_SECONDS;
  setTimeout(giveUp, Math.max(left, 0) * 1000).unref();
}, PATIENCE_SECONDS * 1000).unref();

child.on("error", (error) => recordFailure(delivery, `did not start: ${causeOf(error)}`));
child.on("exit", (status, signal) => {
  if (status === 0) clearFailure(delivery);
  else recordFailure(delivery, signal ? `was ended by ${signal}` : `exited with status ${status}`);
});
